"""Laying rails, within a turn's budget."""

from msgspec.structs import replace

from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.board import COSTLY_COST, Board, Edge, EdgeSet
from trunkline_engine.transamerica.events import RailPlaced, TurnEnded
from trunkline_engine.transamerica.refusals import Rule
from trunkline_engine.transamerica.state import TURN_BUDGET, Played, Rail, State
from trunkline_engine.transamerica.track import track_of


def open_edges(board: Board, state: State, seat: Seat) -> EdgeSet:
    """The empty edges with an end in the seat's network."""
    track = track_of(board, state.rails_for(seat))
    return track.around(state.marker_of(seat)).edges & ~track.laid


def affordable_edges(board: Board, state: State, seat: Seat) -> EdgeSet:
    """For a seat that has some of its budget left."""
    edges = open_edges(board, state, seat)
    return edges if state.budget >= COSTLY_COST else edges & board.plain_edges


def require_open_edge(board: Board, state: State, seat: Seat, ends: Edge) -> Edge:
    """The edge as the map spells it, if it is empty and touches the seat's network."""
    edge = board.edge_between(*ends)
    if edge is None:
        raise Rule.UNKNOWN_EDGE.broken()
    track = track_of(board, state.rails_for(seat))
    if board.edge_bits[edge] & track.laid:
        raise Rule.EDGE_TAKEN.broken()
    if not board.edge_bits[edge] & track.around(state.marker_of(seat)).edges:
        raise Rule.NOT_CONNECTED.broken()
    return edge


def place_rail(board: Board, state: State, seat: Seat, ends: Edge) -> Played:
    edge = require_open_edge(board, state, seat, ends)
    budget = state.budget - board.costs[edge]
    if budget < 0:
        raise Rule.OVER_BUDGET.broken()
    state = replace(state, rails=(*state.rails, Rail(edge, seat)), budget=budget)
    can_go_on = budget > 0 and bool(affordable_edges(board, state, seat))
    return Played(state, RailPlaced(edge, budget), ends_turn=not can_go_on)


def has_laid_a_rail(state: State) -> bool:
    return state.budget < TURN_BUDGET


def end_turn(state: State) -> Played:
    if not has_laid_a_rail(state):
        raise Rule.NO_RAIL_LAID.broken()
    return Played(state, TurnEnded(), ends_turn=True)
