"""Whom staff may act on, and whose reports they may read. The host's commands may do anything."""

from trunkline_core.accounts.audit_log import Authority
from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account, require_account
from trunkline_core.accounts.identity.house_bots import is_house_bot
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

# Each query that uses it must call the two accounts `reader` and `reported`. A report about the
# only admin goes to the moderators, or nobody would read it.
MAY_READ_REPORT = """
(reader.id <> reported.id AND (reader.admin OR reader.moderator AND CASE
    WHEN reported.admin THEN NOT EXISTS (SELECT FROM accounts WHERE admin AND id <> reported.id)
    ELSE NOT reported.moderator
END))
"""

_LOCK = f"""
SELECT {ACCOUNT_COLUMNS} FROM accounts WHERE id = %(id)s AND deleted_at IS NULL FOR NO KEY UPDATE
"""

_IS_ADMIN = "SELECT admin FROM accounts WHERE id = %(id)s"

_IS_STAFF = "SELECT admin OR moderator FROM accounts WHERE id = %(id)s"


def lock_person(tx: Transaction, username: str) -> Account:
    account = lock_unless_deleted(tx, require_account(tx, username).id)
    if account is None:
        raise NotFound("account")
    return account


def lock_unless_deleted(tx: Transaction, account_id: str) -> Account | None:
    if is_house_bot(tx, account_id):
        raise Conflict("house_bot")
    return tx.first(Account, _LOCK, id=account_id)


def is_an_admins(sql: Sql, by: Authority) -> bool:
    return by.admin_id is None or sql.column(_IS_ADMIN, id=by.admin_id) == [True]


def require_rank_over(sql: Sql, by: Authority, account_id: str) -> None:
    if sql.column(_IS_STAFF, id=account_id) == [True] and not is_an_admins(sql, by):
        raise Forbidden("on_yourself" if account_id == by.admin_id else "on_staff")


def require_another(sql: Sql, by: Authority, account_id: str) -> None:
    """For what not even an admin may do to themselves."""
    if account_id == by.admin_id:
        raise Forbidden("on_yourself")
    require_rank_over(sql, by, account_id)
