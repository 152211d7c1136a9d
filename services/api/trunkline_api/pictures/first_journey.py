"""First Journey's board, and the viewer's cards and tickets."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from trunkline_api.pictures import palette, svg
from trunkline_api.pictures.labels import Label, Labeller
from trunkline_api.pictures.page import LINE, MARGIN, TEXT_SIZE, Page, badge
from trunkline_api.pictures.projection import WIDTH, Projection, project
from trunkline_api.pictures.svg import Spot
from trunkline_core.games.views import Scene
from trunkline_engine.first_journey.board import Board, Card, Route, RouteId, TicketId
from trunkline_engine.first_journey.claims import owners_of
from trunkline_engine.first_journey.state import Phase
from trunkline_engine.first_journey.view import FirstJourneyView

# A fill, and the colour of writing on it.
_CARD_COLOURS = {
    Card.RED: ("#e03a32", "#fff"),
    Card.BLUE: ("#3486e8", "#fff"),
    Card.GREEN: ("#35a64b", "#fff"),
    Card.YELLOW: ("#ffd91a", palette.INK),
    Card.BLACK: ("#2b2b30", "#fff"),
    Card.WHITE: ("#fff", palette.INK),
    Card.LOCOMOTIVE: ("#d9c7f2", palette.INK),
}
_GREY = "#a9adb3"
_CITY_RADIUS = 14
_TRACK_WIDTH = 14
_HALF_PITCH = _TRACK_WIDTH / 2 + 2


class _Layout(NamedTuple):
    projection: Projection
    tracks: dict[RouteId, tuple[Spot, Spot]]
    labels: dict[str, Label]


def draw(scene: Scene) -> bytes:
    board: Board = scene.table.board
    view = scene.view
    assert isinstance(view, FirstJourneyView | None)
    layout = _layout(board)
    page = Page(scene, _status(view))
    canvas = page.board(layout.projection.bounds.bottom)
    _draw_land(canvas, board, layout)
    owners = owners_of(view.claims) if view else {}
    for route in board.routes.values():
        if route.id not in owners:
            is_grey = route.grey and scene.table.options.grey_routes
            colour = _GREY if is_grey else _CARD_COLOURS[route.colour][0]
            _draw_spaces(canvas, route, layout.tracks[route.id], colour)
    _draw_claims(canvas, board, owners, layout)
    _draw_cities(canvas, board, view, layout, scene.table.options.coast_to_coast != "off")
    page.players(
        [str(score) for score in view.scores] if view else [], _details(view) if view else []
    )
    if view and scene.you is not None:
        _list_cards(page, view)
        _list_tickets(page, board, "Your tickets", view.my_tickets)
        _list_tickets(page, board, "Tickets on offer", view.my_offered_tickets)
    return page.finished()


@lru_cache(maxsize=16)
def _layout(board: Board) -> _Layout:
    # A phone has height to spare, and the names need room between the routes.
    projection = project({c.id: (c.x, c.y) for c in board.cities.values()}, margin=80, stretch=1.45)
    tracks = {route.id: _track(board, route, projection.spots) for route in board.routes.values()}
    track_spots = [_along(track, step / 16) for track in tracks.values() for step in range(17)]
    cities = {city.id: (city.name, projection.spots[city.id]) for city in board.cities.values()}
    labeller = Labeller(cities, 25, _CITY_RADIUS + 5, projection.bounds, track_spots)
    return _Layout(projection, tracks, labeller.labels)


def _track(board: Board, route: Route, spots: Mapping[str, Spot]) -> tuple[Spot, Spot]:
    """From city to city, less room at both ends. A double route's halves lie side by side."""
    one, other = sorted(route.between)
    (x0, y0), (x1, y1) = spots[one], spots[other]
    length = math.hypot(x1 - x0, y1 - y0)
    side = 0 if route.twin is None else _HALF_PITCH * (1 if route.id < route.twin else -1)
    dx, dy = side * (y0 - y1) / length, side * (x1 - x0) / length
    whole = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy)
    start, end = (min(0.3, _clearance(board, route, city, spots) / length) for city in (one, other))
    return _along(whole, start), _along(whole, 1 - end)


def _clearance(board: Board, route: Route, city: str, spots: Mapping[str, Spot]) -> float:
    """How far from the city a route must begin, so as not to touch one at a narrow angle to it."""

    def bearing(leaving: Route) -> float:
        (x0, y0), (x1, y1) = spots[city], spots[next(c for c in leaving.between if c != city)]
        return math.atan2(y1 - y0, x1 - x0)

    clearance = 1.7 * _CITY_RADIUS
    for near in board.routes.values():
        if city in near.between and route.id not in (near.id, near.twin):
            angle = abs(math.remainder(bearing(near) - bearing(route), math.tau))
            width = _HALF_PITCH * (2 + bool(route.twin) + bool(near.twin))
            clearance = max(clearance, width / 2 / math.tan(max(angle, 0.1) / 2))
    return clearance


