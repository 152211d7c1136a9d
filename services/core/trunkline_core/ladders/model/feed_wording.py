"""A ladder's own entries in words, for a club's chat."""

from trunkline_core.ladders.model import events
from trunkline_engine.events import Fact
from trunkline_engine.words import Words


def ladder_words(fact: Fact, who: str) -> str | None:
    match fact:
        case events.MemberPaused():
            return Words("{who} is taking a break.", who=who)
        case events.MemberResumed():
            return Words("{who} is back.", who=who)
        case events.PlaceChanged(old_position=old, new_position=new):
            return Words(
                "{who} has moved from place {old} to place {new}.", who=who, old=old, new=new
            )
        case events.LadderArchived():
            return Words("The ladder has been archived.")
        case events.SeasonStarted(season=season):
            return Words("Season {season} has begun.", season=season)
        case events.SeasonClosed(season=season):
            return Words("Season {season} has closed.", season=season)
    return None
