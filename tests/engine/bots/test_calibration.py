import random

import pytest

from benchmarks.coach import by_tenth, correction_for
from benchmarks.coached_games import Hint, hint_from
from trunkline_engine.actions import Action
from trunkline_engine.bots.advice import advice_from
from trunkline_engine.bots.calibration import CALIBRATIONS, Calibration
from trunkline_engine.titles import TITLES

HUMBLE = Calibration(slope=0.5, offset=0, crowding=-1)


@pytest.mark.parametrize(
    ("chance", "seats", "told"), [(0.9, 2, 0.75), (0.5, 2, 0.5), (0.5, 4, 0.25), (0.9, 4, 0.5)]
)
def test_the_odds_told_are_a_power_of_those_in_playouts(chance, seats, told):
    assert HUMBLE.told(chance, seats) == pytest.approx(told)


@pytest.mark.parametrize("title", TITLES)
def test_a_certain_result_stays_certain_and_a_better_turn_stays_better(title):
    told = [CALIBRATIONS[title].told(percent / 100, 3) for percent in range(101)]
    assert (told[0], told[-1]) == (0, 1)
    assert told == sorted(set(told))


def test_a_cost_is_the_gap_between_two_chances_as_they_are_told(monkeypatch):
    monkeypatch.setitem(CALIBRATIONS, "transamerica", HUMBLE)
    best, played = [1] * 900 + [0] * 100, [1] * 500 + [0] * 500
    advice = advice_from(list[Action](), [best, played], "transamerica", 2)
    assert (advice.chance.mean, advice.cost.mean) == pytest.approx((0.75, 0.25))
    assert advice.chance.margin == pytest.approx(0.0196, abs=0.001)
    assert advice.cost.margin == pytest.approx(0.0152, abs=0.001)


def test_the_fit_finds_the_truth_whatever_numbers_the_coach_had():
    rng, before, hints = random.Random(0), Calibration(1.3, 0.4, 0.2), [Hint(2, 1, 1)]
    for _ in range(20_000):
        chance, seats = rng.random(), rng.randint(2, 6)
        won = rng.random() < HUMBLE.told(chance, seats)
        hints.append(Hint(seats, before.told(chance, seats), won))
    assert before.followed_by(correction_for(hints)) == pytest.approx(HUMBLE, abs=0.08)
    assert sum(map(len, by_tenth(hints))) == len(hints)


@pytest.mark.drill
@pytest.mark.parametrize("title", TITLES)
def test_the_chance_told_is_higher_in_games_that_are_then_won(title):
    hints = [hint_from(title, "test", number) for number in range(40)]
    winners, losers = ([h.told for h in hints if bool(h.won) == won] for won in (True, False))
    assert sum(winners) / len(winners) > sum(losers) / len(losers) + 0.1
    assert len({hint.seat_count for hint in hints}) == TITLES[title].max_players - 1
