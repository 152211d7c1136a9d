"""Striking out a result, or correcting it."""

from collections.abc import Iterator
from contextlib import contextmanager

from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import NotFound
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.competitions.results import store_ranks, strike
from trunkline_core.games.model.game import Game
from trunkline_core.ladders.challenges.rungs_after_annulment import replay_rungs
from trunkline_core.ladders.model.ladder import Ladder, lock_ladder
from trunkline_core.ladders.model.place_changes import announce_moves, positions_of
from trunkline_core.ladders.ratings.results import LadderResult, result_of
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import RebuildRatings
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

_RATE_AGAIN = """
UPDATE ladders SET rated_through = least(rated_through, %(number)s - 1) WHERE id = %(ladder_id)s
"""


def annul_result(
    backend: Backend, organiser: Account, ladder_id: str, game_id: str, reason: str
) -> LadderResult:
    """A worker then rates every later result again. Annulling twice changes nothing."""
    with backend.transaction() as tx:
        ladder = require_organiser(lock_ladder(tx, ladder_id), organiser)
        result = result_of(tx, ladder_id, game_id)
        if result is None:
            raise NotFound("result")
        if not result.annulled:
            screen_text(tx, backend.settings, organiser.id, reason=reason)
            strike_result(tx, ladder, game_id, reason)
        return result_of(tx, ladder_id, game_id) or result


def strike_result(tx: Transaction, ladder: Ladder, game_id: str, reason: str) -> None:
    with _reworking(tx, ladder, game_id):
        strike(tx, ladder, game_id, reason)


def correct_ranks(tx: Transaction, ladder: Ladder, game: Game) -> None:
    with _reworking(tx, ladder, game.id):
        store_ranks(tx, game)


@contextmanager
def _reworking(tx: Transaction, ladder: Ladder, game_id: str) -> Iterator[None]:
    """Around a change to a counted result. Rungs follow at once, and ratings in a worker."""
    result = result_of(tx, ladder.id, game_id)
    assert result is not None
    yield
    tx.execute(_RATE_AGAIN, ladder_id=ladder.id, number=result.number)
    enqueue(tx, RebuildRatings(ladder.id))
    if ladder.is_by_challenge and not ladder.is_removed:
        after = result_of(tx, ladder.id, game_id) or result
        winners = {p.account_id for p in result.players + after.players if p.rank == 1}
        before = positions_of(tx, ladder.id, sorted(winners))
        replay_rungs(tx, ladder, game_id)
        announce_moves(tx, ladder.id, before, game_id)
