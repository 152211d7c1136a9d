"""All that a bot is told."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from trunkline_engine.actions import Action
from trunkline_engine.chance import Seed
from trunkline_engine.events import Event
from trunkline_engine.rules import AnyRules, BoardT, OptionsT, Table
from trunkline_engine.seats import Seat

ViewT = TypeVar("ViewT")

# More than First Journey usually has. TransAmerica's view tells all that matters.
LONGEST_HISTORY = 600


@dataclass(frozen=True)
class Situation(Generic[OptionsT, BoardT, ViewT]):
    table: Table[OptionsT, BoardT]
    seat: Seat
    view: ViewT
    legal_actions: Sequence[Action]
    # The bot's own, for breaking ties. It says nothing about the deal.
    seed: Seed
    # The latest events, as a watcher would have seen them.
    history: Sequence[Event] = ()
    # The engine has no clock, so a search asks this whether to stop early.
    is_late: Callable[[], bool] = lambda: False


AnySituation: TypeAlias = Situation[Any, Any, Any]


def situation_of(
    rules: AnyRules, state: Any, seat: Seat, seed: Seed, events: Sequence[Event] = ()
) -> AnySituation:
    view, legal_actions = rules.view(state, seat), rules.legal_actions(state, seat)
    latest = events[-LONGEST_HISTORY:]
    history = [Event(event.seat, event.public) if event.private else event for event in latest]
    return Situation(rules.table, seat, view, legal_actions, seed, history)
