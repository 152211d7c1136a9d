"""Ending a game on its scores, at a deadline or by order."""

from trunkline_core.base.refusals import Conflict
from trunkline_core.games.jobs.deadlines import check_seat
from trunkline_core.games.model import changes
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.play.apply_turn import play_turn
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.jobs.runner import TryLater
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import Adjudicate
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.endings import on_scores
from trunkline_engine.result import EndReason


def adjudicate(backend: Backend, job: Adjudicate) -> None:
    with backend.transaction() as tx:
        game = lock_game(tx, job.game_id)
        has_ended = game is None or game.is_over or end_on_scores(tx, game)
    if not has_ended:
        raise TryLater("The scores are about to change.")


def end_now(tx: Transaction, game: Game) -> None:
    """Or as soon as the scorer has had its turn."""
    if game.rules.awaits_scorer(game.state):
        raise Conflict("being_scored.game")
    if not end_on_scores(tx, game):
        enqueue(tx, Adjudicate(game.id))


def end_on_scores(tx: Transaction, game: Game) -> bool:
    """False if the scorer must come first, for a round whose last rail is down."""
    # A clock that has already run out still costs the game.
    for seat in game.overdue_seats:
        game = check_seat(tx, game, seat)
    game = _left_to_the_scorer(tx, game)
    if game.is_over:
        return True
    if game.rules.awaits_scorer(game.state):
        return False
    has_been_played = any(seat.has_moved for seat in game.seats if seat.is_a_person_playing)
    if game.policy.is_dropped_if_unplayed and not has_been_played:
        save(tx, game, changes.cancel(game, "unplayed"))
    else:
        result = on_scores(game.rules, game.state, game.leavers, EndReason.ADJUDICATED)
        save(tx, game, changes.finish(game, result))
    return True


def _left_to_the_scorer(tx: Transaction, game: Game) -> Game:
    """Or a round's loser could keep their points by stalling."""
    while (seat := next((seat for seat in game.seats if seat.awaited), None)) and (
        action := game.rules.way_to_scoring(game.state, seat.seat)
    ):
        actor = Actor.TIMEOUT if seat.is_a_person_playing else Actor.BOT
        game = play_turn(tx, game, seat.seat, game.version, [action], actor)
    return game
