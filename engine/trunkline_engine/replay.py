"""A game is its table, its seed and its log."""

from collections.abc import Collection, Iterable
from typing import Any

import msgspec

from trunkline_engine.actions import read_actions
from trunkline_engine.errors import IllegalAction
from trunkline_engine.rules import AnyRules, Step
from trunkline_engine.seats import Seat
from trunkline_engine.take_backs import Horizon, return_to
from trunkline_engine.title import Title


class _ServersTurn(msgspec.Struct):
    to_version: int | None = None


class LoggedTurn(msgspec.Struct, frozen=True):
    """As JSON, a seat's list of actions or, with no seat, the scorer's answer or a `TakeBack`."""

    seat: Seat | None
    content: msgspec.Raw

    @property
    def to_version(self) -> int | None:
        """None unless it is a take-back."""
        if self.seat is not None:
            return None
        return msgspec.json.decode(self.content, type=_ServersTurn).to_version


class CheckedReplay:
    """A whole game from its first deal, which checks its take-backs as well as its turns."""

    def __init__(self, title: Title, rules: AnyRules, people: Collection[Seat]) -> None:
        self._title, self._rules, self._people = title, rules, people
        self._version, self._horizon = 1, Horizon()
        self.step = rules.start()
        # By version, those that a take-back may return to.
        self._positions: dict[int, Any] = {}

    def follow(self, turn: LoggedTurn) -> Step[Any]:
        rules, before = self._rules, self.step.state
        if (to_version := turn.to_version) is not None:
            self.step = self._take_back(to_version)
        else:
            self.step = replay_turn(self._title, rules, before, turn)
            if turn.seat in self._people and rules.is_start_of_turn(before):
                self._positions[self._version] = before
            self._horizon = self._horizon.after(
                rules, self.step, self._version + 1, turn.seat, self._people
            )
        self._version += 1
        return self.step

    def _take_back(self, to_version: int) -> Step[Any]:
        if to_version < self._horizon.version or to_version not in self._positions:
            raise IllegalAction("cannot_take_back", f"No take-back leads to version {to_version}.")
        then = self._positions[to_version]
        while to_version in self._positions:
            self._positions.popitem()
        self._horizon = self._horizon.after_return(to_version)
        return return_to(self._rules, then, self.step.state, self._people)


def replay(title: Title, rules: AnyRules, state: Any, log: Iterable[LoggedTurn]) -> Any:
    """The state that a log with no take-back in it leads to from `state`."""
    for turn in log:
        state = replay_turn(title, rules, state, turn).state
    return state


def replay_turn(title: Title, rules: AnyRules, state: Any, turn: LoggedTurn) -> Step[Any]:
    """It is checked as it was when first played."""
    if turn.seat is None:
        return rules.settle(state, msgspec.json.decode(turn.content, type=title.scoring_type))
    documents = msgspec.json.decode(turn.content, type=list[dict[str, object]])
    return rules.play(state, turn.seat, read_actions(title.action_types, documents))
