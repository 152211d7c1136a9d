"""Giving accounts their roles, and giving one back to its owner. Doing it twice changes nothing."""

import secrets
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.credentials.new_passwords import reset_for_the_host
from trunkline_core.accounts.credentials.passwords import hash_password
from trunkline_core.accounts.credentials.revocations import Revocation
from trunkline_core.accounts.credentials.second_factor import remove_second_factor
from trunkline_core.accounts.identity.sanctions import IS_SUSPENDED, is_suspended
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.moderation.ranks import lock_person
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class MarkedAccount(Struct, frozen=True):
    """An admin, a moderator, or a suspended account."""

    id: str
    username: str
    suspended_at: Annotated[Timestamp | None, doc("Null unless it is suspended.")]


_SET_ROLE = "UPDATE accounts SET {0} = %(on)s WHERE id = %(id)s AND {0} <> %(on)s"

_LIST = """
SELECT id, username, suspended_at FROM accounts WHERE {0} AND id > %(after)s
ORDER BY id LIMIT %(limit)s
"""


def set_admin(backend: Backend, by: Authority, username: str, is_admin: bool) -> None:
    with backend.transaction() as tx:
        account = lock_person(tx, username)
        if is_admin and account.guest:
            raise Conflict("guest_account.admin")
        if is_admin and account.kid:
            raise Conflict("is_a_child")
        if is_admin and is_suspended(tx, account.id):
            raise Conflict("account_suspended")
        if tx.execute(_SET_ROLE.format("admin"), id=account.id, on=is_admin):
            by.record(tx, AdminAction.PROMOTE if is_admin else AdminAction.DEMOTE, account.id)


def set_moderator(backend: Backend, by: Authority, username: str, is_one: bool) -> None:
    with backend.transaction() as tx:
        account = lock_person(tx, username)
        if is_one and account.guest:
            raise Conflict("guest_account.moderator")
        if is_one and account.kid:
            raise Conflict("is_a_child")
        if is_one and is_suspended(tx, account.id):
            raise Conflict("account_suspended")
        if tx.execute(_SET_ROLE.format("moderator"), id=account.id, on=is_one):
            deed = AdminAction.NAME_MODERATOR if is_one else AdminAction.DROP_MODERATOR
            by.record(tx, deed, account.id)


def clear_second_factor(backend: Backend, by: Authority, username: str) -> bool:
    """For someone who has lost their app and their recovery codes. False if there was none."""
    with backend.transaction() as tx:
        account = lock_person(tx, username)
        if had_one := remove_second_factor(tx, account.id):
            by.record(tx, AdminAction.CLEAR_SECOND_FACTOR, account.id)
    return had_one


def give_new_password(backend: Backend, by: Authority, username: str) -> tuple[str, Revocation]:
    """For someone who cannot reset it by mail."""
    password_hash = hash_password(password := secrets.token_urlsafe(12))
    with backend.transaction() as tx:
        account = lock_person(tx, username)
        if account.guest:
            raise Conflict("guest_account.reset")
        revocation = reset_for_the_host(tx, account, password_hash)
        by.record(tx, AdminAction.RESET_PASSWORD, account.id)
    return password, revocation


def list_admins(backend: Backend, after: str | None, limit: int) -> Page[MarkedAccount]:
    return _list(backend, "admin", after, limit)


def list_moderators(backend: Backend, after: str | None, limit: int) -> Page[MarkedAccount]:
    return _list(backend, "moderator", after, limit)


def list_suspended(backend: Backend, after: str | None, limit: int) -> Page[MarkedAccount]:
    return _list(backend, IS_SUSPENDED, after, limit)


def _list(backend: Backend, marked: str, after: str | None, limit: int) -> Page[MarkedAccount]:
    with backend.statements() as sql:
        found = sql.rows(MarkedAccount, _LIST.format(marked), after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([account.id for account in found], limit))
