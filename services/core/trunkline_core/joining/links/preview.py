"""What a link shows to whoever holds it."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict, Forbidden
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.children import suits_child
from trunkline_core.groups.group import CAN_LEAD
from trunkline_core.joining.links.link import Invitation, LinkStatus, find_invitation
from trunkline_core.joining.places import PlaceKind
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class Ward(Struct, frozen=True):
    """An account in the care of a group that the caller leads."""

    account_id: str
    username: str


class InvitationPreview(Struct, frozen=True):
    """Where an invitation link leads."""

    to: PlaceKind
    to_id: Annotated[str | None, doc("Null for the server.")]
    name: str
    invited_by: Annotated[str, doc("A username.")]
    for_children: Annotated[bool, doc("It puts an account in kid mode, in the group's care.")]
    admits_newcomers: Annotated[bool, doc("Whether someone with no account can sign up by it.")]
    expires_at: Timestamp
    joined: Annotated[bool, doc("The caller is in already, and accepting would change nothing.")]
    wards: Annotated[list[Ward], doc("Those whom the caller could enrol, and who are not in.")]


_WARDS_OUTSIDE = f"""
SELECT id AS account_id, username FROM accounts ward
WHERE deleted_at IS NULL AND (kid OR NOT %(only_kids)s) AND guardian_group IN (
    SELECT group_id FROM group_members JOIN accounts ON id = account_id
    WHERE account_id = %(id)s AND {CAN_LEAD}
) AND NOT EXISTS (
    SELECT FROM group_members WHERE group_id = %(place_id)s AND account_id = ward.id
) AND NOT EXISTS (
    SELECT FROM members WHERE ladder_id = %(place_id)s AND account_id = ward.id
        AND status IN ('waiting', 'active', 'paused')
)
ORDER BY username_key
"""

_LEADS_A_GROUP_OF = f"""
SELECT 1 FROM group_members JOIN accounts ON id = account_id
WHERE account_id = %(leader_id)s AND {CAN_LEAD}
    AND group_id IN (SELECT group_id FROM group_members WHERE account_id = %(id)s)
"""

_GUARDIAN_GROUP = "SELECT guardian_group FROM accounts WHERE id = %(id)s"

_HAS_USED = "SELECT 1 FROM invitation_uses WHERE link_id = %(id)s AND account_id = %(account_id)s"


def preview_invitation(backend: Backend, viewer: Account | None, code: str) -> InvitationPreview:
    with backend.statements() as sql:
        invitation = find_invitation(backend, sql, code)
        if not (viewer and has_joined(sql, invitation, viewer)):
            invitation.require_in_force()
            if viewer:
                require_may_follow(sql, invitation, viewer)
            if invitation.status is LinkStatus.USED_UP and not _may_return(sql, invitation, viewer):
                raise Conflict("invitation_ended.used_up")
        return view_invitation(backend, sql, invitation, viewer)


def view_invitation(
    backend: Backend, sql: Sql, invitation: Invitation, viewer: Account | None
) -> InvitationPreview:
    link, wards = invitation.link, []
    if viewer and link.place_id and invitation.status is LinkStatus.ACTIVE:
        which = {"place_id": link.place_id, "only_kids": link.for_children}
        wards = sql.rows(Ward, _WARDS_OUTSIDE, id=viewer.id, **which)
    return InvitationPreview(
        to=link.address.kind,
        to_id=link.place_id,
        name=invitation.place.name,
        invited_by=link.maker_username,
        for_children=link.for_children,
        admits_newcomers=invitation.admits_newcomers(read_site(sql, backend.settings).registration),
        expires_at=link.expires_at,
        joined=bool(viewer and has_joined(sql, invitation, viewer)),
        wards=wards,
    )


def has_joined(sql: Sql, invitation: Invitation, account: Account) -> bool:
    if invitation.link.for_children and not account.kid:
        return guardian_group_of(sql, account.id) == invitation.link.place_id
    return invitation.place.has(sql, account)


def guardian_group_of(sql: Sql, account_id: str) -> str | None:
    group_id: str | None = sql.column(_GUARDIAN_GROUP, id=account_id)[0]
    return group_id


def require_may_follow(sql: Sql, invitation: Invitation, account: Account) -> None:
    """Any stranger could send a child a link. The child is not even shown its name."""
    if not account.kid:
        return
    link = invitation.link
    is_to_compete = link.address.kind in (PlaceKind.LADDER, PlaceKind.TOURNAMENT)
    if not (
        is_to_compete
        and suits_child(sql, link.place_id or "", account.id)
        and sql.column(_LEADS_A_GROUP_OF, leader_id=link.maker_id, id=account.id)
    ):
        raise Forbidden("child_following")


def _may_return(sql: Sql, invitation: Invitation, viewer: Account | None) -> bool:
    if viewer is None or invitation.place.has_removed(sql, viewer):
        return False
    return bool(sql.column(_HAS_USED, id=invitation.link.id, account_id=viewer.id))
