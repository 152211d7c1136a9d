"""How a game came out."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_engine.described import doc


class EndReason(StrEnum):
    """Why a game ended."""

    OUT_OF_POINTS = "out_of_points"
    MAX_ROUNDS = "max_rounds"


class Result(Struct, frozen=True):
    """A finished game's outcome."""

    reason: EndReason
    ranks: Annotated[tuple[int, ...], doc("By seat. Equal results share a rank: 1, 1, 3.")]
    scores: Annotated[tuple[int, ...], doc("By seat.")]


def rank_highest_first(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(1 + sum(other > score for other in scores) for score in scores)
