"""Ending a game whose round has reached its deadline. A worker runs it."""

from trunkline_core.games.jobs.adjudicating import adjudicate
from trunkline_core.games.model import changes
from trunkline_core.games.model.events import Forfeited
from trunkline_core.games.model.game import Game, GameSeat
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import Adjudicate, CallTime


def call_time(backend: Backend, job: CallTime) -> None:
    """Or one who never came would be level with those whom they kept from playing."""
    with backend.transaction() as tx:
        game = lock_game(tx, job.game_id)
        assert game is not None
        for seat in game.seats:
            if not (game.is_over or seat.has_moved) and _waited(game, seat) > job.no_show_seconds:
                game = save(tx, game, changes.leave(game, seat.seat, Forfeited()))
    adjudicate(backend, Adjudicate(job.game_id))


def _waited(game: Game, seat: GameSeat) -> float:
    return seat.clock.bank - seat.clock.stopped(game.now).bank
