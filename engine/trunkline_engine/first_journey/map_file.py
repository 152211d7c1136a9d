"""First Journey's map files: the cities, the routes and the tickets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Literal, TypeAlias

import networkx

from trunkline_engine.first_journey.board import (
    COLOURS,
    TICKETS_DEALT,
    TICKETS_TO_END,
    TRAINS,
    City,
    CityId,
    FirstJourneyMap,
    Route,
    RouteId,
    Ticket,
)
from trunkline_engine.map_files.cities import CityNames
from trunkline_engine.map_files.rows import Row
from trunkline_engine.map_files.sheet import Heading, Section, Sheet, write_section

_Ends: TypeAlias = tuple[CityId, CityId]
_Graph: TypeAlias = "networkx.Graph[CityId]"

MAX_LENGTH = 8
MAX_COORDINATE = 10_000

_CITIES = Section("cities", ("name", "x", "y", "west or east, if on a coast"), 3, max_rows=60)
_ROUTES = Section("routes", ("from", "to", "length", "colour", "grey, if it is"), 4, max_rows=250)
_TICKETS = Section("tickets", ("from", "to"), 2, max_rows=120)
_COASTS: tuple[Literal["west", "east"], ...] = ("west", "east")


def read(sheet: Sheet, heading: Heading) -> FirstJourneyMap:
    sheet.expect([_CITIES, _ROUTES, _TICKETS])
    names = CityNames()
    cities = _read_cities(sheet, names)
    routes = _read_routes(sheet, names)
    graph: _Graph = networkx.Graph()
    graph.add_nodes_from(names.rows)
    graph.add_weighted_edges_from((*route.between, route.length) for route in routes)
    # A route that could not be read may be the very one that joins things up.
    has_all_routes = len(routes) == sheet.count(_ROUTES)
    if has_all_routes:
        _check_pieces(names, graph)
    tickets = _read_tickets(sheet, names, graph if has_all_routes else None, heading.max_players)
    return FirstJourneyMap(**vars(heading), cities=cities, routes=routes, tickets=tickets)


def write(source: FirstJourneyMap) -> list[str]:
    names = {city.id: city.name for city in source.cities}
    routes = [
        (*map(names.get, route.between), route.length, route.colour, "grey" if route.grey else "")
        for route in source.routes
    ]
    return [
        write_section(_CITIES, [(c.name, c.x, c.y, c.coast or "") for c in source.cities]),
        write_section(_ROUTES, routes),
        write_section(_TICKETS, [[*map(names.get, ticket.between)] for ticket in source.tickets]),
    ]


def _read_cities(sheet: Sheet, names: CityNames) -> tuple[City, ...]:
    cities = []
    occupied: dict[tuple[int, int], Row] = {}
    for row in sheet.rows(_CITIES, misshapen=names.salvage):
        city = names.define(row)
        x, y = (row.number(n, _CITIES.columns[n], -MAX_COORDINATE, MAX_COORDINATE) for n in (1, 2))
        coast = row.word(3, "The coast", _COASTS) if row.has(3) else None
        if x is not None and y is not None and (first := occupied.setdefault((x, y), row)) != row:
            row.complain(f"{first.text(0)}, on line {first.line}, is already at {x}, {y}.")
        cities.append(City(city or "", row.text(0), x or 0, y or 0, coast))
    if len({city.coast for city in cities} - {None}) == 1:
        sheet.problems.add(sheet.line_of(_CITIES), "Mark cities on both coasts, or on neither.")
    return tuple(cities)


def _check_pieces(names: CityNames, graph: _Graph) -> None:
    for piece in sorted(networkx.connected_components(graph), key=len, reverse=True)[1:]:
        cut_off = [city for city in names.rows if city in piece]
        names.rows[cut_off[0]].complain(
            f"The board is in pieces: no route joins {', '.join(map(names.name, cut_off))} to the "
            "main part."
        )


def _read_ends(row: Row, names: CityNames) -> _Ends | None:
    one, other = names.find(row, 0), names.find(row, 1)
    if one and one == other:
        row.complain(f"Both ends are {names.name(one)}.")
    return (one, other) if one and other and one != other else None


def _read_routes(sheet: Sheet, names: CityNames) -> tuple[Route, ...]:
    read = []
    parallel: dict[frozenset[CityId], list[tuple[Row, int | None]]] = {}
    for row in sheet.rows(_ROUTES):
        ends, length = _read_ends(row, names), row.number(2, "The length", 1, MAX_LENGTH)
        colour = row.word(3, "The printed colour, which `| grey` may follow,", COLOURS)
        grey = row.has(4) and row.word(4, "The last cell", ["grey"]) is not None
        if ends is None:
            continue
        earlier = parallel.setdefault(frozenset(ends), [])
        if len(earlier) >= 2:
            lines = f"Lines {earlier[0][0].line} and {earlier[1][0].line}"
            row.complain(f"{lines} already join these cities, and two routes is the most.")
        elif earlier and length and earlier[0][1] not in (None, length):
            row.complain(
                f"A double route's halves must be equally long: see line {earlier[0][0].line}."
            )
        earlier.append((row, length))
        read.append((ends, length or 1, colour or COLOURS[0], grey))

    ids = list(_numbered_ids([ends for ends, *_ in read]))
    halves: dict[frozenset[CityId], list[RouteId]] = {}
    for id_, (ends, *_) in zip(ids, read, strict=True):
        halves.setdefault(frozenset(ends), []).append(id_)
    twins = {one: other for pair in halves.values() for one, other in permutations(pair, 2)}
    return tuple(Route(id_, *route, twins.get(id_)) for id_, route in zip(ids, read, strict=True))


def _read_tickets(
    sheet: Sheet, names: CityNames, graph: "_Graph | None", max_players: int
) -> tuple[Ticket, ...]:
    count = sheet.count(_TICKETS)
    # Enough for one player to reach six while the others hold what they were dealt.
    needed = TICKETS_TO_END + TICKETS_DEALT * (max_players - 1)
    if count < needed:
        or_fewer = ", or lower `max players:`" if max_players > 2 else ""
        sheet.problems.add(
            sheet.line_of(_TICKETS),
            f"Too few tickets: {max_players} players need {needed}, and there are {count}. "
            f"Add more{or_fewer}.",
        )
    read = []
    for row in sheet.rows(_TICKETS):
        if ends := _read_ends(row, names):
            read.append(ends)
        if ends and graph is not None:
            trains = networkx.single_source_dijkstra_path_length(graph, ends[0]).get(ends[1])
            if trains is None:
                row.complain("This ticket cannot be built: no routes join its cities.")
            elif trains > TRAINS:
                row.complain(f"This ticket cannot be built: it takes {trains} of {TRAINS} trains.")
    return tuple(map(Ticket, _numbered_ids(read), read))


def _numbered_ids(pairs: Sequence[_Ends]) -> Iterator[str]:
    """`calgary_helena`, or `calgary_helena_1` and `_2` for a pair that comes more than once."""
    stems = ["_".join(sorted(pair)) for pair in pairs]
    totals, seen = Counter(stems), Counter[str]()
    for stem in stems:
        seen[stem] += 1
        yield f"{stem}_{seen[stem]}" if totals[stem] > 1 else stem
