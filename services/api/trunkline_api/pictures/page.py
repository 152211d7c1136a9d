"""What surrounds every board: the heading above it, and the players and notes below."""

from collections.abc import Sequence
from typing import TypeAlias
from xml.etree.ElementTree import Element, tostring

from trunkline_api.pictures import palette, svg
from trunkline_api.pictures.projection import WIDTH
from trunkline_api.pictures.svg import Spot
from trunkline_core.base.languages.wording import say
from trunkline_core.games.model.game import SeatStatus
from trunkline_core.games.model.views import Scene
from trunkline_core.maps.place_names import city_names, is_translated
from trunkline_engine.words import Words, in_context, looked_up

MARGIN = 28
LINE = 50
TEXT_SIZE = 28

_VOIDED = {
    "Annulled": in_context("a game", "Annulled"),
    "Cancelled": in_context("a game", "Cancelled"),
}
_PLACES = (Words("1st"), Words("2nd"), Words("3rd"), Words("4th"), Words("5th"), Words("6th"))
_LEVELS = {
    "easy": in_context("a bot", "easy"),
    "normal": in_context("a bot", "normal"),
    "sharp": in_context("a bot", "sharp"),
    "strong": in_context("a bot", "strong"),
    "veteran": in_context("a bot", "veteran"),
    "expert": in_context("a bot", "expert"),
}
_ABSENCES = {
    SeatStatus.INVITED: in_context("a player", "invited"),
    SeatStatus.DECLINED: in_context("a player", "declined"),
    SeatStatus.RESIGNED: in_context("a player", "resigned"),
    SeatStatus.FORFEITED: in_context("a player", "forfeited"),
}

# Pairs of a city's name on the map and the reader's. They can be a key of a cache.
CityNames: TypeAlias = tuple[tuple[str, str], ...]


def names_for(scene: Scene) -> CityNames:
    if not is_translated(scene.title, scene.table.options.map, scene.language):
        return ()
    return tuple(city_names(scene.table.board, scene.language).items())


class Page:
    """Filled from the top down. It is 1000 wide, so on a phone 28 comes to about 11 pixels."""

    def __init__(self, scene: Scene, status: str) -> None:
        self._scene = scene
        status = self.say(_VOIDED[scene.voided] if scene.voided else status)
        title = self.say(looked_up(scene.title.name))
        self._result = None if scene.voided else scene.result
        self._height = 0.0
        self._root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        svg.add(self._root, "title").text = f"{title}. {status}"
        svg.add(self._root, "rect", width="100%", height="100%", fill=palette.PAPER)
        self._body = svg.add(
            self._root,
            "g",
            font_family="Helvetica, Arial, 'Liberation Sans', sans-serif",
            font_weight="bold",
            stroke_linecap="round",
            stroke_linejoin="round",
        )
        band = self.band(76)
        svg.text(band, title, (MARGIN, 40), 32, palette.INK, room=500)
        svg.text(band, status, (WIDTH - MARGIN, 40), TEXT_SIZE, palette.FAINT_INK, "end", room=430)

    def say(self, words: str) -> str:
        return say(words, self._scene.language)

    def band(self, height: float) -> Element:
        """The next strip of the page, with y counted from its own top."""
        group = svg.add(self._body, "g", transform=f"translate(0 {self._height:.0f})")
        self._height += round(height)
        return group

    def board(self, height: float) -> Element:
        group = self.band(height + 14)
        svg.add(group, "rect", width=WIDTH, height=height, fill=palette.WATER)
        return group

    def players(self, scores: Sequence[str], details: Sequence[str]) -> None:
        """Both by seat, and empty before the game starts."""
        scene = self._scene
        for seat in scene.seats:
            band, middle = self.band(LINE), LINE / 2
            if seat.seat in scene.waiting_on or (
                self._result and self._result.ranks[seat.seat] == 1
            ):
                row = {"x": MARGIN / 2, "y": 2, "width": WIDTH - MARGIN, "height": LINE - 4}
                svg.add(band, "rect", **row, rx=12, fill=palette.LAND)
            badge(band, seat.seat, (MARGIN + 18, middle), 19)
            name = seat.username or self.say(_nameless(seat.bot_level))
            svg.text(band, name, (MARGIN + 50, middle), TEXT_SIZE, palette.INK, room=230)
            standing = self.say(self._standing(seat.seat))
            svg.text(band, standing, (325, middle), 24, palette.INK, room=150)
            if scores:
                detail = self.say(details[seat.seat])
                svg.text(band, detail, (490, middle), 24, palette.FAINT_INK, room=410)
                at = WIDTH - MARGIN, middle
                svg.text(band, scores[seat.seat], at, 34, palette.INK, "end")

    def heading(self, words: str) -> None:
        at, room = (MARGIN, 0.65 * LINE), WIDTH - 2 * MARGIN
        svg.text(self.band(LINE), self.say(words), at, 24, palette.FAINT_INK, room=room)

    def finished(self) -> bytes:
        self._root.set("viewBox", f"0 0 {WIDTH} {self._height + 16:.0f}")
        content: bytes = tostring(self._root, encoding="utf-8")
        return content

    def _standing(self, seat: int) -> str:
        scene = self._scene
        if self._result:
            place = _PLACES[self._result.ranks[seat] - 1]
            return Words("{place}, you", place=place) if seat == scene.you else place
        if absence := _ABSENCES.get(scene.seats[seat].status):
            return absence
        if seat in scene.waiting_on:
            return Words("your turn") if seat == scene.you else Words("to move")
        return Words("you") if seat == scene.you else ""


def _nameless(bot_level: str | None) -> Words:
    if bot_level is None:
        return Words("Open seat")
    return Words("Bot ({level})", level=_LEVELS.get(bot_level, bot_level))


def badge(parent: Element, seat: int, at: Spot, radius: float) -> None:
    svg.disc(parent, at, radius, palette.SEATS[seat], stroke="#fff", stroke_width=radius / 7)
    svg.text(parent, palette.SEAT_LETTERS[seat], at, 1.3 * radius, "#fff", "middle")
