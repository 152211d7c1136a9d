"""A competition's feed in words, for a club's chat."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import msgspec

from trunkline_core.competitions import events
from trunkline_core.competitions.feed import FeedEvent
from trunkline_engine.events import Fact
from trunkline_engine.result import EndReason, Result

# A kind's own entries. It is given the fact and the names of its players.
Wording: TypeAlias = Callable[[Fact, str], str | None]

_RULINGS = {
    "clocks_paused": "The clocks of {who} are paused",
    "clocks_resumed": "The clocks of {who} run again",
    "time_added": "Time is added for {who}",
    "game_ended": "The game between {who} is ended on its scores",
    "player_forfeited": "{who} forfeits a game",
    "table_reseated": "A table is dealt again, for {who}",
}

_DEPARTURES = {
    "no_show": "{who} did not turn up, and is withdrawn.",
    "not_checked_in": "{who} did not check in.",
}


def in_words(event: FeedEvent, fact_types: Iterable[type[Fact]], own_wording: Wording) -> str:
    known = next((fact for fact in fact_types if fact.type == event.type), None)
    if known is None:  # A worker may be older than whatever made the entry.
        return event.type
    fact, names = msgspec.json.decode(event.data, type=known), [p.username for p in event.players]
    who = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
    return own_wording(fact, who) or _shared_words(fact, names, who) or event.type


def _shared_words(fact: Fact, names: Sequence[str], who: str) -> str | None:
    match fact:
        case events.MemberJoined():
            return f"{who} has joined."
        case events.MemberLeft(reason=why):
            return _DEPARTURES.get(why, "{who} has left.").format(who=who)
        case events.GamePaired(by="challenge"):
            return f"{names[0]} has challenged {names[1]}."
        case events.GamePaired():
            return f"{who} have started a game."
        case events.ResultCounted(annulled_reason=str()):
            return f"A game between {who} is over, and has since been annulled."
        case events.ResultCounted(result=Result(reason=EndReason.CANCELLED)):
            return f"A game between {who} was cancelled. It counts only against those who left it."
        case events.ResultCounted(result=result):
            return f"A game is over. {_placed(result.ranks, names)}"
        case events.GameDropped():
            return "A game was cancelled, and counts for nothing."
        case events.ResultAnnulled(reason=reason):
            return f"The result between {who} is annulled: {reason}"
        case events.RulingMade(ranks=tuple() as ranks, reason=reason):
            return f"A result is corrected to {_placed(ranks, names)}: {reason}"
        case events.RulingMade(ruling="player_substituted", reason=reason):
            return f"{names[1]} takes the place of {names[0]}: {reason}"
        case events.RulingMade(ruling=ruling, reason=reason):
            return f"{_RULINGS[ruling].format(who=who)}: {reason}"
        case events.Announced(text=text):
            return f"{who} writes: {text}"
        case events.SettingsChanged(fields=fields):
            return f"The organiser has changed: {', '.join(fields).replace('_', ' ')}."
    return None


def _placed(ranks: Sequence[int], names: Sequence[str]) -> str:
    return ", ".join(f"{rank}. {name}" for rank, name in sorted(zip(ranks, names, strict=True)))
