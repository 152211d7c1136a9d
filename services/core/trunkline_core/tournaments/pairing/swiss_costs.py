"""What a Swiss round tries to avoid, as whole numbers that add up."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from trunkline_core.tournaments.model.seating import Field
from trunkline_core.tournaments.pairing.history import TurnOrder, meetings, short_tables

Numbers: TypeAlias = NDArray[np.int64]

# More than all the lesser costs together.
REPEAT = 1 << 40
# A small field has fewest repeats if one player keeps to the short table, which is less fair still.
MOST_SHORTS_AHEAD, TOO_OFTEN_SHORT = 2, REPEAT << 8
# Organisers choose their own points. So they are scaled until the leader has gained this much a
# round on the last player. Two at a table cost the square of the gap between them.
ROUND_GAP = 120
# For each short table that a player has had before, and each rival that a full one would hold.
SHORT_AGAIN = ROUND_GAP**2 * 3 // 2


class Costs:
    def __init__(self, field: Field, order: TurnOrder) -> None:
        least = min(field.points.values())
        spread = max(field.points.values()) - least or 1
        self.level = {
            player: round((points - least) / spread * ROUND_GAP * len(field.played))
            for player, points in field.points.items()
        }
        self._met = meetings(field.played)
        shorts = short_tables(field.played)
        enough = min(shorts[player] for player in field.points) + MOST_SHORTS_AHEAD
        self._short_again = {
            player: shorts[player] * SHORT_AGAIN * (field.table_size - 1)
            + TOO_OFTEN_SHORT * (shorts[player] >= enough)
            for player in field.points
        }
        self._owed = order.owed

    def of_pairs(self, players: Sequence[str]) -> Numbers:
        """For each two of them, the cost of sharing a table."""
        level = np.array([self.level[player] for player in players], np.int64)
        owed = np.array([self._owed[player] for player in players], np.int64)
        # The product parts those who are owed the first move, since only one of them can have it.
        costs: Numbers = np.subtract.outer(level, level) ** 2 + np.outer(owed, owed)
        index = {player: number for number, player in enumerate(players)}
        for player, number in index.items():
            for rival, times in self._met[player].items():
                if rival in index:
                    costs[number, index[rival]] += times * REPEAT
        np.fill_diagonal(costs, 0)
        return costs

    def of_short_table(self, players: Sequence[str]) -> Numbers:
        """For each of them, the cost of sitting at one."""
        return np.array([self._short_again[player] for player in players], np.int64)

    def has_repeat(self, table: Sequence[str]) -> bool:
        return any(rival in self._met[player] for player, rival in combinations(table, 2))
