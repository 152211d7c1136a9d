"""Every bot, by title and level."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from trunkline_engine.actions import Action
from trunkline_engine.bots import first_journey_normal, transamerica_normal
from trunkline_engine.bots.situation import Situation

Bot: TypeAlias = Callable[[Situation[Any, Any, Any]], Sequence[Action]]

BOTS: Mapping[str, Mapping[str, Bot]] = {
    "transamerica": {"normal": transamerica_normal.choose_turn},
    "first-journey": {"normal": first_journey_normal.choose_turn},
}
