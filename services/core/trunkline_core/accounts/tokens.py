"""Bearer tokens. Only their hashes are stored, so a copy of the database signs nobody in."""

import hashlib
import secrets
from collections.abc import Collection
from typing import Any, NamedTuple

from trunkline_core.accounts.account import ACCOUNT_COLUMNS, Account, Credentials
from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql
from trunkline_core.refusals import Unauthenticated

REVOKED = "This token is unknown or revoked. Sign in with POST /v1/tokens."


class Bearer(NamedTuple):
    """An account, and the token by which it was let in."""

    account: Account
    digest: bytes


_STORE = "INSERT INTO tokens (digest, account_id) VALUES (%(digest)s, %(account_id)s)"

_OWNER = f"""
SELECT {ACCOUNT_COLUMNS}, digest FROM tokens JOIN accounts ON accounts.id = account_id
WHERE digest = %(digest)s
"""

_VALID = "SELECT digest FROM tokens WHERE digest = ANY(%(digests)s)"

_REVOKE = "DELETE FROM tokens WHERE digest = %(digest)s"


def issue_token(sql: Sql, account: Account) -> Credentials:
    token = f"tl_{secrets.token_urlsafe(32)}"
    sql.execute(_STORE, digest=digest_of(token), account_id=account.id)
    return Credentials(account, token)


def authenticate(backend: Backend, token: str) -> Bearer:
    with backend.statements() as sql:
        bearer = sql.first(bearer_from, _OWNER, digest=digest_of(token))
    if bearer is None:
        raise Unauthenticated(REVOKED)
    return bearer


def still_valid(sql: Sql, digests: Collection[bytes]) -> set[bytes]:
    return set(map(bytes, sql.column(_VALID, digests=list(digests))))


def revoke_token(backend: Backend, bearer: Bearer) -> None:
    with backend.statements() as sql:
        sql.execute(_REVOKE, digest=bearer.digest)


def bearer_from(digest: memoryview, **account: Any) -> Bearer:
    return Bearer(Account(**account), bytes(digest))


def digest_of(token: str) -> bytes:
    # A token is 256 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).digest()
