"""Counting a competition's games, and changing what they count as. The caller holds its lock."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from trunkline_core.competitions.competition import Competition
from trunkline_core.competitions.events import GameDropped, ResultAnnulled, ResultCounted
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.games.model import changes
from trunkline_core.games.model.game import Game
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import DropGame
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.endings import on_cancelling
from trunkline_engine.result import Result


class CountedAs(StrEnum):
    """What a result does to one of its players."""

    RANK = "rank"
    LEAVER = "leaver"
    # In a tournament, one who left with no move made. The others count as a smaller table.
    ABSENT = "absent"
    # In a ladder, neither moves a rating.
    UNRATED = "unrated"
    SUBSTITUTE = "substitute"


class Counting(NamedTuple):
    """How far a competition has dealt with a game's end."""

    is_counted: bool
    # None for a game that counts for nothing, or is yet to be counted.
    number: int | None


_COUNTING = """
SELECT counted_at IS NOT NULL AS is_counted, number FROM ladder_games WHERE game_id = %(game_id)s
"""

_MARK_COUNTED = """
UPDATE ladder_games SET counted_at = %(now)s WHERE game_id = %(game_id)s AND counted_at IS NULL
"""

# Ratings depend on the order of results, so that order is fixed here, once.
_NUMBER_RESULT = """
WITH counter AS (
    UPDATE competitions SET last_result = last_result + 1 WHERE id = %(id)s RETURNING last_result
), seats AS (
    UPDATE ladder_seats SET number = last_result, rank = (%(ranks)s)[seat + 1],
        rated_as = CASE rated_as WHEN 'substitute' THEN rated_as ELSE (%(ways)s)[seat + 1] END
    FROM counter WHERE game_id = %(game_id)s
)
UPDATE ladder_games SET number = last_result, finished_at = %(at)s, cancelled_result = %(cancelled)s
FROM counter WHERE game_id = %(game_id)s RETURNING number
"""

_STRIKE = "UPDATE ladder_games SET annulled_reason = %(reason)s WHERE game_id = %(game_id)s"

# One who left counts so still, unless they are put level with someone who stayed, or above.
_STORE_RANKS = """
UPDATE ladder_seats SET rank = (%(ranks)s)[seat + 1], rated_as = CASE
    WHEN rated_as = 'substitute' THEN rated_as
    WHEN rated_as IN ('leaver', 'absent') AND (%(ranks)s)[seat + 1] > %(lowest)s THEN rated_as
    ELSE 'rank'
END
WHERE game_id = %(game_id)s;
UPDATE ladder_games SET correction = %(correction)s WHERE game_id = %(game_id)s
"""


def counted_result(game: Game) -> Result | None:
    """Of a game that is over. The others' agreement to cancel does not spare those who had left."""
    if game.leavers and game.cancel_reason in ("agreed", "unplayed"):
        return on_cancelling(game.rules, game.state, game.leavers)
    return game.result


def counting_of(sql: Sql, game_id: str) -> Counting:
    (counting,) = sql.rows(Counting, _COUNTING, game_id=game_id)
    return counting


def count_once(
    tx: Transaction, competition: Competition, game: Game, ways: Sequence[CountedAs]
) -> Result | None:
    """The result of a game that is over, if it has one and has not been counted before."""
    if not tx.execute(_MARK_COUNTED, game_id=game.id, now=competition.now.time):
        return None
    if (result := counted_result(game)) is None:
        add_to_feed(tx, competition.id, Entry(GameDropped(), game.account_ids, game.id))
        return None
    (number,) = tx.column(
        _NUMBER_RESULT,
        id=competition.id,
        game_id=game.id,
        ranks=list(result.ranks),
        ways=list(ways),
        cancelled=None if game.result else as_json(result),
        at=game.updated_at,
    )
    add_to_feed(tx, competition.id, Entry(ResultCounted(number, result), game.account_ids, game.id))
    return result


def strike(tx: Transaction, competition: Competition, game_id: str, reason: str) -> None:
    game = lock_game(tx, game_id)
    assert game is not None
    tx.execute(_STRIKE, game_id=game_id, reason=reason)
    add_to_feed(tx, competition.id, Entry(ResultAnnulled(reason), game.account_ids, game_id))
    game = save(tx, game, changes.annul(game, reason))
    for seat in game.seats:
        tell(tx, game, seat, ResultAnnulled.type, game.last_event_seq)


def store_ranks(tx: Transaction, game: Game) -> None:
    """Those of its `correction`."""
    assert game.correction is not None
    ranks = list(game.correction.ranks)
    stayed = (rank for rank, seat in zip(ranks, game.seats, strict=True) if not seat.departure)
    new = {"ranks": ranks, "correction": as_json(game.correction)}
    tx.execute(_STORE_RANKS, game_id=game.id, **new, lowest=max(stayed, default=1))


def drop_game(backend: Backend, job: DropGame) -> None:
    with backend.transaction() as tx:
        game = lock_game(tx, job.game_id)
        if game and not game.is_over:
            is_a_ladders = game.ladder_id is not None
            save(tx, game, changes.cancel(game, "ladder_deleted" if is_a_ladders else "called_off"))
