"""What an expert makes of a position."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from trunkline_engine.actions import Action


@dataclass(frozen=True)
class Estimate:
    mean: float
    # Half of a 95% interval, for the luck of the samples alone.
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5)


@dataclass(frozen=True)
class Advice:
    turn: Sequence[Action]
    # Of winning the game. None where there is nothing to think about.
    chance: Estimate | None = None
    # The chance that the played turn gave away. None if it was as good as the same.
    cost: Estimate | None = None


def advice_from(turn: Sequence[Action], chances: Sequence[Sequence[float]]) -> Advice:
    """From the best turn's chance in each sample, and then any played turn's in the same ones.

    They must be other samples than the best was chosen on, which would flatter it.
    """
    best, *played = chances
    costs = [Estimate.of([a - b for a, b in zip(best, row, strict=True)]) for row in played]
    return Advice(turn, Estimate.of(best), *costs)
