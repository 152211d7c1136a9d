"""Exchanging a code or a refresh token for new tokens, once.

A consent's refresh tokens all begin with the same secret, their *family*. So one that has been used
is recognised for ever, though only the newest is stored.

A reply can be lost, and then the app must be able to ask again without passing for a thief. So new
tokens are worked out from what was sent and a stored salt, and a request that repeats the last one
with its idempotency key gets the same. The database alone gives nobody a token.
"""

import base64
import hmac
import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from authlib.oauth2.rfc6749 import ClientMixin, TokenMixin

from trunkline_core.accounts.identity.account import lock_account
from trunkline_core.accounts.tokens.bearers import (
    ACCESS_TOKEN_PREFIX,
    IS_LIVE,
    digest_of,
    revoke_one,
)
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

ACCESS_LIFE = timedelta(hours=1)
IDLE_LIFE = timedelta(days=180)
# Requests that are under way during a refresh carry an older one.
_ACCESS_TOKENS_KEPT = 5


@dataclass(frozen=True)
class Grant(TokenMixin):
    """A consent that still holds."""

    token_id: str
    account_id: str
    app_id: str
    scopes: list[str]

    def check_client(self, client: ClientMixin) -> bool:
        return client.get_client_id() == self.app_id

    def get_scope(self) -> str:
        return " ".join(self.scopes)


class TokenPair(NamedTuple):
    access_token: str
    refresh_token: str


class _Newest(NamedTuple):
    digest: memoryview
    exchange_digest: memoryview
    salt: str


_GRANT = f"""
SELECT id AS token_id, account_id, app_id, scopes FROM tokens WHERE {IS_LIVE} AND id = {{which}}
"""

_BY_ID = _GRANT.format(which="%(id)s")

_BY_REFRESH_TOKEN = _GRANT.format(
    which="(SELECT token_id FROM app_refresh_tokens WHERE family_digest = %(digest)s)"
)

_BY_ACCESS_TOKEN = _GRANT.format(
    which="(SELECT token_id FROM app_access_tokens WHERE digest = %(digest)s)"
)

_HOLD = "SELECT 1 FROM tokens WHERE id = %(id)s FOR NO KEY UPDATE"

_NEWEST = "SELECT digest, exchange_digest, salt FROM app_refresh_tokens WHERE token_id = %(id)s"

_STORE = """
UPDATE tokens SET expires_at = now() + %(idle_life)s WHERE id = %(id)s;
INSERT INTO app_refresh_tokens VALUES (%(id)s, %(family)s, %(refresh)s, %(exchange)s, %(salt)s)
ON CONFLICT (token_id) DO UPDATE
    SET digest = excluded.digest, exchange_digest = excluded.exchange_digest, salt = excluded.salt;
INSERT INTO app_access_tokens VALUES (%(access)s, %(id)s, %(scopes)s, now() + %(access_life)s)
ON CONFLICT (digest) DO UPDATE SET granted = excluded.granted, expires_at = excluded.expires_at;
DELETE FROM app_access_tokens WHERE digest IN (
    SELECT digest FROM app_access_tokens WHERE token_id = %(id)s
    ORDER BY digest = %(access)s DESC, expires_at DESC OFFSET %(kept)s
)
"""


def grant_by_id(sql: Sql, token_id: str | None) -> Grant | None:
    return sql.first(Grant, _BY_ID, id=token_id)


def grant_by_refresh_token(sql: Sql, refresh_token: str) -> Grant | None:
    """Also by one that has been used."""
    return sql.first(Grant, _BY_REFRESH_TOKEN, digest=digest_of(_family_of(refresh_token)))


def grant_by_access_token(sql: Sql, access_token: str) -> Grant | None:
    return sql.first(Grant, _BY_ACCESS_TOKEN, digest=digest_of(access_token))


def exchange(
    tx: Transaction, grant: Grant, secret: str, scope: str, idempotency_key: str | None
) -> TokenPair | None:
    """None if the code or refresh token has been used, or the consent has just ended."""
    lock_account(tx, grant.account_id)
    if not tx.column(_HOLD, id=grant.token_id):
        return None
    request = f"{secret} {idempotency_key or secrets.token_hex()}"
    newest = tx.first(_Newest, _NEWEST, id=grant.token_id)
    if newest is None or bytes(newest.digest) == digest_of(secret):
        salt = secrets.token_hex()
    elif bytes(newest.exchange_digest) == digest_of(request):
        salt = newest.salt
    else:
        return None

    def derived(purpose: str) -> str:
        made = hmac.digest(request.encode(), f"{purpose} {salt}".encode(), "sha256")
        return base64.urlsafe_b64encode(made).decode().rstrip("=")

    family = _family_of(secret) or f"tlr_{derived('family')}"
    pair = TokenPair(ACCESS_TOKEN_PREFIX + derived("access"), f"{family}.{derived('refresh')}")
    stored = {"family": family, "exchange": request}
    stored |= {"access": pair.access_token, "refresh": pair.refresh_token}
    digests = {name: digest_of(value) for name, value in stored.items()}
    terms = {"idle_life": IDLE_LIFE, "access_life": ACCESS_LIFE, "kept": _ACCESS_TOKENS_KEPT}
    tx.execute(_STORE, id=grant.token_id, salt=salt, scopes=scope.split(), **digests, **terms)
    return pair


def revoke(tx: Transaction, grant: Grant) -> None:
    revoke_one(tx, grant.account_id, grant.token_id)


def _family_of(secret: str) -> str:
    """Empty for a code."""
    return secret.rpartition(".")[0]
