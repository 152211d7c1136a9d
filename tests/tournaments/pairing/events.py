"""Made-up events, and counts of what happened in them that owe nothing to the code under test."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

from hypothesis import settings

from trunkline_core.tournaments.model.seating import Field


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


def names(count):
    return tuple(f"p{number}" for number in range(1, count + 1))


def fresh(count, table_size, **history):
    return Field(names(count), dict.fromkeys(names(count), 0.0), table_size, **history)


class Event:
    """Checks each round as it is paired, and then makes up its results."""

    def __init__(self, pair, players, table_size, seed=0, luck=1.0):
        self.pair, self.table_size, self.luck = pair, table_size, luck
        self.chance = Random(seed)
        self.seeds = names(players)
        self.points = dict.fromkeys(self.seeds, 0.0)
        self.played = ()

    @property
    def field(self):
        standings = dict(sorted(self.points.items(), key=lambda item: -item[1]))
        return Field(self.seeds, standings, self.table_size, self.played)

    def play_round(self):
        if (seating := self.pair(self.field)) is not None:
            self._check(seating)
            self.record(seating)
        return seating

    def play(self, rounds):
        for _ in range(rounds):
            self.play_round()
        return self

    def record(self, seating):
        self.played += (seating,)
        for table in seating.tables:
            for beaten, player in enumerate(sorted(table, key=self._form)):
                self.points[player] += beaten / (len(table) - 1)
        for player in seating.byes + seating.walkovers:
            self.points[player] += 1

    def withdraw(self, count=1):
        for player in self.chance.sample(list(self.points), min(count, len(self.points))):
            del self.points[player]

    def enter(self, count=1):
        known = len(self.seeds)
        self.seeds = names(known + count)
        self.points |= dict.fromkeys(self.seeds[known:], 0.0)

    def _form(self, player):
        return self.chance.gauss(-int(player[1:]) / len(self.seeds), self.luck)

    def _check(self, seating):
        seated = [player for table in seating.tables for player in table]
        assert sorted([*seated, *seating.byes, *seating.walkovers]) == sorted(self.points)
        sizes = [len(table) for table in seating.tables]
        assert all(2 <= size <= self.table_size and size >= max(sizes) - 1 for size in sizes)
        assert len(sizes) == -(-len(seated) // self.table_size)
        assert len(seating.byes) <= (self.table_size == 2 or len(self.points) == 1)


def pairs_of(tables):
    return [frozenset(pair) for table in tables for pair in combinations(table, 2)]


def times_met(played):
    return Counter(pair for seating in played for pair in pairs_of(seating.tables))


def repeats(played):
    return sum(times - 1 for times in times_met(played).values())


def byes_had(played, players):
    return {player: sum(player in seating.byes for seating in played) for player in players}


def shorts_had(played, players):
    had = dict.fromkeys(players, 0)
    for seating in played:
        for table in seating.tables:
            for player in had.keys() & table:
                had[player] += len(table) < max(map(len, seating.tables))
    return had


def spread(counts):
    return max(counts.values()) - min(counts.values())


def furthest_from_fair_first_moves(played):
    owed = Counter()
    for seating in played:
        for table in seating.tables:
            owed.update(dict.fromkeys(table, Fraction(1, len(table))))
            owed[table[0]] -= 1
    return max(map(abs, owed.values()))


def every_seating(players, sizes):
    """Each way to split `players` into tables of `sizes`, once."""
    if not sizes:
        yield []
    for size in set(sizes):
        other_sizes = list(sizes)
        other_sizes.remove(size)
        for rivals in combinations(players[1:], size - 1):
            rest = [player for player in players[1:] if player not in rivals]
            for tables in every_seating(rest, other_sizes):
                yield [(players[0], *rivals), *tables]
