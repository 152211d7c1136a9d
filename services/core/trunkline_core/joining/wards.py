"""What a group's leaders do with its members, and above all with the accounts in its care."""

from collections.abc import Iterator

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.credentials.new_passwords import reset_for_the_host
from trunkline_core.accounts.credentials.passwords import hash_password
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.accounts.identity.look_alikes import note_missing_shapes
from trunkline_core.accounts.identity.renaming import give_chosen_name
from trunkline_core.accounts.identity.sanctions import is_suspended, refuse_if_muted
from trunkline_core.accounts.identity.usernames import new_username
from trunkline_core.accounts.kid_mode import set_kid_mode
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Forbidden
from trunkline_core.groups.group import find_group, lead, lock_group, require_own_leader
from trunkline_core.groups.leaving import refuse_to_abandon_wards
from trunkline_core.groups.setting_up import set_leader
from trunkline_core.groups.views import GroupMember, require_member
from trunkline_core.joining.cards import SignInCard, card_password
from trunkline_core.joining.making_accounts import Newcomer, make_member
from trunkline_core.joining.places import Address, PlaceKind, lock_place
from trunkline_core.joining.ward_exports import export_for_a_leader
from trunkline_core.personal_data.deleting import remove_account
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import (
    IdempotencyKey,
    Outcome,
    earlier_resource,
    point_key_at,
)
from trunkline_core.transactions.transaction import Transaction


def make_ward(
    backend: Backend,
    leader: Account,
    group_id: str,
    username: str,
    kid: bool,
    key: IdempotencyKey | None,
) -> Outcome[SignInCard]:
    name = new_username(username)
    _note_missing_shapes(backend)
    password, password_hash = _new_password(backend, leader, group_id)
    with backend.transaction() as tx:
        earlier_id = earlier_resource(tx, key, new_id())
        place = lock_place(backend, tx, Address(PlaceKind.GROUP, group_id))
        require_own_leader(tx, find_group(tx, group_id), leader)
        if earlier_id:
            name = require_member(tx, group_id, earlier_id).username
            return Outcome(SignInCard(earlier_id, name, None), replayed=True)
        new = Newcomer(name, password_hash, guardian_group=group_id, kid=kid)
        account = make_member(backend, tx, leader, place, new)
        if leader.is_staff:
            Authority(leader.id).record(tx, AdminAction.READ_CARDS, account.id)
        point_key_at(tx, key, account.id)
    return Outcome(SignInCard(account.id, account.username, password))


def change_member(
    backend: Backend,
    caller: Account,
    group_id: str,
    account_id: str,
    leader: bool | None = None,
    kid: bool | None = None,
    username: str | None = None,
) -> GroupMember:
    if username is not None:
        _note_missing_shapes(backend)
    with backend.transaction() as tx:
        group = lead(tx, caller, group_id, AdminAction.CHANGE_GROUP_MEMBER, account_id)
        is_led_by_others = group.leader_ids and caller.id not in group.leader_ids
        if leader and account_id == caller.id and is_led_by_others:
            raise Forbidden("naming_yourself_leader")
        if leader is not None:
            set_leader(tx, group, account_id, leader)
        if kid is not None:
            _lock_ward(tx, group_id, account_id, in_full_care=False)
            if kid:
                refuse_to_abandon_wards(tx, account_id)
            else:
                refuse_if_muted(tx, backend.settings, caller.id)  # They may know its password.
            set_kid_mode(tx, account_id, kid)
        if username is not None:
            refuse_if_muted(tx, backend.settings, caller.id)
            ward = _lock_ward(tx, group_id, account_id)
            give_chosen_name(tx, ward, username, if_fixed=Forbidden("not_theirs.renamed"))
        return require_member(tx, group_id, account_id)


def give_new_card(backend: Backend, leader: Account, group_id: str, account_id: str) -> SignInCard:
    password, password_hash = _new_password(backend, leader, group_id)
    with backend.transaction() as tx:
        require_own_leader(tx, lock_group(tx, group_id), leader)
        ward = _lock_ward(tx, group_id, account_id)
        if leader.is_staff:
            Authority(leader.id).record(tx, AdminAction.RESET_PASSWORD, account_id)
        reset_for_the_host(tx, ward, password_hash)
    return SignInCard(ward.id, ward.username, password)


def export_ward(backend: Backend, leader: Account, group_id: str, ward_id: str) -> Iterator[bytes]:
    with backend.transaction() as tx:
        require_own_leader(tx, find_group(tx, group_id), leader)
        ward = _lock_ward(tx, group_id, ward_id)
    return export_for_a_leader(backend, ward)


def delete_ward(backend: Backend, leader: Account, group_id: str, account_id: str) -> None:
    with backend.transaction() as tx:
        lead(tx, leader, group_id, AdminAction.DELETE_WARD, account_id)
        _lock_ward(tx, group_id, account_id)
        if is_suspended(tx, account_id):
            raise Forbidden("not_theirs.suspended")
        refuse_to_abandon_wards(tx, account_id)
        remove_account(tx, account_id)


def _new_password(backend: Backend, leader: Account, group_id: str) -> tuple[str, str]:
    """With its hash, which is too slow to make under a lock or for a stranger."""
    with backend.statements() as sql:
        require_own_leader(sql, find_group(sql, group_id), leader)
        refuse_if_muted(sql, backend.settings, leader.id)
    backend.spend(backend.settings.limits.new_cards, leader.id)
    return (password := card_password()), hash_password(password)


def _note_missing_shapes(backend: Backend) -> None:
    with backend.statements() as sql:
        note_missing_shapes(sql)


def _lock_ward(
    tx: Transaction, group_id: str, account_id: str, in_full_care: bool = True
) -> Account:
    require_member(tx, group_id, account_id)
    ward = lock_account(tx, account_id)
    care = require_member(tx, group_id, account_id).care  # As it is under the lock.
    if care is None:
        raise Forbidden("not_theirs.not_in_care")
    if ward.is_staff:
        raise Forbidden("not_theirs.staff")
    if in_full_care and not care.full:
        raise Forbidden("not_theirs.own_address" if ward.email_verified else "not_theirs.adopted")
    return ward
