"""A plan for one round: a marker if need be, and then rails in order."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from trunkline_engine.errors import IllegalAction
from trunkline_engine.plans import PlannedTurn, PlanStep
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica import building, markers
from trunkline_engine.transamerica.actions import EndTurn, PlaceMarker, PlaceRail
from trunkline_engine.transamerica.board import Board, Edge, Point
from trunkline_engine.transamerica.refusals import Rule
from trunkline_engine.transamerica.state import Phase, Rail, State


class PlannedMarker(PlanStep, frozen=True, tag="place_marker"):
    """Put your start marker here, unless it is down already."""

    point: Point


class PlannedRail(PlanStep, frozen=True, tag="place_rail"):
    """Lay this rail, unless someone has."""

    edge: Edge


class PlannedStop(PlanStep, frozen=True, tag="end_turn"):
    """End the turn here, if it has half of its budget left."""


TransAmericaStep: TypeAlias = PlannedMarker | PlannedRail | PlannedStop


def check_plan(board: Board, state: State, seat: Seat, steps: Sequence[PlanStep]) -> None:
    """Each step must be possible after those before it, whatever the rivals do or do not lay."""
    if state.phase not in (Phase.MARKERS, Phase.BUILDING):
        raise Rule.ROUND_OVER.broken()
    for index, step in enumerate(steps):
        try:
            if _is_needless(board, state, seat, step):
                continue
            if isinstance(step, PlannedMarker):
                state = markers.place_marker(board, state, seat, step.point).state
            elif state.markers[seat] is None:
                raise Rule.MARKER_FIRST.broken()
            elif isinstance(step, PlannedRail):
                edge = building.require_open_edge(board, state, seat, step.edge)
                state = replace(state, rails=(*state.rails, Rail(edge, seat)))
        except IllegalAction as refusal:
            raise refusal.at(index) from None


def follow_plan(board: Board, state: State, seat: Seat, steps: Sequence[PlanStep]) -> PlannedTurn:
    try:
        check_plan(board, state, seat, steps)
    except IllegalAction as misfit:
        return PlannedTurn((), steps, misfit)
    actions: list[PlaceRail] = []
    for index, step in enumerate(steps):
        if _is_needless(board, state, seat, step):
            continue
        rest = steps[index + 1 :]
        match step:
            case PlannedMarker(point):
                return PlannedTurn([PlaceMarker(point)], rest)
            case PlannedStop() if building.has_laid_a_rail(state):
                return PlannedTurn([*actions, EndTurn()], rest)
            case PlannedRail(edge) if _cost(board, edge) > state.budget:
                return PlannedTurn([*actions, EndTurn()], steps[index:])
            case PlannedRail(edge):
                state, _, ends_turn = building.place_rail(board, state, seat, edge)
                actions.append(PlaceRail(edge))
                if ends_turn:
                    return PlannedTurn(actions, rest)
    # Any budget that is left is the player's to spend.
    return PlannedTurn(actions, ())


def _is_needless(board: Board, state: State, seat: Seat, step: PlanStep) -> bool:
    match step:
        case PlannedMarker(point):
            return state.markers[seat] is not None and board.has_point(point)
        case PlannedRail(ends):
            return board.edge_between(*ends) in state.track_for(seat)
    return False


def _cost(board: Board, ends: Edge) -> int:
    edge = board.edge_between(*ends)
    assert edge is not None, "the plan has been checked"
    return board.costs[edge]
