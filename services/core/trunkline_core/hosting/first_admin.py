"""The one-time link that makes a server's first admin. Only who can read its log has one."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.credentials.door import Door, LetIn
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.accounts.tokens.bearers import digest_of
from trunkline_core.base.refusals import Conflict
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

LINK_LIFE = timedelta(days=7)

_HAS_AN_ADMIN = "SELECT EXISTS (SELECT FROM accounts WHERE admin)"

_STORE = "INSERT INTO setup_codes (digest, expires_at) VALUES (%(digest)s, now() + %(life)s)"

# In one statement, lest another's claim fall between the two.
_HOW_IT_STANDS = f"""
{_HAS_AN_ADMIN}, EXISTS (SELECT FROM setup_codes WHERE digest = %(digest)s AND expires_at > now())
"""

_VOID_ALL = "DELETE FROM setup_codes"

_PROMOTE = "UPDATE accounts SET admin = true WHERE id = %(id)s"


def new_setup_link(backend: Backend) -> str | None:
    """None once there is an admin. Earlier links stay good, as each pod prints its own."""
    code = secrets.token_urlsafe(24)
    with backend.statements() as sql:
        if sql.column(_HAS_AN_ADMIN)[0]:
            sql.execute(_VOID_ALL)
            return None
        sql.execute(_STORE, digest=digest_of(code), life=LINK_LIFE)
    # A browser sends no fragment, so no proxy can log it.
    return f"{backend.settings.public_url or ''}/setup#{code}"


class SetupDoor(Door):
    """Whoever comes in by it is the first admin, whatever the server's registration."""

    allows_reserved_names = True

    def __init__(self, code: str) -> None:
        self._code = code

    def check(self, backend: Backend, for_a_guest: bool) -> None:
        with backend.statements() as sql:
            _require_valid(sql, self._code)

    @contextmanager
    def opened(self, backend: Backend) -> Iterator[tuple[Transaction, LetIn]]:
        with backend.transaction() as tx:
            yield tx, lambda account: _claim(tx, self._code, account.id)


def become_first_admin(backend: Backend, account: Account, code: str) -> Account:
    if account.guest:
        raise Conflict("guest_account.admin")
    if account.kid:
        raise Conflict("is_a_child")
    with backend.transaction() as tx:
        return _claim(tx, code, account.id)


def _claim(tx: Transaction, code: str, account_id: str) -> Account:
    tx.execute("SELECT FROM site FOR UPDATE")
    _require_valid(tx, code)
    tx.execute(f"{_VOID_ALL}; {_PROMOTE}", id=account_id)
    Authority(None, "By the setup link").record(tx, AdminAction.PROMOTE, account_id)
    return lock_account(tx, account_id)


def _require_valid(sql: Sql, code: str) -> None:
    ((has_an_admin, is_valid),) = sql.pairs(_HOW_IT_STANDS, digest=digest_of(code.strip()))
    if has_an_admin:
        raise Conflict("already_set_up")
    if not is_valid:
        why = Words(
            "This link is incomplete or has expired. Each start of the server prints a new one."
        )
        raise InvalidInput({"code": Fault("unknown_setup_code", why)})
