"""The cheapest rails that join some points: a minimum Steiner tree, by Dreyfus and Wagner.

Approximations overcharge players, and with at most six points the exact method is also the fast
one. Subsets of the points are bit masks.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from trunkline_engine.transamerica.board import Edge, Point
from trunkline_engine.transamerica.distances import Costs, Distances


def cheapest_tree(distances: Distances, points: Sequence[Point]) -> list[Edge]:
    """The rails to lay, in an order that builds outwards from the first point."""
    root, *leaves = (distances.index[point] for point in points)
    matrix = distances.matrix
    joined, forked = _trees(matrix, leaves)

    def rails(subset: int, start: int) -> list[Edge]:
        if subset not in forked:
            return distances.cheapest_path(start, leaves[subset.bit_length() - 1])
        fork = int((matrix[start] + forked[subset]).argmin())
        part = min(_halves(subset), key=lambda p: joined[p][fork] + joined[subset ^ p][fork])
        return distances.cheapest_path(start, fork) + rails(part, fork) + rails(subset ^ part, fork)

    return rails((1 << len(leaves)) - 1, root)


def cheapest_cost(distances: Distances, points: Sequence[Point]) -> int:
    """What `cheapest_tree` costs, without the work of finding its rails."""
    root, *leaves = (distances.index[point] for point in points)
    joined, _ = _trees(distances.matrix, leaves)
    return int(joined[(1 << len(leaves)) - 1][root]) if leaves else 0


def _trees(matrix: Costs, leaves: Sequence[int]) -> tuple[dict[int, Costs], dict[int, Costs]]:
    # joined[s][p]: the cheapest tree that joins subset s and point p.
    # forked[s][p]: the same, among the trees that split s in two at p.
    joined: dict[int, Costs] = {1 << bit: matrix[leaf] for bit, leaf in enumerate(leaves)}
    forked: dict[int, Costs] = {}
    for subset in range(1, 1 << len(leaves)):
        if subset not in joined:
            splits = [joined[part] + joined[subset ^ part] for part in _halves(subset)]
            forked[subset] = np.minimum.reduce(splits)
            joined[subset] = (matrix + forked[subset][:, None]).min(axis=0)
    return joined, forked


def _halves(subset: int) -> Iterator[int]:
    """One side of each way to split a subset in two."""
    rest = subset & (subset - 1)
    part = rest
    while part:
        yield part
        part = (part - 1) & rest
