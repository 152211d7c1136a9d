"""Turns that a player queues in advance."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from trunkline_engine.actions import Action
from trunkline_engine.errors import IllegalAction


class PlanStep(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """One thing that a plan is to do."""


class PlannedTurn(NamedTuple):
    """What a plan does now, and what is left of it."""

    actions: Sequence[Action]
    rest: Sequence[PlanStep]
    # Why the plan can go no further, once `actions` are played.
    misfit: IllegalAction | None = None
