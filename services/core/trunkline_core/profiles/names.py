"""Choosing a new username, and putting it into the account's games."""

from datetime import timedelta

from trunkline_core.accounts.circles import is_a_child, stand_in_for
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.look_alikes import note_missing_shapes
from trunkline_core.accounts.identity.renaming import give_chosen_name, was_renamed_by_moderators
from trunkline_core.accounts.identity.sanctions import refuse_if_muted
from trunkline_core.accounts.identity.usernames import new_username
from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.base.refusals import Conflict
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import SpreadName, TidyUp
from trunkline_core.transactions.transaction import Transaction

_NAME = "SELECT username FROM accounts WHERE id = %(id)s"

_NEXT_CHANCE = """
SELECT renamed_at + %(wait)s FROM accounts WHERE id = %(id)s AND renamed_at + %(wait)s > now()
"""

_FREE_FORMER_NAMES = """
UPDATE accounts SET former_shapes = NULL WHERE id IN (
    SELECT id FROM accounts WHERE former_shapes IS NOT NULL AND renamed_at + %(wait)s < now()
    FOR NO KEY UPDATE SKIP LOCKED
)
"""


def choose_name(backend: Backend, bearer: Bearer, username: str) -> Account:
    name, limits = new_username(username), backend.settings.limits
    backend.spend(limits.names_tried, bearer.account.id)
    with backend.statements() as sql:
        note_missing_shapes(sql)
    with backend.transaction() as tx:
        account = lock_bearer(tx, bearer)
        account.refuse_if_a_child("choose_a_username")
        if account.guest:
            raise Conflict("guest_account.choose_name")
        if name == account.username:  # So that a repeat is harmless.
            return account
        refuse_if_muted(tx, backend.settings, account.id)
        if not was_renamed_by_moderators(tx, account.id):
            days = limits.days_between_renamings
            for moment in tx.column(_NEXT_CHANCE, id=account.id, wait=timedelta(days=days)):
                raise Conflict("renamed_recently", days=days, day=moment)
        return give_chosen_name(tx, account, name, if_fixed=Conflict("name_is_fixed"))


def free_former_names(backend: Backend, _job: TidyUp) -> None:
    wait = timedelta(days=backend.settings.limits.days_between_renamings)
    with backend.statements() as sql:
        sql.execute(_FREE_FORMER_NAMES, wait=wait)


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
