from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.tournaments.pairing.events import (
    Event,
    byes_had,
    examples,
    fresh,
    furthest_from_fair_first_moves,
    names,
    repeats,
    shorts_had,
    spread,
)
from trunkline_core.tournaments.model.seating import Field, Seating
from trunkline_core.tournaments.pairing.swiss import pair_swiss


def tables_of(seating):
    return [sorted(int(player[1:]) for player in table) for table in seating.tables]


def check_comings_and_goings(players, table_size, changes, seed=0):
    event = Event(pair_swiss, players, table_size, seed)
    for leaving, entering in changes:
        had = byes_had(event.played, event.field.points)
        seating = event.play_round()
        assert not seating.walkovers
        if seating.byes:
            assert len(had) % 2 == 1
            assert seating.byes[0] == [p for p in had if had[p] == min(had.values())][-1]
        event.withdraw(leaving)
        event.enter(entering)


@pytest.mark.slow
@examples(30)
@example(200, 6, [(3, 0), (0, 1), (0, 0)], 0)
@example(2, 2, [(1, 0), (1, 0), (0, 3), (0, 0)], 0)
@given(
    st.integers(2, 200),
    st.integers(2, 6),
    st.lists(st.tuples(st.integers(0, 4), st.integers(0, 2)), min_size=2, max_size=5),
    st.integers(0, 1000),
)
def test_everyone_is_seated_once_as_players_come_and_go(players, table_size, changes, seed):
    check_comings_and_goings(players, table_size, changes, seed)


@pytest.mark.drill
@pytest.mark.parametrize("table_size", range(2, 7))
def test_every_field_up_to_200_is_seated(table_size):
    for players in range(201):
        check_comings_and_goings(players, table_size, [(players % 3, players % 2), (0, 0)], players)


def test_eleven_at_tables_of_four_are_four_four_and_three():
    for seating in Event(pair_swiss, 11, 4).play(2).played:
        assert sorted(map(len, seating.tables)) == [3, 4, 4]


@pytest.mark.parametrize("table_size", range(2, 7))
def test_nobody_makes_an_empty_round_and_one_player_has_a_bye(table_size):
    assert pair_swiss(fresh(0, table_size)) == Seating()
    assert pair_swiss(fresh(1, table_size)) == Seating(byes=("p1",))


def test_the_first_round_keeps_the_top_seeds_apart():
    assert tables_of(pair_swiss(fresh(9, 3))) == [[1, 6, 7], [2, 5, 8], [3, 4, 9]]


def test_a_bye_in_an_earlier_stage_counts():
    assert pair_swiss(fresh(5, 2)).byes == ("p5",)
    assert pair_swiss(fresh(5, 2, earlier=(Seating(byes=("p5",)),))).byes == ("p4",)


def test_first_moves_in_an_earlier_stage_count():
    for first, second in ("p1", "p2"), ("p2", "p1"):
        field = fresh(2, 2, earlier=(Seating(((first, second),)),))
        assert pair_swiss(field).tables == ((second, first),)


def test_meeting_in_an_earlier_stage_is_no_repeat():
    points = {"p1": 1.0, "p2": 1.0, "p3": 0.0, "p4": 0.0}
    played, earlier = Seating((("p1", "p4"), ("p2", "p3"))), Seating((("p1", "p2"), ("p3", "p4")))
    seating = pair_swiss(Field(names(4), points, 2, (played,), (earlier,)))
    assert tables_of(seating) == [[1, 2], [3, 4]]


def test_a_new_opponent_matters_more_than_any_gap_in_points():
    points = {"p1": 1e9, "p2": 1e9, "p3": 0.0, "p4": -1e9}
    played = (Seating((("p1", "p2"), ("p3", "p4"))),)
    assert repeats((*played, pair_swiss(Field(names(4), points, 2, played)))) == 0


def test_the_scale_of_the_points_changes_nothing():
    field = Event(pair_swiss, 23, 4).play(2).field
    scaled = {player: 1024 * points - 64 for player, points in field.points.items()}
    assert pair_swiss(field._replace(points=scaled)) == pair_swiss(field)


def test_winners_meet_winners():
    event = Event(pair_swiss, 64, 4).play(1)
    points = event.field.points
    assert all(len({points[p] for p in table}) == 1 for table in event.play_round().tables)


def test_six_rounds_of_64_at_tables_of_two_leave_one_player_unbeaten():
    assert list(Event(pair_swiss, 64, 2).play(6).points.values()).count(6) == 1


def check_no_repeats_in_four_rounds(players, seed):
    # With little luck the same few stay level with each other, which is the hard case.
    event = Event(pair_swiss, players + seed % 4, 4, seed, luck=(0.001, 0.2, 5)[seed % 3])
    for _ in range(4):
        event.play_round()
        event.withdraw(len(event.points) > players)
    assert repeats(event.played) == 0


@pytest.mark.slow
@pytest.mark.parametrize("players", [32, 33, 34, 35, 49, 90])
def test_from_32_at_tables_of_four_nobody_meets_twice_in_four_rounds(players):
    for seed in range(4):
        check_no_repeats_in_four_rounds(players, seed)


@pytest.mark.drill
def test_nobody_meets_twice_in_four_rounds_in_any_field_from_32_to_200():
    for players in range(32, 201):
        for seed in range(120 if players == 32 else 1):
            check_no_repeats_in_four_rounds(players, players + seed)


@pytest.mark.slow
def test_leaders_who_have_all_met_find_new_opponents_far_down_the_standings():
    """Forty leaders are more than are ever seated again at one time."""
    players = names(150)
    played = tuple(Seating(((a, b),)) for n, a in enumerate(players[:40]) for b in players[:n])
    points = {player: -float(place) for place, player in enumerate(players)}
    assert repeats((*played, pair_swiss(Field(players, points, 3, played)))) == 0


@pytest.mark.slow
@pytest.mark.parametrize(("players", "table_size"), [(41, 2), (31, 3), (45, 4), (72, 5), (99, 6)])
def test_short_tables_and_first_moves_are_shared_out(players, table_size):
    event = Event(pair_swiss, players, table_size).play(6)
    assert spread(shorts_had(event.played, event.seeds)) <= 2
    assert furthest_from_fair_first_moves(event.played) <= 1.5


@pytest.mark.parametrize(("players", "table_size"), [(11, 4), (7, 4), (8, 3), (14, 5)])
def test_a_small_field_takes_a_repeat_before_it_keeps_someone_at_a_short_table(players, table_size):
    event = Event(pair_swiss, players, table_size).play(5)
    assert spread(shorts_had(event.played, event.seeds)) <= 2


def test_nobody_has_a_second_short_table_in_a_field_with_room():
    event = Event(pair_swiss, 61, 4).play(4)
    assert spread(shorts_had(event.played, event.seeds)) == 1


@pytest.mark.parametrize("size", range(2, 7))
def test_at_a_single_table_everyone_moves_first_in_turn_and_nobody_is_always_late(size):
    orders = [seating.tables[0] for seating in Event(pair_swiss, size, size).play(size).played]
    assert sorted(order[0] for order in orders) == list(names(size))
    places = Counter({p: sum(order.index(p) for order in orders) for p in names(size)})
    assert spread(places) < size


def test_of_level_players_those_who_moved_first_meet_those_who_did_not():
    first_round = pair_swiss(fresh(40, 2))
    second_round = pair_swiss(fresh(40, 2, played=(first_round,)))
    assert furthest_from_fair_first_moves((first_round, second_round)) == 0
