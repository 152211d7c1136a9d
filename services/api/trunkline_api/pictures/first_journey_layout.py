"""Where everything goes in the picture of a First Journey map."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from trunkline_api.pictures.labels import Box, Label, Labeller
from trunkline_api.pictures.page import CityNames
from trunkline_api.pictures.projection import Projection, project
from trunkline_api.pictures.svg import Spot
from trunkline_engine.first_journey.board import Board, Route, RouteId

CITY_RADIUS = 14
BADGE_RADIUS = 14
TRACK_WIDTH = 14
_HALF_PITCH = TRACK_WIDTH / 2 + 2


class Layout(NamedTuple):
    projection: Projection
    tracks: dict[RouteId, tuple[Spot, Spot]]
    labels: dict[str, Label]
    # Where each route's owner is shown.
    badges: dict[RouteId, Spot]
    coast: list[Spot]


@lru_cache(maxsize=16)
def lay_out(board: Board, names: CityNames = ()) -> Layout:
    # A phone has height to spare, and the names need room between the routes.
    projection = project({c.id: (c.x, c.y) for c in board.cities.values()}, margin=80, stretch=1.45)
    tracks = {route.id: _track(board, route, projection.spots) for route in board.routes.values()}
    track_spots = [along(track, step / 16) for track in tracks.values() for step in range(17)]
    theirs = dict(names)
    cities = {
        c.id: (theirs.get(c.name, c.name), projection.spots[c.id]) for c in board.cities.values()
    }
    labeller = Labeller(cities, 25, CITY_RADIUS + 5, projection.bounds, track_spots)
    badges = _place_badges(board, tracks, [label.box for label in labeller.labels.values()])
    return Layout(
        projection, tracks, labeller.labels, badges, _hull(list(projection.spots.values()))
    )


def _track(board: Board, route: Route, spots: Mapping[str, Spot]) -> tuple[Spot, Spot]:
    """From city to city, less room at both ends. A double route's halves lie side by side."""
    one, other = sorted(route.between)
    (x0, y0), (x1, y1) = spots[one], spots[other]
    length = math.hypot(x1 - x0, y1 - y0)
    side = 0 if route.twin is None else _HALF_PITCH * (1 if route.id < route.twin else -1)
    dx, dy = side * (y0 - y1) / length, side * (x1 - x0) / length
    whole = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy)
    start, end = (min(0.3, _clearance(board, route, city, spots) / length) for city in (one, other))
    return along(whole, start), along(whole, 1 - end)


def _clearance(board: Board, route: Route, city: str, spots: Mapping[str, Spot]) -> float:
    """How far from the city a route must begin, so as not to touch one at a narrow angle to it."""

    def bearing(leaving: Route) -> float:
        (x0, y0), (x1, y1) = spots[city], spots[next(c for c in leaving.between if c != city)]
        return math.atan2(y1 - y0, x1 - x0)

    clearance = 1.7 * CITY_RADIUS
    for near in board.routes.values():
        if city in near.between and route.id not in (near.id, near.twin):
            angle = abs(math.remainder(bearing(near) - bearing(route), math.tau))
            width = _HALF_PITCH * (2 + bool(route.twin) + bool(near.twin))
            clearance = max(clearance, width / 2 / math.tan(max(angle, 0.1) / 2))
    return clearance


def along(track: tuple[Spot, Spot], share: float) -> Spot:
    (x0, y0), (x1, y1) = track
    return x0 + share * (x1 - x0), y0 + share * (y1 - y0)


def _hull(spots: list[Spot]) -> list[Spot]:
    def half(ordered: list[Spot]) -> list[Spot]:
        chain: list[Spot] = []
        for x, y in ordered:
            while len(chain) > 1:
                (x0, y0), (x1, y1) = chain[-2:]
                if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    return half(sorted(spots)) + half(sorted(spots, reverse=True))


def _place_badges(
    board: Board, tracks: Mapping[RouteId, tuple[Spot, Spot]], labels: Sequence[Box]
) -> dict[RouteId, Spot]:
    """Near each route's middle and leaning off its twin, but clear of names and of its twin's."""
    badges: dict[RouteId, Spot] = {}

    def crowding(spot: Spot, twin: RouteId | None) -> float:
        gaps = [box.distance_to(spot) - BADGE_RADIUS for box in labels]
        if twin in badges:
            gaps.append((math.dist(spot, badges[twin]) - 2 * BADGE_RADIUS) / 4)
        return -sum(gap for gap in gaps if gap < 0)

    for route in board.routes.values():
        places = [
            along(
                (along(tracks[route.twin or route.id], share), along(tracks[route.id], share)), lean
            )
            for lean in (1.35, 1, 0.8)
            for share in (0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95)
        ]
        crowded = {place: crowding(place, route.twin) for place in places}
        badges[route.id] = min(crowded, key=crowded.__getitem__)
    return badges
