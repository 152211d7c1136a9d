"""All that a bot is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from trunkline_engine.actions import Action
from trunkline_engine.chance import Seed
from trunkline_engine.rules import AnyRules, BoardT, OptionsT, Table
from trunkline_engine.seats import Seat

ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Situation(Generic[OptionsT, BoardT, ViewT]):
    table: Table[OptionsT, BoardT]
    seat: Seat
    view: ViewT
    legal_actions: Sequence[Action]
    # The bot's own, for breaking ties. It says nothing about the deal.
    seed: Seed


def situation_of(rules: AnyRules, state: Any, seat: Seat, seed: Seed) -> Situation[Any, Any, Any]:
    view, legal_actions = rules.view(state, seat), rules.legal_actions(state, seat)
    return Situation(rules.table, seat, view, legal_actions, seed)
