"""Telling turns apart by what they do, and not by how they are written."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from trunkline_engine.actions import Action
from trunkline_engine.first_journey.actions import ClaimRoute
from trunkline_engine.rules import AnyRules
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.actions import EndTurn, PlaceRail

Comparison: TypeAlias = Literal["same", "better", "as_good", "worse"]


def essence_of(turn: Sequence[Action]) -> str:
    """The same for two whole turns that differ only in order or in spelling."""

    def spelled(action: Action) -> str:
        match action:
            case PlaceRail(edge=edge):
                return "-".join(sorted(edge))
            case ClaimRoute(route=route, cards=cards):
                return " ".join([route, *sorted(f"{n} {card}" for card, n in cards.items() if n)])
        return repr(action)

    return "; ".join(sorted(spelled(action) for action in turn if action != EndTurn()))


def as_a_whole_turn(
    rules: AnyRules, state: Any, seat: Seat, actions: Sequence[Action]
) -> list[Action]:
    """With its "Continue", if it stops short. Raises `IllegalAction` as a game would."""
    after = rules.play(state, seat, actions).state
    goes_on = rules.waiting_on(after) == (seat,) and not rules.is_start_of_turn(after)
    closing = rules.formality(after, seat) if goes_on else None
    return [*actions, closing] if closing else list(actions)
