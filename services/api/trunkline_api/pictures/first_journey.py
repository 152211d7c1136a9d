"""First Journey's board, and the viewer's cards and tickets."""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from trunkline_api.pictures import palette, svg
from trunkline_api.pictures.first_journey_layout import (
    BADGE_RADIUS,
    CITY_RADIUS,
    TRACK_WIDTH,
    Layout,
    along,
    lay_out,
)
from trunkline_api.pictures.page import LINE, MARGIN, TEXT_SIZE, Page, badge, names_for
from trunkline_api.pictures.projection import WIDTH
from trunkline_api.pictures.svg import Spot
from trunkline_core.games.model.views import Scene
from trunkline_engine.first_journey.board import Board, Card, Route, RouteId, TicketId
from trunkline_engine.first_journey.claims import owners_of
from trunkline_engine.first_journey.state import Phase
from trunkline_engine.first_journey.view import FirstJourneyView
from trunkline_engine.words import Words, counted, in_context, joined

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
_COASTS = {
    "west": in_context("west, in one letter", "W"),
    "east": in_context("east, in one letter", "E"),
}


def draw(scene: Scene) -> bytes:
    board: Board = scene.table.board
    view = scene.view
    assert isinstance(view, FirstJourneyView | None)
    layout = lay_out(board, names_for(scene))
    page = Page(scene, _status(view))
    canvas = page.board(layout.projection.bounds.bottom)
    _draw_land(canvas, board, layout)
    owners = owners_of(view.claims) if view else {}
    for route in board.routes.values():
        if route.id not in owners:
            is_grey = route.grey and scene.table.options.grey_routes
            colour = _GREY if is_grey else _CARD_COLOURS[route.colour][0]
            _draw_spaces(canvas, route, layout.tracks[route.id], colour)
    _draw_claims(canvas, owners, layout)
    has_coasts = scene.table.options.coast_to_coast != "off"
    coasts = {coast: page.say(letter) for coast, letter in _COASTS.items() if has_coasts}
    _draw_cities(canvas, board, view, layout, coasts)
    page.players(
        [str(score) for score in view.scores] if view else [], _details(view) if view else []
    )
    if view and scene.you is not None:
        _list_cards(page, view)
        _list_tickets(page, scene, Words("Your tickets"), view.my_tickets)
        _list_tickets(page, scene, Words("Tickets on offer"), view.my_offered_tickets)
    return page.finished()


def _draw_land(canvas: Element, board: Board, layout: Layout) -> None:
    spots = layout.projection.spots
    links = [(spots[route.between[0]], spots[route.between[1]]) for route in board.routes.values()]
    outline = " ".join(f"{x:.0f},{y:.0f}" for x, y in layout.coast)
    for colour, width in ((palette.SHORE, 116), (palette.LAND, 102)):
        svg.add(canvas, "polygon", points=outline, fill=colour, stroke=colour, stroke_width=width)
    svg.lines(canvas, links, "#e2d7b9", 5)


def _draw_spaces(canvas: Element, route: Route, track: tuple[Spot, Spot], colour: str) -> None:
    """One space for each train, so that its length can be counted."""
    span = math.dist(*track)
    for paint, width, gap in ((palette.INK, TRACK_WIDTH, 2.2), (colour, TRACK_WIDTH - 3, 3.7)):
        inset = min(gap / span, 0.2 / route.length)
        spaces = [
            (along(track, n / route.length + inset), along(track, (n + 1) / route.length - inset))
            for n in range(route.length)
        ]
        svg.lines(canvas, spaces, paint, width, stroke_linecap="butt")


def _draw_claims(canvas: Element, owners: dict[RouteId, int], layout: Layout) -> None:
    for route, seat in owners.items():
        svg.lines(canvas, [layout.tracks[route]], palette.SEATS[seat], TRACK_WIDTH + 2)
    for route, seat in owners.items():
        badge(canvas, seat, layout.badges[route], BADGE_RADIUS)


