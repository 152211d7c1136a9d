import pytest

from tests.tournaments.pairing.events import Event, fresh
from trunkline_core.tournaments.model.seating import Seating
from trunkline_core.tournaments.pairing.knockout import pair_knockout


def seeds_at(seating):
    return [[int(player[1:]) for player in table] for table in seating.tables]


def test_the_best_seed_meets_the_worst():
    assert seeds_at(pair_knockout(fresh(8, 2))) == [[1, 8], [2, 7], [3, 6], [4, 5]]


def test_seeds_snake_across_larger_tables_and_the_top_seed_has_the_short_one():
    assert seeds_at(pair_knockout(fresh(11, 4))) == [[1, 6, 7], [2, 5, 8, 11], [3, 4, 9, 10]]


def test_the_bye_goes_to_the_best_seed_of_those_with_fewest():
    assert pair_knockout(fresh(5, 2)).byes == ("p1",)
    field = fresh(5, 2, played=(Seating(byes=("p1",)),), earlier=(Seating(byes=("p2",)),))
    assert pair_knockout(field).byes == ("p3",)


def test_whoever_is_owed_most_moves_first():
    # Second at a table of two is owed half a move, and second of four only a quarter.
    earlier = (Seating((("p1", "p3"),)), Seating((("x", "y", "z", "p2"),)))
    assert seeds_at(pair_knockout(fresh(3, 3, earlier=earlier))) == [[3, 2, 1]]


@pytest.mark.parametrize("table_size", range(2, 7))
def test_any_field_is_seated_with_its_top_seeds_apart_and_at_the_short_tables(table_size):
    for players in range(201):
        seating = Event(pair_knockout, players, table_size).play_round()
        tops = [min(table) - len(seating.byes) for table in seeds_at(seating)]
        assert tops == list(range(1, len(tops) + 1))
        sizes = [len(table) for table in seating.tables]
        assert sizes == sorted(sizes)
