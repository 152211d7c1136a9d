"""A ladder's own entries in words, for a club's chat."""

from trunkline_core.ladders.model import events
from trunkline_engine.events import Fact


def ladder_words(fact: Fact, who: str) -> str | None:
    match fact:
        case events.MemberPaused():
            return f"{who} is taking a break."
        case events.MemberResumed():
            return f"{who} is back."
        case events.PlaceChanged(old_position=old, new_position=new):
            return f"{who} has moved from place {old} to place {new}."
        case events.LadderArchived():
            return "The ladder has been archived."
        case events.SeasonStarted(season=season):
            return f"Season {season} has begun."
        case events.SeasonClosed(season=season):
            return f"Season {season} has closed."
    return None
