"""Changing a username, whoever asks for that. The caller holds the account's lock."""

import secrets

from psycopg2.errors import UniqueViolation

from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account, account_named
from trunkline_core.accounts.identity.look_alikes import claim_shapes, lock_shapes, shapes_of
from trunkline_core.accounts.identity.name_forms import note_forms
from trunkline_core.accounts.identity.sanctions import IN_FORCE
from trunkline_core.accounts.identity.usernames import new_username, username_key
from trunkline_core.base.refusals import Conflict, Refusal
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.job_kinds import SpreadName
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

_WAS_TAKEN_AWAY = "SELECT 1 FROM sanctions WHERE account_id = %(id)s AND kind = 'rename' LIMIT 1"

_USE_THE_CHOICE = f"""
UPDATE sanctions SET ended_at = now() WHERE account_id = %(id)s AND kind = 'rename' AND {IN_FORCE}
"""

# Its owner may take a name like it, or return to it. Others must wait until it is pruned.
_GIVE_UP_NAME = """
UPDATE accounts SET name_shapes = '{}', former_shapes = %(shapes)s, renamed_at = now()
WHERE id = %(id)s
"""

# Shapes that were not given up stay, so that nobody takes such a name, its owner included.
_RENAME = f"""
UPDATE accounts SET username = %(username)s, username_key = %(key)s,
    name_shapes = ARRAY(SELECT DISTINCT unnest(name_shapes || %(shapes)s::text[]))
WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""


def was_renamed_by_moderators(sql: Sql, account_id: str) -> bool:
    return bool(sql.column(_WAS_TAKEN_AWAY, id=account_id))


def give_chosen_name(tx: Transaction, account: Account, typed: str, if_fixed: Refusal) -> Account:
    """Once moderators have renamed an account, it has only the one choice that they may leave."""
    name = new_username(typed)
    # The old one too, or a sign-up that began before this commits would get it.
    lock_shapes(tx, account.username, name)
    if not was_renamed_by_moderators(tx, account.id):
        tx.execute(_GIVE_UP_NAME, id=account.id, shapes=shapes_of(account.username))
    elif not tx.execute(_USE_THE_CHOICE, id=account.id):
        raise if_fixed
    return _rename(tx, account, name, claim_shapes(tx, name, for_id=account.id))


def give_neutral_name(tx: Transaction, account: Account) -> str:
    if account.guest:
        raise Conflict("guest_account.rename")
    while account_named(tx, name := f"player-{secrets.randbelow(10**8):08}"):
        pass
    return _rename(tx, account, name, [*shapes_of(account.username), *shapes_of(name)]).username


def _rename(tx: Transaction, account: Account, name: str, shapes: list[str]) -> Account:
    named = {"username": name, "key": username_key(name), "shapes": shapes}
    try:
        (renamed,) = tx.rows(Account, _RENAME, id=account.id, **named)
    except UniqueViolation as error:
        raise Conflict("username_taken.same") from error
    note_forms(tx, (account.id, name))
    enqueue(tx, SpreadName(account.id))
    return renamed
