"""The arena's yardstick. Published figures depend on it, so it must never change."""

from trunkline_engine.bots.transamerica.simple_turns import Seen, Turn, own_marker, take_turn
from trunkline_engine.chance import Chance
from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.board import Edge, Point
from trunkline_engine.transamerica.distances import Distances


def choose_turn(seen: Seen) -> Turn:
    return take_turn(seen, _central_point, _towards_the_nearest_city)


def _central_point(seen: Seen) -> Point:
    board = seen.table.board
    distances = Distances(board, rails=())
    cities = [distances.index[point] for point in board.points_of(seen.view.my_cities)]
    summed = dict(zip(board.points, distances.matrix[cities].sum(axis=0).tolist(), strict=True))
    free = [point for point in board.points if point not in seen.view.markers]
    least = min(summed[point] for point in free)
    central = [point for point in free if summed[point] == least]
    return central[Chance(seen.seed, "marker").below(len(central))]


def _towards_the_nearest_city(seen: Seen, track: list[Edge], budget: int) -> Edge | None:
    board, marker = seen.table.board, own_marker(seen)
    distances, network = Distances(board, track), Networks(track).around(marker)
    index = distances.index
    rows = [distances.matrix[index[city]].tolist() for city in board.points_of(seen.view.my_cities)]
    nearest = min(filter(None, (row[index[marker]] for row in rows)), default=0)
    to_nearest = [row for row in rows if row[index[marker]] == nearest]
    rails = [
        edge
        for point in sorted(network)
        for end, edge in board.exits(point)
        if board.costs[edge] <= budget
        and any(board.costs[edge] + row[index[end]] == nearest for row in to_nearest)
    ]
    return rails[Chance(seen.seed, f"rail:{len(track)}").below(len(rails))] if rails else None
