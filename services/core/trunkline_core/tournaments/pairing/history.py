"""What the rounds so far mean for the next: who has met, and who is owed what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from trunkline_core.tournaments.model.seating import Field, Seating, table_sizes

# Every table size divides it, so shares of a move are whole numbers.
ONE_MOVE = 60


def meetings(rounds: Iterable[Seating]) -> defaultdict[str, Counter[str]]:
    """For each player, how often they have shared a table with each other."""
    met = defaultdict[str, Counter[str]](Counter)
    for seating in rounds:
        for table in seating.tables:
            for player, rival in permutations(table, 2):
                met[player][rival] += 1
    return met


def short_tables(rounds: Iterable[Seating]) -> Counter[str]:
    """How often each has sat at a table that was smaller than another of its round."""
    sat = Counter[str]()
    for seating in rounds:
        full = max(map(len, seating.tables), default=0)
        sat.update(player for table in seating.tables if len(table) < full for player in table)
    return sat


def byes(field: Field) -> Counter[str]:
    return Counter(player for seating in field.earlier + field.played for player in seating.byes)


def without_bye(field: Field, preferred: Sequence[str]) -> tuple[list[str], tuple[str, ...]]:
    """Those who play, and the bye if one is needed: the first of those who have had fewest."""
    players = list(field.points)
    if sum(table_sizes(len(players), field.table_size)) == len(players):
        return players, ()
    bye = min(preferred, key=byes(field).__getitem__)
    players.remove(bye)
    return players, (bye,)


class TurnOrder:
    """Shares out the first move, and then the other places."""

    def __init__(self, field: Field) -> None:
        # Their fair share of first moves, less those that they have had.
        self.owed = Counter[str]()
        # How far behind the middle of the table they have sat, in all.
        self._lateness = Counter[str]()
        for seating in field.earlier + field.played:
            for table in seating.tables:
                size = len(table)
                self.owed[table[0]] -= ONE_MOVE
                for place, player in enumerate(table):
                    self.owed[player] += ONE_MOVE // size
                    self._lateness[player] += (2 * place + 1 - size) * ONE_MOVE // size

    def arrange(self, table: Sequence[str]) -> tuple[str, ...]:
        """Of those with equal claims, the one named sooner moves sooner."""
        first = max(table, key=lambda player: (self.owed[player], self._lateness[player]))
        return self.led_by(first, table)

    def led_by(self, first: str, table: Sequence[str]) -> tuple[str, ...]:
        others = (player for player in table if player != first)
        return (first, *sorted(others, key=lambda player: -self._lateness[player]))
