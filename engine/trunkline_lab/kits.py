"""What the lab needs of each title, beyond its rules."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from trunkline_engine.rules import Table
from trunkline_lab.encodings import Encoding
from trunkline_lab.first_journey import drawing as first_journey_drawing
from trunkline_lab.first_journey.encoding import FirstJourneyEncoding
from trunkline_lab.first_journey.measuring import longest_route_of
from trunkline_lab.transamerica import drawing as transamerica_drawing
from trunkline_lab.transamerica.encoding import TransAmericaEncoding
from trunkline_lab.transamerica.measuring import cost_of_missing_rails
from trunkline_lab.views import View


class Kit(NamedTuple):
    # The engine's state, with secrets that fit the view.
    draw_state: Callable[[View, Random], Any]
    measure: Callable[[Table[Any, Any], Any, int], int]
    encoding: Callable[[Table[Any, Any]], Encoding]


KITS: Mapping[str, Kit] = {
    "transamerica": Kit(
        transamerica_drawing.draw_state, cost_of_missing_rails, TransAmericaEncoding
    ),
    "first-journey": Kit(first_journey_drawing.draw_state, longest_route_of, FirstJourneyEncoding),
}
