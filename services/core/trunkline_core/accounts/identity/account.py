"""An account, and finding one."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.identity.reserved_names import why_not_allowed
from trunkline_core.accounts.identity.usernames import username_fault, username_key
from trunkline_core.base.languages.catalogue import ENGLISH, Language
from trunkline_core.base.refusals import (
    Conflict,
    Forbidden,
    NotFound,
    Phrase,
    Unauthenticated,
    sentence_of,
)
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc
from trunkline_engine.errors import Fault


class Account(Struct, frozen=True):
    """An account, as its owner sees it."""

    id: str
    username: str
    guest: Annotated[bool, doc("A guest has no password, and so cannot sign in again.")]
    bot: Annotated[bool, doc("Someone's own program, and marked as such wherever it plays.")]
    email: Annotated[str | None, doc("Null to an app or a personal token.")]
    email_verified: bool
    pending_email: Annotated[str | None, doc("It replaces `email` once it is verified.")]
    created_at: Timestamp
    admin: Annotated[bool, doc("Its signed-in devices may use /v1/admin. False to an app.")]
    moderator: Annotated[
        bool, doc("Its signed-in devices may deal with reports and accounts. False to an app.")
    ]
    kid: Annotated[bool, doc("It is in kid mode, which it cannot lift itself.")]
    language: Annotated[Language | None, doc("Null to go by each request's `Accept-Language`.")]
    reads: Annotated[
        Language, doc("`language`, or else that of its latest sign-in. Mail is in it.")
    ]

    @property
    def is_staff(self) -> bool:
        return self.admin or self.moderator

    def refuse_if_a_child(self, deed: str) -> None:
        if self.kid:
            raise Forbidden("kid_mode", deed=Phrase(deed))

    @property
    def verified_email(self) -> str | None:
        return self.email if self.email_verified else None


class Credentials(Struct, frozen=True):
    """An account, with a new token for it."""

    account: Account
    token: Annotated[str, doc("Send as `Authorization: Bearer <token>`. It is shown only once.")]


# For mail and push, which come with no request.
READS = f"coalesce(accounts.language, signed_in_language, '{ENGLISH}')"
ACCOUNT_COLUMNS = f"""
accounts.id, username, password_hash IS NULL AS guest, bot, email, email_verified, pending_email,
accounts.created_at, admin, moderator, kid, accounts.language, {READS} AS reads
"""

_BY_USERNAME = f"SELECT {ACCOUNT_COLUMNS} FROM accounts WHERE username_key = %(key)s"

_LOCK = f"""
SELECT {ACCOUNT_COLUMNS} FROM accounts WHERE id = %(id)s AND deleted_at IS NULL FOR NO KEY UPDATE
"""

_DELETED = "SELECT id FROM accounts WHERE id = ANY(%(ids)s) AND deleted_at IS NOT NULL"


def any_is_deleted(sql: Sql, account_ids: list[str]) -> bool:
    return bool(sql.column(_DELETED, ids=account_ids))


def account_named(sql: Sql, username: str) -> Account | None:
    return sql.first(Account, _BY_USERNAME, key=username_key(username))


def why_not_free(sql: Sql, username: str) -> Fault | None:
    """Without claiming it."""
    if fault := username_fault(username) or why_not_allowed(sql, username):
        return fault
    taken = sentence_of(Conflict("username_taken.same"))
    return Fault("username_taken", taken) if account_named(sql, username) else None


def require_account(sql: Sql, username: str) -> Account:
    account = account_named(sql, username)
    if account is None:
        raise NotFound("account")
    return account


def lock_account(tx: Transaction, account_id: str) -> Account:
    """Under this lock, nothing races past one of the account's caps, or past its deletion."""
    account = tx.first(Account, _LOCK, id=account_id)
    if account is None:
        raise Unauthenticated("account_deleted")
    return account
