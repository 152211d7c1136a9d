"""A round robin: rounds until every two who remain have shared a table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

from trunkline_core.tournaments.model.seating import Field, Seating, table_sizes
from trunkline_core.tournaments.pairing.circle import circle
from trunkline_core.tournaments.pairing.covering import covering
from trunkline_core.tournaments.pairing.first_moves import first_movers
from trunkline_core.tournaments.pairing.history import TurnOrder, meetings, short_tables

# Whoever has a table alone has the bye.
Tables: TypeAlias = list[tuple[str, ...]]


def pair_round_robin(field: Field) -> Seating | None:
    """The next round, or None once the group is complete."""
    met = meetings(field.played)
    if all(b in met[a] for a, b in combinations(field.points, 2)):
        return None
    if field.table_size == 2 and (to_play := _by_the_circle(field)) is not None:
        return next(iter(to_play), None)
    plan = _rest_of_plan(field)
    games = [[table for table in tables if len(table) > 1] for tables in plan]
    order = TurnOrder(field)
    tables = tuple(map(order.led_by, first_movers(games, order.owed), games[0]))
    return Seating(tables, byes=tuple(table[0] for table in plan[0] if len(table) == 1))


def _by_the_circle(field: Field) -> list[Seating] | None:
    """Its rounds with a game still to play. None if an organiser has departed from it.

    Passing over a round with no game takes one round from everybody alike. One who comes
    back does not get the games that they missed, as their opponents have had walkovers.
    """
    met, remaining, to_play = meetings(field.played), field.points.keys(), []
    played = [_unordered(seating.tables) for seating in field.played]
    for tables in circle(field.seeds):
        games = tuple(table for table in tables if len(table) == 2 and remaining >= set(table))
        done = [b in met[a] for a, b in games]
        if all(done) or any(map(_unordered(tables).issuperset, played)):
            continue
        if any(done):
            return None
        idle = [(p, len(t)) for t in tables if t not in games for p in t if p in remaining]
        byes = tuple(player for player, size in idle if size == 1)
        to_play.append(Seating(games, byes, tuple(player for player, size in idle if size == 2)))
    return to_play


def _rest_of_plan(field: Field) -> list[Tables]:
    """No plan is stored. It is made again from the last round that changed anything."""
    players = [player for player in field.seeds if player in field.points]
    plan: list[Tables] = []
    for number, seating in enumerate(field.played):
        tables = [*seating.tables, *((player,) for player in seating.byes)]
        if {player for table in tables for player in table} != set(players):
            plan = []
            continue
        plan = plan or _plan(players, field.table_size, field.played[:number])
        plan = plan[1:] if _unordered(plan[0]) == _unordered(tables) else []
    return plan or _plan(players, field.table_size, field.played)


def _plan(players: Sequence[str], table_size: int, played: Sequence[Seating]) -> list[Tables]:
    met, count = meetings(played), len(players)
    unmet = [(a, b) for a, b in combinations(range(count), 2) if players[b] not in met[players[a]]]
    byes = Counter(player for seating in played for player in seating.byes)
    sizes, shorts = table_sizes(count, table_size), short_tables(played)
    if sum(sizes) < count:
        sizes, shorts = [*sizes, 1], byes
    rounds = covering(tuple(sizes), tuple(unmet), tuple(shorts[player] for player in players))
    plan = [[tuple(players[number] for number in table) for table in tables] for tables in rounds]
    return _first_byes_first(plan, byes)


def _first_byes_first(plan: list[Tables], byes: Counter[str]) -> list[Tables]:
    had_before = []
    for tables in plan:
        alone = [table[0] for table in tables if len(table) == 1]
        had_before.append(sum(byes[player] for player in alone))
        byes = byes + Counter(alone)
    return [plan[number] for number in sorted(range(len(plan)), key=had_before.__getitem__)]


def _unordered(tables: Iterable[Iterable[str]]) -> set[frozenset[str]]:
    return set(map(frozenset, tables))
