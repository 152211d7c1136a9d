"""TransAmerica's map files: the grid's rows, the cities and the costly edges."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

import networkx

from trunkline_engine.map_files.cities import CityNames
from trunkline_engine.map_files.rows import Row, whole_number
from trunkline_engine.map_files.sheet import Heading, Section, Sheet, write_section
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

_Grid: TypeAlias = "networkx.Graph[Point]"

# Scoring grows with the square of this.
MAX_POINTS = 600
MAX_COORDINATE = 100

_ROWS = Section("rows", ("r", "first q", "last q"), 3, max_rows=MAX_POINTS)
_CITIES = Section("cities", ("name", "colour", "point", "fewest players, if over 2"), 3, 100)
_COSTLY = Section(
    "costly edges", ("point", "a neighbour that costs 2", *["another"] * 5), 2, 3 * MAX_POINTS
)

_ROW_HEIGHT = math.sqrt(3) / 2
_FORWARD_STEPS = ((1, 0), (0, 1), (-1, 1))


def read(sheet: Sheet, heading: Heading) -> TransAmericaMap:
    sheet.expect([_ROWS, _CITIES, _COSTLY])
    cells = _read_cells(sheet)
    points = {
        f"{q},{r}": MapPoint(f"{q},{r}", q + r / 2, round(r * _ROW_HEIGHT, 4)) for r, q in cells
    }
    edges: list[Edge] = [
        (f"{q},{r}", neighbour)
        for r, q in cells
        for step_q, step_r in _FORWARD_STEPS
        if (neighbour := f"{q + step_q},{r + step_r}") in points
    ]
    grid: _Grid = networkx.Graph(edges)
    grid.add_nodes_from(points)
    for piece in sorted(networkx.connected_components(grid), key=len, reverse=True)[1:]:
        r, q = next(cell for cell, point in zip(cells, points, strict=True) if point in piece)
        cells[r, q].complain(f"The board is in pieces: no edge joins {q},{r} to the main part.")
    costly = set(_read_costly_edges(sheet, grid))
    return TransAmericaMap(
        **vars(heading),
        points=tuple(points.values()),
        edges=tuple(
            MapEdge(edge, COSTLY_COST if frozenset(edge) in costly else PLAIN_COST)
            for edge in edges
        ),
        cities=_read_cities(sheet, grid, heading.max_players),
    )


def write(source: TransAmericaMap) -> list[str]:
    rows: list[list[int]] = []
    for point in source.points:
        r = round(point.y / _ROW_HEIGHT)
        q = round(point.x - r / 2)
        if rows and (rows[-1][0], rows[-1][2]) == (r, q - 1):
            rows[-1][2] = q
        else:
            rows.append([r, q, q])
    cities = [
        (city.name, city.colour, city.point, city.min_players if city.min_players > 2 else "")
        for city in source.cities
    ]
    costly = (edge.between for edge in source.edges if edge.cost == COSTLY_COST)
    crossings = [
        (point, *(other for _, other in edges))
        for point, edges in groupby(costly, key=lambda edge: edge[0])
    ]
    return [
        write_section(_ROWS, rows),
        write_section(_CITIES, cities),
        write_section(_COSTLY._replace(columns=(*_COSTLY.columns[:2], "...")), crossings),
    ]


def _read_cells(sheet: Sheet) -> dict[tuple[int, int], Row]:
    """Each (r, q) in reading order, with the line that gave it."""
    cells: dict[tuple[int, int], Row] = {}
    for row in sheet.rows(_ROWS):
        r, first, last = (
            row.number(column, what, -MAX_COORDINATE, MAX_COORDINATE)
            for column, what in enumerate(_ROWS.columns)
        )
        if r is None or first is None or last is None:
            continue
        if first > last:
            row.complain(f"The first q, {first}, is greater than the last, {last}.")
        cells |= {(r, q): row for q in range(first, last + 1)}
        if len(cells) > MAX_POINTS:
            sheet.problems.stop(row.line, f"A board may have {MAX_POINTS} points.")
    if not cells:
        sheet.problems.add(sheet.line_of(_ROWS), "The board has no points. List them in [rows].")
    return dict(sorted(cells.items()))


def _read_point(row: Row, column: int, grid: _Grid) -> Point | None:
    coordinates = [whole_number(part) for part in row.text(column).split(",")]
    if len(coordinates) != 2 or None in coordinates:
        row.complain(f"A point is written like 3,4 and not {row.quoted(column)}.")
    elif (point := "{},{}".format(*coordinates)) in grid:
        return point
    elif grid:
        row.complain(f"{point} is not on the board.")
    return None


def _read_costly_edges(sheet: Sheet, grid: _Grid) -> Iterator[frozenset[Point]]:
    for row in sheet.rows(_COSTLY):
        point, *others = (_read_point(row, column, grid) for column in range(len(row.cells)))
        for other in others:
            if point and other and grid.has_edge(point, other):
                yield frozenset((point, other))
            elif point and other:
                row.complain(f"{point} and {other} are not neighbours.")


def _read_cities(sheet: Sheet, grid: _Grid, max_players: int) -> tuple[MapCity, ...]:
    names = CityNames()
    cities = []
    occupied: dict[Point, Row] = {}
    for row in sheet.rows(_CITIES):
        city, colour = names.define(row), row.word(1, "The colour", list(CityColour))
        point = _read_point(row, 2, grid)
        min_players = row.number(3, "The fewest players", 2, 6) if row.has(3) else 2
        if point and (first := occupied.setdefault(point, row)) is not row:
            row.complain(f"{first.text(0)}, on line {first.line}, is already at {point}.")
        if colour:
            cities.append(MapCity(city or "", row.text(0), colour, point or "", min_players or 2))
    for shortage in _shortages(cities, max_players):
        sheet.problems.add(sheet.line_of(_CITIES), shortage)
    return tuple(cities)


def _shortages(cities: Sequence[MapCity], max_players: int) -> Iterator[str]:
    for colour in CityColour:
        for players in range(2, max_players + 1):
            in_play = sum(c.colour is colour and c.min_players <= players for c in cities)
            if in_play < players:
                or_fewer = f", or set `max players: {players - 1}`" if players > 2 else ""
                yield (
                    f"Too few {colour} cities: {players} players need {players}, and would have "
                    f"{in_play}. Add more{or_fewer}."
                )
                break
