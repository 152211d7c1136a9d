"""Bearer tokens. Only their hashes are stored, so a copy of the database signs nobody in."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import timedelta
from enum import StrEnum
from typing import Any, Literal, NamedTuple, TypeAlias

from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account, lock_account
from trunkline_core.accounts.identity.sanctions import IS_SUSPENDED, refuse_if_suspended
from trunkline_core.base.ids import new_id
from trunkline_core.base.languages.values import Listed
from trunkline_core.base.refusals import Forbidden, Unauthenticated
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import IS_PRIVATE
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

# A signed-in device may do everything. The other kinds may do what their scopes allow.
TokenKind: TypeAlias = Literal["device", "personal", "app"]

ACCESS_TOKEN_PREFIX = "tla_"


class Scope(StrEnum):
    """What an app or a personal token may do. `play` includes all but `organise`."""

    PUBLIC = "public"
    NOTIFY = "notify"
    READ = "read"
    PLAY = "play"
    ORGANISE = "organise"


_INCLUDED_IN = {
    Scope.PUBLIC: {Scope.NOTIFY, Scope.READ, Scope.PLAY},
    Scope.NOTIFY: {Scope.PLAY},
    Scope.READ: {Scope.PLAY},
}


def in_order(scopes: Collection[str]) -> list[Scope]:
    return [scope for scope in Scope if scope in scopes]


class Bearer(NamedTuple):
    """An account, and the token by which it was let in."""

    account: Account
    token_id: str
    kind: TokenKind
    scopes: frozenset[Scope]
    # A guest, on a server that has since become private.
    is_shut_out: bool = False
    # Queries know only the account, and would show it every private competition.
    is_an_admins_app: bool = False

    @property
    def is_device(self) -> bool:
        return self.kind == "device"

    @property
    def personal_token_id(self) -> str | None:
        """Or an app's. Either sees only the channels that it registered."""
        return None if self.is_device else self.token_id

    def may(self, scope: Scope) -> bool:
        return scope in self.scopes or not self.scopes.isdisjoint(_INCLUDED_IN.get(scope, ()))

    def require(self, *any_of: Scope) -> None:
        if not any(map(self.may, any_of)):
            raise Forbidden("scope", scopes=Listed(map(str, any_of), "or"))

    def require_device(self) -> None:
        if not self.is_device:
            raise Forbidden("app_token" if self.kind == "app" else "personal_token")


IS_LIVE = "(tokens.expires_at IS NULL OR tokens.expires_at > now())"
BEARER_COLUMNS = f"""
{ACCOUNT_COLUMNS}, {IS_SUSPENDED} AS is_suspended, tokens.id AS token_id, kind,
password_hash IS NULL AND {IS_PRIVATE} AS is_shut_out
"""

_STORE = """
INSERT INTO tokens (id, digest, account_id, kind, name, scopes, made_by, app_id, expires_at)
VALUES (%(id)s, %(digest)s, %(account_id)s, %(kind)s, %(name)s, %(scopes)s, %(made_by)s,
        %(app_id)s, now() + %(life)s::interval)
"""

_IS_USE_NOTED = "last_used_at > now() - interval '5 minutes' AS is_use_noted"

_OWNER = Prepared(f"""
SELECT {BEARER_COLUMNS}, scopes, {_IS_USE_NOTED}
FROM tokens JOIN accounts ON accounts.id = account_id WHERE digest = %(digest)s AND {IS_LIVE}
""")

_OWNER_BY_ACCESS_TOKEN = Prepared(f"""
SELECT {BEARER_COLUMNS}, granted AS scopes, {_IS_USE_NOTED}
FROM app_access_tokens access JOIN tokens ON tokens.id = token_id
JOIN accounts ON accounts.id = account_id
WHERE access.digest = %(digest)s AND access.expires_at > now() AND {IS_LIVE}
""")

_NOTE_USE = """
SET LOCAL synchronous_commit = off;
UPDATE tokens SET last_used_at = now()
WHERE id = (SELECT id FROM tokens WHERE id = %(id)s FOR NO KEY UPDATE SKIP LOCKED)
"""

_VALID = f"""
SELECT tokens.id FROM tokens JOIN accounts ON accounts.id = account_id
WHERE tokens.id = ANY(%(ids)s::id[]) AND {IS_LIVE} AND NOT {IS_SUSPENDED}
"""

_REVOKE = "DELETE FROM tokens WHERE id = %(id)s"

_REVOKE_ALL = "DELETE FROM tokens WHERE account_id = %(account_id)s"


def store_token(
    tx: Transaction,
    account_id: str,
    kind: TokenKind,
    name: str,
    scopes: list[Scope] | None = None,
    life: timedelta | None = None,
    made_by: str | None = None,
    app_id: str | None = None,
) -> tuple[str, str]:
    """Its id, and the token itself."""
    token_id, token = new_id(), f"tl_{secrets.token_urlsafe(32)}"
    described = {"kind": kind, "name": name, "scopes": scopes, "life": life}
    described |= {"made_by": made_by, "app_id": app_id}
    tx.execute(_STORE, id=token_id, digest=digest_of(token), account_id=account_id, **described)
    return token_id, token


def authenticate(backend: Backend, token: str, even_if_suspended: bool = False) -> Bearer:
    is_an_apps = token.startswith(ACCESS_TOKEN_PREFIX)
    with backend.statements() as sql:
        query = _OWNER_BY_ACCESS_TOKEN if is_an_apps else _OWNER
        row = sql.first(dict[str, Any], query, digest=digest_of(token))
        if row is None:
            raise Unauthenticated("access_token" if is_an_apps else "revoked")
        if not row.pop("is_use_noted"):
            sql.execute(_NOTE_USE, id=row["token_id"])
        if row.pop("is_suspended") and not even_if_suspended:
            refuse_if_suspended(sql, backend.settings, row["id"])
    return bearer_from(**row)


def lock_bearer(tx: Transaction, bearer: Bearer) -> Account:
    """So that nothing which a token makes can slip past the revocation of them all."""
    account = lock_account(tx, bearer.account.id)
    if not still_valid(tx, [bearer.token_id]):
        raise Unauthenticated("revoked")
    return account


def still_valid(sql: Sql, token_ids: Collection[str]) -> set[str]:
    return set(sql.column(_VALID, ids=list(token_ids)))


def revoke_token(backend: Backend, bearer: Bearer) -> None:
    with backend.transaction() as tx:
        revoke_one(tx, bearer.account.id, bearer.token_id)


def revoke_one(tx: Transaction, account_id: str, token_id: str) -> None:
    lock_account(tx, account_id)
    tx.execute(_REVOKE, id=token_id)


def revoke_all(tx: Transaction, account_id: str) -> None:
    tx.execute(_REVOKE_ALL, account_id=account_id)


def bearer_from(
    token_id: str, kind: TokenKind, scopes: list[str] | None, is_shut_out: bool, **account: Any
) -> Bearer:
    if kind == "device":
        return Bearer(Account(**account), token_id, kind, frozenset(Scope), is_shut_out)
    account["email"] = account["pending_email"] = None  # A third party has no need of them.
    is_an_admins_app = kind == "app" and account["admin"]
    if kind == "app":  # Staff can look up any child, and nobody consents to that.
        account["admin"] = account["moderator"] = False
    granted = frozenset(map(Scope, scopes or ()))
    return Bearer(Account(**account), token_id, kind, granted, is_shut_out, is_an_admins_app)


def digest_of(token: str) -> bytes:
    # A token is far too random to guess, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).digest()
