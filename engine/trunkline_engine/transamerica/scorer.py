"""Finding every seat's cheapest completion."""

from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.board import Board, Edge
from trunkline_engine.transamerica.completion import finishers, points_to_join
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.scoring import Scoring
from trunkline_engine.transamerica.state import State, TransAmericaTable
from trunkline_engine.transamerica.steiner import cheapest_tree


def score_round(table: TransAmericaTable, state: State) -> Scoring:
    finished = finishers(table.board, state)
    return Scoring(
        tuple(
            () if seat in finished else missing_rails(table.board, state, seat)
            for seat in range(table.seat_count)
        )
    )


def missing_rails(board: Board, state: State, seat: Seat) -> tuple[Edge, ...]:
    distances = Distances(board, state.track_for(seat))
    return tuple(cheapest_tree(distances, points_to_join(board, state, seat)))


def costs(table: TransAmericaTable, scoring: Scoring) -> tuple[int, ...]:
    return tuple(map(table.board.cost_of, scoring.missing_rails))