def _draw_cities(
    canvas: Element,
    board: Board,
    view: FirstJourneyView | None,
    layout: Layout,
    coasts: dict[str, str],
) -> None:
    wanted = {city for t in (view.my_tickets if view else ()) for city in board.tickets[t].between}
    for city in board.cities.values():
        at = layout.projection.spots[city.id]
        fill = palette.HIGHLIGHT if city.id in wanted else palette.PAPER
        svg.disc(canvas, at, CITY_RADIUS, fill, stroke=palette.INK, stroke_width=4)
        if coasts and city.coast:
            svg.text(canvas, coasts[city.coast], at, 17, palette.INK, "middle")
    for city_id, label in layout.labels.items():
        label.draw(canvas, highlighted=city_id in wanted)


def _status(view: FirstJourneyView | None) -> str:
    if view is None:
        return Words("Waiting for players")
    if view.phase in (Phase.SCORING, Phase.OVER):
        return Words("Game over")
    cards, tickets = view.deck_count + view.discard_count, view.ticket_deck_count
    return Words(
        "Left: {cards}, {tickets}",
        cards=counted("{count} card", "{count} cards", cards),
        tickets=counted("{count} ticket", "{count} tickets", tickets),
    )


def _details(view: FirstJourneyView) -> list[str]:
    def detail(seat: int) -> str:
        parts = [Words("trains {number}", number=view.trains_left[seat])]
        if view.longest_routes:
            parts.append(Words("longest route {length}", length=view.longest_routes[seat]))
        else:
            parts += [
                Words("cards {number}", number=view.card_counts[seat]),
                Words("tickets {number}", number=view.ticket_counts[seat]),
            ]
        return joined(*parts, *[Words("coasts")] * view.coast_bonus[seat], by=", ")

    return [detail(seat) for seat in range(len(view.scores))]


def _list_cards(page: Page, view: FirstJourneyView) -> None:
    page.heading(Words("Your cards") if view.my_hand else Words("You have no cards"))
    band, pitch = page.band(64 if view.my_hand else 0), (WIDTH - 2 * MARGIN + 10) / len(Card)
    for place, (card, count) in enumerate(view.my_hand.items()):
        left, (fill, ink) = MARGIN + place * pitch, _CARD_COLOURS[card]
        frame = {"x": left, "y": 6, "width": pitch - 10, "height": 52}
        svg.add(band, "rect", **frame, rx=9, fill=fill, stroke=palette.INK, stroke_width=2)
        words = page.say(_cards_in_words(card, count))
        svg.text(band, words, (left + pitch / 2 - 5, 32), 26, ink, "middle", room=pitch - 22)


def _cards_in_words(card: Card, count: int) -> Words:
    return {
        Card.RED: in_context("cards in a hand", "{number} red", number=count),
        Card.BLUE: in_context("cards in a hand", "{number} blue", number=count),
        Card.GREEN: in_context("cards in a hand", "{number} green", number=count),
        Card.YELLOW: in_context("cards in a hand", "{number} yellow", number=count),
        Card.BLACK: in_context("cards in a hand", "{number} black", number=count),
        Card.WHITE: in_context("cards in a hand", "{number} white", number=count),
        Card.LOCOMOTIVE: in_context("cards in a hand", "{number} wild", number=count),
    }[card]


def _list_tickets(page: Page, scene: Scene, heading: str, tickets: Sequence[TicketId]) -> None:
    if tickets:
        page.heading(heading)
    board: Board = scene.table.board
    theirs, names = dict(names_for(scene)), []
    for ticket in tickets:
        printed = (board.cities[city].name for city in board.tickets[ticket].between)
        one, other = (theirs.get(name, name) for name in printed)
        names.append(page.say(in_context("a ticket", "{one} to {other}", one=one, other=other)))
    columns = 2 if all(svg.text_width(name, TEXT_SIZE) < WIDTH / 2 for name in names) else 1
    pitch = (WIDTH - MARGIN) / columns
    for first in range(0, len(names), columns):
        band = page.band(0.85 * LINE)
        for place, name in enumerate(names[first : first + columns]):
            at = MARGIN + place * pitch, 0.45 * LINE
            svg.text(band, name, at, TEXT_SIZE, palette.INK, room=pitch - MARGIN)
