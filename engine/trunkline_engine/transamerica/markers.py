"""Placing the start markers."""

from msgspec.structs import replace

from trunkline_engine.seats import Seat, with_seat
from trunkline_engine.transamerica.board import Board, Point
from trunkline_engine.transamerica.events import MarkerPlaced
from trunkline_engine.transamerica.refusals import Rule
from trunkline_engine.transamerica.state import Played, State


def free_points(board: Board, state: State) -> list[Point]:
    return [point for point in board.points if point not in state.markers]


def place_marker(board: Board, state: State, seat: Seat, point: Point) -> Played:
    if not board.has_point(point):
        raise Rule.UNKNOWN_POINT.broken()
    if point in state.markers:
        raise Rule.POINT_TAKEN.broken()
    markers = with_seat(state.markers, seat, point)
    return Played(replace(state, markers=markers), MarkerPlaced(point), ends_turn=True)
