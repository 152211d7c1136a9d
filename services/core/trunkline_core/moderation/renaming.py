"""Taking a username away, and its owner choosing another."""

import secrets

from trunkline_core.accounts.circles import is_a_child, stand_in_for
from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account, account_named
from trunkline_core.accounts.identity.look_alikes import claim_shapes, shapes_of
from trunkline_core.accounts.identity.sanctions import (
    SanctionKind,
    refuse_if_muted,
    sanction_in_force,
)
from trunkline_core.accounts.identity.usernames import new_username, username_key
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.base.refusals import Conflict
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import SpreadName
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

# The old shapes stay, so that nobody takes the old name or its like, its owner included.
_RENAME = f"""
UPDATE accounts SET username = %(username)s, username_key = %(key)s,
    name_shapes = ARRAY(SELECT DISTINCT unnest(name_shapes || %(shapes)s::text[]))
WHERE id = %(id)s RETURNING {ACCOUNT_COLUMNS}
"""

_USE_THE_CHOICE = "UPDATE sanctions SET ended_at = now() WHERE id = %(id)s"

_NAME = "SELECT username FROM accounts WHERE id = %(id)s"


def give_neutral_name(tx: Transaction, account: Account) -> str:
    """The caller holds the account's lock."""
    if account.guest:
        raise Conflict("guest_account.rename")
    while account_named(tx, name := f"player-{secrets.randbelow(10**8):08}"):
        pass
    return _rename(tx, account, name, shapes_of(name)).username


def choose_name(backend: Backend, bearer: Bearer, username: str) -> Account:
    name = new_username(username)
    with backend.transaction() as tx:
        account = lock_bearer(tx, bearer)
        account.refuse_if_a_child("choose_a_username")
        if (rename := sanction_in_force(tx, account.id, SanctionKind.RENAME)) is None:
            raise Conflict("name_is_fixed")
        refuse_if_muted(tx, backend.settings, account.id)
        shapes = claim_shapes(tx, name)
        if account_named(tx, name):
            raise Conflict("username_taken.same")
        tx.execute(_USE_THE_CHOICE, id=rename.id)
        return _rename(tx, account, name, shapes)


def spread_name(backend: Backend, job: SpreadName) -> None:
    """A worker runs it."""
    with backend.statements() as sql:
        game_ids = turn_log.games_that_name(sql, job.account_id)
    for game_id in game_ids:
        with backend.transaction() as tx:
            name = _name_at_table(tx, game_id, job.account_id)
            turn_log.rename_in_events(tx, game_id, job.account_id, name)


def _name_at_table(tx: Transaction, game_id: str, account_id: str) -> str:
    """It locks the game. A table that a child has left is never told who they are."""
    game = lock_game(tx, game_id)
    if not (game and game.seat_kept_for(account_id)) and is_a_child(tx, account_id):
        return stand_in_for(account_id)
    name: str = tx.column(_NAME, id=account_id)[0]
    return name


def _rename(tx: Transaction, account: Account, name: str, shapes: list[str]) -> Account:
    named = {"username": name, "key": username_key(name)}
    both = [*shapes_of(account.username), *shapes]
    (renamed,) = tx.rows(Account, _RENAME, id=account.id, **named, shapes=both)
    enqueue(tx, SpreadName(account.id))
    return renamed
