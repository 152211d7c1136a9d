"""A ladder's table, as it stands or as a season left it."""

import struct
from typing import Annotated

from msgspec import Struct

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql
from trunkline_core.ladders import members
from trunkline_core.ladders.ladder import Ladder, find_ladder
from trunkline_core.ladders.members import GIVEN_PLACE, LISTED, PLACE, Member, MemberStatus
from trunkline_core.ladders.reach import reach_of
from trunkline_core.ladders.scale import PROVISIONAL_GAMES, is_provisional
from trunkline_core.pages import Page, cursor_after
from trunkline_core.refusals import NotFound
from trunkline_engine.described import doc
from trunkline_engine.errors import InvalidInput

# A sort key's eight bytes, and an account's id.
CURSOR_PATTERN = "[0-9a-f]{42}"

_TOP: dict[str, object] = {"sort_key": float("-inf"), "account_id": ""}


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
    status: MemberStatus
    bot_level: Annotated[str | None, doc("Of a house bot.")]
    can_challenge: Annotated[bool, doc("Whether the caller can challenge this member now.")]
    why_not: Annotated[Obstacle | None, doc("Null if they can, and in a `rated` ladder.")]


class FinalStanding(Struct, frozen=True):
    """A member's line in a season's final table."""

    position: Annotated[int | None, doc("Null with too few games for a place.")]
    account_id: str
    username: str
    rating: int
    provisional: bool
    games: int
    wins: int
    season_games: int


_AFTER = f"WHERE {LISTED} AND {PLACE} > {GIVEN_PLACE} ORDER BY sort_key, account_id LIMIT %(limit)s"

_STEPS_ABOVE = f"""
WHERE {LISTED} AND {PLACE} < {GIVEN_PLACE}
ORDER BY sort_key DESC, account_id DESC OFFSET %(steps)s LIMIT 1
"""

_SEASON_GAMES = """
SELECT account_id, count(*) FROM ladder_seats
WHERE ladder_id = %(ladder_id)s AND account_id = ANY(%(ids)s) AND mu IS NOT NULL
    AND season = %(season)s
GROUP BY account_id
"""

_IS_CLOSED = """
SELECT status = 'closed' FROM seasons WHERE ladder_id = %(ladder_id)s AND number = %(season)s
"""

_FINAL_LINES = f"""
SELECT position, account_id, username, round(rating)::integer AS rating, games, wins, season_games,
       games < {PROVISIONAL_GAMES} AS provisional
FROM final_standings JOIN accounts ON id = account_id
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
    with backend.snapshot() as sql:
        ladder = find_ladder(sql, ladder_id)
        if after:
            start = {
                "sort_key": struct.unpack("!d", bytes.fromhex(after[:16]))[0],
                "account_id": after[16:],
            }
        else:
            start = _start_around(sql, ladder, around, limit) if around else _TOP
        found = members.select_members(
            sql, _AFTER, **start | {"ladder_id": ladder_id}, limit=limit + 1
        )
        items = _standings(sql, ladder, account_id, found[:limit]) if found else []
    cursors = [struct.pack("!d", member.sort_key).hex() + member.account_id for member in found]
    return Page(items, cursor_after(cursors, limit))


def read_final_table(
    backend: Backend, ladder_id: str, season: int, after: int | None, limit: int
) -> Page[FinalStanding]:
    this, start = {"ladder_id": ladder_id, "season": season}, after or 0
    with backend.statements() as sql:
        find_ladder(sql, ladder_id)
        if sql.column(_IS_CLOSED, **this) != [True]:
            raise NotFound("No season with this number has closed. /standings has the current one.")
        found = sql.rows(FinalStanding, _FINAL_LINES, **this, after=start, limit=limit + 1)
    return Page(found[:limit], str(start + limit) if len(found) > limit else None)


def _start_around(sql: Sql, ladder: Ladder, username: str, limit: int) -> dict[str, object]:
    member = members.member_named(sql, ladder.id, username)
    if member is None or not member.is_listed:
        raise InvalidInput({"around": "No member of this ladder has this username."})
    above = members.select_members(sql, _STEPS_ABOVE, **members.place_of(member), steps=limit // 2)
    return members.place_of(above[0]) if above else _TOP


def _standings(
    sql: Sql, ladder: Ladder, viewer_id: str | None, page: list[Member]
) -> list[Standing]:
    reach = reach_of(sql, ladder, members.find_member(sql, ladder.id, viewer_id))
    ids = [member.account_id for member in page]
    played = dict(
        sql.pairs(_SEASON_GAMES, ladder_id=ladder.id, ids=ids, season=ladder.season_number)
    )

    def standing(position: int, member: Member) -> Standing:
        refusal = reach.why_not(member)
        return Standing(
            position=position,
            account_id=member.account_id,
            username=member.username,
            rating=member.rating,
            provisional=is_provisional(member.games),
            games=member.games,
            wins=member.wins,
            season_games=played.get(member.account_id, 0) if ladder.season else None,
            status=member.status,
            bot_level=member.bot_level,
            can_challenge=refusal is None,
            why_not=Obstacle(refusal.code, str(refusal))
            if refusal and ladder.is_by_challenge
            else None,
        )

    return [standing(*line) for line in enumerate(page, start=members.position_of(sql, page[0]))]
