"""What TransAmerica's bots do alike."""

from collections.abc import Callable
from typing import TypeAlias

from trunkline_engine.bots.situation import Situation
from trunkline_engine.transamerica.actions import (
    CompleteForMe,
    ConfirmRound,
    EndTurn,
    PlaceMarker,
    PlaceRail,
    TransAmericaAction,
)
from trunkline_engine.transamerica.board import Board, Edge, Point
from trunkline_engine.transamerica.options import TransAmericaOptions
from trunkline_engine.transamerica.state import Phase
from trunkline_engine.transamerica.view import TransAmericaView

Seen: TypeAlias = Situation[TransAmericaOptions, Board, TransAmericaView]
Turn: TypeAlias = list[TransAmericaAction]
# Given the rails on the board and the budget left. None ends the turn.
NextRail: TypeAlias = Callable[[Seen, list[Edge], int], Edge | None]


def take_turn(seen: Seen, marker: Callable[[Seen], Point], next_rail: NextRail) -> Turn:
    match seen.view.phase:
        case Phase.MARKERS:
            return [PlaceMarker(marker(seen))]
        case Phase.BUILDING:
            return _lay_rails(seen, next_rail)
        case Phase.COMPLETING:
            return [CompleteForMe()]
        case _:
            return [ConfirmRound()]


def own_marker(seen: Seen) -> Point:
    marker = seen.view.markers[seen.seat]
    assert marker is not None
    return marker


def _lay_rails(seen: Seen, next_rail: NextRail) -> Turn:
    track, budget = [rail.edge for rail in seen.view.rails], seen.view.budget
    turn: Turn = []
    while budget:
        if (edge := next_rail(seen, track, budget)) is None:
            return [*turn, EndTurn()]
        turn.append(PlaceRail(edge))
        track.append(edge)
        budget -= seen.table.board.costs[edge]
    return turn
