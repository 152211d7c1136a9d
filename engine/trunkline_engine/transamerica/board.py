"""The triangular grid and its cities."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Struct

from trunkline_engine.described import doc
from trunkline_engine.title import Map

Point: TypeAlias = str
Edge: TypeAlias = tuple[Point, Point]
CityId: TypeAlias = str
# A bit for each point or edge of a board. The lowest is the first in the map's order.
PointSet: TypeAlias = int
EdgeSet: TypeAlias = int

PLAIN_COST = 1
COSTLY_COST = 2


class CityColour(StrEnum):
    """A player is dealt one city of each."""

    BLUE = "blue"
    GREEN = "green"
    ORANGE = "orange"
    RED = "red"
    YELLOW = "yellow"


class MapPoint(Struct, frozen=True):
    """A point of the grid. Neighbours are 1 apart, and y points down."""

    id: Point
    x: float
    y: float


class MapEdge(Struct, frozen=True):
    """A place for a rail."""

    between: Edge
    cost: Annotated[int, doc("1, or 2 over a river or a mountain.")]


class MapCity(Struct, frozen=True):
    """A city that can be dealt."""

    id: CityId
    name: str
    colour: CityColour
    point: Point
    min_players: Annotated[int, doc("Smaller tables leave this city out.")]


class TransAmericaMap(Map, frozen=True, tag="transamerica"):
    """A TransAmerica board."""

    points: tuple[MapPoint, ...]
    edges: tuple[MapEdge, ...]
    cities: tuple[MapCity, ...]


class Board:
    """A map, indexed for play. Edges are always spelled as the map spells them."""

    def __init__(self, source: TransAmericaMap) -> None:
        self.places = {point.id: (point.x, point.y) for point in source.points}
        self.points = tuple(self.places)
        self.costs = {edge.between: edge.cost for edge in source.edges}
        self.cities = {city.id: city for city in source.cities}
        self._exits: dict[Point, dict[Point, Edge]] = {point: {} for point in self.points}
        for edge in self.costs:
            one, other = edge
            self._exits[one][other] = self._exits[other][one] = edge
        self.point_bits = {point: 1 << number for number, point in enumerate(self.points)}
        self.edge_bits = {edge: 1 << number for number, edge in enumerate(self.costs)}
        self.plain_edges = self.edge_set(e for e in self.costs if self.costs[e] == PLAIN_COST)
        self.edges_at = {point: self.edge_set(to.values()) for point, to in self._exits.items()}

    def edge_set(self, edges: Iterable[Edge]) -> EdgeSet:
        return sum(map(self.edge_bits.__getitem__, set(edges)))

    def has_point(self, point: Point) -> bool:
        return point in self._exits

    def edge_between(self, one: Point, other: Point) -> Edge | None:
        return self._exits.get(one, {}).get(other)

    def exits(self, point: Point) -> Iterator[tuple[Point, Edge]]:
        """Each neighbour of the point, with the edge that leads there."""
        return iter(self._exits[point].items())

    def cost_of(self, edges: Iterable[Edge]) -> int:
        return sum(self.costs[edge] for edge in edges)

    def points_of(self, cities: Iterable[CityId]) -> list[Point]:
        return [self.cities[city].point for city in cities]
