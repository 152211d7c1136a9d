"""Accounts for the server's own bots, so that a ladder can rate them like anyone else."""

from trunkline_core.base.ids import new_id
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

_FIND_OR_CREATE = """
INSERT INTO accounts (id, username, username_key, bot_level)
VALUES (%(id)s, %(username)s, %(username)s, %(level)s)
ON CONFLICT (username_key) WHERE username_key IS NOT NULL DO NOTHING;
SELECT id FROM accounts WHERE username_key = %(username)s
"""

_IS_HOUSE_BOT = "SELECT bot_level IS NOT NULL FROM accounts WHERE id = %(id)s"


def house_bot_name(level: str, number: int) -> str:
    # No person's username can hold a bracket.
    return f"{level} bot ({number})"


# The schema allows a title one ladder with no organiser, and older releases rely on that. So its
# ladder for bots is stored as this house bot's, and read as having none.
_HOUSE_NAME = house_bot_name("normal", 1)
THE_HOUSE = f"(SELECT id FROM accounts WHERE username_key = '{_HOUSE_NAME}')"


def the_house_id(tx: Transaction) -> str:
    return house_bot_id(tx, _HOUSE_NAME, "normal")


def house_bot_id(tx: Transaction, username: str, level: str) -> str:
    account_id: str = tx.column(_FIND_OR_CREATE, id=new_id(), username=username, level=level)[0]
    return account_id


def is_house_bot(sql: Sql, account_id: str) -> bool:
    return sql.column(_IS_HOUSE_BOT, id=account_id) == [True]
