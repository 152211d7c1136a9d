"""The networks that some rails form, and where each can grow.

Every rule of building asks this, and a position's rails are nearly always the last one's and one
more. So recent answers are kept, and the next is made from the one before.
"""

from dataclasses import dataclass
from typing import NamedTuple

from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.board import Board, EdgeSet, Point, PointSet
from trunkline_engine.transamerica.state import Rail

_MOST_KEPT = 64


class Network(NamedTuple):
    points: PointSet
    # Every edge with an end among the points, laid or not.
    edges: EdgeSet


@dataclass(slots=True)
class Track:
    board: Board
    rails: tuple[Rail, ...]
    laid: EdgeSet
    networks: list[Network]

    def around(self, point: Point) -> Network:
        bit = self.board.point_bits[point]
        for network in self.networks:
            if bit & network.points:
                return network
        return Network(bit, self.board.edges_at[point])

    def joins(self, points: list[Point]) -> bool:
        network, bits = self.around(points[0]).points, self.board.point_bits
        return not sum(map(bits.__getitem__, set(points))) & ~network


# By the board and the last rail, which are quicker to look up than all the rails.
_kept: dict[tuple[Board, tuple[Rail, ...]], Track] = {}


def track_of(board: Board, rails: tuple[Rail, ...]) -> Track:
    track = _kept.get((board, rails[-1:]))
    if track and (track.rails is rails or track.rails == rails):
        return track
    before = _kept.get((board, rails[-2:-1]))
    if rails and before and before.rails == rails[:-1]:
        track = _grown(before, rails)
    else:
        track = _surveyed(board, rails)
    if len(_kept) >= _MOST_KEPT:
        _kept.clear()
    _kept[board, rails[-1:]] = track
    return track


def _surveyed(board: Board, rails: tuple[Rail, ...]) -> Track:
    networks = []
    for group in Networks(rail.edge for rail in rails).groups():
        points = edges = 0
        for point in group:
            points |= board.point_bits[point]
            edges |= board.edges_at[point]
        networks.append(Network(points, edges))
    return Track(board, rails, board.edge_set(rail.edge for rail in rails), networks)


def _grown(before: Track, rails: tuple[Rail, ...]) -> Track:
    edge, networks = rails[-1].edge, before.networks
    one, other = before.around(edge[0]), before.around(edge[1])
    if one is not other:
        rest = [network for network in networks if network is not one and network is not other]
        networks = [Network(one.points | other.points, one.edges | other.edges), *rest]
    return Track(before.board, rails, before.laid | before.board.edge_bits[edge], networks)
