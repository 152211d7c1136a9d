"""A ladder's table, as it stands or as a season left it."""

import struct
from typing import Annotated, NamedTuple

from msgspec import Struct

from trunkline_core.accounts.circles import name_in
from trunkline_core.accounts.vacations import vacation_ends
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import NotFound, sentence_of
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.challenges.reach import reach_of
from trunkline_core.ladders.model import members
from trunkline_core.ladders.model.ladder import Ladder, find_ladder
from trunkline_core.ladders.model.members import GIVEN_PLACE, LISTED, MEMBERS, PLACE, Member
from trunkline_core.ladders.model.skill import PROVISIONAL_GAMES, is_provisional
from trunkline_core.ladders.ratings.final_tables import COUNTS_FOR_THE_SEASON
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc

# The line before the page: its position and sort key, packed, and its account's id.
CURSOR_PATTERN = "[0-9a-f]{50}"
_PACKED = struct.Struct("!Id")


class _Line(NamedTuple):
    position: int
    sort_key: float
    account_id: str

    @classmethod
    def from_cursor(cls, cursor: str) -> "_Line":
        digits = 2 * _PACKED.size
        position, sort_key = _PACKED.unpack(bytes.fromhex(cursor[:digits]))
        return cls(position, sort_key, cursor[digits:])

    @property
    def cursor(self) -> str:
        return _PACKED.pack(self.position % 2**32, self.sort_key).hex() + self.account_id


_TOP = _Line(0, float("-inf"), "")


class Obstacle(Struct, frozen=True):
    """Why a challenge would be refused."""

    code: Annotated[str, doc("The refusal's own.")]
    detail: str


class Standing(Struct, frozen=True):
    """A member's line in the table."""

    position: int
    account_id: str
    username: str
    rating: int
    provisional: Annotated[bool, doc(f"For the first {PROVISIONAL_GAMES} games.")]
    games: int
    wins: int
    season_games: Annotated[int | None, doc("Null outside a season.")]
    season_wins: Annotated[int | None, doc("Null outside a season.")]
    status: MemberStatus
    away_until: Annotated[Timestamp | None, doc("Null when not on vacation.")]
    bot_level: Annotated[str | None, doc("Of a house bot.")]
    bot_account: Annotated[bool, doc("The account is someone's own program.")]
    can_challenge: Annotated[bool, doc("Whether the caller can challenge this member now.")]
    why_not: Annotated[Obstacle | None, doc("Null if they can.")]


class FinalStanding(Struct, frozen=True):
    """A member's line in a season's final table."""

    position: Annotated[int | None, doc("Null with too few games for a place.")]
    account_id: str
    username: str
    rating: int
    provisional: bool
    games: Annotated[int, doc("In the ladder, up to the season's close.")]
    wins: Annotated[int, doc("In the ladder, up to the season's close.")]
    season_games: int
    season_wins: int


_AFTER = f"WHERE {LISTED} AND {PLACE} > {GIVEN_PLACE} ORDER BY sort_key, account_id LIMIT %(limit)s"

_STEPS_ABOVE = f"""
WHERE {LISTED} AND {PLACE} < {GIVEN_PLACE}
ORDER BY sort_key DESC, account_id DESC OFFSET %(steps)s LIMIT 1
"""

# A condition on a row of `ladder_seats`. Where everyone shares first place, nobody has won.
_IS_A_WIN = """
rank = 1 AND EXISTS (SELECT FROM ladder_seats rival
                     WHERE rival.game_id = ladder_seats.game_id AND rival.rank > 1)
"""

_SEASON_RECORDS = f"""
SELECT account_id, ARRAY[count(*), count(*) FILTER (WHERE {_IS_A_WIN})] FROM ladder_seats
WHERE ladder_id = %(ladder_id)s AND account_id = ANY(%(ids)s) AND {COUNTS_FOR_THE_SEASON}
GROUP BY account_id
"""

