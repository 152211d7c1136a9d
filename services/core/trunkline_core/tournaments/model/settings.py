"""What a tournament's organiser decides."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.base.timestamps import Timestamp
from trunkline_core.competitions.settings import CompetitionSettings
from trunkline_core.postgres.play_time import DAY
from trunkline_engine.described import doc

MOST_PLAYERS = 2000
MOST_STAGES = 8
MOST_SWISS_ROUNDS = 30
LARGEST_GROUP = 32
# The last division can be half as large again.
LARGEST_DIVISION = 20


class StageFormat(StrEnum):
    """How a stage's rounds are paired."""

    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


class TieBreak(StrEnum):
    """What orders players who are level on points."""

    OPPONENTS_POINTS = "opponents_points"
    HEAD_TO_HEAD = "head_to_head"
    MARGIN = "margin"


class Stage(Struct, frozen=True, kw_only=True):
    """One part of a tournament."""

    format: StageFormat
    table_size: Annotated[int, doc("The most at a table.")]
    points: Annotated[tuple[float, ...], doc("For each place at a full table, from the first.")]
    rounds: Annotated[int | None, doc("`swiss`: null to go by the number of players.")]
    group_size: Annotated[int | None, doc("`round_robin`: the most in a group or a division.")]
    advance: Annotated[int | None, doc("How many go on to the next stage, in all.")]
    advance_per_table: Annotated[int, doc("`knockout`: how many go on from each table.")]
    duplicate: Annotated[bool, doc("Every table of a round gets the same deals.")]


class LeagueRules(Struct, frozen=True):
    """They make a tournament's one round robin repeat. Its groups are then divisions."""

    promoted: Annotated[int, doc("How many go up from each division, and how many down.")]
    break_seconds: Annotated[int, doc("Between seasons.")]
    seasons: Annotated[int | None, doc("It ends after so many. Null for never.")]


USUAL_LEAGUE = LeagueRules(promoted=1, break_seconds=DAY, seasons=None)


class TournamentSettings(CompetitionSettings, frozen=True, kw_only=True):
    stages: tuple[Stage, ...]
    league: LeagueRules | None = None
    tie_breaks: Annotated[tuple[TieBreak, ...], doc("In order. Seeds come last.")] = (*TieBreak,)
    # One player's fortnight away would be everyone's.
    allow_vacation: bool = False
    max_players: Annotated[int, doc("Those who come later are on the waiting list.")] = MOST_PLAYERS
    starts_at: Annotated[Timestamp | None, doc("Null if it waits for an organiser.")] = None
    check_in_seconds: Annotated[int, doc("How long before the start it opens. 0 for none.")] = 0
    late_entry: Annotated[bool, doc("Whether a first stage that is Swiss takes newcomers.")] = True
    round_seconds: Annotated[int | None, doc("Each round's games are adjudicated after this.")] = (
        None
    )
    break_seconds: Annotated[int, doc("Between rounds.")] = 0
    seeding_ladder_id: Annotated[str | None, doc("Whose standings seed the players.")] = None

    @property
    def table_size(self) -> int:
        return max(stage.table_size for stage in self.stages)

    def stage_after(self, number: int) -> Stage | None:
        if self.league:
            return None if self.league.seasons and number >= self.league.seasons else self.stages[0]
        return self.stages[number] if number < len(self.stages) else None
