"""The cost of the cheapest path between any two points, when rails already down are free."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.board import Board, Edge, Point

Costs: TypeAlias = NDArray[np.int16]

# Beyond any real path, and small enough that two of them add up within 16 bits.
_UNREACHED = 2**14 - 1


class Distances:
    def __init__(self, board: Board, rails: Iterable[Edge]) -> None:
        self._board = board
        self._networks = Networks(rails)
        self.index, self.matrix = _empty_board_distances(board)
        # Rails are free, so a network acts as one point, and a path gains nothing by re-entering.
        for network in self._networks.groups():
            to_network = self.matrix[[self.index[point] for point in network]].min(axis=0)
            self.matrix = np.minimum(self.matrix, to_network[:, None] + to_network)

    def cheapest_path(self, start: int, end: int) -> list[Edge]:
        """The rails to lay between two points, given by index, in order from `start`."""
        to_end: list[int] = self.matrix[end].tolist()
        here = self._board.points[start]
        path = []
        while remaining := to_end[self.index[here]]:
            here, edge = next(
                (neighbour, edge)
                # Sorted, so that ties fall the same way in every process.
                for point in sorted(self._networks.around(here))
                for neighbour, edge in self._board.exits(point)
                if self._board.costs[edge] + to_end[self.index[neighbour]] == remaining
            )
            path.append(edge)
        return path


@lru_cache(maxsize=16)
def _empty_board_distances(board: Board) -> tuple[dict[Point, int], Costs]:
    """Floyd and Warshall's algorithm, once for a map."""
    index = {point: position for position, point in enumerate(board.points)}
    matrix = np.full((len(index), len(index)), _UNREACHED, dtype=np.int16)
    np.fill_diagonal(matrix, 0)
    for (one, other), cost in board.costs.items():
        matrix[index[one], index[other]] = matrix[index[other], index[one]] = cost
    for via in range(len(index)):
        np.minimum(matrix, matrix[via][:, None] + matrix[via], out=matrix)
    matrix.setflags(write=False)
    return index, matrix
