"""Each title's scorer. These are heavy: only workers and the command load them."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from trunkline_engine.rules import Table
from trunkline_engine.transamerica import scorer as transamerica

SCORERS: Mapping[str, Callable[[Table[Any, Any], Any], Struct]] = {
    "transamerica": transamerica.score_round,
}
