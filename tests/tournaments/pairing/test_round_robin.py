from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournaments.pairing.events import (
    Event,
    byes_had,
    examples,
    fresh,
    furthest_from_fair_first_moves,
    pairs_of,
    repeats,
    shorts_had,
    spread,
    times_met,
)
from trunkline_core.tournaments.model.seating import Seating
from trunkline_core.tournaments.pairing.covering import covering
from trunkline_core.tournaments.pairing.round_robin import pair_round_robin


def finish(event, leaving=()):
    """`leaving` has the number of rounds after which each withdrawal comes."""
    event.withdraw(leaving.count(len(event.played)))
    while seating := event.play_round():
        assert seating.tables
        assert len(event.played) <= len(event.seeds) + 3
        assert event.table_size == 2 or not seating.walkovers
        event.withdraw(leaving.count(len(event.played)))
    assert set(pairs_of([event.points])) <= times_met(event.played).keys()
    return event


def group(players, table_size, seed=0):
    return Event(pair_round_robin, players, table_size, seed)


@pytest.mark.parametrize("table_size", range(2, 7))
def test_fewer_than_two_have_nothing_to_play(table_size):
    assert pair_round_robin(fresh(0, table_size)) is None
    assert pair_round_robin(fresh(1, table_size)) is None


@pytest.mark.parametrize("players", [*range(2, 13), 31, 32])
def test_at_tables_of_two_everyone_meets_once(players):
    event = finish(group(players, 2))
    assert len(event.played) == players - 1 + players % 2
    assert repeats(event.played) == 0
    assert set(byes_had(event.played, event.seeds).values()) == {players % 2}
    assert furthest_from_fair_first_moves(event.played) == (0 if players % 2 else 0.5)
    assert {"p1", "p2"} in map(set, event.played[-1].tables)
    for player in event.seeds:
        firsts = [t[0] == player for each in event.played for t in each.tables if player in t]
        assert sum(a == b for a, b in pairwise(firsts)) <= 1


def test_whoever_was_to_meet_a_leaver_has_a_walkover_and_the_rest_is_unchanged():
    planned, event = finish(group(7, 2)).played, group(7, 2).play(2)
    del event.points["p4"]
    for was, now in zip(planned[2:], finish(event).played[2:], strict=True):
        assert now.tables == tuple(table for table in was.tables if "p4" not in table)
        assert set(now.byes) == set(was.byes) - {"p4"}
        assert set(now.walkovers) == {p for t in was.tables if "p4" in t for p in t} - {"p4"}


def test_a_round_with_no_game_is_passed_over():
    event = group(6, 2)
    event.points = {"p1": 0.0, "p2": 0.0}
    assert [set(*seating.tables) for seating in finish(event).played] == [{"p1", "p2"}]


@pytest.mark.parametrize(
    ("players", "table_size", "rounds"), [(9, 3, 4), (15, 3, 7), (16, 4, 5), (25, 5, 6)]
)
def test_these_groups_meet_exactly_once(players, table_size, rounds):
    event = finish(group(players, table_size))
    assert (len(event.played), repeats(event.played)) == (rounds, 0)


@pytest.mark.parametrize(("players", "table_size"), [(8, 3), (13, 3), (15, 4), (19, 4), (24, 5)])
def test_short_tables_and_first_moves_are_shared_out(players, table_size):
    event = finish(group(players, table_size))
    assert spread(shorts_had(event.played, event.seeds)) <= 1
    assert furthest_from_fair_first_moves(event.played) < 1


def test_first_moves_in_an_earlier_stage_count_at_larger_tables():
    earlier = (Seating((("p1", "p2", "p3"),)), Seating((("p3", "p1", "p2"),)))
    assert pair_round_robin(fresh(3, 3, earlier=earlier)).tables[0][0] == "p2"


@pytest.mark.slow
@examples(30)
@given(st.integers(2, 20), st.integers(2, 6), st.lists(st.integers(0, 6), max_size=4))
def test_it_ends_with_everyone_having_met_whoever_withdraws(players, table_size, leaving):
    event = finish(group(players, table_size), leaving)
    assert max(byes_had(event.played, event.seeds).values()) <= 1
    assert table_size > 2 or repeats(event.played) == 0


@pytest.mark.drill
@pytest.mark.parametrize("table_size", range(2, 7))
def test_every_group_up_to_32_ends_with_or_without_withdrawals(table_size):
    for players in range(2, 33):
        whole = finish(group(players, table_size))
        assert furthest_from_fair_first_moves(whole.played) < 1
        finish(group(players, table_size, seed=players), leaving=[1, 3])


def play_edited_round(event):
    """An organiser makes two players change places."""
    seating = pair_round_robin(event.field)
    (a, *first), (b, *second), *rest = seating.tables
    event.record(Seating(((b, *first), (a, *second), *rest), seating.byes, seating.walkovers))


@pytest.mark.parametrize(("players", "table_size", "rounds"), [(8, 2, 7), (9, 2, 9), (9, 3, 4)])
def test_an_organisers_change_to_the_first_round_costs_no_repeat(players, table_size, rounds):
    event = group(players, table_size)
    play_edited_round(event)
    assert (len(finish(event).played), repeats(event.played)) == (rounds, 0)
    assert spread(byes_had(event.played, event.seeds)) == 0


@pytest.mark.slow
@examples(40)
@given(st.integers(6, 12), st.integers(2, 3), st.integers(0, 2), st.lists(st.integers(3, 9)))
def test_it_ends_and_shares_out_byes_after_a_change(players, table_size, before, leaving):
    event = group(players, table_size).play(before)
    play_edited_round(event)
    finish(event, leaving[:2])
    for number, seating in enumerate(event.played):
        had = byes_had(event.played[:number], [*event.points, *seating.byes])
        assert all(had[player] == min(had.values()) for player in seating.byes)


@pytest.mark.parametrize("table_size", [2, 4])
def test_a_newcomer_meets_everyone(table_size):
    event = group(8, table_size).play(2)
    event.enter()
    finish(event)


def test_a_worker_that_remembers_no_plan_follows_the_same_one():
    event = group(10, 3)
    for seating in finish(group(10, 3)).played:
        covering.cache_clear()
        assert event.play_round() == seating
