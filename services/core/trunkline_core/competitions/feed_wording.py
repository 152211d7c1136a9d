"""A competition's feed in words, for a club's chat."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import msgspec

from trunkline_core.base.languages.values import Listed
from trunkline_core.competitions import events
from trunkline_core.competitions.feed import FeedEvent
from trunkline_engine.events import Fact
from trunkline_engine.result import EndReason, Result
from trunkline_engine.words import Words

# A kind's own entries. It is given the fact and the names of its players.
Wording: TypeAlias = Callable[[Fact, str], str | None]


def in_words(event: FeedEvent, fact_types: Iterable[type[Fact]], own_wording: Wording) -> str:
    known = next((fact for fact in fact_types if fact.type == event.type), None)
    if known is None:  # A worker may be older than whatever made the entry.
        return event.type
    fact, names = msgspec.json.decode(event.data, type=known), [p.username for p in event.players]
    who = Listed(names)
    return own_wording(fact, who) or _shared_words(fact, names, who) or event.type


def _shared_words(fact: Fact, names: Sequence[str], who: str) -> str | None:
    match fact:
        case events.MemberJoined():
            return Words("{who} has joined.", who=who)
        case events.MemberLeft(reason="no_show"):
            return Words("{who} did not turn up, and is withdrawn.", who=who)
        case events.MemberLeft(reason="not_checked_in"):
            return Words("{who} did not check in.", who=who)
        case events.MemberLeft():
            return Words("{who} has left.", who=who)
        case events.GamePaired(by="challenge"):
            return Words("{first} has challenged {second}.", first=names[0], second=names[1])
        case events.GamePaired():
            return Words("{who} have started a game.", who=who)
        case events.ResultCounted(annulled_reason=str()):
            return Words("A game between {who} is over, and has since been annulled.", who=who)
        case events.ResultCounted(result=Result(reason=EndReason.CANCELLED)):
            return Words(
                "A game between {who} was cancelled. It counts only against those who left it.",
                who=who,
            )
        case events.ResultCounted(result=result):
            return Words("A game is over. {places}", places=_placed(result.ranks, names))
        case events.GameDropped():
            return Words("A game was cancelled, and counts for nothing.")
        case events.ResultAnnulled(reason=reason):
            return Words("The result between {who} is annulled: {reason}", who=who, reason=reason)
        case events.RulingMade(ranks=tuple() as ranks, reason=reason):
            return Words(
                "A result is corrected to {places}: {reason}",
                places=_placed(ranks, names),
                reason=reason,
            )
        case events.RulingMade(ruling="player_substituted", reason=reason):
            return Words(
                "{second} takes the place of {first}: {reason}",
                second=names[1],
                first=names[0],
                reason=reason,
            )
        case events.RulingMade(ruling=ruling, reason=reason):
            return _ruling(ruling, who, reason)
        case events.Announced(text=text):
            return Words("{who} writes: {text}", who=who, text=text)
        case events.SettingsChanged(fields=fields):
            return Words(
                "The organiser has changed: {settings}.",
                settings=", ".join(fields).replace("_", " "),
            )
    return None


def _ruling(ruling: str, who: str, reason: str) -> str:
    return {
        "clocks_paused": Words("The clocks of {who} are paused: {reason}", who=who, reason=reason),
        "clocks_resumed": Words("The clocks of {who} run again: {reason}", who=who, reason=reason),
        "time_added": Words("Time is added for {who}: {reason}", who=who, reason=reason),
        "game_ended": Words(
            "The game between {who} is ended on its scores: {reason}", who=who, reason=reason
        ),
        "player_forfeited": Words("{who} forfeits a game: {reason}", who=who, reason=reason),
        "table_reseated": Words(
            "A table is dealt again, for {who}: {reason}", who=who, reason=reason
        ),
    }[ruling]


def _placed(ranks: Sequence[int], names: Sequence[str]) -> str:
    return ", ".join(f"{rank}. {name}" for rank, name in sorted(zip(ranks, names, strict=True)))