_IS_CLOSED = """
SELECT status = 'closed' FROM seasons WHERE ladder_id = %(ladder_id)s AND number = %(season)s
"""

_FINAL_LINES = f"""
SELECT {name_in("%(ladder_id)s", "final_standings.account_id")} AS username,
       position, account_id, round(rating)::integer AS rating, games, wins, season_games,
       games < {PROVISIONAL_GAMES} AS provisional, (
           SELECT count(*) FROM ladder_seats
           WHERE ladder_id = %(ladder_id)s AND account_id = final_standings.account_id
               AND {COUNTS_FOR_THE_SEASON} AND {_IS_A_WIN}
       ) AS season_wins
FROM final_standings
WHERE ladder_id = %(ladder_id)s AND season = %(season)s AND line > %(after)s
ORDER BY line LIMIT %(limit)s
"""


def read_standings(
    backend: Backend,
    account_id: str | None,
    ladder_id: str,
    after: str | None,
    limit: int,
    around: str | None = None,
) -> Page[Standing]:
    """Positions run on from the cursor's, so a page costs the same however deep it is."""
    with backend.snapshot(may_use_replica=True) as sql:
        ladder = find_ladder(sql, ladder_id)
        if after:
            start = _Line.from_cursor(after)
        else:
            start = _line_above(sql, ladder, around, limit // 2) if around else _TOP
        found = MEMBERS.select(sql, _AFTER, ladder_id=ladder_id, **start._asdict(), limit=limit + 1)
        page = list(enumerate(found, start=start.position + 1))
        items = _standings(sql, ladder, account_id, page[:limit])
    cursors = [_Line(at, member.sort_key, member.account_id).cursor for at, member in page]
    return Page(items, cursor_after(cursors, limit))


def read_final_table(
    backend: Backend, ladder_id: str, season: int, after: int | None, limit: int
) -> Page[FinalStanding]:
    this, start = {"ladder_id": ladder_id, "season": season}, after or 0
    with backend.statements(may_use_replica=True) as sql:
        find_ladder(sql, ladder_id)
        if sql.column(_IS_CLOSED, **this) != [True]:
            raise NotFound("closed_season")
        found = sql.rows(FinalStanding, _FINAL_LINES, **this, after=start, limit=limit + 1)
    return Page(found[:limit], str(start + limit) if len(found) > limit else None)


def _line_above(sql: Sql, ladder: Ladder, username: str, steps: int) -> _Line:
    member = MEMBERS.listed_named(sql, ladder.id, username, "around")
    for above in MEMBERS.select(sql, _STEPS_ABOVE, **members.place_of(member), steps=steps):
        return _Line(members.position_of(sql, above), above.sort_key, above.account_id)
    return _TOP


def _standings(
    sql: Sql, ladder: Ladder, viewer_id: str | None, page: list[tuple[int, Member]]
) -> list[Standing]:
    reach = reach_of(sql, ladder, MEMBERS.find(sql, ladder.id, viewer_id))
    ids = [member.account_id for _, member in page]
    away = vacation_ends(sql, ids)
    season = {"ladder_id": ladder.id, "season": ladder.season_number}
    played = dict(sql.pairs(_SEASON_RECORDS, **season, ids=ids)) if ladder.season else {}

    def standing(position: int, member: Member) -> Standing:
        refusal = reach.why_not(member)
        games, wins = played.get(member.account_id, (0, 0) if ladder.season else (None, None))
        return Standing(
            position=position,
            account_id=member.account_id,
            username=member.username,
            rating=member.rating,
            provisional=is_provisional(member.games),
            games=member.games,
            wins=member.wins,
            season_games=games,
            season_wins=wins,
            status=member.status,
            away_until=ladder.now.if_to_come(away.get(member.account_id, 0)),
            bot_level=member.bot_level,
            bot_account=member.bot_account,
            can_challenge=refusal is None,
            why_not=Obstacle(refusal.code, sentence_of(refusal)) if refusal else None,
        )

    return [standing(*line) for line in page]
