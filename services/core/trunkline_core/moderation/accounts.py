"""Promoting and suspending accounts. Doing either twice changes nothing."""

import secrets
from typing import Annotated, NamedTuple

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.credentials.new_passwords import reset_for_the_host
from trunkline_core.accounts.credentials.passwords import hash_password
from trunkline_core.accounts.credentials.revocations import Revocation
from trunkline_core.accounts.identity.account import Account, lock_account, require_account
from trunkline_core.accounts.identity.house_bots import is_house_bot
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import WithdrawAccount
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc


class MarkedAccount(Struct, frozen=True):
    """An admin, or a suspended account."""

    id: str
    username: str
    suspended_at: Annotated[Timestamp | None, doc("Null for an admin.")]


class _Switch(NamedTuple):
    is_on: str
    turn: str


_ADMIN = _Switch("admin", "admin = %(on)s")
_SUSPENDED = _Switch("suspended_at IS NOT NULL", "suspended_at = CASE WHEN %(on)s THEN now() END")

_SWITCH = "UPDATE accounts SET {0.turn} WHERE id = %(id)s AND ({0.is_on}) <> %(on)s"

_IS_ON = "SELECT {0.is_on} FROM accounts WHERE id = %(id)s"

_LIST = """
SELECT id, username, suspended_at FROM accounts WHERE {0.is_on} AND id > %(after)s
ORDER BY id LIMIT %(limit)s
"""


def set_admin(backend: Backend, by: Authority, username: str, is_admin: bool) -> None:
    with backend.transaction() as tx:
        account = _lock_person(tx, username)
        if is_admin and account.guest:
            raise Conflict("guest_account.admin")
        if is_admin and account.kid:
            raise Conflict("is_a_child")
        if is_admin and tx.column(_IS_ON.format(_SUSPENDED), id=account.id)[0]:
            raise Conflict("account_suspended")
        if tx.execute(_SWITCH.format(_ADMIN), id=account.id, on=is_admin):
            by.record(tx, AdminAction.PROMOTE if is_admin else AdminAction.DEMOTE, account.id)


def set_suspended(backend: Backend, by: Authority, username: str, is_suspended: bool) -> None:
    """Its tokens are kept, as a guest has no other way back in."""
    with backend.transaction() as tx:
        account = _lock_person(tx, username)
        if is_suspended and account.admin:
            raise Conflict("account_is_admin")
        if tx.execute(_SWITCH.format(_SUSPENDED), id=account.id, on=is_suspended):
            by.record(
                tx, AdminAction.SUSPEND if is_suspended else AdminAction.REINSTATE, account.id
            )
            if is_suspended:
                enqueue(tx, WithdrawAccount(account.id))


def give_new_password(backend: Backend, by: Authority, username: str) -> tuple[str, Revocation]:
    """For someone who cannot reset it by mail."""
    password_hash = hash_password(password := secrets.token_urlsafe(12))
    with backend.transaction() as tx:
        account = _lock_person(tx, username)
        if account.guest:
            raise Conflict("guest_account.reset")
        revocation = reset_for_the_host(tx, account, password_hash)
        by.record(tx, AdminAction.RESET_PASSWORD, account.id)
    return password, revocation


def list_admins(backend: Backend, after: str | None, limit: int) -> Page[MarkedAccount]:
    return _list(backend, _ADMIN, after, limit)


def list_suspended(backend: Backend, after: str | None, limit: int) -> Page[MarkedAccount]:
    return _list(backend, _SUSPENDED, after, limit)


def _list(backend: Backend, switch: _Switch, after: str | None, limit: int) -> Page[MarkedAccount]:
    with backend.statements() as sql:
        found = sql.rows(MarkedAccount, _LIST.format(switch), after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([account.id for account in found], limit))


def _lock_person(tx: Transaction, username: str) -> Account:
    account = require_account(tx, username)
    if is_house_bot(tx, account.id):
        raise Conflict("house_bot")
    return lock_account(tx, account.id)
