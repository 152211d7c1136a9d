"""What pairing is given, and what it gives back."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct


class Seating(Struct, frozen=True):
    """One round, by account id. Each table is in the order of play, so its first moves first."""

    tables: tuple[tuple[str, ...], ...] = ()
    byes: tuple[str, ...] = ()
    # In a round robin at tables of two, those whose opponent has withdrawn.
    walkovers: tuple[str, ...] = ()


class Field(NamedTuple):
    """The players of one group of one stage."""

    # All who have been in it, the top seed first.
    seeds: tuple[str, ...]
    # Those who are to be seated, the best placed first, with their points.
    points: Mapping[str, float]
    table_size: int
    # This group's rounds in this stage, oldest first. They may name players who have gone.
    played: tuple[Seating, ...] = ()
    # The rounds of earlier stages. They count only for sharing out byes and first moves.
    earlier: tuple[Seating, ...] = ()


def table_sizes(players: int, most: int) -> list[int]:
    """As few tables as will do, the larger first. They leave out one player only if they must."""
    count = min(-(-players // most), players // 2)
    if count == 0:
        return []
    size, larger = divmod(min(players, count * most), count)
    return [size + 1] * larger + [size] * (count - larger)
