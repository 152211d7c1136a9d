"""Planning rounds in which everyone meets, by local search. Players are numbers here."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from random import Random
from typing import TypeAlias

from trunkline_core.tournaments.pairing.planes import plane_rounds

Pair: TypeAlias = tuple[int, int]
Round: TypeAlias = tuple[tuple[int, ...], ...]
# A round's number, and two players who change tables in it.
Swap: TypeAlias = tuple[int, int, int]

# How many swaps to try for each player, before allowing one more round.
SWAPS_A_PLAYER = 30


# Each round of a group asks for the same plan.
@lru_cache(maxsize=256)
def covering(
    sizes: tuple[int, ...], unmet: tuple[Pair, ...], shorts: tuple[int, ...]
) -> tuple[Round, ...]:
    """Few rounds at tables of `sizes` that bring all of `unmet` together.

    `shorts` has the number of short tables that each player has had already.
    """
    players = sum(sizes)
    draft = _Draft(sizes, unmet, shorts)
    if len(unmet) == players * (players - 1) // 2:
        for order in plane_rounds(players, len(sizes)):
            draft.add_round(order)
    fewest = _fewest_rounds(sizes, unmet)
    while draft.missing:
        if len(draft.rounds) >= fewest:
            draft.search(SWAPS_A_PLAYER * players)
        if draft.missing:
            draft.add_round(draft.strangers_together())
    draft.share_short_tables(SWAPS_A_PLAYER * players)
    return tuple(tuple(map(tuple, tables)) for tables in draft.rounds)


def _fewest_rounds(sizes: Sequence[int], unmet: Sequence[Pair]) -> int:
    busiest = max(sum(player in pair for pair in unmet) for player in range(sum(sizes)))
    pairs_a_round = sum(size * (size - 1) // 2 for size in sizes)
    return max(-(-busiest // (sizes[0] - 1)), -(-len(unmet) // pairs_a_round))


class _Draft:
    def __init__(self, sizes: Sequence[int], unmet: Sequence[Pair], shorts: Sequence[int]) -> None:
        self._sizes, self._shorts, self._chance = sizes, list(shorts), Random(0)
        self._players = players = range(sum(sizes))
        self.rounds: list[list[list[int]]] = []
        # By round and player.
        self._table_of: list[dict[int, list[int]]] = []
        self.missing = set(unmet)
        self._met = [[1 for _ in players] for _ in players]
        for a, b in unmet:
            self._met[a][b] = self._met[b][a] = 0
        # A pair weighs more the longer it is missed, which drives the search out of dead ends.
        self._weight = [[1 for _ in players] for _ in players]

    def add_round(self, order: Sequence[int]) -> None:
        waiting = iter(order)
        tables = [list(islice(waiting, size)) for size in self._sizes]
        self.rounds.append(tables)
        self._table_of.append({player: table for table in tables for player in table})
        for table in tables:
            for a, b in combinations(table, 2):
                self._count(a, b, 1)
            for player in table:
                self._shorts[player] += len(table) < self._sizes[0]

    def strangers_together(self) -> list[int]:
        """An order for a new round. It opens with a missing pair, so planning must end."""
        order = list(min(self.missing))
        waiting = [player for player in self._players if player not in order]
        self._chance.shuffle(waiting)
        start = 0
        for size in self._sizes:
            while len(table := order[start:]) < size:
                order.append(min(waiting, key=lambda p: sum(self._met[p][q] > 0 for q in table)))
                waiting.remove(order[-1])
            start += size
        return order

    def search(self, steps: int) -> None:
        """Swap until nothing is missing, or else go back to where least was."""
        least, since_least = len(self.missing), list[Swap]()
        for _ in range(steps):
            if not self.missing:
                return
            since_least.append(self._bring_together(since_least[-3:]))
            if len(self.missing) < least:
                least, since_least = len(self.missing), []
        self._undo(since_least)

    def share_short_tables(self, steps: int) -> None:
        """Trade seats at short tables, and keep each trade whose lost meetings can be made up."""
        while steps > 0 and (trades := list(self._trades())):
            before = self._unevenness()
            self._chance.shuffle(trades)
            swaps = [min(trades[:8], key=self._loss)]
            self._swap(swaps[0])
            while self.missing and len(swaps) < 20:
                swaps.append(self._bring_together(swaps[:1] + swaps[-3:]))
            if self.missing or self._unevenness() > before:
                self._undo(swaps)
            steps -= len(swaps)

    def _unevenness(self) -> int:
        return sum(count**2 for count in self._shorts)

    def _trades(self) -> Iterator[Swap]:
        if self._sizes[0] == self._sizes[-1]:
            return
        for a in self._players:
            for b in self._players:
                if self._shorts[a] > self._shorts[b] + 1:
                    for number, table_of in enumerate(self._table_of):
                        if len(table_of[a]) < len(table_of[b]):
                            yield number, a, b

    def _bring_together(self, recent: Sequence[Swap]) -> Swap:
        """Seat one missing pair together where it loses least, without undoing a recent swap."""
        a, b = self._chance.choice(sorted(self.missing))
        swaps = [
            (number, min(mover, other), max(mover, other))
            for number, table_of in enumerate(self._table_of)
            for mover, host in ((a, b), (b, a))
            for other in table_of[host]
            if other != host
        ]
        swaps = [swap for swap in swaps if swap not in recent] or swaps
        self._chance.shuffle(swaps)
        self._swap(best := min(swaps, key=self._loss))
        for a, b in self.missing:
            self._weight[a][b] = self._weight[b][a] = self._weight[a][b] + 1
        return best

    def _loss(self, swap: Swap) -> int:
        number, a, b = swap
        table_of, loss = self._table_of[number], 0
        for mover, other in (a, b), (b, a):
            met, weight = self._met[mover], self._weight[mover]
            for rival in table_of[mover]:
                if met[rival] == 1 and rival != mover:
                    loss += weight[rival]
            for rival in table_of[other]:
                if met[rival] == 0 and rival != other:
                    loss -= weight[rival]
        return loss

    def _swap(self, swap: Swap) -> None:
        number, a, b = swap
        table_of = self._table_of[number]
        for leaver, comer in (a, b), (b, a):
            table = table_of[leaver]
            table.remove(leaver)
            for rival in table:
                self._count(leaver, rival, -1)
                self._count(comer, rival, 1)
            table.append(comer)
            if len(table) < self._sizes[0]:
                self._shorts[leaver] -= 1
                self._shorts[comer] += 1
        table_of[a], table_of[b] = table_of[b], table_of[a]

    def _undo(self, swaps: Sequence[Swap]) -> None:
        for swap in reversed(swaps):
            self._swap(swap)

    def _count(self, a: int, b: int, change: int) -> None:
        self._met[a][b] = self._met[b][a] = self._met[a][b] + change
        if self._met[a][b]:
            self.missing.discard((min(a, b), max(a, b)))
        else:
            self.missing.add((min(a, b), max(a, b)))
