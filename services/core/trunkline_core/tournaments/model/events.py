"""What only a tournament's feed tells, and its words for a club's chat."""

from typing import Annotated

from trunkline_core.competitions.events import SHARED_FACT_TYPES
from trunkline_engine.described import doc
from trunkline_engine.events import Fact, facts_in
from trunkline_engine.words import Words, joined


class CheckInOpened(Fact, frozen=True):
    """Players must now say that they are here."""

    type = "check_in_opened"


class Started(Fact, frozen=True):
    """The players are seeded."""

    type = "tournament_started"


class RoundDealt(Fact, frozen=True):
    """A round's games follow. `players` are those with no opponent in it."""

    type = "round_started"
    stage: int
    round: int


class RoundCounted(Fact, frozen=True):
    """A round's last game is counted."""

    type = "round_finished"
    stage: int
    round: int


class StageFinished(Fact, frozen=True):
    """A stage has no more rounds. If it is a league's season, `players` are its champions."""

    type = "stage_finished"
    stage: int
    is_a_season: Annotated[bool, doc("True in a league.")]


class Finished(Fact, frozen=True):
    """The tournament is over. `players` are its winners."""

    type = "tournament_finished"


class Cancelled(Fact, frozen=True):
    """The tournament has been called off."""

    type = "tournament_cancelled"


TOURNAMENT_FACT_TYPES = (*SHARED_FACT_TYPES, *facts_in(globals()))


def tournament_words(fact: Fact, who: str) -> str | None:
    match fact:
        case CheckInOpened():
            return Words("Check-in is open.")
        case Started():
            return Words("Sign-up is over, and play begins.")
        case RoundDealt(stage=stage, round=number):
            dealt = Words(
                "Round {number} of stage {stage} has started.", number=number, stage=stage
            )
            return joined(dealt, who and Words("Without an opponent: {who}.", who=who))
        case RoundCounted(stage=stage, round=number):
            return Words("Round {number} of stage {stage} is over.", number=number, stage=stage)
        case StageFinished(stage=season, is_a_season=True) if who:
            return Words("Season {season} is over, and is won by {who}.", season=season, who=who)
        case StageFinished(stage=season, is_a_season=True):
            return Words("Season {season} is over, with no winner.", season=season)
        case StageFinished(stage=stage):
            return Words("Stage {stage} is over.", stage=stage)
        case Finished() if who:
            return Words("It is over, and is won by {who}.", who=who)
        case Finished():
            return Words("It is over, with no winner.")
        case Cancelled():
            return Words("It has been called off.")
    return None
