"""TransAmerica's board."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from trunkline_api.pictures import palette, svg
from trunkline_api.pictures.labels import Labeller
from trunkline_api.pictures.page import CityNames, Page, badge, names_for
from trunkline_api.pictures.projection import Projection, project
from trunkline_api.pictures.svg import Spot
from trunkline_core.games.model.views import Scene
from trunkline_engine.transamerica.board import COSTLY_COST, Board, CityColour, Edge
from trunkline_engine.transamerica.state import Phase
from trunkline_engine.transamerica.view import TransAmericaView
from trunkline_engine.words import Words, in_context, joined

_CITY_COLOURS = {
    CityColour.BLUE: "#2f7de1",
    CityColour.GREEN: "#2f9e44",
    CityColour.ORANGE: "#f7941d",
    CityColour.RED: "#d92b2b",
    CityColour.YELLOW: "#ffd91a",
}
_PLAIN_EDGE, _COSTLY_EDGE = "#d8cdb0", "#e08d7c"
_CITY_RADIUS = 11
_PHASES = {
    Phase.MARKERS: in_context("after a round's number", "placing markers"),
    Phase.BUILDING: in_context("after a round's number", "building"),
    Phase.COMPLETING: in_context("after a round's number", "completing"),
    Phase.SCORING: in_context("after a round's number", "scoring"),
    Phase.CONFIRMING: in_context("after a round's number", "scored"),
    Phase.OVER: in_context("after a round's number", "game over"),
}


class _Layout(NamedTuple):
    projection: Projection
    labeller: Labeller

    def ends(self, edges: Iterable[Edge]) -> list[tuple[Spot, Spot]]:
        return [(self.projection.spots[one], self.projection.spots[other]) for one, other in edges]


def draw(scene: Scene) -> bytes:
    board: Board = scene.table.board
    view = scene.view
    assert isinstance(view, TransAmericaView | None)
    layout = _layout(board, names_for(scene))
    status = Words("Waiting for players")
    if view:
        status = Words("Round {round}: {phase}", round=view.round, phase=_PHASES[view.phase])
    page = Page(scene, status)
    canvas = page.board(layout.projection.bounds.bottom)
    _draw_grid(canvas, board, layout)
    if view:
        _draw_rails(canvas, view, layout)
    _draw_cities(canvas, board, view, layout)
    page.players(
        [str(score) for score in view.scores] if view else [], _details(view) if view else []
    )
    costly = Words("Double red lines cost 2.") if COSTLY_COST in board.costs.values() else None
    page.heading(joined(costly, Words("Dots are missing rails.") if view and view.cities else None))
    return page.finished()


@lru_cache(maxsize=16)
def _layout(board: Board, names: CityNames = ()) -> _Layout:
    projection = project(board.places, margin=58, max_scale=90)
    spots = projection.spots
    theirs = dict(names)
    cities = {c.id: (theirs.get(c.name, c.name), spots[c.point]) for c in board.cities.values()}
    labeller = Labeller(cities, 22, _CITY_RADIUS + 4, projection.bounds, list(spots.values()))
    return _Layout(projection, labeller)


def _draw_grid(canvas: Element, board: Board, layout: _Layout) -> None:
    # Strokes this thick run together, so the land takes the grid's own shape.
    everything, spacing = layout.ends(board.costs), layout.projection.scale
    svg.lines(canvas, everything, palette.SHORE, 1.05 * spacing + 12)
    svg.lines(canvas, everything, palette.LAND, 1.05 * spacing)
    svg.lines(canvas, everything, _PLAIN_EDGE, 2)
    costly = layout.ends(edge for edge, cost in board.costs.items() if cost == COSTLY_COST)
    svg.lines(canvas, costly, _COSTLY_EDGE, 7.5)
    svg.lines(canvas, costly, palette.LAND, 2.5)
    svg.lines(canvas, ((spot, spot) for spot in layout.projection.spots.values()), "#b3a580", 8)


def _draw_rails(canvas: Element, view: TransAmericaView, layout: _Layout) -> None:
    svg.lines(canvas, layout.ends(rail.edge for rail in view.rails), palette.PAPER, 14)
    for seat, colour in enumerate(palette.SEATS[: len(view.scores)]):
        svg.lines(canvas, layout.ends(r.edge for r in view.rails if r.seat == seat), colour, 9)
        # Staggered, so that seats which lack the same rail all show.
        dashes = {"stroke_dasharray": "3 12", "stroke_dashoffset": 5 * seat}
        svg.lines(canvas, layout.ends(_missing_rails(view, seat)), colour, 7, **dashes)


def _missing_rails(view: TransAmericaView, seat: int) -> Sequence[Edge]:
    if view.last_round and view.last_round.round == view.round:
        return view.last_round.completions[seat]
    return [rail.edge for rail in view.completion_rails if rail.seat == seat]


def _draw_cities(
    canvas: Element, board: Board, view: TransAmericaView | None, layout: _Layout
) -> None:
    spots, mine = layout.projection.spots, view.my_cities if view else ()
    owners = {c: seat for seat, hand in enumerate((view and view.cities) or ()) for c in hand}
    for city in board.cities.values():
        at = spots[city.point]
        if city.id in owners or city.id in mine:
            ring = palette.SEATS[owners[city.id]] if city.id in owners else palette.INK
            svg.disc(canvas, at, _CITY_RADIUS + 5, palette.PAPER, stroke=ring, stroke_width=4)
        svg.disc(
            canvas, at, _CITY_RADIUS, _CITY_COLOURS[city.colour], stroke=palette.INK, stroke_width=2
        )
    markers = {
        seat: spots[point] for seat, point in enumerate(view.markers if view else ()) if point
    }
    rails = [rail.edge for rail in view.rails] if view else []
    rails += [edge for seat in markers if view for edge in _missing_rails(view, seat)]
    middles = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in layout.ends(rails)]
    for city_id, label in layout.labeller.making_way(list(markers.values()), middles).items():
        label.draw(canvas, highlighted=city_id in mine)
    city_colours = {spots[city.point]: city.colour for city in board.cities.values()}
    for seat, at in markers.items():
        if at in city_colours:  # The marker would hide it.
            svg.disc(
                canvas, at, _CITY_RADIUS + 9, _CITY_COLOURS[city_colours[at]], stroke=palette.INK
            )
        badge(canvas, seat, at, _CITY_RADIUS + 4)


def _details(view: TransAmericaView) -> list[str]:
    if view.last_round is None:
        return [""] * len(view.scores)
    return [
        Words("lost {points} in round {round}", points=lost, round=view.last_round.round)
        for lost in view.last_round.points_lost
    ]
