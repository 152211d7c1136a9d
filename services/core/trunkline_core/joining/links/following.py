"""Following an invitation link: as a newcomer, with an account, or on behalf of children."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

from trunkline_core.accounts.credentials.door import Door, LetIn
from trunkline_core.accounts.credentials.password_checks import confirmed_by_password
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.accounts.kid_mode import set_kid_mode
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.base.refusals import Conflict, Forbidden, NotAdmitted, NotFound
from trunkline_core.base.settings.registration import Registration
from trunkline_core.groups.entering import take_into_care
from trunkline_core.groups.leaving import groups_led_by, is_guardian
from trunkline_core.joining.links import preview
from trunkline_core.joining.links.link import (
    Invitation,
    LinkStatus,
    find_invitation,
    lock_invitation,
    spend_use,
)
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

_MARK_INVITED = "UPDATE accounts SET came_by_invitation = true WHERE id = %(id)s"

_ENDED = "registration_closed.link_ended"


class InvitedDoor(Door):
    """The account is made and joins in one transaction, so neither happens without the other."""

    def __init__(self, backend: Backend, code: str) -> None:
        self._backend, self._code = backend, code

    def require_invitation(self, sql: Sql, registration: Registration) -> None:
        try:
            invitation = find_invitation(self._backend, sql, self._code)
        except NotFound as missing:
            raise NotAdmitted(_ENDED) from missing
        if invitation.status is not LinkStatus.ACTIVE or invitation.maker_is_muted:
            raise NotAdmitted(_ENDED)
        if not invitation.admits_newcomers(registration):
            raise NotAdmitted("registration_closed.members_link")

    @contextmanager
    def opened(self, backend: Backend) -> Iterator[tuple[Transaction, LetIn]]:
        with backend.transaction() as tx:
            yield tx, partial(self._let_in, tx, lock_invitation(backend, tx, self._code))

    def _let_in(self, tx: Transaction, invitation: Invitation, account: Account) -> Account:
        try:
            invitation.require_in_force()
            spend_use(tx, invitation.link, account.id)
        except Conflict as ended:  # Perhaps only while the password was being hashed.
            if read_site(tx, self._backend.settings).registration is Registration.OPEN:
                raise
            raise NotAdmitted(_ENDED) from ended
        if invitation.link.for_children and account.email:
            raise InvalidInput(
                {
                    "email": Fault(
                        "not_for_a_child", "Leave it out, as this link is for a child's account."
                    )
                }
            )
        tx.execute(_MARK_INVITED, id=account.id)
        _join(tx, invitation, account)
        return lock_account(tx, account.id)


def accept_invitation(
    backend: Backend, bearer: Bearer, code: str, password: str | None
) -> preview.InvitationPreview:
    """Safe to repeat."""
    with backend.statements() as sql:
        invitation = find_invitation(backend, sql, code)
        if preview.has_joined(sql, invitation, bearer.account):
            return preview.view_invitation(backend, sql, invitation, bearer.account)
        preview.require_may_follow(sql, invitation, bearer.account)
    link, limits = invitation.link, backend.settings.limits
    if link.for_children:
        _confirm(backend, bearer, password)
    if link.place_id is None:  # The caller is a guest, who may then sign up.
        InvitedDoor(backend, code).check_upgrade(backend, bearer.account)
    backend.spend(limits.returns_to_a_ladder, f"{bearer.account.id} {link.place_id}")
    with backend.transaction() as tx:
        (invitation := lock_invitation(backend, tx, code)).require_in_force()
        account = lock_bearer(tx, bearer)
        if not preview.has_joined(tx, invitation, account):
            preview.require_may_follow(tx, invitation, account)
            _join(tx, invitation, account)
            spend_use(tx, link, account.id)
            tx.execute(_MARK_INVITED, id=account.id)
        return preview.view_invitation(backend, tx, invitation, account)


def enrol_wards(
    backend: Backend, guardian: Account, code: str, account_ids: Collection[str]
) -> preview.InvitationPreview:
    """All or none. They stay in their own group's care, and each spends a use."""
    with backend.transaction() as tx:
        (invitation := lock_invitation(backend, tx, code)).require_in_force()
        if invitation.place.has_removed(tx, guardian):
            raise Forbidden("removed_guardian")
        for account_id in sorted(set(account_ids)):
            if not is_guardian(tx, guardian.id, account_id):
                raise Forbidden("not_theirs.not_in_care")
            if (ward := lock_account(tx, account_id)).is_staff:
                raise Forbidden("not_theirs.staff")
            if invitation.link.for_children and not ward.kid:
                raise Forbidden("link_for_children", username=ward.username)
            if invitation.place.admit(tx, ward):
                spend_use(tx, invitation.link, account_id)
        return preview.view_invitation(backend, tx, invitation, guardian)


def _confirm(backend: Backend, bearer: Bearer, password: str | None) -> None:
    """Apart, since the group's lock must come before the account's."""
    if password is None and not bearer.account.guest:
        why = Words("Needed, as this link puts the account in kid mode.")
        raise InvalidInput({"password": Fault("password_needed", why)})
    with confirmed_by_password(backend, bearer, password or ""):
        pass


def _join(tx: Transaction, invitation: Invitation, account: Account) -> None:
    group_id = invitation.link.place_id
    invitation.place.admit(tx, account)
    if not (invitation.link.for_children and group_id):
        return
    if account.is_staff:
        raise Conflict("cannot_be_a_child.staff")
    if groups_led_by(tx, account.id):
        raise Conflict("cannot_be_a_child.leader")
    if preview.guardian_group_of(tx, account.id):
        raise Conflict("cannot_be_a_child.in_care")
    take_into_care(tx, group_id, account.id, was_made=False)
    set_kid_mode(tx, account.id, True)
