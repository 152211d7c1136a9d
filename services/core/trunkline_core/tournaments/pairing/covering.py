"""Planning rounds in which everyone meets, by local search. Players are numbers here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from trunkline_core.tournaments.pairing.draft import Draft, Pair
from trunkline_core.tournaments.pairing.planes import plane_rounds

Round: TypeAlias = tuple[tuple[int, ...], ...]

# How many swaps to try for each player, before allowing one more round.
SWAPS_A_PLAYER = 30


# Each round of a group asks for the same plan.
@lru_cache(maxsize=256)
def covering(
    sizes: tuple[int, ...], unmet: tuple[Pair, ...], shorts: tuple[int, ...]
) -> tuple[Round, ...]:
    """Few rounds at tables of `sizes` that bring all of `unmet` together.

    `shorts` has the number of short tables that each player has had already. A table of one
    is a bye.
    """
    players = sum(sizes)
    draft = Draft(sizes, unmet, shorts)
    if len(unmet) == players * (players - 1) // 2:
        for order in plane_rounds(players, len(sizes)):
            draft.add_round(order)
    fewest = _fewest_rounds(sizes, unmet)
    while draft.missing:
        if len(draft.rounds) >= fewest:
            draft.mend(SWAPS_A_PLAYER * players)
        if draft.missing:
            draft.add_round(draft.strangers_together())
    if sizes[0] > sizes[-1]:
        _share_short_tables(draft)
    # Short tables are shared out as far as the rounds allow, but byes at any price.
    while sizes[-1] == 1 and max(draft.shorts) > min(draft.shorts) + 1:
        draft.add_round(sorted(range(players), key=draft.shorts.__getitem__, reverse=True))
    return tuple(tuple(map(tuple, tables)) for tables in draft.rounds)


def _fewest_rounds(sizes: Sequence[int], unmet: Sequence[Pair]) -> int:
    busiest = max(sum(player in pair for pair in unmet) for player in range(sum(sizes)))
    pairs_a_round = sum(size * (size - 1) // 2 for size in sizes)
    return max(-(-busiest // (sizes[0] - 1)), -(-len(unmet) // pairs_a_round))


def _share_short_tables(draft: Draft) -> None:
    """Bring in the most that anyone has, and then the fewest, for as long as all still meet."""
    players, total = len(draft.shorts), sum(draft.shorts)
    while max(draft.shorts) > -(-total // players):
        draft.fair_shorts = min(draft.shorts), max(draft.shorts) - 1
        if not draft.mend(SWAPS_A_PLAYER * players):
            break
    while min(draft.shorts) < total // players:
        draft.fair_shorts = min(draft.shorts) + 1, max(draft.shorts)
        if not draft.mend(SWAPS_A_PLAYER * players):
            break
