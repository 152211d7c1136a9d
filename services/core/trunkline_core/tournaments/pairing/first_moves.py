"""Sharing out first moves over rounds whose tables are known in advance."""

from collections import Counter
from collections.abc import Sequence

from trunkline_core.tournaments.pairing.history import ONE_MOVE
from trunkline_core.tournaments.pairing.matching import cheapest_matching

# How the shares end up outweighs who is owed most just now.
_IN_THE_END = 1 << 20


def first_movers(rounds: Sequence[Sequence[Sequence[str]]], owed: Counter[str]) -> list[str]:
    """Who moves first at each table of the first of `rounds`, so that all can end up level.

    Every table is matched to a claim: a player's first, second or later turn to move first.
    """
    tables, now = [table for each in rounds for table in each], len(rounds[0])
    due, tables_of = owed.copy(), dict[str, list[int]]()
    for number, table in enumerate(tables):
        for player in table:
            due[player] += ONE_MOVE // len(table)
            tables_of.setdefault(player, []).append(number)
    claims = [(player, nth) for player, at in tables_of.items() for nth in range(len(at))]
    costs = [
        (table, node, (nth * ONE_MOVE - due[player]) * _IN_THE_END - owed[player] * (table < now))
        for node, (player, nth) in enumerate(claims, start=len(tables))
        for table in tables_of[player]
    ]
    matched = cheapest_matching(len(tables) + len(claims), costs)
    return [claims[node - len(tables)][0] for _, node in matched[:now]]
