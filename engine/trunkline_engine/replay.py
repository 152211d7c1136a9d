"""A game is its table, its seed and its log."""

from collections.abc import Iterable
from typing import Any

import msgspec

from trunkline_engine.actions import read_actions
from trunkline_engine.rules import AnyRules
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title


class LoggedTurn(msgspec.Struct, frozen=True):
    """As JSON, a seat's list of actions or, with no seat, the scorer's answer."""

    seat: Seat | None
    content: msgspec.Raw


def replay(title: Title, rules: AnyRules, log: Iterable[LoggedTurn]) -> Any:
    """The state that the log leads to. Every turn is checked as it was when first played."""
    state = rules.start().state
    for turn in log:
        if turn.seat is None:
            scoring = msgspec.json.decode(turn.content, type=title.scoring_type)
            state = rules.settle(state, scoring).state
        else:
            actions = read_actions(title.action_types, msgspec.json.decode(turn.content))
            state = rules.play(state, turn.seat, actions).state
    return state
