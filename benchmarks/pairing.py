"""The processor time of pairing a round, and how good the rounds are.

./run exec python -m benchmarks.pairing
"""

import statistics
import time
from collections.abc import Iterator
from random import Random

from trunkline_core.tournaments.model.seating import Field, Seating
from trunkline_core.tournaments.pairing.history import ONE_MOVE, TurnOrder, meetings, short_tables
from trunkline_core.tournaments.pairing.round_robin import pair_round_robin
from trunkline_core.tournaments.pairing.swiss import pair_swiss

ROUNDS = 12
EVENTS = 50
# Players, table size and rounds.
CLUB_EVENTS = ((11, 4, 4), (17, 2, 5), (21, 4, 4), (33, 4, 4), (70, 6, 5))


def new_field(players: int, table_size: int) -> Field:
    seeds = tuple(map(str, range(players)))
    return Field(seeds, dict.fromkeys(seeds, 0.0), table_size)


def after(field: Field, seating: Seating, chance: Random) -> Field:
    """A win is worth 1 and last place 0. Better seeds tend to do better."""
    points = dict(field.points)
    for table in seating.tables:
        worst_first = sorted(table, key=lambda seed: chance.gauss(-int(seed) / len(points), 0.5))
        for beaten, player in enumerate(worst_first):
            points[player] += beaten / (len(table) - 1)
    for player in seating.byes:
        points[player] += 1
    standings = dict(sorted(points.items(), key=lambda item: -item[1]))
    return field._replace(points=standings, played=(*field.played, seating))


def swiss(field: Field, rounds: int, seed: int) -> Iterator[tuple[Field, float, float]]:
    """For each round: the field after it, its seconds, and the mean gap in points at a table."""
    chance = Random(seed)
    for _ in range(rounds):
        began = time.process_time()
        seating = pair_swiss(field)
        seconds = time.process_time() - began
        points = [[field.points[player] for player in table] for table in seating.tables]
        field = after(field, seating, chance)
        yield field, seconds, statistics.mean(max(table) - min(table) for table in points)


def repeats(field: Field) -> int:
    return sum(times - 1 for met in meetings(field.played).values() for times in met.values()) // 2


def short_table_spread(field: Field) -> int:
    had = short_tables(field.played)
    return max(had[player] for player in field.seeds) - min(had[player] for player in field.seeds)


def first_move_error(field: Field) -> float:
    return max(map(abs, TurnOrder(field).owed.values())) / ONE_MOVE


def large_swiss(players: int, table_size: int) -> None:
    fields, seconds, _ = zip(*swiss(new_field(players, table_size), ROUNDS, seed=0), strict=True)
    print(
        f"{players:>6,} at {table_size}: round 2 {seconds[1]:.2f} s, round {ROUNDS} "
        f"{seconds[-1]:.2f} s, slowest {max(seconds):.2f} s, {repeats(fields[-1])} repeats"
    )


def club_swiss(players: int, table_size: int, rounds: int) -> None:
    events = [list(swiss(new_field(players, table_size), rounds, seed)) for seed in range(EVENTS)]
    ends = [event[-1][0] for event in events]
    gap = statistics.mean(gap for event in events for _, _, gap in event[1:])
    print(
        f"{players} at {table_size}, {rounds} rounds: mean gap {gap:.2f}; at worst "
        f"{max(map(repeats, ends))} repeats, short tables {max(map(short_table_spread, ends))} "
        f"apart, first moves {max(map(first_move_error, ends)):.2f} from fair"
    )


def round_robins(table_size: int) -> None:
    ends, slowest = [], 0.0
    for players in range(2, 33):
        field, began = new_field(players, table_size), time.process_time()
        while seating := pair_round_robin(field):
            slowest = max(slowest, time.process_time() - began)
            field, began = field._replace(played=(*field.played, seating)), time.process_time()
        ends.append(field)
    print(f"Round robins at {table_size}, slowest round {slowest:.2f} s")
    print("  rounds:", *(f"{len(end.seeds)}:{len(end.played)}" for end in ends))
    print("  short tables apart:", *(f"{len(end.seeds)}:{short_table_spread(end)}" for end in ends))
    print(f"  first moves at most {max(map(first_move_error, ends)):.2f} from fair")


def main() -> None:
    for players in 1_000, 10_000:
        for table_size in 2, 4, 6:
            large_swiss(players, table_size)
    for event in CLUB_EVENTS:
        club_swiss(*event)
    for table_size in range(2, 7):
        round_robins(table_size)


if __name__ == "__main__":
    main()
