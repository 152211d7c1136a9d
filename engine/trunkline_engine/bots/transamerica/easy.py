"""TransAmerica's `easy` bot. It goes to its cities in the order dealt, and sometimes strays."""

from trunkline_engine.bots.transamerica.simple_turns import Seen, Turn, own_marker, take_turn
from trunkline_engine.chance import Chance
from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.board import Edge, Point
from trunkline_engine.transamerica.distances import Distances

_STRAYS_ONCE_IN = 8


def choose_turn(seen: Seen) -> Turn:
    return take_turn(seen, _one_of_its_cities, _towards_the_next_city)


def _one_of_its_cities(seen: Seen) -> Point:
    board = seen.table.board
    cities = Chance(seen.seed, "marker").shuffled(board.points_of(seen.view.my_cities))
    return next(point for point in (*cities, *board.points) if point not in seen.view.markers)


def _towards_the_next_city(seen: Seen, track: list[Edge], budget: int) -> Edge | None:
    board, marker = seen.table.board, own_marker(seen)
    distances, network = Distances(board, track), Networks(track).around(marker)
    city = next((c for c in board.points_of(seen.view.my_cities) if c not in network), None)
    if city is None:
        return None
    edge = distances.cheapest_path(distances.index[marker], distances.index[city])[0]
    chance = Chance(seen.seed, f"rail:{len(track)}")
    if chance.below(_STRAYS_ONCE_IN) == 0:
        (start,) = network & set(edge)
        edge = chance.shuffled(way for end, way in board.exits(start) if end not in network)[0]
    return edge if board.costs[edge] <= budget else None
