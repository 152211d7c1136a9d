"""Each title's scorer. These are heavy: only workers and the command load them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from trunkline_engine.first_journey import scorer as first_journey
from trunkline_engine.first_journey.scoring import lengths
from trunkline_engine.rules import Table
from trunkline_engine.transamerica import scorer as transamerica


class Scorer(NamedTuple):
    solve: Callable[[Table[Any, Any], Any], Struct]
    # What an answer comes to, by seat. Two best answers may differ, but never in this.
    worth: Callable[[Table[Any, Any], Any], tuple[int, ...]]


SCORERS: Mapping[str, Scorer] = {
    "transamerica": Scorer(transamerica.score_round, transamerica.costs),
    "first-journey": Scorer(first_journey.measure_routes, lengths),
}
