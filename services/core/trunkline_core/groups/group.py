"""A group, and who may run it. Its lock comes where a competition's does, before any account's."""

from dataclasses import dataclass

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.sanctions import IS_SUSPENDED
from trunkline_core.accounts.kid_mode import shelter
from trunkline_core.base.refusals import Forbidden, NotFound
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

# On a row of `group_members`, joined to its account.
CAN_LEAD = f"is_leader AND NOT kid AND NOT {IS_SUSPENDED} AND deleted_at IS NULL"


@dataclass(frozen=True)
class Group:
    id: str
    name: str
    # Of those who can act as leaders now.
    leader_ids: list[str]
    has_wards: bool

    def is_led_only_by(self, account_id: str) -> bool:
        return self.leader_ids == [account_id]


_ONE = f"""
SELECT id, name, ARRAY(
    SELECT account_id::text FROM group_members JOIN accounts ON accounts.id = account_id
    WHERE group_id = groups.id AND {CAN_LEAD}
) AS leader_ids, EXISTS (
    SELECT FROM accounts WHERE guardian_group = groups.id AND deleted_at IS NULL
) AS has_wards
FROM groups WHERE id = %(id)s
"""

_LOCK = "SELECT FROM groups WHERE id = %(id)s FOR NO KEY UPDATE"

_CHILDREN = """
SELECT id FROM group_members JOIN accounts ON id = account_id WHERE group_id = %(id)s AND kid
"""

_IS_MEMBER = "SELECT 1 FROM group_members WHERE group_id = %(id)s AND account_id = %(account_id)s"


def find_group(sql: Sql, group_id: str) -> Group:
    group = sql.first(Group, _ONE, id=group_id)
    if group is None:
        raise NotFound("group")
    return group


def lock_group(tx: Transaction, group_id: str) -> Group:
    tx.defer(_LOCK, id=group_id)
    return find_group(tx, group_id)


def is_member(sql: Sql, group_id: str, account_id: str) -> bool:
    return bool(sql.column(_IS_MEMBER, id=group_id, account_id=account_id))


def shelter_its_children(tx: Transaction, group_id: str) -> None:
    """Before anyone goes or stops leading, which may leave them among strangers."""
    for child_id in tx.column(_CHILDREN, id=group_id):
        shelter(tx, child_id)


def require_grown_up(account: Account) -> None:
    if account.guest:
        raise Forbidden("guest_and_groups")
    if account.kid:
        raise Forbidden("child_following")


def require_leader(sql: Sql, group: Group, account: Account) -> None:
    """An admin will do. To an outsider there is no such group."""
    if account.id in group.leader_ids or account.admin:
        return
    if is_member(sql, group.id, account.id):
        raise Forbidden("not_the_leader")
    raise NotFound("group")


def require_own_leader(sql: Sql, group: Group, account: Account) -> None:
    """An admin will not do, for what opens a ward's account or shows what is in it."""
    require_leader(sql, group, account)
    if account.id not in group.leader_ids:
        raise Forbidden("not_the_leader")


def lead(
    tx: Transaction, account: Account, group_id: str, deed: AdminAction, subject: str | None = None
) -> Group:
    """Lock it for one of a leader's deeds. An admin's goes in the audit log."""
    group = lock_group(tx, group_id)
    require_leader(tx, group, account)
    if account.id not in group.leader_ids:
        Authority(account.id).record(tx, deed, subject or group.id)
    return group
