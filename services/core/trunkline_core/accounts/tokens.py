"""Bearer tokens. Only their hashes are stored, so a copy of the database signs nobody in."""

import hashlib
import secrets

from trunkline_core.accounts.account import ACCOUNT_COLUMNS, Account, Credentials
from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql
from trunkline_core.refusals import Unauthenticated

_STORE = "INSERT INTO tokens (digest, account_id) VALUES (%(digest)s, %(account_id)s)"

_OWNER = f"""
SELECT {ACCOUNT_COLUMNS} FROM tokens JOIN accounts ON accounts.id = account_id
WHERE digest = %(digest)s
"""

_REVOKE = "DELETE FROM tokens WHERE digest = %(digest)s"


def issue_token(sql: Sql, account: Account) -> Credentials:
    token = f"tl_{secrets.token_urlsafe(32)}"
    sql.execute(_STORE, digest=_digest(token), account_id=account.id)
    return Credentials(account, token)


def authenticate(backend: Backend, token: str) -> Account:
    with backend.statements() as sql:
        account = sql.first(Account, _OWNER, digest=_digest(token))
    if account is None:
        raise Unauthenticated("This token is unknown or revoked. Sign in with POST /v1/tokens.")
    return account


def revoke_token(backend: Backend, token: str) -> None:
    with backend.statements() as sql:
        sql.execute(_REVOKE, digest=_digest(token))


def _digest(token: str) -> bytes:
    # A token is 256 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(token.encode()).digest()
