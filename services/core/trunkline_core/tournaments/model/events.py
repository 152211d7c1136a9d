"""What only a tournament's feed tells, and its words for a club's chat."""

from typing import Annotated

from trunkline_core.competitions.events import SHARED_FACT_TYPES
from trunkline_engine.described import doc
from trunkline_engine.events import Fact, facts_in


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
    outcome = f"and is won by {who}" if who else "with no winner"
    match fact:
        case CheckInOpened():
            return "Check-in is open."
        case Started():
            return "Sign-up is over, and play begins."
        case RoundDealt(stage=stage, round=number):
            byes = f" Without an opponent: {who}." if who else ""
            return f"Round {number} of stage {stage} has started.{byes}"
        case RoundCounted(stage=stage, round=number):
            return f"Round {number} of stage {stage} is over."
        case StageFinished(stage=season, is_a_season=True):
            return f"Season {season} is over, {outcome}."
        case StageFinished(stage=stage):
            return f"Stage {stage} is over."
        case Finished():
            return f"It is over, {outcome}."
        case Cancelled():
            return "It has been called off."
    return None
