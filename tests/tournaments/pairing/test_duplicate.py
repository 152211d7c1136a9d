from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tournaments.pairing.events import examples
from trunkline_core.tournaments.model.duplicate import Showing, blended, compared

SHOWINGS = st.builds(Showing, st.sampled_from([0, 0.5, 1]), st.integers(-3, 3))


def test_place_counts_before_margin_and_a_tie_counts_half():
    holders = [Showing(1, 1), Showing(0, -1), Showing(1, 1), Showing(0.5, -9), Showing(0, -4)]
    assert compared(holders) == [0.875, 0.25, 0.875, 0.5, 0]


@examples(50)
@given(st.lists(SHOWINGS, min_size=2, max_size=30))
def test_each_has_the_part_of_the_others_whom_they_outdid(holders):
    for number, (own, result) in enumerate(zip(holders, compared(holders), strict=True)):
        others = holders[:number] + holders[number + 1 :]
        assert result == pytest.approx(mean((own > o) + (own == o) / 2 for o in others))
    assert mean(compared(holders)) == pytest.approx(0.5)


def test_a_blend_rewards_a_narrow_loss_with_cards_that_lose_everywhere():
    assert blended([Showing(0, -1), Showing(0, -5), Showing(0, -3)]) == [0.5, 0, 0.25]
    assert blended([Showing(1, 1), Showing(1, 5), Showing(1, 3)]) == [0.5, 1, 0.75]
