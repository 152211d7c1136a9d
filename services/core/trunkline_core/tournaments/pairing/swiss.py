"""A Swiss round: new opponents first, and then those with similar points.

The standings are cut into tables, and a window of neighbouring tables at a time is seated again.
So the cost grows in step with the field.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from trunkline_core.tournaments.model.seating import Field, Seating, table_sizes
from trunkline_core.tournaments.pairing.history import TurnOrder, without_bye
from trunkline_core.tournaments.pairing.reseating import reseat
from trunkline_core.tournaments.pairing.snake import snake
from trunkline_core.tournaments.pairing.swiss_costs import Costs

# In tables. Matching is exact at tables of two, and can afford more of them.
WINDOW, WINDOW_OF_TWOS = 12, 32
SWEEPS = 2
# How many fruitless swaps end the search of a window. A field that fits in one gets more care.
PATIENCE, PATIENCE_FOR_ALL = 30, 400


def pair_swiss(field: Field) -> Seating:
    players, byes = without_bye(field, preferred=list(field.points)[::-1])
    order = TurnOrder(field)
    if field.played and len(players) > field.table_size:
        tables = _by_points(players, field.table_size, Costs(field, order))
    else:
        tables = snake(players, field.table_size)
    place = {player: number for number, player in enumerate(players)}
    ranked = sorted(sorted(place[player] for player in table) for table in tables)
    # Between equal claims to an early turn, the lower placed has it.
    return Seating(tuple(order.arrange([players[n] for n in row[::-1]]) for row in ranked), byes)


def _by_points(players: Sequence[str], table_size: int, costs: Costs) -> list[list[str]]:
    tables = _cut(players, table_sizes(len(players), table_size), costs)
    full = max(map(len, tables))
    width = WINDOW_OF_TWOS if full == 2 else WINDOW
    if len(tables) <= width:
        return reseat(tables, full, costs, PATIENCE_FOR_ALL)
    for window in _windows(tables, width, costs):
        better = reseat([tables[number] for number in window], full, costs, PATIENCE)
        for number, table in zip(window, better, strict=True):
            tables[number] = table
    return tables


def _cut(players: Sequence[str], sizes: list[int], costs: Costs) -> list[list[str]]:
    """In order, with the short tables as low as they can go among those who have had fewest."""
    full = sizes.count(sizes[0])
    short_seats, again = sum(sizes[full:]), costs.of_short_table(players)
    above = min(range(full, -1, -1), key=lambda n: again[n * sizes[0] :][:short_seats].sum())
    waiting = iter(players)
    return [list(islice(waiting, n)) for n in sizes[:above] + sizes[full:] + sizes[above:full]]


def _windows(tables: list[list[str]], width: int, costs: Costs) -> Iterator[Sequence[int]]:
    """Which tables to seat again next. It sees `tables` change, and keeps them in order."""
    count, chance = len(tables), Random(0)
    for _ in range(SWEEPS):
        tables.sort(key=lambda table: -sum(costs.level[player] for player in table) / len(table))
        for start in range(0, count - width // 2, width // 2):
            yield range(start, min(start + width, count))
        # Those who have met all their neighbours look further afield.
        for number in range(count):
            reach = width
            while reach < 2 * count and costs.has_repeat(tables[number]):
                near = range(max(0, number - reach), min(count, number + reach + 1))
                yield sorted({number, *chance.sample(near, width)})
                reach *= 2
