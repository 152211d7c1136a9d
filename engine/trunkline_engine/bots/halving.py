"""Finding the best of some candidates by successive halving, all on the same samples."""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

import numpy as np

from trunkline_engine.bots.compiled import Array

T = TypeVar("T")

# Plays each candidate out on each of a range of samples, and gives what they came to, a row each.
PlayOut: TypeAlias = Callable[[Sequence[T], range], Array]


def best_of(
    candidates: Sequence[T],
    play_out: PlayOut[T],
    playouts: int,
    sample_count: int,
    is_late: Callable[[], bool],
) -> T:
    """Each round has an equal share of the playouts, and drops the worse half."""
    left, results = list(candidates), np.zeros((len(candidates), 0))
    rounds = math.ceil(math.log2(len(left)))
    for _ in range(rounds):
        used, more = results.shape[1], max(1, playouts // rounds // len(left))
        results = np.hstack([results, play_out(left, range(used, min(sample_count, used + more)))])
        ranking = np.argsort(-results.sum(axis=1), kind="stable")[: (len(left) + 1) // 2]
        left, results = [left[place] for place in ranking], results[ranking]
        if results.shape[1] == sample_count or _is_settled(results) or is_late():
            break
    return left[0]


def _is_settled(results: Array) -> bool:
    """Whether more playouts could hardly change who leads."""
    gaps = results[0] - results[1:]
    count = gaps.shape[1]
    return count >= 50 and bool((gaps.mean(axis=1) >= 3 * gaps.std(axis=1) / count**0.5).all())
