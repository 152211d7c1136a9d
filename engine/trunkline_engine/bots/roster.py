"""Every bot, by title and level."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Protocol, TypeAlias

from trunkline_engine.actions import Action
from trunkline_engine.bots.advice import Advice
from trunkline_engine.bots.first_journey import easy as first_journey_easy
from trunkline_engine.bots.first_journey import normal as first_journey_normal
from trunkline_engine.bots.situation import AnySituation
from trunkline_engine.bots.transamerica import baseline as transamerica_baseline
from trunkline_engine.bots.transamerica import easy as transamerica_easy
from trunkline_engine.bots.transamerica import normal as transamerica_normal
from trunkline_engine.chance import Chance

Bot: TypeAlias = Callable[[AnySituation], Sequence[Action]]


class Expert(Protocol):
    def choose_turn(self, seen: AnySituation, /) -> Sequence[Action]: ...

    def advise(self, seen: AnySituation, played: Sequence[Action] | None, /) -> Advice:
        """`played` is a legal turn, or the start of one, to compare with the best."""


def expert_of(title: str) -> Expert:
    return _compiled_module(title, "expert")


def _compiled_module(title: str, name: str) -> ModuleType:
    """Loaded on first use, since numba costs a process a second and 100 MiB."""
    return import_module(f"trunkline_engine.bots.{title.replace('-', '_')}.{name}")


def _by_instinct(title: str) -> Bot:
    """The expert's eye for a position, with no thinking ahead."""
    return lambda seen: _compiled_module(title, "instinct").choose_turn(seen)


def _alert_in(percent: int, alert: Bot, otherwise: Bot) -> Bot:
    """In the other turns it forgets its rivals, and sees only its own plan."""

    def choose_turn(seen: AnySituation) -> Sequence[Action]:
        return (alert if Chance(seen.seed, "alertness").below(100) < percent else otherwise)(seen)

    return choose_turn


BOTS: Mapping[str, Mapping[str, Bot]] = {
    "transamerica": {
        "easy": transamerica_easy.choose_turn,
        "normal": transamerica_normal.choose_turn,
        "sharp": _alert_in(55, _by_instinct("transamerica"), transamerica_normal.choose_turn),
        "strong": _by_instinct("transamerica"),
        "veteran": lambda seen: _compiled_module("transamerica", "expert").choose_among_few(seen),
        "expert": lambda seen: expert_of("transamerica").choose_turn(seen),
    },
    "first-journey": {
        "easy": first_journey_easy.choose_turn,
        "normal": first_journey_normal.choose_turn,
        "strong": _by_instinct("first-journey"),
        "expert": lambda seen: expert_of("first-journey").choose_turn(seen),
    },
}

# These play only in the arena.
YARDSTICKS: Mapping[str, Mapping[str, Bot]] = {
    "transamerica": {"baseline": transamerica_baseline.choose_turn},
    "first-journey": {},
}
