"""What a game's end, or a player's leaving, does to its ladder. A worker runs it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction
from trunkline_core.games.game import Game, SeatStatus
from trunkline_core.games.loading import find_game
from trunkline_core.games.sequels import tell
from trunkline_core.jobs.kinds import CountGame, TurnSeason
from trunkline_core.jobs.queueing import enqueue
from trunkline_core.ladders import rungs, statuses
from trunkline_core.ladders.facts import GameDropped, PlaceChanged, ResultCounted
from trunkline_core.ladders.feed import Entry, add_to_feed
from trunkline_core.ladders.ladder import Ladder, SeasonStatus, lock_ladder
from trunkline_core.ladders.members import MemberStatus, members_by_id, position_of, store_members
from trunkline_core.ladders.rating import rate_next_results
from trunkline_core.ladders.seating import ask_for_pairing
from trunkline_engine.result import Result


class _Freed(NamedTuple):
    seat: int
    account_id: str


_FREE_SLOTS = """
UPDATE ladder_seats SET slot_freed = true
WHERE game_id = %(game_id)s AND seat = ANY(%(seats)s) AND NOT slot_freed RETURNING seat, account_id
"""

_MARK_COUNTED = """
UPDATE ladder_games SET counted_at = %(now)s WHERE game_id = %(game_id)s AND counted_at IS NULL
"""

# Ratings depend on the order of results, so that order is fixed here, once.
_NUMBER_RESULT = """
WITH ladder AS (
    UPDATE ladders SET last_result = last_result + 1 WHERE id = %(ladder_id)s RETURNING last_result
), seats AS (
    UPDATE ladder_seats SET number = last_result, rank = (%(ranks)s)[seat + 1]
    FROM ladder WHERE game_id = %(game_id)s
)
UPDATE ladder_games SET number = last_result, finished_at = %(at)s
FROM ladder WHERE game_id = %(game_id)s RETURNING number
"""


def count_game(backend: Backend, job: CountGame) -> None:
    with backend.transaction() as tx:
        ladder = lock_ladder(tx, job.ladder_id)
        game = find_game(tx, job.game_id)
        assert game is not None
        _free_slots(tx, ladder, game)
        if game.is_over and tx.execute(_MARK_COUNTED, game_id=game.id, now=ladder.now.time):
            players = [seat.account_id for seat in game.seats if seat.account_id]
            if game.result:
                _count_result(tx, ladder, game, game.result, players)
            else:
                add_to_feed(tx, ladder.id, Entry(GameDropped(), players, game.id))
        ask_for_pairing(tx, ladder)
        if ladder.season and ladder.season.status is SeasonStatus.CLOSING:
            enqueue(tx, TurnSeason(ladder.id))


def _free_slots(tx: Transaction, ladder: Ladder, game: Game) -> None:
    done = [seat.seat for seat in game.seats if game.is_over or seat.departure]
    freed = tx.rows(_Freed, _FREE_SLOTS, game_id=game.id, seats=done)
    members = members_by_id(tx, ladder.id, [account_id for _, account_id in freed])
    for seat, account_id in sorted(freed):
        member = members[account_id]
        if member.running_games >= member.max_games:
            member = replace(member, waiting_since=ladder.now.time)
        member = replace(member, running_games=member.running_games - 1)
        store_members(tx, [member])
        if game.seats[seat].status is SeatStatus.FORFEITED and member.status is MemberStatus.ACTIVE:
            statuses.pause(tx, ladder, member, "forfeited")
            tell(tx, game, game.seats[seat], "membership_paused")


def _count_result(
    tx: Transaction, ladder: Ladder, game: Game, result: Result, players: Sequence[str]
) -> None:
    (number,) = tx.column(
        _NUMBER_RESULT,
        ladder_id=ladder.id,
        game_id=game.id,
        ranks=list(result.ranks),
        at=game.updated_at,
    )
    add_to_feed(tx, ladder.id, Entry(ResultCounted(number, result), players, game.id))
    if ladder.is_by_challenge:
        rate_next_results(tx, ladder)
        (challenger_id, _), (challengers_rank, defenders_rank) = players, result.ranks
        if challengers_rank < defenders_rank:
            challenger = members_by_id(tx, ladder.id, [challenger_id])[challenger_id]
            rungs.climb(tx, ladder, challenger, game.id)
        return
    before = _positions(tx, ladder, players)
    rate_next_results(tx, ladder)
    after = _positions(tx, ladder, players)
    moves = (
        Entry(PlaceChanged(before[player], after[player]), [player], game.id)
        for player in players
        if before.get(player) != after.get(player)
    )
    add_to_feed(tx, ladder.id, *moves)


def _positions(tx: Transaction, ladder: Ladder, players: Sequence[str]) -> dict[str, int]:
    members = members_by_id(tx, ladder.id, players).values()
    return {member.account_id: position_of(tx, member) for member in members if member.is_listed}
