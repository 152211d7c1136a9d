"""Going from a group, in ways that leave no child with nobody to look after them."""

from contextlib import suppress

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.groups.group import CAN_LEAD, Group, lead, lock_group, shelter_its_children
from trunkline_core.groups.views import GroupMember, find_member, require_member
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

_GROUPS_OF = "SELECT group_id FROM group_members WHERE account_id = %(id)s ORDER BY group_id"

_LED_BY = "SELECT group_id FROM group_members WHERE account_id = %(id)s AND is_leader ORDER BY 1"

_HAS_A_LEADER = "SELECT 1 FROM group_members WHERE group_id = %(id)s AND is_leader LIMIT 1"

_IS_GUARDIAN = f"""
SELECT 1 FROM group_members JOIN accounts ON id = account_id
WHERE account_id = %(leader_id)s AND {CAN_LEAD} AND group_id = (
    SELECT guardian_group FROM accounts WHERE id = %(id)s AND deleted_at IS NULL
)
"""

_DROP = """
DELETE FROM group_members WHERE group_id = %(id)s AND account_id = %(account_id)s;
UPDATE group_outsiders SET is_invited = false
WHERE group_id = %(id)s AND account_id = %(account_id)s;
DELETE FROM group_outsiders
WHERE group_id = %(id)s AND account_id = %(account_id)s AND NOT was_removed;
UPDATE accounts SET guardian_group = NULL, made_by_guardians = false
WHERE id = %(account_id)s AND guardian_group = %(id)s
"""

_BAR = """
INSERT INTO group_outsiders (group_id, account_id, was_removed)
VALUES (%(id)s, %(account_id)s, true)
"""

_DISSOLVE = """
UPDATE accounts SET guardian_group = NULL, made_by_guardians = false WHERE guardian_group = %(id)s;
DELETE FROM invitation_links WHERE place_id = %(id)s;
DELETE FROM imports WHERE place_id = %(id)s;
DELETE FROM group_members WHERE group_id = %(id)s;
DELETE FROM groups WHERE id = %(id)s
"""


def is_guardian(sql: Sql, leader_id: str, account_id: str) -> bool:
    return bool(sql.column(_IS_GUARDIAN, leader_id=leader_id, id=account_id))


def groups_led_by(sql: Sql, account_id: str) -> list[str]:
    return sql.column(_LED_BY, id=account_id)


def remove_member(backend: Backend, caller: Account, group_id: str, account_id: str) -> None:
    """By the member, their guardian or a leader. It also ends an invitation."""
    with backend.transaction() as tx:
        group = lock_group(tx, group_id)
        member = find_member(tx, group_id, account_id)
        if member and account_id == caller.id:
            _require_free_to_leave(caller, member)
        is_by_choice = member and (
            account_id == caller.id
            or (member.role != "in_care" and is_guardian(tx, caller.id, account_id))
        )
        if not is_by_choice:
            lead(tx, caller, group_id, AdminAction.CHANGE_GROUP_MEMBER, account_id)
        role = require_member(tx, group_id, account_id).role
        require_another_leader(group, account_id)
        if role == "in_care" and lock_account(tx, account_id).kid:
            raise Conflict("in_care.kid_mode")
        shelter_its_children(tx, group_id)
        tx.execute(_DROP, id=group_id, account_id=account_id)
        if not is_by_choice and role != "invited":
            tx.execute(_BAR, id=group_id, account_id=account_id)


def require_another_leader(group: Group, account_id: str) -> None:
    if group.is_led_only_by(account_id):
        raise Conflict("last_leader.going")


def refuse_to_abandon_wards(tx: Transaction, account_id: str) -> None:
    """Before it is deleted or put in kid mode, after which it can lead nothing."""
    for group_id in groups_led_by(tx, account_id):
        with suppress(NotFound):
            group = lock_group(tx, group_id)
            if group.has_wards and group.is_led_only_by(account_id):
                raise Conflict("last_leader.wards", group=group.name)


def delete_group(backend: Backend, leader: Account, group_id: str) -> None:
    with backend.transaction() as tx:
        if lead(tx, leader, group_id, AdminAction.DELETE_GROUP).has_wards:
            raise Conflict("group_has_wards")
        shelter_its_children(tx, group_id)
        tx.execute(_DISSOLVE, id=group_id)


def leave_every_group(backend: Backend, deleted_id: str) -> None:
    """A group that has wards and no leader left stays, for an admin to give it one."""
    with backend.statements() as sql:
        group_ids = sql.column(_GROUPS_OF, id=deleted_id)
    for group_id in group_ids:
        with suppress(NotFound), backend.transaction() as tx:
            group = lock_group(tx, group_id)
            tx.execute(_DROP, id=group_id, account_id=deleted_id)
            if not (group.has_wards or tx.column(_HAS_A_LEADER, id=group_id)):
                tx.execute(_DISSOLVE, id=group_id)


def _require_free_to_leave(account: Account, member: GroupMember) -> None:
    if member.role == "in_care":
        raise Conflict("in_care.leaving")
    if account.kid:
        raise Forbidden("child_following")
