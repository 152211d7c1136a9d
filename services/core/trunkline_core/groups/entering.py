"""Getting into a group. Nobody is added but by their own choice, or by their guardians'."""

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.limits import Limits
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.competitions.admission import full_account_named
from trunkline_core.groups.group import is_member, lead, lock_group, require_grown_up
from trunkline_core.groups.views import (
    GroupMember,
    GroupView,
    find_member,
    require_member,
    view_group,
)
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

_OTHERS = """
SELECT (SELECT count(*) FROM group_members WHERE group_id = %(id)s) + count(*)
FROM group_outsiders WHERE group_id = %(id)s AND is_invited AND account_id <> %(account_id)s
"""

_IS_BARRED = """
SELECT 1 FROM group_outsiders
WHERE group_id = %(id)s AND account_id = %(account_id)s AND was_removed AND NOT is_invited
"""

_ADD = """
DELETE FROM group_outsiders WHERE group_id = %(id)s AND account_id = %(account_id)s;
INSERT INTO group_members (group_id, account_id) VALUES (%(id)s, %(account_id)s)
"""

_INVITE = """
INSERT INTO group_outsiders (group_id, account_id, is_invited) VALUES (%(id)s, %(account_id)s, true)
ON CONFLICT (group_id, account_id) DO UPDATE SET is_invited = true
"""

_TAKE_INTO_CARE = """
UPDATE accounts SET guardian_group = %(id)s, made_by_guardians = %(was_made)s
WHERE id = %(account_id)s
"""


def is_barred(sql: Sql, group_id: str, account_id: str) -> bool:
    return bool(sql.column(_IS_BARRED, id=group_id, account_id=account_id))


def add_member(tx: Transaction, limits: Limits, group_id: str, account: Account) -> bool:
    """False if they were in already. The caller holds the group's lock."""
    if account.guest:
        raise Forbidden("guest_and_groups")
    if is_member(tx, group_id, account.id):
        return False
    if is_barred(tx, group_id, account.id):
        raise Forbidden("removed_from_group", username=account.username)
    _require_room(tx, limits, group_id, account.id)
    tx.execute(_ADD, id=group_id, account_id=account.id)
    return True


def take_into_care(tx: Transaction, group_id: str, account_id: str, was_made: bool) -> None:
    """Of a member. `was_made` if the group has just made the account."""
    tx.execute(_TAKE_INTO_CARE, id=group_id, account_id=account_id, was_made=was_made)


def invite_to_group(backend: Backend, leader: Account, group_id: str, username: str) -> GroupMember:
    """Inviting someone twice, or a member, changes nothing."""
    with backend.transaction() as tx:
        lead(tx, leader, group_id, AdminAction.CHANGE_GROUP)
        account = full_account_named(tx, leader, username)
        if find_member(tx, group_id, account.id) is None:
            if account.kid:
                why = Words(
                    "{username} does not take invitations from you.", username=account.username
                )
                raise InvalidInput({"username": Fault("takes_no_invitations", why)})
            _require_room(tx, backend.settings.limits, group_id, account.id)
            tx.execute(_INVITE, id=group_id, account_id=account.id)
            notify(tx, Notice(account.id, "group_invited", sender_id=leader.id))
        return require_member(tx, group_id, account.id)


def accept_invitation(backend: Backend, account: Account, group_id: str) -> GroupView:
    with backend.transaction() as tx:
        lock_group(tx, group_id)
        if find_member(tx, group_id, account.id) is None:
            raise NotFound("group")
        require_grown_up(account)
        add_member(tx, backend.settings.limits, group_id, account)
        return view_group(tx, account, group_id)


def room_in(sql: Sql, limits: Limits, group_id: str, for_account_id: str = "") -> int:
    """One who is invited holds a place already."""
    others: int = sql.column(_OTHERS, id=group_id, account_id=for_account_id)[0]
    return limits.max_group_members - others


def _require_room(sql: Sql, limits: Limits, group_id: str, account_id: str) -> None:
    if room_in(sql, limits, group_id, account_id) <= 0:
        raise Conflict("group_full", most=limits.max_group_members)
