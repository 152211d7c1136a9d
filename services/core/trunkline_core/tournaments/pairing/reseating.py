"""Seating the players of a few tables again, at less cost."""

from collections.abc import Sequence
from itertools import combinations, product
from random import Random

import numpy as np

from trunkline_core.tournaments.pairing.matching import cheapest_matching
from trunkline_core.tournaments.pairing.swiss_costs import Costs, Numbers

_NEVER = np.iinfo(np.int64).max


def reseat(
    tables: Sequence[Sequence[str]], full: int, costs: Costs, patience: int
) -> list[list[str]]:
    """Tables of the same sizes, that cost no more. At tables of two, none could cost less."""
    players = [player for table in tables for player in table]
    pairs = costs.of_pairs(players)
    if full == 2:
        rows = pairs.tolist()
        edges = [(a, b, rows[a][b]) for a, b in combinations(range(len(players)), 2)]
        return [[players[a], players[b]] for a, b in cheapest_matching(len(players), edges)]
    sizes = np.array([len(table) for table in tables])
    room = _Room(pairs, np.outer(costs.of_short_table(players), sizes < full), sizes)
    for seat in range(full):
        room.reassign(seat)
    seated: list[list[str]] = [[] for _ in tables]
    for player, table in zip(players, room.best_by_swapping(patience), strict=True):
        seated[table].append(player)
    return seated


class _Room:
    """Players and tables, by number."""

    def __init__(self, pairs: Numbers, shorts: Numbers, sizes: Numbers) -> None:
        self._pairs = pairs
        self._table_of = np.repeat(np.arange(len(sizes)), sizes)
        self._members = [np.flatnonzero(self._table_of == table) for table in range(len(sizes))]
        # By player and table, the cost of sitting with those who are there now.
        self._joining = shorts + np.add.reduceat(pairs, np.cumsum(sizes) - sizes, axis=1)

    def reassign(self, seat: int) -> None:
        """Lift one player from every table, and put them all back in the best way."""
        lifted = [members[seat % len(members)] for members in self._members]
        tables, count = self._table_of[lifted], len(lifted)
        rows = (
            self._joining[np.ix_(lifted, tables)] - self._pairs[np.ix_(lifted, lifted)]
        ).tolist()
        edges = [(a, count + b, rows[a][b]) for a, b in product(range(count), repeat=2)]
        for player, table in cheapest_matching(2 * count, edges):
            self._move(lifted[player], tables[table - count])
        self._members = [np.flatnonzero(self._table_of == table) for table in range(count)]

    def best_by_swapping(self, patience: int) -> Numbers:
        """A tabu search: make the best swap, even for the worse, and do not soon undo it.

        It gives the table of each player, once `patience` swaps have found nothing better.
        """
        table_of, chance = self._table_of, Random(0)
        barred_until = np.zeros_like(self._joining)
        best, above_best = table_of.copy(), 0
        step = last_gain = 0
        while (step := step + 1) <= last_gain + patience:
            there = self._joining[:, table_of]
            one_way = there - there.diagonal()[:, None] - self._pairs
            change = one_way + one_way.T
            barred = (barred_until > step)[:, table_of]
            barred = (barred | barred.T) & (change >= -above_best)
            change[barred | (table_of[:, None] == table_of)] = _NEVER
            a, b = divmod(int(change.argmin()), len(table_of))
            if change[a, b] == _NEVER:
                continue
            for player, table in (a, table_of[b]), (b, table_of[a]):
                barred_until[player, table_of[player]] = step + chance.randint(2, 10)
                self._move(player, table)
            above_best += int(change[a, b])
            if above_best < 0:
                best, above_best, last_gain = table_of.copy(), 0, step
        return best

    def _move(self, player: int, table: int) -> None:
        self._joining[:, self._table_of[player]] -= self._pairs[player]
        self._joining[:, table] += self._pairs[player]
        self._table_of[player] = table
