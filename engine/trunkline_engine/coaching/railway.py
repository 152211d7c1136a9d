"""One seat's railway in TransAmerica, as it would be after a turn."""

from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property
from typing import TypeAlias

from trunkline_engine.actions import Action
from trunkline_engine.bots.situation import Situation
from trunkline_engine.networks import Networks
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.actions import PlaceMarker, PlaceRail
from trunkline_engine.transamerica.board import Board, CityId, Edge, Point
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.options import TransAmericaOptions
from trunkline_engine.transamerica.steiner import cheapest_tree
from trunkline_engine.transamerica.view import TransAmericaView

Seen: TypeAlias = Situation[TransAmericaOptions, Board, TransAmericaView]


class Railway:
    """The seat's marker must be down, or be placed by the turn."""

    def __init__(self, seen: Seen, turn: Sequence[Action] = ()) -> None:
        view, supply = seen.view, seen.table.options.track_supply
        self._board, self._cities = seen.table.board, view.my_cities
        placed = (action.point for action in turn if isinstance(action, PlaceMarker))
        marker = next(placed, view.markers[seen.seat])
        assert marker is not None
        self.marker = marker
        self.rivals = {s: at for s, at in enumerate(view.markers) if at and s != seen.seat}
        ends = (action.edge for action in turn if isinstance(action, PlaceRail))
        laid = [edge for pair in ends if (edge := self._board.edge_between(*pair))]
        # The round ends with the supply's last rail, whatever else was sent.
        self.laid = laid[: supply and supply - len(view.rails)]
        self._track = [rail.edge for rail in view.rails] + self.laid
        self._networks = Networks(self._track)
        self.points = self._networks.around(marker)

    @cached_property
    def costs(self) -> dict[CityId, int]:
        """Of reaching each of its cities, with every rail on the board free."""
        return self._costs_by(self._distances)

    def costs_alone(self, further: Sequence[Edge] = ()) -> dict[CityId, int]:
        """The same, if the rails that it has yet to link up with were not there."""
        return self._costs_by(Distances(self._board, [*self._rails_at(self.points), *further]))

    @property
    def joins_all(self) -> bool:
        return self._networks.join(self._board.points_of(self._cities))

    @cached_property
    def missing(self) -> int:
        """The points that it would lose if the round ended now."""
        ends = [self.marker, *self._board.points_of(self._cities)]
        return 0 if self.joins_all else self.cost_of_joining(ends)

    def cost_of_joining(self, points: Sequence[Point]) -> int:
        return self._board.cost_of(cheapest_tree(self._distances, points))

    def cost_to(self, point: Point) -> int:
        index = self._distances.index
        return int(self._distances.matrix[index[self.marker], index[point]])

    def is_linked_with(self, rival: Seat) -> bool:
        return self.rivals[rival] in self.points

    def has_a_rival_at(self, city: CityId) -> bool:
        network = self._networks.around(self._board.cities[city].point)
        return not network.isdisjoint(self.rivals.values())

    def rails_open_to(self, rival: Seat) -> int:
        return len(self._rails_at(self._networks.around(self.rivals[rival])))

    def rails_within(self, budget: int) -> Iterable[Edge]:
        track = set(self._track)
        return (
            edge
            for edge, cost in self._board.costs.items()
            if cost <= budget and edge not in track and not self.points.isdisjoint(edge)
        )

    @cached_property
    def _distances(self) -> Distances:
        return Distances(self._board, self._track)

    def _costs_by(self, distances: Distances) -> dict[CityId, int]:
        index, cities = distances.index, self._board.cities
        from_here = distances.matrix[index[self.marker]]
        return {city: int(from_here[index[cities[city].point]]) for city in self._cities}

    def _rails_at(self, network: AbstractSet[Point]) -> list[Edge]:
        return [edge for edge in self._track if edge[0] in network]
