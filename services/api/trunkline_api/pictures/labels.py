"""Placing cities' names where they cover neither each other nor anything that matters."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from trunkline_api.pictures import palette, svg
from trunkline_api.pictures.svg import Spot

_DIRECTIONS = 16
# A map with more cities gets a quarter of the choices, which keeps its first picture quick.
_MANY_CITIES = 40
_SWEEPS = 4
_LINE_HEIGHT = 1.02
_PADDING = 4
_MAX_WIDTH = 300
_COLLISION = 1000
# Less, because the other label can then move in its turn.
_OVERLAP = 300


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def distance_to(self, spot: Spot) -> float:
        x, y = spot
        return math.hypot(
            max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom)
        )


@dataclass(frozen=True, slots=True)
class Label:
    lines: Sequence[str]
    size: float
    box: Box

    def draw(self, parent: Element, highlighted: bool) -> None:
        box, middle = self.box, (self.box.left + self.box.right) / 2
        width = box.right - box.left
        group = svg.add(parent, "g")
        halo = {"stroke": palette.LAND, "stroke_width": 5, "paint_order": "stroke"}
        if highlighted:
            frame = {"x": box.left, "y": box.top, "width": width, "height": box.bottom - box.top}
            svg.add(group, "rect", **frame, rx=7, fill=palette.HIGHLIGHT, stroke=palette.INK)
            halo = {}
        for number, line in enumerate(self.lines):
            at = middle, box.top + _PADDING / 2 + (number + 0.5) * _LINE_HEIGHT * self.size
            svg.text(
                group, line, at, self.size, palette.INK, "middle", width - 2 * _PADDING, **halo
            )


class Labeller:
    """Weighs every place for every name once for a map, which leaves little to do per picture."""

    def __init__(
        self,
        cities: Mapping[str, tuple[str, Spot]],
        size: float,
        city_radius: float,
        bounds: Box,
        clutter: Sequence[Spot],
    ) -> None:
        """`cities` gives each one's name and place. `clutter` is better left uncovered."""
        self._radius = city_radius
        # In a crowd, most of it falls on the same few spots.
        clutter = list({(round(x / 6), round(y / 6)): (x, y) for x, y in clutter}.values())
        thorough = len(cities) <= _MANY_CITIES
        self._choices: dict[str, list[tuple[float, Label]]] = {}
        for city, (name, spot) in cities.items():
            reach = min(svg.text_width(name, size), _MAX_WIDTH) + 3 * size + 2 * city_radius
            others = [at for _, at in cities.values() if 0 < math.dist(spot, at) < reach]
            near = [at for at in clutter if math.dist(spot, at) < reach]
            scored = (
                (cost + _awkwardness(label.box, spot, city_radius, bounds, others, near), label)
                for cost, label in _candidates(name, spot, size, city_radius, thorough)
            )
            self._choices[city] = sorted(scored, key=lambda choice: choice[0])
        self.labels: dict[str, Label] = {}
        for _ in range(_SWEEPS):
            for city in cities:
                self.labels[city] = self._best(city, self.labels, lambda _: 0)

    def making_way(self, pieces: Sequence[Spot], clutter: Sequence[Spot]) -> dict[str, Label]:
        """The labels, moved off the pieces and, where they can be, off more clutter."""

        def covering(box: Box) -> float:
            hidden = _count_within(box, pieces, self._radius)
            return _COLLISION * hidden + 2 * _count_within(box, clutter, self._radius / 3)

        labels = dict(self.labels)
        to_move = [city for city, label in labels.items() if covering(label.box)]
        for _ in range(_SWEEPS):
            moved = {}
            for city in to_move:
                moved[city] = labels[city] = self._best(city, labels, covering)
            to_move = [
                city
                for city, label in labels.items()
                if any(city != mover and label.box.overlaps(m.box) for mover, m in moved.items())
            ]
        return labels

    def _best(
        self, city: str, labels: Mapping[str, Label], further_cost: Callable[[Box], float]
    ) -> Label:
        taken = [label.box for other, label in labels.items() if other != city]
        least, best = math.inf, self._choices[city][0][1]
        for cost, label in self._choices[city]:
            if cost >= least:
                break
            total = cost + _OVERLAP * sum(map(label.box.overlaps, taken)) + further_cost(label.box)
            if total < least:
                least, best = total, label
        return best


def _count_within(box: Box, spots: Sequence[Spot], gap: float) -> int:
    left, right, top, bottom = box.left - gap, box.right + gap, box.top - gap, box.bottom + gap
    return sum(left < x < right and top < y < bottom for x, y in spots)


def _candidates(
    name: str, spot: Spot, size: float, radius: float, thorough: bool
) -> Iterator[tuple[float, Label]]:
    words = name.split()
    splits = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    evenest = sorted(splits, key=lambda lines: max(map(len, lines)))[:1]
    for lines in ([name], *evenest):
        natural_width = max(svg.text_width(line, size) for line in lines)
        widest = min(natural_width, _MAX_WIDTH)
        cost = len(lines) / 2 + 50 * (natural_width / widest - 1)  # Squeezed letters read badly.
        half_width, half_height = (
            widest / 2 + _PADDING,
            (len(lines) * _LINE_HEIGHT * size + _PADDING) / 2,
        )
        for step in range(0, _DIRECTIONS, 1 if thorough else 2):
            across, down = (turn(step * math.tau / _DIRECTIONS) for turn in (math.cos, math.sin))
            # Slide the box round the city, with its nearest edge or corner touching.
            stretch = max(abs(across), abs(down))
            for gap in (1, 0.6 * radius) if thorough else (1,):
                x = spot[0] + across * (radius + gap) + across / stretch * half_width
                y = spot[1] + down * (radius + gap) + down / stretch * half_height
                box = Box(x - half_width, y - half_height, x + half_width, y + half_height)
                yield 2 * (1 - stretch) + gap / radius + cost, Label(lines, size, box)


def _awkwardness(
    box: Box, own: Spot, radius: float, bounds: Box, cities: Sequence[Spot], clutter: Sequence[Spot]
) -> float:
    is_inside = bounds.left <= box.left and box.right <= bounds.right
    is_inside = is_inside and bounds.top <= box.top and box.bottom <= bounds.bottom
    gaps = [box.distance_to(city) for city in cities]
    collisions = (not is_inside) + sum(gap < radius for gap in gaps)
    # A name that is as near to another city could be taken for that one's.
    confusions = sum(gap < box.distance_to(own) + radius for gap in gaps)
    return _COLLISION * collisions + 4 * confusions + _count_within(box, clutter, radius / 3)