def _along(track: tuple[Spot, Spot], share: float) -> Spot:
    (x0, y0), (x1, y1) = track
    return x0 + share * (x1 - x0), y0 + share * (y1 - y0)


def _draw_land(canvas: Element, board: Board, layout: _Layout) -> None:
    spots = layout.projection.spots
    links = [(spots[route.between[0]], spots[route.between[1]]) for route in board.routes.values()]
    outline = " ".join(f"{x:.0f},{y:.0f}" for x, y in _hull(list(spots.values())))
    for colour, width in ((palette.SHORE, 116), (palette.LAND, 102)):
        svg.add(canvas, "polygon", points=outline, fill=colour, stroke=colour, stroke_width=width)
    svg.lines(canvas, links, "#e2d7b9", 5)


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


def _draw_spaces(canvas: Element, route: Route, track: tuple[Spot, Spot], colour: str) -> None:
    """One space for each train, so that its length can be counted."""
    span = math.dist(*track)
    for paint, width, gap in ((palette.INK, _TRACK_WIDTH, 2.2), (colour, _TRACK_WIDTH - 3, 3.7)):
        inset = min(gap / span, 0.2 / route.length)
        spaces = [
            (_along(track, n / route.length + inset), _along(track, (n + 1) / route.length - inset))
            for n in range(route.length)
        ]
        svg.lines(canvas, spaces, paint, width, stroke_linecap="butt")


def _draw_claims(
    canvas: Element, board: Board, owners: dict[RouteId, int], layout: _Layout
) -> None:
    for route, seat in owners.items():
        svg.lines(canvas, [layout.tracks[route]], palette.SEATS[seat], _TRACK_WIDTH + 2)
    for route, seat in owners.items():
        twin = board.routes[route].twin
        # Apart from the other half's, if that is claimed too.
        share = 0.5 if twin not in owners else 0.27 if route < twin else 0.73
        here, beside = (_along(layout.tracks[half], share) for half in (route, twin or route))
        badge(canvas, seat, _along((beside, here), 1.4), 15)  # Leaning off the other half.


def _draw_cities(
    canvas: Element, board: Board, view: FirstJourneyView | None, layout: _Layout, coasts: bool
) -> None:
    wanted = {city for t in (view.my_tickets if view else ()) for city in board.tickets[t].between}
    for city in board.cities.values():
        at = layout.projection.spots[city.id]
        fill = palette.HIGHLIGHT if city.id in wanted else palette.PAPER
        svg.disc(canvas, at, _CITY_RADIUS, fill, stroke=palette.INK, stroke_width=4)
        if coasts and city.coast:
            svg.text(canvas, city.coast[0].upper(), at, 17, palette.INK, "middle")
    for city_id, label in layout.labels.items():
        label.draw(canvas, highlighted=city_id in wanted)


def _status(view: FirstJourneyView | None) -> str:
    if view is None:
        return "Waiting for players"
    if view.phase in (Phase.SCORING, Phase.OVER):
        return "Game over"
    return f"Left: {view.deck_count + view.discard_count} cards, {view.ticket_deck_count} tickets"


def _details(view: FirstJourneyView) -> list[str]:
    def detail(seat: int) -> str:
        parts = [f"trains {view.trains_left[seat]}"]
        if view.longest_routes:
            parts.append(f"longest route {view.longest_routes[seat]}")
        else:
            parts += [f"cards {view.card_counts[seat]}", f"tickets {view.ticket_counts[seat]}"]
        return ", ".join(parts + ["coasts"] * view.coast_bonus[seat])

    return [detail(seat) for seat in range(len(view.scores))]


def _list_cards(page: Page, view: FirstJourneyView) -> None:
    page.heading("Your cards" if view.my_hand else "You have no cards")
    band, pitch = page.band(64 if view.my_hand else 0), (WIDTH - 2 * MARGIN + 10) / len(Card)
    for place, (card, count) in enumerate(view.my_hand.items()):
        left, (fill, ink) = MARGIN + place * pitch, _CARD_COLOURS[card]
        frame = {"x": left, "y": 6, "width": pitch - 10, "height": 52}
        svg.add(band, "rect", **frame, rx=9, fill=fill, stroke=palette.INK, stroke_width=2)
        words = f"{count} {'wild' if card is Card.LOCOMOTIVE else card}"
        svg.text(band, words, (left + pitch / 2 - 5, 32), 26, ink, "middle", room=pitch - 22)


def _list_tickets(page: Page, board: Board, heading: str, tickets: Sequence[TicketId]) -> None:
    if tickets:
        page.heading(heading)
    column = (WIDTH - MARGIN) / 2
    for first in range(0, len(tickets), 2):
        band = page.band(0.85 * LINE)
        for place, ticket in enumerate(tickets[first : first + 2]):
            words = " to ".join(board.cities[city].name for city in board.tickets[ticket].between)
            at = MARGIN + place * column, 0.45 * LINE
            svg.text(band, words, at, TEXT_SIZE, palette.INK, room=column - MARGIN)
