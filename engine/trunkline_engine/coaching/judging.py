"""How one turn compares with another, by the expert's estimates."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from trunkline_engine.actions import Action
from trunkline_engine.bots.advice import Estimate
from trunkline_engine.bots.roster import expert_of
from trunkline_engine.bots.situation import AnySituation
from trunkline_engine.chance import Seed
from trunkline_engine.coaching.turns import Comparison, essence_of

# The same everywhere, so that advice depends on nothing but what the seat sees.
COACHS_SEED = Seed.from_text("coach")
# A smaller gap is no reason to call a turn wrong, however surely it is there.
LEAST_GAP = 0.005


class Weighed(NamedTuple):
    turn: Sequence[Action]
    # The chance after the turn that the expert would choose today, and how much less this gives.
    at_best: float
    cost: Estimate
    # Whether it is only the start of a turn, as a first rail that was sent by itself is.
    goes_on: bool = False

    def against(self, other: "Weighed") -> Comparison:
        """A gap counts only if it is more than the luck of the samples could make it."""
        if essence_of(self.turn) == essence_of(other.turn) and self.goes_on == other.goes_on:
            return "same"
        gap = other.cost.mean - self.cost.mean
        if abs(gap) <= max(LEAST_GAP, math.hypot(self.cost.margin, other.cost.margin)):
            return "as_good"
        return "better" if gap > 0 else "worse"


def weigh(title: str, seen: AnySituation, turn: Sequence[Action]) -> Weighed:
    """For a position with a real choice in it."""
    advice = expert_of(title).advise(seen, turn)
    assert advice.chance is not None
    return Weighed(turn, advice.chance.mean, advice.cost or Estimate(0, 0))
