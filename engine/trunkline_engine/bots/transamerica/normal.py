"""TransAmerica's `normal` bot, which builds along its cheapest tree and ignores its rivals."""

from trunkline_engine.bots.transamerica.simple_turns import Seen, Turn, own_marker, take_turn
from trunkline_engine.chance import Chance
from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.board import Edge, Point
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.steiner import cheapest_tree


def choose_turn(seen: Seen) -> Turn:
    return take_turn(seen, _choose_marker, _choose_rail)


def _choose_marker(seen: Seen) -> Point:
    """The free point nearest to the tree, and of those the most central."""
    board, view = seen.table.board, seen.view
    distances = Distances(board, rails=())
    cities = board.points_of(view.my_cities)
    on_tree = {point for edge in cheapest_tree(distances, cities) for point in edge}
    to_tree = distances.matrix[[distances.index[point] for point in on_tree]].min(axis=0)
    to_cities = distances.matrix[[distances.index[city] for city in cities]].sum(axis=0)
    return min(
        (point for point in board.points if point not in view.markers),
        key=lambda point: (to_tree[distances.index[point]], to_cities[distances.index[point]]),
    )


def _choose_rail(seen: Seen, track: list[Edge], budget: int) -> Edge | None:
    """Of the tree's rails that it can lay now, the one that ends nearest to a city it lacks."""
    board, marker = seen.table.board, own_marker(seen)
    distances, network = Distances(board, track), Networks(track).around(marker)
    lacking = [city for city in board.points_of(seen.view.my_cities) if city not in network]
    if not lacking:
        return None
    tree = Chance(seen.seed, f"rail:{len(track)}").shuffled(
        cheapest_tree(distances, [marker, *lacking])
    )
    to_a_city = distances.matrix[[distances.index[city] for city in lacking]].min(axis=0)
    ways = {
        edge: board.costs[edge] + to_a_city[distances.index[end]]
        for edge in tree
        if board.costs[edge] <= budget and not network.isdisjoint(edge)
        for end in set(edge) - network
    }
    return min(ways, key=ways.__getitem__, default=None)
