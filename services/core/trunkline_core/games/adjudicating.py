"""Ending a game on its scores, at the close of its season or by an admin's order."""

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction
from trunkline_core.games import changes
from trunkline_core.games.deadlines import check_seat
from trunkline_core.games.game import Game
from trunkline_core.games.loading import lock_game
from trunkline_core.games.saving import save
from trunkline_core.jobs.kinds import Adjudicate
from trunkline_core.jobs.running import TryLater
from trunkline_engine.endings import on_scores
from trunkline_engine.result import EndReason


def adjudicate(backend: Backend, job: Adjudicate) -> None:
    with backend.transaction() as tx:
        game = lock_game(tx, job.game_id)
        if game is None or game.is_over:
            return
        if game.rules.awaits_scorer(game.state):
            raise TryLater("The scores are about to change.")
        end_on_scores(tx, game)


def end_on_scores(tx: Transaction, game: Game) -> None:
    # A clock that has already run out still costs the game.
    for seat in game.overdue_seats:
        game = check_seat(tx, game, seat)
    if not game.is_over:
        result = on_scores(game.rules, game.state, game.leavers, EndReason.ADJUDICATED)
        save(tx, game, changes.finish(game, result))
