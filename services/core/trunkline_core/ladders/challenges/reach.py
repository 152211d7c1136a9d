"""Whom a member can challenge, and why not the others. Standings and challenges both ask here."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trunkline_core.accounts.vacations import IS_AWAY
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.ladders.model.members import GIVEN_PLACE, LISTED, PLACE, Member, place_of
from trunkline_core.ladders.pairing.walkouts import has_had_enough
from trunkline_core.postgres.play_time import DAY, PlayTime
from trunkline_core.postgres.sql import Sql


@dataclass(frozen=True)
class _Target:
    account_id: str
    is_away: bool
    incoming: int
    is_playing: bool
    last_played_at: PlayTime | None


@dataclass(frozen=True)
class Reach:
    challenger: Member | None
    # What stands in the way of any challenge.
    obstacle: Conflict | None = None
    within: Mapping[str, Conflict | None] = field(default_factory=dict)

    def why_not(self, defender: Member) -> Conflict | None:
        if self.obstacle or self.challenger is None:
            return self.obstacle
        if defender.account_id in self.within:
            return self.within[defender.account_id]
        if defender.sort_key >= self.challenger.sort_key:
            return Conflict("not_above_you")
        if defender.status is MemberStatus.PAUSED:
            return Conflict("member_paused")
        return Conflict("out_of_reach")


_PAIRS_GAMES = """
FROM ladder_games WHERE ladder_id = %(ladder_id)s AND (
    (challenger_id, defender_id) = (%(account_id)s, {other})
    OR (challenger_id, defender_id) = ({other}, %(account_id)s)
)
"""
_WITH_TARGET = _PAIRS_GAMES.format(other="members.account_id")

_ARE_PLAYING = f"SELECT count(*) {_PAIRS_GAMES.format(other='%(other_id)s')} AND counted_at IS NULL"

_CLOCK_STANDS = f"%(has_vacations)s AND {IS_AWAY.format('members.account_id')}"

# A game that stands still for the other player's vacation holds no slot.
_RUNNING = f"""
SELECT count(*) FROM ladder_games WHERE ladder_id = %(ladder_id)s AND counted_at IS NULL
    AND NOT ({IS_AWAY} AND (SELECT allow_vacation FROM games WHERE id = game_id))
"""

_ACTIVE_ABOVE = f"FROM members WHERE {LISTED} AND status = 'active' AND {PLACE} < {GIVEN_PLACE}"

# Members who are paused or away use up no reach, or a row of them would be a wall.
_TARGETS = f"""
SELECT account_id, {_CLOCK_STANDS} AS is_away,
       ({_RUNNING.format("challenger_id")} AND defender_id = members.account_id) AS incoming,
       EXISTS (SELECT {_WITH_TARGET} AND counted_at IS NULL) AS is_playing,
       (
           SELECT max(counted_at) {_WITH_TARGET} AND number IS NOT NULL AND annulled_reason IS NULL
       ) AS last_played_at
{_ACTIVE_ABOVE} AND sort_key >= coalesce((
    SELECT sort_key {_ACTIVE_ABOVE} AND NOT ({_CLOCK_STANDS})
    ORDER BY sort_key DESC OFFSET %(reach)s - 1 LIMIT 1
), '-infinity')
ORDER BY sort_key DESC
"""

_OUTGOING = f"{_RUNNING.format('defender_id')} AND challenger_id = %(account_id)s"


def reach_of(sql: Sql, ladder: Ladder, challenger: Member | None) -> Reach:
    if not ladder.is_by_challenge:
        return Reach(None, Conflict("not_a_challenge_ladder"))
    if challenger is None or not challenger.is_listed:
        return Reach(None, Conflict("not_a_member", kind=ladder.noun))
    if challenger.status is MemberStatus.PAUSED:
        return Reach(None, Conflict("you_are_paused"))
    if obstacle := ladder.why_no_new_games():
        return Reach(None, obstacle)
    settings, scope = ladder.settings, {**place_of(challenger), "now": ladder.now.time}
    has_vacations = settings.allow_vacation and settings.clock.is_slow
    targets = sql.rows(
        _Target, _TARGETS, **scope, reach=settings.reach, has_vacations=has_vacations
    )
    (outgoing,) = sql.column(_OUTGOING, **scope)
    # The caps never stand between a member and the one just above, or the nearest who is here.
    nearest = [*targets[:1], *[target for target in targets if not target.is_away][:1]]
    within = {
        target.account_id: _too_soon(ladder, target)
        or _walked_out_on(sql, ladder, challenger, target)
        or (None if target in nearest else _over_a_cap(ladder, target, outgoing))
        for target in targets
    }
    return Reach(challenger, within=within)


def are_playing(sql: Sql, one: Member, other: Member) -> bool:
    return sql.column(_ARE_PLAYING, **place_of(one), other_id=other.account_id) != [0]


def _too_soon(ladder: Ladder, target: _Target) -> Conflict | None:
    if target.is_playing:
        return Conflict("already_playing")
    wait = ladder.settings.rematch_wait_seconds
    if wait and target.last_played_at and ladder.now.time < target.last_played_at + wait:
        when = ladder.now.on_the_wall(target.last_played_at + wait)
        return Conflict("rematch_too_soon.wait", when=when)
    return None


def _walked_out_on(
    sql: Sql, ladder: Ladder, challenger: Member, target: _Target
) -> Conflict | None:
    met_today = target.last_played_at and ladder.now.time < target.last_played_at + DAY
    if met_today and has_had_enough(sql, ladder, target.account_id, challenger.account_id):
        return Conflict("rematch_too_soon.walkouts")
    return None


def _over_a_cap(ladder: Ladder, target: _Target, outgoing: int) -> Conflict | None:
    if outgoing >= ladder.settings.max_outgoing:
        return Conflict("too_many_outgoing")
    if target.incoming >= ladder.settings.max_incoming:
        return Conflict("too_many_incoming")
    return None
