"""The names of an import's new accounts, where the list's own are taken."""

from collections.abc import Iterator
from itertools import count

from trunkline_core.accounts.circles import is_hidden_from
from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account
from trunkline_core.accounts.identity.look_alikes import shapes_of
from trunkline_core.accounts.identity.usernames import MAX_LENGTH, new_username
from trunkline_core.postgres.sql import Sql

_HOLDERS = f"""
SELECT {ACCOUNT_COLUMNS} FROM accounts
WHERE name_shapes && %(shapes)s::text[] AND username_key IS NOT NULL
"""


def numbered(name: str) -> Iterator[str]:
    for number in count(2):
        yield name[: MAX_LENGTH - len(f" {number}")] + f" {number}"


def is_taken_unseen(sql: Sql, asker: Account, typed: str) -> bool:
    """Only by children to whom the asker is a stranger. A preview would find thousands at once."""
    holders = sql.rows(Account, _HOLDERS, shapes=shapes_of(new_username(typed)))
    return bool(holders) and all(is_hidden_from(sql, holder, asker) for holder in holders)
