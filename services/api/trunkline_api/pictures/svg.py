"""SVG elements. Text goes in as text, and the XML library escapes it."""

import unicodedata
from collections.abc import Iterable
from typing import Literal, TypeAlias
from xml.etree.ElementTree import Element, SubElement

Spot: TypeAlias = tuple[float, float]

# Of bold Helvetica and its kin, in ems.
_WIDTHS = {
    **dict.fromkeys(" .,:;'ijlI", 0.28),
    **dict.fromkeys("ft-()!", 0.33),
    "r": 0.39,
    **dict.fromkeys("acekszvxyJ0123456789", 0.56),
    **dict.fromkeys("wM", 0.81),
    **dict.fromkeys("mW", 0.92),
}


def add(parent: Element, tag: str, **attributes: object) -> Element:
    """An underscore in a name stands for a hyphen. None leaves the attribute out."""
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    return SubElement(parent, tag, {n: _written(v) for n, v in named.items() if v is not None})


def lines(
    parent: Element, ends: Iterable[tuple[Spot, Spot]], colour: str, width: float, **more: object
) -> None:
    if path := "".join("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*a, *b) for a, b in ends):
        add(parent, "path", d=path, stroke=colour, stroke_width=width, fill="none", **more)


def disc(parent: Element, at: Spot, radius: float, fill: str, **more: object) -> None:
    add(parent, "circle", cx=at[0], cy=at[1], r=radius, fill=fill, **more)


def text(
    parent: Element,
    words: str,
    at: Spot,
    size: float,
    colour: str,
    anchor: Literal["start", "middle", "end"] = "start",
    room: float | None = None,
    **more: object,
) -> None:
    """Centred on `at` from top to bottom. With `room`, it is no wider than that in any font."""
    if not words:
        return
    length = None if room is None else min(room, text_width(words, size))
    add(
        parent,
        "text",
        x=at[0],
        y=at[1] + 0.35 * size,
        font_size=size,
        fill=colour,
        text_anchor=anchor,
        textLength=length,
        lengthAdjust=None if length is None else "spacingAndGlyphs",
        **more,
    ).text = words


def text_width(words: str, size: float) -> float:
    return size * sum(map(_character_width, unicodedata.normalize("NFD", words)))


def _character_width(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf") or "\u1160" <= character <= "\u11ff":
        return 0  # Marks, and the parts of a Korean syllable after its first.
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    return _WIDTHS.get(character, 0.71 if character.isupper() else 0.61)


def _written(value: object) -> str:
    return f"{value:.1f}".removesuffix(".0") if isinstance(value, float) else str(value)
