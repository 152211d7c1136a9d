"""Fitting a map's own coordinates into the picture."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from trunkline_api.pictures.labels import Box
from trunkline_api.pictures.svg import Spot

WIDTH = 1000
_MAX_HEIGHT = 1300


class Projection(NamedTuple):
    spots: dict[str, Spot]
    scale: float
    bounds: Box


def project(
    places: Mapping[str, Spot], margin: float, stretch: float = 1, max_scale: float = math.inf
) -> Projection:
    """As wide as the picture, unless that would be very tall. `stretch` makes it taller."""
    xs, ys = [x for x, _ in places.values()], [y * stretch for _, y in places.values()]
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    scale = 1 / max(across / (WIDTH - 2 * margin), down / (_MAX_HEIGHT - 2 * margin))
    scale = min(scale, max_scale)
    left, top = (WIDTH - across * scale) / 2 - min(xs) * scale, margin - min(ys) * scale
    spots = {
        place: (left + x * scale, top + y * scale)
        for place, x, y in zip(places, xs, ys, strict=True)
    }
    return Projection(spots, scale, Box(0, 0, WIDTH, down * scale + 2 * margin))
