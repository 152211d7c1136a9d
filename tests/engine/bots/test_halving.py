import numpy as np

from trunkline_engine.bots.halving import best_of

LUCK = np.random.default_rng(0).normal(size=(40, 1000))


def search(worths, playouts=4000, is_late=lambda: False):
    spent = []

    def play_out(left, numbers):
        spent.append(len(left) * len(numbers))
        return LUCK[left][:, numbers] * 0.3 + np.array(worths)[left, None]

    return best_of(range(len(worths)), play_out, playouts, 1000, is_late), spent


def test_it_finds_a_narrow_best_among_many_within_its_playouts():
    best, spent = search([0.0] * 30 + [0.3, 0.4, 0.3])
    assert best == 31
    assert sum(spent) <= 4000


def test_it_stops_after_one_round_when_the_best_is_plain_or_it_is_late():
    assert search([0, 0, 5, 0]) == (2, [2000])
    assert len(search([0] * 8, is_late=lambda: True)[1]) == 1


def test_one_candidate_needs_no_playout_and_the_first_wins_a_tie():
    assert search([0]) == (0, [])
    assert best_of("abc", lambda left, n: np.ones((len(left), len(n))), 30, 99, bool) == "a"
