"""Maps as people write them: TOML that lists the grid's rows, the cities and the costly edges."""

import math
import re
from collections.abc import Iterator
from importlib import resources

import msgspec

from trunkline_engine.errors import InvalidInput
from trunkline_engine.transamerica.board import (
    COSTLY_COST,
    PLAIN_COST,
    CityColour,
    Edge,
    MapCity,
    MapEdge,
    MapPoint,
    Point,
    TransAmericaMap,
)

_ROW_HEIGHT = math.sqrt(3) / 2
_FORWARD_STEPS = ((1, 0), (0, 1), (-1, 1))


class _Row(msgspec.Struct, forbid_unknown_fields=True):
    r: int
    first_q: int
    last_q: int


class _City(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    at: Point
    min_players: int = 2


class _MapFile(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    rows: list[_Row]
    costly_edges: dict[Point, list[Point]]
    cities: dict[CityColour, list[_City]]


def built_in_maps() -> list[TransAmericaMap]:
    files = sorted((resources.files(__package__) / "maps").iterdir(), key=lambda file: file.name)
    return [read_map(file.name.removesuffix(".toml"), file.read_text("utf-8")) for file in files]


def read_map(key: str, text: str) -> TransAmericaMap:
    source = msgspec.toml.decode(text, type=_MapFile)
    cells = sorted((row.r, q) for row in source.rows for q in range(row.first_q, row.last_q + 1))
    points = {
        f"{q},{r}": MapPoint(f"{q},{r}", q + r / 2, round(r * _ROW_HEIGHT, 4)) for r, q in cells
    }
    edges = [
        (f"{q},{r}", neighbour)
        for r, q in cells
        for step_q, step_r in _FORWARD_STEPS
        if (neighbour := f"{q + step_q},{r + step_r}") in points
    ]
    if problems := dict(_problems(source, edges)):
        raise InvalidInput(problems)
    costly = {
        frozenset((one, other)) for one, others in source.costly_edges.items() for other in others
    }
    return TransAmericaMap(
        key=key,
        name=source.name,
        points=tuple(points.values()),
        edges=tuple(
            MapEdge(edge, COSTLY_COST if frozenset(edge) in costly else PLAIN_COST)
            for edge in edges
        ),
        cities=tuple(
            MapCity(_city_id(city.name), city.name, colour, city.at, city.min_players)
            for colour, cities in source.cities.items()
            for city in cities
        ),
    )


def _city_id(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold()))


def _problems(source: _MapFile, edges: list[Edge]) -> Iterator[tuple[str, str]]:
    # Imported here because the API loads this module, but never reads a map file.
    import networkx

    grid: networkx.Graph[Point] = networkx.Graph(edges)
    if (pieces := networkx.number_connected_components(grid)) != 1:
        yield "rows", f"The board is in {pieces} pieces."
    for one, others in source.costly_edges.items():
        if strays := [other for other in others if not grid.has_edge(one, other)]:
            yield f"costly_edges.{one}", f"No edge leads from here to {' or '.join(strays)}."
    for colour, cities in source.cities.items():
        for city in cities:
            if city.at not in grid:
                yield f"cities.{colour}.{city.name}", f"{city.at} is not on the board."
