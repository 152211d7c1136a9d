"""The exact scorer's answer for one seat, at any moment."""

from trunkline_engine.transamerica.completion import finishers
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.state import State, TransAmericaTable
from trunkline_engine.transamerica.steiner import cheapest_tree


def cost_of_missing_rails(table: TransAmericaTable, state: State, seat: int) -> int:
    """Until the seat has put down its marker, this is for its cities alone."""
    board, marker = table.board, state.markers[seat]
    if seat in finishers(board, state):
        return 0
    points = [*([marker] if marker else []), *board.points_of(state.hands[seat])]
    return board.cost_of(cheapest_tree(Distances(board, state.track_for(seat)), points))
