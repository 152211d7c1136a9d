import pytest

from tests.tournaments.pairing.events import (
    Event,
    every_seating,
    names,
    pairs_of,
    shorts_had,
    times_met,
)
from trunkline_core.tournaments.model.seating import table_sizes
from trunkline_core.tournaments.pairing.history import TurnOrder
from trunkline_core.tournaments.pairing.round_robin import pair_round_robin
from trunkline_core.tournaments.pairing.swiss import pair_swiss
from trunkline_core.tournaments.pairing.swiss_costs import Costs


def check_swiss_round(event):
    field, met = event.field, times_met(event.played)
    shorts = shorts_had(event.played, field.points)
    tables = event.play_round().tables
    players = [player for table in tables for player in table]
    sizes = [len(table) for table in tables]
    costs = Costs(field, TurnOrder(field))
    of_pairs, of_short = costs.of_pairs(players).tolist(), costs.of_short_table(players).tolist()
    number = {player: n for n, player in enumerate(players)}

    def repeats(tables):
        return sum(met[pair] for pair in pairs_of(tables))

    def cost(tables):
        short = sum(of_short[number[p]] for t in tables if len(t) < max(sizes) for p in t)
        return short + sum(of_pairs[number[a]][number[b]] for a, b in pairs_of(tables))

    def too_often_short(tables):
        short = (player for table in tables if len(table) < max(sizes) for player in table)
        return sum(shorts[player] >= min(shorts.values()) + 2 for player in short)

    def faults(tables):
        return too_often_short(tables), repeats(tables)

    seatings = list(every_seating(players, sizes))
    assert faults(tables) == min(map(faults, seatings))
    assert cost(tables) == min(map(cost, seatings))


@pytest.mark.slow
@pytest.mark.parametrize("table_size", range(2, 7))
def test_no_swiss_seating_of_up_to_ten_has_fewer_repeats_or_costs_less(table_size):
    for players in range(table_size + 1, 11):
        event = Event(pair_swiss, players, table_size, seed=players).play(1)
        for _ in range(3):
            check_swiss_round(event)


@pytest.mark.drill
@pytest.mark.parametrize("table_size", range(2, 7))
@pytest.mark.parametrize("players", [11, 12])
def test_nor_has_any_of_eleven_or_twelve(players, table_size):
    for seed in range(3):
        event = Event(pair_swiss, players, table_size, seed).play(1)
        for _ in range(4):
            check_swiss_round(event)


def fewest_rounds(players, table_size):
    everyone = names(players)
    bit = {pair: 1 << n for n, pair in enumerate(pairs_of([everyone]))}
    seatings = every_seating(everyone, table_sizes(players, table_size))
    rounds = [sum(bit[pair] for pair in pairs_of(tables)) for tables in seatings]
    # Any first round is as good as another.
    reached, count = {rounds[0]}, 1
    while sum(bit.values()) not in reached:
        reached, count = {met | more for met in reached for more in rounds}, count + 1
    return count


@pytest.mark.slow
@pytest.mark.parametrize("table_size", range(3, 7))
def test_no_round_robin_of_up_to_seven_could_be_shorter(table_size):
    for players in range(2, 8):
        event = Event(pair_round_robin, players, table_size)
        assert event.play(fewest_rounds(players, table_size)).play_round() is None
