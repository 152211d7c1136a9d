"""Spreading seeds over tables."""

from collections.abc import Sequence

from trunkline_core.tournaments.model.seating import table_sizes


def snake(seeds: Sequence[str], table_size: int) -> list[list[str]]:
    """Deal along the tables and back again. The top seeds' tables are the short ones."""
    sizes = table_sizes(len(seeds), table_size)[::-1]
    tables: list[list[str]] = [[] for _ in sizes]
    waiting = iter(seeds)
    for row in range(max(sizes, default=0)):
        with_room = [table for table, size in zip(tables, sizes, strict=True) if size > row]
        for table in reversed(with_room) if row % 2 else with_room:
            table.append(next(waiting))
    return tables
