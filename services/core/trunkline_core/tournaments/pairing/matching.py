"""The cheapest way to put things in twos, by rustworkx's blossom algorithm."""

from collections.abc import Sequence
from random import Random

import rustworkx

# Among equally good matchings the library promises no particular one. So each weight ends in
# this many bits that are the same in every run, and leave one matching the best.
_TIE_BITS = 32


def cheapest_matching(nodes: int, costs: Sequence[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """As many pairs as can be made, at the least cost. Each pair has its lower node first."""
    dearest = max(cost for _, _, cost in costs)
    room, ties = _TIE_BITS + nodes.bit_length(), Random(0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(
        [(a, b, ((dearest - cost) << room) + ties.getrandbits(_TIE_BITS)) for a, b, cost in costs]
    )
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)
