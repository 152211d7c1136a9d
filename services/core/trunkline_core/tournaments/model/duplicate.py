"""Duplicate play: comparing those who held the same cards at different tables."""

from collections.abc import Sequence
from typing import NamedTuple


class Showing(NamedTuple):
    """How one player did at their own table."""

    # Of the points by place: 1 for the winner's, and 0 for the last's.
    share: float
    # Their score, less that of their best rival.
    margin: float


def compared(holders: Sequence[Showing]) -> list[float]:
    """A share from 0 to 1 for each of two or more players who held the same cards."""
    raise NotImplementedError
