"""Laying rails, within a turn's budget."""

from collections.abc import Iterator

from msgspec.structs import replace

from trunkline_engine.networks import Networks
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.board import Board, Edge
from trunkline_engine.transamerica.events import RailPlaced, TurnEnded
from trunkline_engine.transamerica.refusals import Rule
from trunkline_engine.transamerica.state import TURN_BUDGET, Played, Rail, State


def open_edges(board: Board, state: State, seat: Seat) -> Iterator[Edge]:
    """The empty edges with an end in the seat's network, in the map's order."""
    track = set(state.track_for(seat))
    network = Networks(track).around(state.marker_of(seat))
    return (
        edge
        for edge in board.costs
        if (edge[0] in network or edge[1] in network) and edge not in track
    )


def affordable_edges(board: Board, state: State, seat: Seat) -> Iterator[Edge]:
    return (edge for edge in open_edges(board, state, seat) if board.costs[edge] <= state.budget)


def require_open_edge(board: Board, state: State, seat: Seat, ends: Edge) -> Edge:
    """The edge as the map spells it, if it is empty and touches the seat's network."""
    edge = board.edge_between(*ends)
    if edge is None:
        raise Rule.UNKNOWN_EDGE.broken()
    track = state.track_for(seat)
    if edge in track:
        raise Rule.EDGE_TAKEN.broken()
    if Networks(track).around(state.marker_of(seat)).isdisjoint(edge):
        raise Rule.NOT_CONNECTED.broken()
    return edge


def place_rail(board: Board, state: State, seat: Seat, ends: Edge) -> Played:
    edge = require_open_edge(board, state, seat, ends)
    budget = state.budget - board.costs[edge]
    if budget < 0:
        raise Rule.OVER_BUDGET.broken()
    state = replace(state, rails=(*state.rails, Rail(edge, seat)), budget=budget)
    can_go_on = budget > 0 and any(affordable_edges(board, state, seat))
    return Played(state, RailPlaced(edge, budget), ends_turn=not can_go_on)


def has_laid_a_rail(state: State) -> bool:
    return state.budget < TURN_BUDGET


def end_turn(state: State) -> Played:
    if not has_laid_a_rail(state):
        raise Rule.NO_RAIL_LAID.broken()
    return Played(state, TurnEnded(), ends_turn=True)
