"""An account, and finding one."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.usernames import username_key
from trunkline_core.database.sql import Sql
from trunkline_core.refusals import NotFound
from trunkline_core.timestamps import Timestamp
from trunkline_engine.described import doc


class Account(Struct, frozen=True):
    """An account, as its owner sees it."""

    id: str
    username: str
    guest: Annotated[bool, doc("A guest has no password, and so only the one token.")]
    email: str | None
    created_at: Timestamp


class Credentials(Struct, frozen=True):
    """An account, with a new token for it."""

    account: Account
    token: Annotated[str, doc("Send as `Authorization: Bearer <token>`. It is shown only once.")]


ACCOUNT_COLUMNS = """
accounts.id, username, password_hash IS NULL AS guest, email, accounts.created_at
"""

_BY_USERNAME = f"SELECT {ACCOUNT_COLUMNS} FROM accounts WHERE username_key = %(key)s"


def account_named(sql: Sql, username: str) -> Account | None:
    return sql.first(Account, _BY_USERNAME, key=username_key(username))


def require_account(sql: Sql, username: str) -> Account:
    account = account_named(sql, username)
    if account is None:
        raise NotFound("No account has this username.")
    return account
