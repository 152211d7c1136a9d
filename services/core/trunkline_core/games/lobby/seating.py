"""Keeping children and strangers at different tables, whichever of them comes second."""

from trunkline_core.accounts.circles import children_among_strangers, stand_in_for
from trunkline_core.games.model.game import Game
from trunkline_core.games.storage.loading import with_its_company
from trunkline_core.games.storage.saving import save_as_private
from trunkline_core.games.storage.turn_log import rename_in_events
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction

_UNSAY = "DELETE FROM messages WHERE game_id = %(game_id)s AND account_id = %(child_id)s"


def may_sit_together(
    sql: Sql, game: Game, newcomer_id: str, in_place_of: str | None = None
) -> bool:
    """Those who are only invited count too."""
    staying = {seat.person_id for seat in game.seats if seat.person_id} - {in_place_of}
    return not children_among_strangers(sql, {newcomer_id, *staying})


def after_seating(tx: Transaction, game: Game) -> Game:
    """Once its seats are stored."""
    game = with_its_company(tx, game)
    return save_as_private(tx, game) if game.company.child_ids else game


def forget_child(tx: Transaction, game_id: str, child_id: str) -> None:
    """For a table that they have left, where a stranger may now sit down and read its events."""
    tx.execute(_UNSAY, game_id=game_id, child_id=child_id)
    rename_in_events(tx, game_id, child_id, stand_in_for(child_id))
