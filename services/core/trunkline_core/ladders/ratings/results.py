"""Reading a ladder's results, and one member's ratings over time."""

from typing import Annotated, Any

import msgspec
from msgspec import Struct

from trunkline_core.accounts.circles import name_in
from trunkline_core.base.paging import Feed, Page, cursor_after, feed_of
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.games.model.game import SeatStatus
from trunkline_core.games.model.reasons import set_reason_for
from trunkline_core.ladders.model.ladder import find_ladder
from trunkline_core.ladders.model.members import MEMBERS
from trunkline_core.ladders.model.skill import PROVISIONAL_GAMES
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.result import EndReason


class Placing(Struct, frozen=True):
    """How one player came out."""

    account_id: str
    username: str
    status: SeatStatus
    rank: int
    score: int
    rating_before: Annotated[
        int | None, doc("Null in an annulled result, and for a player whom it does not rate.")
    ]
    rating_after: int | None


class LadderResult(Struct, frozen=True):
    """A finished ladder game, or a cancelled one that counts against those who had left it."""

    number: Annotated[int, doc("Results are rated in this order.")]
    game_id: str
    season: Annotated[int | None, doc("The one that the game began in.")]
    finished_at: Timestamp
    reason: EndReason
    players: Annotated[list[Placing], doc("By seat.")]
    annulled: bool
    annulled_reason: str | None
    correction_reason: Annotated[str | None, doc("If an organiser has corrected the ranks.")]


class RatingPoint(Struct, frozen=True):
    """A member's rating after one result."""

    number: Annotated[int, doc("The result's.")]
    game_id: str
    at: Timestamp
    rank: int
    rating: int
    provisional: bool


_SELECT_RESULTS = f"""
SELECT number, game_id, season, finished_at, counted->>'reason' AS reason, annulled_reason,
       correction->>'reason' AS correction_reason, (
    SELECT json_agg(placed ORDER BY seat) FROM (
        SELECT seat, seats.account_id, seats.status, rank,
               {name_in("%(ladder_id)s", "seats.account_id")} AS username,
               counted->'scores'->seat::integer AS score,
               CASE WHEN annulled_reason IS NULL THEN round(rating_before) END AS rating_before,
               CASE WHEN annulled_reason IS NULL THEN round(rating) END AS rating_after
        FROM ladder_seats JOIN seats USING (game_id, seat)
        WHERE game_id = games.id
    ) placed
) AS players
FROM ladder_games JOIN games ON games.id = game_id,
     coalesce(result, cancelled_result) counted
WHERE ladder_games.ladder_id = %(ladder_id)s AND number IS NOT NULL
"""

_NEWEST_FIRST = f"""
{_SELECT_RESULTS} AND (%(after)s IS NULL OR number < %(after)s) ORDER BY number DESC LIMIT %(limit)s
"""

_OF_GAME = f"{_SELECT_RESULTS} AND game_id = %(game_id)s"

_HISTORY = f"""
SELECT placed.number, game_id, finished_at AS at, rank, round(rating)::integer AS rating,
       games < {PROVISIONAL_GAMES} AS provisional
FROM ladder_seats placed JOIN ladder_games USING (game_id)
WHERE placed.ladder_id = %(ladder_id)s AND account_id = %(account_id)s AND mu IS NOT NULL
    AND placed.number > %(after)s
ORDER BY placed.number LIMIT %(limit)s
"""


def list_results(
    backend: Backend, ladder_id: str, after: int | None, limit: int, for_a_child: bool = False
) -> Page[LadderResult]:
    with backend.statements() as sql:
        find_ladder(sql, ladder_id)
        found = sql.rows(
            _result_from, _NEWEST_FIRST, ladder_id=ladder_id, after=after, limit=limit + 1
        )
    if for_a_child:
        found = list(map(_as_told_to_a_child, found))
    return Page(found[:limit], cursor_after([str(result.number) for result in found], limit))


def result_of(sql: Sql, ladder_id: str, game_id: str) -> LadderResult | None:
    return sql.first(_result_from, _OF_GAME, ladder_id=ladder_id, game_id=game_id)


def read_rating_history(
    backend: Backend, ladder_id: str, username: str, after: int, limit: int
) -> Feed[RatingPoint]:
    with backend.statements() as sql:
        member = MEMBERS.require_named(sql, find_ladder(sql, ladder_id).id, username)
        whose = {"ladder_id": ladder_id, "account_id": member.account_id}
        items = sql.rows(RatingPoint, _HISTORY, **whose, after=after, limit=limit)
    return feed_of(items, after, lambda point: point.number)


def _as_told_to_a_child(result: LadderResult) -> LadderResult:
    return msgspec.structs.replace(
        result,
        annulled_reason=set_reason_for(result.annulled_reason),
        correction_reason=set_reason_for(result.correction_reason),
    )


def _result_from(reason: str, players: msgspec.Raw, **row: Any) -> LadderResult:
    placings = msgspec.json.decode(players, type=list[Placing])
    is_annulled = row["annulled_reason"] is not None
    return LadderResult(**row, reason=EndReason(reason), players=placings, annulled=is_annulled)
