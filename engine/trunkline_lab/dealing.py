"""Dealing the unseen again, so that nobody holds what the rules would have shown by now."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

# A pile, and a place in it.
Place: TypeAlias = tuple[list[str], int]

_FRESH_DEALS = 200
_MOST_SWAPS = 20_000


def shuffle_to_fit(
    piles: Sequence[list[str]], misfits: Callable[[], Sequence[Place]], rng: Random
) -> None:
    """Shuffle the piles in place until `misfits` finds none.

    Dealing afresh makes every deal that fits equally likely. Where almost none fits, it would take
    too long, so the last deal is mended a swap at a time.
    """
    for _ in range(_FRESH_DEALS):
        for pile in piles:
            rng.shuffle(pile)
        if not misfits():
            return
    for _ in range(_MOST_SWAPS):
        if not (places := misfits()):
            return
        pile, place = rng.choice(places)
        other = rng.randrange(len(pile))
        pile[place], pile[other] = pile[other], pile[place]
    raise ValueError("No deal fits this view.")
