"""Authorisation codes and device codes: what an app holds until it has tokens."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import timedelta

from authlib.oauth2.rfc6749 import AuthorizationCodeMixin
from authlib.oauth2.rfc8628 import DeviceCredentialMixin

from trunkline_core.accounts.apps.connections import UNCLAIMED_LIFE
from trunkline_core.accounts.tokens.bearers import digest_of
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

POLL_SECONDS = 2


@dataclass(frozen=True)
class Code(AuthorizationCodeMixin, DeviceCredentialMixin):
    app_id: str
    # Of the consent, once it has been given.
    token_id: str | None
    scope: str
    has_expired: bool
    redirect_uri: str | None
    code_challenge: str | None
    user_code: str | None
    is_declined: bool
    was_just_polled: bool
    code_challenge_method: str = "S256"

    def get_client_id(self) -> str:
        return self.app_id

    def get_redirect_uri(self) -> str | None:
        return self.redirect_uri

    def get_scope(self) -> str:
        return self.scope

    def get_user_code(self) -> str:
        return self.user_code or ""

    def is_expired(self) -> bool:
        return self.has_expired


_STORE = """
INSERT INTO app_codes
    (digest, app_id, token_id, scope, expires_at, redirect_uri, code_challenge, user_code)
VALUES (%(digest)s, %(app_id)s, %(token_id)s, %(scope)s, now() + %(life)s, %(redirect_uri)s,
        %(code_challenge)s, %(user_code)s)
"""

_SELECT = """
SELECT app_id, token_id, scope, expires_at <= now() AS has_expired, redirect_uri, code_challenge,
       user_code, is_declined, (polled_at > now() - %(too_soon)s) IS TRUE AS was_just_polled
FROM app_codes
"""

_BY_SECRET = f"{_SELECT} WHERE digest = %(digest)s AND app_id = %(app_id)s"

_BY_USER_CODE = f"{_SELECT} WHERE user_code = %(user_code)s AND expires_at > now()"

_NOTE_POLL = "UPDATE app_codes SET polled_at = now() WHERE user_code = %(user_code)s"

# A code that is allowed in its last second can still be claimed.
_ANSWER = """
UPDATE app_codes SET token_id = %(token_id)s, is_declined = %(token_id)s IS NULL,
                     expires_at = greatest(expires_at, now() + interval '1 minute')
WHERE user_code = %(user_code)s AND token_id IS NULL AND NOT is_declined
"""

# Two polls that are sent on time can arrive closer together.
_TOO_SOON = timedelta(seconds=POLL_SECONDS / 2)


def store_code(
    tx: Transaction,
    secret: str,
    app_id: str,
    scope: str,
    *,
    token_id: str | None = None,
    redirect_uri: str | None = None,
    code_challenge: str | None = None,
    user_code: str | None = None,
) -> None:
    terms = {"app_id": app_id, "scope": scope, "token_id": token_id, "life": UNCLAIMED_LIFE}
    proofs = {"redirect_uri": redirect_uri, "code_challenge": code_challenge}
    tx.execute(_STORE, digest=digest_of(secret), **terms, **proofs, user_code=user_code)


def find_code(sql: Sql, secret: str, app_id: str) -> Code | None:
    return sql.first(Code, _BY_SECRET, digest=digest_of(secret), app_id=app_id, too_soon=_TOO_SOON)


def find_by_user_code(sql: Sql, typed: str) -> Code | None:
    letters = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()
    user_code = f"{letters[:4]}-{letters[4:]}"
    return sql.first(Code, _BY_USER_CODE, user_code=user_code, too_soon=_TOO_SOON)


def note_poll(tx: Transaction, code: Code) -> None:
    tx.execute(_NOTE_POLL, user_code=code.user_code)


def answer(tx: Transaction, code: Code, token_id: str | None) -> bool:
    """With no consent it is declined. False if it has had its answer."""
    return bool(tx.execute(_ANSWER, user_code=code.user_code, token_id=token_id))
