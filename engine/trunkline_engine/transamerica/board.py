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
        self._edges_at: dict[Point, dict[Point, Edge]] = {point: {} for point in self.points}
        for edge in self.costs:
            one, other = edge
            self._edges_at[one][other] = self._edges_at[other][one] = edge

    def has_point(self, point: Point) -> bool:
        return point in self._edges_at

    def edge_between(self, one: Point, other: Point) -> Edge | None:
        return self._edges_at.get(one, {}).get(other)

    def exits(self, point: Point) -> Iterator[tuple[Point, Edge]]:
        """Each neighbour of the point, with the edge that leads there."""
        return iter(self._edges_at[point].items())

    def cost_of(self, edges: Iterable[Edge]) -> int:
        return sum(self.costs[edge] for edge in edges)

    def points_of(self, cities: Iterable[CityId]) -> list[Point]:
        return [self.cities[city].point for city in cities]
