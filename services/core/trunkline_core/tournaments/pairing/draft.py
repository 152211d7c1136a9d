"""A plan for a round robin, while it is being searched for. Players are numbers here."""

from collections.abc import Sequence
from itertools import combinations, islice
from random import Random
from typing import TypeAlias

Pair: TypeAlias = tuple[int, int]
# A round's number, and two players who change tables in it.
Swap: TypeAlias = tuple[int, int, int]


class Draft:
    """Its faults are the pairs who never meet, and the players outside `fair_shorts`."""

    def __init__(self, sizes: Sequence[int], unmet: Sequence[Pair], shorts: Sequence[int]) -> None:
        self._sizes, self._chance = sizes, Random(0)
        self._players = players = range(sum(sizes))
        self.rounds: list[list[list[int]]] = []
        # By round and player.
        self._table_of: list[dict[int, list[int]]] = []
        self.missing = set(unmet)
        self._met = [[1 for _ in players] for _ in players]
        for a, b in unmet:
            self._met[a][b] = self._met[b][a] = 0
        # How many short tables each has, and the least and most that anyone should.
        self.shorts = list(shorts)
        self.fair_shorts: tuple[int, int] | None = None
        # A fault weighs more the longer it lasts, which drives the search out of dead ends.
        # A player's own is that of the pair that they would make with themselves.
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
                self.shorts[player] += len(table) < self._sizes[0]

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

    def mend(self, steps: int) -> bool:
        """Swap until there is no fault, or else go back to where there were fewest."""
        faults = self._faults()
        fewest, since_fewest = len(faults), list[Swap]()
        for _ in range(steps):
            if not faults:
                break
            swaps = self._cures(*self._chance.choice(faults))
            swaps = [swap for swap in swaps if swap not in since_fewest[-3:]] or swaps
            if not swaps:
                break
            self._chance.shuffle(swaps)
            since_fewest.append(min(swaps, key=self._loss))
            self._swap(since_fewest[-1])
            faults = self._faults()
            for a, b in faults:
                self._weight[a][b] = self._weight[b][a] = self._weight[a][b] + 1
            if len(faults) < fewest and not (self.fair_shorts and self.missing):
                fewest, since_fewest = len(faults), []
        for swap in reversed(since_fewest):
            self._swap(swap)
        return fewest == 0

    def _faults(self) -> list[Pair]:
        unfair = [(p, p) for p in self._players if self.fair_shorts and self._excess(p)]
        return sorted(self.missing) + unfair

    def _excess(self, player: int, more: int = 0) -> int:
        count = self.shorts[player] + more
        least, most = self.fair_shorts or (count, count)
        return max(least - count, count - most, 0)

    def _cures(self, a: int, b: int) -> list[Swap]:
        if a == b:
            # One with too many short tables needs a longer one, and the other way about.
            longer = 1 if self._excess(a, 1) > self._excess(a) else -1
            return [
                (number, min(a, other), max(a, other))
                for number, table_of in enumerate(self._table_of)
                for other in self._players
                if len(table_of[other]) == len(table_of[a]) + longer
            ]
        return [
            (number, min(mover, other), max(mover, other))
            for number, table_of in enumerate(self._table_of)
            for mover, host in ((a, b), (b, a))
            for other in table_of[host]
            if other != host
        ]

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
            if self.fair_shorts and (shorter := len(table_of[mover]) - len(table_of[other])):
                loss += weight[mover] * (self._excess(mover, shorter) - self._excess(mover))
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
                self.shorts[leaver] -= 1
                self.shorts[comer] += 1
        table_of[a], table_of[b] = table_of[b], table_of[a]

    def _count(self, a: int, b: int, change: int) -> None:
        self._met[a][b] = self._met[b][a] = self._met[a][b] + change
        if self._met[a][b]:
            self.missing.discard((min(a, b), max(a, b)))
        else:
            self.missing.add((min(a, b), max(a, b)))
