"""Choosing what to say of the coach's turn, and of one that was played in its place."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from trunkline_engine.actions import Action
from trunkline_engine.bots.situation import AnySituation
from trunkline_engine.coaching import first_journey, transamerica
from trunkline_engine.coaching.reasons import ReasonCode, Why


class Teacher(Protocol):
    # Laid over the standard preset.
    PUZZLE_OPTIONS: Mapping[str, object]

    def merits(self, seen: AnySituation, turn: Sequence[Action], /) -> Iterator[Why]:
        """All that speaks for a turn, the most telling first."""

    def drawbacks(
        self, seen: AnySituation, turn: Sequence[Action], better: Sequence[Action], /
    ) -> Iterator[Why]:
        """All that speaks against a turn, and not against the better one."""

    def other_turns(
        self, seen: AnySituation, best: Sequence[Action], /
    ) -> Iterator[Sequence[Action]]:
        """Every sensible turn but the best, or else the start of it."""


TEACHERS: Mapping[str, Teacher] = {"transamerica": transamerica, "first-journey": first_journey}


def reason_for(
    title: str, seen: AnySituation, turn: Sequence[Action], instead_of: Sequence[Action] = ()
) -> Why:
    """If it can, it says something that is not just as true of the other turn."""
    if len(seen.legal_actions) == len(turn) == 1:
        return Why.of(ReasonCode.ONLY_MOVE)
    teacher = TEACHERS[title]
    shared = list(teacher.merits(seen, instead_of)) if instead_of else []
    telling = (why for why in teacher.merits(seen, turn) if why not in shared)
    return next(telling, Why.of(ReasonCode.BEST_IN_PLAYOUTS))


def drawback_of(
    title: str, seen: AnySituation, turn: Sequence[Action], better: Sequence[Action]
) -> Why | None:
    return next(TEACHERS[title].drawbacks(seen, turn, better), None)
