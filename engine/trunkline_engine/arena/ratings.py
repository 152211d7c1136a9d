"""Ratings from a round robin, on Elo's scale.

A bot's chance of winning at a table is taken to be its strength over the sum of the strengths
there. At tables of two, that is Bradley and Terry's model.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trunkline_engine.arena.standings import Interval

_POINTS = 400 / math.log(10)
# Each bot is given this much of a deal, spread over its tables, so that one with no win is rated.
_FREE_DEALS = 0.5
_DRAWS = 1000
_MOST_STEPS = 100


def ratings_of(shares: Mapping[tuple[int, ...], Sequence[Sequence[float]]]) -> list[Interval]:
    """By bot, with a mean of 0. `shares` are of the wins, by table, deal and place at the table.

    The intervals are a Bayesian bootstrap's. Every table plays the same deals, so a deal has one
    weight at all of them.
    """
    tables, won = np.array(list(shares)), np.array(list(shares.values()))
    free = _FREE_DEALS / np.count_nonzero(tables == 0)
    generator = np.random.default_rng(0)
    redrawn = [
        generator.exponential(size=won.shape[1]) @ won + generator.gamma(free, size=tables.shape)
        for _ in range(_DRAWS)
    ]
    fitted = _fit(tables, np.array([won.sum(axis=1) + free, *redrawn])) * _POINTS
    lows, highs = np.quantile(fitted[1:], [0.025, 0.975], axis=0)
    return [Interval(*map(float, one)) for one in zip(fitted[0], lows, highs, strict=True)]


def _fit(tables: NDArray[Any], wins: NDArray[Any]) -> NDArray[Any]:
    """The likeliest logarithms of strength for each set of wins, by Newton's method."""
    count = tables.max() + 1
    strengths = np.zeros((len(wins), count))
    for _ in range(_MOST_STEPS):
        # The ones hold the mean at 0. The diagonal keeps it solvable for a bot that never wins.
        slope, curve = np.zeros_like(strengths), np.ones((len(wins), count, count))
        curve += 1e-9 * np.eye(count)
        for table, won in zip(tables, wins.swapaxes(0, 1), strict=True):
            chances = np.exp(strengths[:, table])
            chances /= chances.sum(axis=1, keepdims=True)
            due = won.sum(axis=1, keepdims=True) * chances
            slope[:, table] += won - due
            curve[:, table, table] += due
            curve[:, table[:, None], table] -= due[:, :, None] * chances[:, None, :]
        step = np.linalg.solve(curve, slope[..., None])[..., 0]
        longest = np.abs(step).max(axis=1, keepdims=True)
        strengths += step / np.maximum(1, longest)
        if longest.max() < 1e-4:
            break
    return strengths
