"""The rails that a seat still lacks when a round ends."""

from collections.abc import Iterable

from msgspec.structs import replace

from trunkline_engine.networks import Networks
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.board import Board, Edge, Point
from trunkline_engine.transamerica.building import require_open_edge
from trunkline_engine.transamerica.events import CompletionRailPlaced
from trunkline_engine.transamerica.state import Played, Rail, State
from trunkline_engine.transamerica.track import track_of


def finishers(board: Board, state: State) -> tuple[Seat, ...]:
    """The seats whose five cities are joined to one another, wherever their markers are."""
    track = track_of(board, state.rails)
    return tuple(
        seat for seat, hand in enumerate(state.hands) if track.joins(board.points_of(hand))
    )


def points_to_join(board: Board, state: State, seat: Seat) -> list[Point]:
    """An unfinished seat must join its marker too. It comes first."""
    return [state.marker_of(seat), *board.points_of(state.hands[seat])]


def is_complete(board: Board, state: State, seat: Seat, further: Iterable[Edge] = ()) -> bool:
    networks = Networks([*state.track_for(seat), *further])
    return networks.join(points_to_join(board, state, seat))


def place_missing_rail(board: Board, state: State, seat: Seat, ends: Edge) -> Played:
    edge = require_open_edge(board, state, seat, ends)
    state = replace(state, completion_rails=(*state.completion_rails, Rail(edge, seat)))
    return Played(state, CompletionRailPlaced(edge), ends_turn=is_complete(board, state, seat))
