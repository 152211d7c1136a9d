"""What an expert makes of a position."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from trunkline_engine.actions import Action
from trunkline_engine.bots.calibration import CALIBRATIONS


@dataclass(frozen=True)
class Estimate:
    mean: float
    # Half of a 95% interval, for the luck of the samples alone.
    margin: float


@dataclass(frozen=True)
class Advice:
    turn: Sequence[Action]
    # Of winning the game. None where there is nothing to think about.
    chance: Estimate | None = None
    # The chance that the played turn gave away. None if it was as good as the same.
    cost: Estimate | None = None


def advice_from(
    turn: Sequence[Action], chances: Sequence[Sequence[float]], title: str, seat_count: int
) -> Advice:
    """From the best turn's chance in each sample, and then any played turn's in the same ones.

    They must be other samples than the best was chosen on, which would flatter it.
    """

    def told(mean: float, margin: float) -> Estimate:
        low, middle, high = (
            CALIBRATIONS[title].told(mean + side * margin, seat_count) for side in (-1, 0, 1)
        )
        return Estimate(middle, (high - low) / 2)

    best, *played = chances
    chance = told(fmean(best), _margin_of(best))
    if not played:
        return Advice(turn, chance)
    gaps = [a - b for a, b in zip(best, *played, strict=True)]
    kept = told(fmean(best) - fmean(gaps), _margin_of(gaps))
    return Advice(turn, chance, Estimate(chance.mean - kept.mean, kept.margin))


def _margin_of(samples: Sequence[float]) -> float:
    return 1.96 * stdev(samples) / math.sqrt(len(samples))
