"""The exact scorer's answer for one seat, at any moment."""

from functools import lru_cache

from trunkline_engine.transamerica.board import Board
from trunkline_engine.transamerica.completion import finishers
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.state import Rail, State, TransAmericaTable
from trunkline_engine.transamerica.steiner import cheapest_cost
from trunkline_engine.transamerica.track import track_of


def cost_of_missing_rails(table: TransAmericaTable, state: State, seat: int) -> int:
    """Until the seat has put down its marker, this is for its cities alone."""
    board, marker, rails = table.board, state.markers[seat], state.rails_for(seat)
    if seat in finishers(board, state):
        return 0
    points = [*([marker] if marker else []), *board.points_of(state.hands[seat])]
    # One point stands for its whole network, and each that is left out halves the work.
    track = track_of(board, rails)
    apart = {track.around(point).points: point for point in points}
    return cheapest_cost(_distances(board, rails), list(apart.values()))


@lru_cache(maxsize=16)
def _distances(board: Board, rails: tuple[Rail, ...]) -> Distances:
    """A search asks about the same rails for each of its samples."""
    return Distances(board, (rail.edge for rail in rails))
