"""TransAmerica's `normal` bot, which builds along its cheapest tree and ignores its rivals."""

from typing import TypeAlias

from trunkline_engine.bots.situation import Situation
from trunkline_engine.chance import Chance
from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.actions import (
    CompleteForMe,
    ConfirmRound,
    EndTurn,
    PlaceMarker,
    PlaceRail,
    TransAmericaAction,
)
from trunkline_engine.transamerica.board import Board, Point
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.options import TransAmericaOptions
from trunkline_engine.transamerica.state import Phase
from trunkline_engine.transamerica.steiner import cheapest_tree
from trunkline_engine.transamerica.view import TransAmericaView

_Situation: TypeAlias = Situation[TransAmericaOptions, Board, TransAmericaView]


def choose_turn(situation: _Situation) -> list[TransAmericaAction]:
    match situation.view.phase:
        case Phase.MARKERS:
            return [PlaceMarker(_choose_marker(situation))]
        case Phase.BUILDING:
            return _choose_rails(situation)
        case Phase.COMPLETING:
            return [CompleteForMe()]
        case _:
            return [ConfirmRound()]


def _choose_marker(situation: _Situation) -> Point:
    """The free point nearest to the tree, and of those the most central."""
    board, view = situation.table.board, situation.view
    distances = Distances(board, rails=())
    cities = board.points_of(view.my_cities)
    on_tree = {point for edge in cheapest_tree(distances, cities) for point in edge}
    to_tree = distances.matrix[[distances.index[point] for point in on_tree]].min(axis=0)
    to_cities = distances.matrix[[distances.index[city] for city in cities]].sum(axis=0)
    return min(
        (point for point in board.points if point not in view.markers),
        key=lambda point: (to_tree[distances.index[point]], to_cities[distances.index[point]]),
    )


def _choose_rails(situation: _Situation) -> list[TransAmericaAction]:
    board, view = situation.table.board, situation.view
    marker = view.markers[situation.seat]
    assert marker is not None
    track = [rail.edge for rail in view.rails]
    tree = cheapest_tree(Distances(board, track), [marker, *board.points_of(view.my_cities)])
    tree = Chance(situation.seed, "rails").shuffled(tree)
    # Costly rails go first: they always use a whole budget, and so waste none of it.
    tree.sort(key=lambda edge: -board.costs[edge])

    networks = Networks(track)
    budget = view.budget
    turn: list[TransAmericaAction] = []
    while budget:
        network = networks.around(marker)
        edge = next(
            (e for e in tree if board.costs[e] <= budget and not network.isdisjoint(e)), None
        )
        if edge is None:
            return [*turn, EndTurn()]
        turn.append(PlaceRail(edge))
        tree.remove(edge)
        networks.add(edge)
        budget -= board.costs[edge]
    return turn
