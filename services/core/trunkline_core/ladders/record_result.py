"""What a game's end, or a player's leaving, does to its ladder. A worker runs it."""

from typing import NamedTuple

from msgspec.structs import replace

from trunkline_core.competitions.results import CountedAs, count_once
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.games.model.game import Game, GameSeat, SeatStatus
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.loading import find_game
from trunkline_core.ladders.challenges import climb_and_sink
from trunkline_core.ladders.membership import transitions
from trunkline_core.ladders.model.ladder import Ladder, SeasonStatus, lock_even_if_removed
from trunkline_core.ladders.model.members import MEMBERS
from trunkline_core.ladders.model.place_changes import announce_moves, positions_of
from trunkline_core.ladders.pairing.start_games import ask_for_pairing
from trunkline_core.ladders.pairing.walkouts import rest_those_who_keep_walking_out
from trunkline_core.ladders.ratings.rating import rate_next_results
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import CountGame, TurnSeason
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.result import EndReason, Result


class _Freed(NamedTuple):
    seat: int
    account_id: str


_FREE_SLOTS = """
UPDATE ladder_seats SET slot_freed = true
WHERE game_id = %(game_id)s AND seat = ANY(%(seats)s) AND NOT slot_freed RETURNING seat, account_id
"""

_IS_A_LADDER = "SELECT 1 FROM ladders WHERE id = %(id)s"


def count_game(backend: Backend, job: CountGame) -> None:
    at_once = backend.settings.limits.results_rated_at_once
    with backend.transaction() as tx:
        if not tx.column(_IS_A_LADDER, id=job.ladder_id):
            return
        ladder = lock_even_if_removed(tx, job.ladder_id)
        game = find_game(tx, job.game_id)
        assert game is not None
        climb_and_sink.sink_those_due(tx, ladder)  # Or the order depends on which job runs first.
        _free_slots(tx, ladder, game)
        ways = [_way_of_rating(game, seat) for seat in game.seats]
        if game.is_over and (result := count_once(tx, ladder, game, ways)):
            _rate_and_move(tx, ladder, game, result, at_once)
            if backend.settings.rate_limits and not ladder.is_by_challenge:
                rest_those_who_keep_walking_out(tx, ladder, game)
        ask_for_pairing(tx, ladder)
        if ladder.season and ladder.season.status is SeasonStatus.CLOSING:
            enqueue(tx, TurnSeason(ladder.id))


def _free_slots(tx: Transaction, ladder: Ladder, game: Game) -> None:
    done = [seat.seat for seat in game.seats if game.is_over or seat.departure]
    freed = tx.rows(_Freed, _FREE_SLOTS, game_id=game.id, seats=done)
    members = MEMBERS.by_id(tx, ladder.id, [account_id for _, account_id in freed])
    for seat, account_id in sorted(freed):
        member = members[account_id]
        if member.running_games >= member.max_games:
            member = member.waiting_from(ladder.now.time)
        member = replace(member, running_games=member.running_games - 1)
        MEMBERS.store(tx, [member])
        if game.seats[seat].status is SeatStatus.FORFEITED and member.status is MemberStatus.ACTIVE:
            transitions.pause(tx, ladder, member, "forfeited")
            tell(tx, game, game.seats[seat], "membership_paused")


def _rate_and_move(tx: Transaction, ladder: Ladder, game: Game, result: Result, most: int) -> None:
    players = game.account_ids
    if ladder.is_by_challenge:
        rate_next_results(tx, ladder, most)
        if len(set(result.ranks)) > 1:
            climb_and_sink.climb_if_challenger(tx, ladder, players[result.ranks.index(1)], game.id)
        return
    before = positions_of(tx, ladder.id, players)
    rate_next_results(tx, ladder, most)
    announce_moves(tx, ladder.id, before, game.id)


def _way_of_rating(game: Game, seat: GameSeat) -> CountedAs:
    if seat.departure:
        return CountedAs.LEAVER
    if game.result is None:
        return CountedAs.UNRATED
    sat_it_out = game.result.reason is EndReason.ADJUDICATED and not seat.has_moved
    return CountedAs.UNRATED if sat_it_out else CountedAs.RANK
