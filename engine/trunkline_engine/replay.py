"""A game is its table, its seed and its log."""

from collections.abc import Iterable
from typing import Any

import msgspec

from trunkline_engine.actions import read_actions
from trunkline_engine.rules import AnyRules, Step
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title


class LoggedTurn(msgspec.Struct, frozen=True):
    """As JSON, a seat's list of actions or, with no seat, the scorer's answer."""

    seat: Seat | None
    content: msgspec.Raw


def replay(title: Title, rules: AnyRules, state: Any, log: Iterable[LoggedTurn]) -> Any:
    """The state that the log leads to from `state`."""
    for turn in log:
        state = replay_turn(title, rules, state, turn).state
    return state


def replay_turn(title: Title, rules: AnyRules, state: Any, turn: LoggedTurn) -> Step[Any]:
    """It is checked as it was when first played."""
    if turn.seat is None:
        return rules.settle(state, msgspec.json.decode(turn.content, type=title.scoring_type))
    documents = msgspec.json.decode(turn.content, type=list[dict[str, object]])
    return rules.play(state, turn.seat, read_actions(title.action_types, documents))
