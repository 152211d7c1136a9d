"""A stored member of a ladder."""

from typing import Self

from msgspec.structs import replace

from trunkline_core.competitions.roster import BaseMember, Roster
from trunkline_core.ladders.model.skill import Skill
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql

MOST_GAMES_AT_ONCE = 50


class Member(BaseMember, frozen=True):
    sort_key: float = -Skill().rating
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    games: int = 0
    wins: int = 0
    max_games: int = 1
    running_games: int = 0
    # In the future for one who is made to rest.
    waiting_since: PlayTime = 0
    # One entry for each meeting in the last few games, the oldest first.
    recent_opponents: tuple[str, ...] = ()
    sinks_at: PlayTime | None = None

    def waiting_from(self, moment: PlayTime) -> Self:
        """Nothing that a member does cuts a rest short."""
        return replace(self, waiting_since=max(self.waiting_since, moment))

    @property
    def games_begun(self) -> int:
        return self.games + self.running_games

    @property
    def rating(self) -> int:
        return round(Skill(self.mu, self.sigma).rating)


MEMBERS = Roster(Member)

# Each matches the index `members_in_order`.
LISTED = "ladder_id = %(ladder_id)s AND status IN ('active', 'paused')"
PLACE = "(sort_key, members.account_id)"
GIVEN_PLACE = "(%(sort_key)s::float8, %(account_id)s)"

# The order keeps Postgres on the index.
_COUNT = f"""
SELECT count(*) FROM (
    SELECT FROM members WHERE {LISTED} AND {PLACE} {{}} {GIVEN_PLACE} ORDER BY sort_key
) counted
"""

# Counted from whichever end looks nearer.
_POSITION = f"""
SELECT CASE WHEN 2 * %(sort_key)s < min(sort_key) + max(sort_key) THEN ({_COUNT.format("<=")})
       ELSE (SELECT member_count FROM ladders WHERE id = %(ladder_id)s) - ({_COUNT.format(">")}) END
FROM members WHERE {LISTED}
"""


def place_of(member: Member) -> dict[str, object]:
    """The parameters of `LISTED` and `GIVEN_PLACE`."""
    place = {"sort_key": member.sort_key, "account_id": member.account_id}
    return {"ladder_id": member.competition_id, **place}


def position_of(sql: Sql, member: Member) -> int:
    position: int = sql.column(_POSITION, **place_of(member))[0]
    return position
