"""Duplicate play: comparing those who held the same cards at different tables."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple


class Showing(NamedTuple):
    """How one player did at their own table."""

    # Of the points by place: 1 for the winner's, and 0 for the last's.
    share: float
    # Their score, less that of their best rival.
    margin: float


def compared(holders: Sequence[Showing]) -> list[float]:
    """A share from 0 to 1 for each of two or more players who held the same cards.

    It is the part of the others whom they outdid, by place and then by margin. A tie counts half.
    """
    ranked = sorted(holders)
    return [
        (bisect_left(ranked, own) + bisect_right(ranked, own) - 1) / 2 / (len(holders) - 1)
        for own in holders
    ]


def blended(holders: Sequence[Showing]) -> list[float]:
    """Half for their own table, and half for the comparison.

    The comparison alone trades the luck of the cards for the luck of a few other tables, which
    is more. `benchmarks/duplicate_play.py` measures both.
    """
    return [(own.share + part) / 2 for own, part in zip(holders, compared(holders), strict=True)]
