"""What only a ladder's feed tells."""

from typing import Literal, TypeAlias

from trunkline_core.competitions.events import SHARED_FACT_TYPES
from trunkline_engine.events import Fact, facts_in

PauseReason: TypeAlias = Literal["asked", "forfeited", "suspended"]


class MemberPaused(Fact, frozen=True):
    """A member gets no new games until they come back."""

    type = "member_paused"
    reason: PauseReason


class MemberResumed(Fact, frozen=True):
    """A paused member has come back."""

    type = "member_resumed"


class PlaceChanged(Fact, frozen=True):
    """A member has moved. Those whom they passed shift by one, with no entry of their own."""

    type = "place_changed"
    old_position: int
    new_position: int


class LadderArchived(Fact, frozen=True):
    """No more games will start."""

    type = "ladder_archived"


class SeasonStarted(Fact, frozen=True):
    """A season has begun."""

    type = "season_started"
    season: int


class SeasonClosed(Fact, frozen=True):
    """A season's final table is ready."""

    type = "season_closed"
    season: int


LADDER_FACT_TYPES = (*SHARED_FACT_TYPES, *facts_in(globals()))
