"""What keeps new games from starting, for a whole ladder or for one member."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.ladders.model.members import Member
from trunkline_core.postgres.play_time import PlayTime
from trunkline_engine.described import doc


class HoldReason(StrEnum):
    """The first five hold for everyone, and the rest for the caller."""

    LADDER_ARCHIVED = "ladder_archived"
    LADDER_PAUSED = "ladder_paused"
    SEASON_QUIET = "season_quiet"
    SEASON_CLOSING = "season_closing"
    TOO_FEW_MEMBERS = "too_few_members"
    YOU_ARE_PAUSED = "you_are_paused"
    ON_VACATION = "on_vacation"
    RESTING = "resting"
    ENOUGH_GAMES = "enough_games"


class Hold(Struct, frozen=True):
    """One reason why the caller gets no new game now."""

    reason: HoldReason
    until: Annotated[Timestamp | None, doc("Null if no time is set for its end.")] = None


def holds_on(ladder: Ladder, member: Member | None, away_until: PlayTime) -> list[Hold]:
    """With none, a member of a rated ladder waits only for opponents."""
    if ladder.archived_at:
        return [Hold(HoldReason.LADDER_ARCHIVED)]
    return _on_everyone(ladder) + (_on_member(ladder, member, away_until) if member else [])


def _on_everyone(ladder: Ladder) -> list[Hold]:
    now, season = ladder.now, ladder.season
    holds = [Hold(HoldReason.LADDER_PAUSED)] if ladder.settings.paused else []
    if season and now.has_reached(season.closes_at):
        holds.append(Hold(HoldReason.SEASON_CLOSING))
    elif season and now.has_reached(season.pairing_stops_at):
        holds.append(Hold(HoldReason.SEASON_QUIET, now.on_the_wall(season.closes_at)))
    if ladder.member_count < ladder.table_size:
        holds.append(Hold(HoldReason.TOO_FEW_MEMBERS))
    return holds


def _on_member(ladder: Ladder, member: Member, away_until: PlayTime) -> list[Hold]:
    holds = [Hold(HoldReason.YOU_ARE_PAUSED)] if member.status is MemberStatus.PAUSED else []
    if ladder.is_by_challenge or not member.is_listed:
        return holds
    ends = {HoldReason.ON_VACATION: away_until, HoldReason.RESTING: member.waiting_since}
    for reason, moment in ends.items():
        if until := ladder.now.if_to_come(moment):
            holds.append(Hold(reason, until))
    if member.running_games >= member.max_games:
        holds.append(Hold(HoldReason.ENOUGH_GAMES))
    return holds
