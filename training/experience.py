"""What games teach the networks, and compiled pieces for noting it down."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numba
import numpy as np

from trunkline_engine.bots.compiled import Array

# Not cached, since the cache knows only the engine's sources.
compiled_afresh: Any = numba.njit


class Choices(NamedTuple):
    """Each has a row of shared features, and `sizes` rows of its moves' own."""

    shared: Array
    own: Array
    sizes: Array
    # By choice: the move taken, its chance under the policy, and how it did against expectation.
    taken: Array
    chances: Array
    advantages: Array


class Judgements(NamedTuple):
    """Each position has a row of shared features, and a row for each of its `sizes` seats."""

    shared: Array
    own: Array
    sizes: Array
    # By seat, how things turned out, as hindsight has it.
    targets: Array


def joined(parts: Iterable[tuple[Array, ...]]) -> list[Array]:
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


@compiled_afresh  # type: ignore[untyped-decorator]
def copy(target: Array, source: Array, count: int) -> None:
    """The first so many numbers. Assigning to a slice takes many times as long."""
    target, source = target.reshape(-1), source.reshape(-1)
    for place in range(count):
        target[place] = source[place]


@compiled_afresh  # type: ignore[untyped-decorator]
def draw(scores: Array, uniform: float) -> tuple[int, float]:
    """A move by the softmax of the scores, and its chance."""
    odds = np.exp(scores - scores.max())
    drawn = min((np.cumsum(odds) < uniform * odds.sum()).sum(), len(odds) - 1)
    return drawn, odds[drawn] / odds.sum()


@compiled_afresh  # type: ignore[untyped-decorator]
def hindsight(foreseen: Array, outcomes: Array, trace: float) -> Array:
    """For each step and seat, a blend of the judge's later guesses and of the outcome."""
    targets = np.empty_like(foreseen)
    for seat, later in enumerate(outcomes):
        for step in range(len(foreseen) - 1, -1, -1):
            targets[step, seat] = later
            later = trace * later + (1 - trace) * foreseen[step, seat]
    return targets
