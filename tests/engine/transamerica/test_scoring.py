import pytest

from tests.engine.transamerica.position import HANDS, Position, rail
from trunkline_engine.errors import IllegalAction
from trunkline_engine.result import Result
from trunkline_engine.transamerica.actions import ConfirmRound
from trunkline_engine.transamerica.state import Phase


def scored(scores, round_number=1, ending_score=0, first_seat=0, **options):
    """Seat 0 finishes, and each other seat loses 4."""
    markers = ("1,0", "1,1", "1,2")[: len(scores)]
    position = Position(markers, ["1,0 2,0 3,0 4,0"], **options)
    position.but(scores=scores, round=round_number, ending_score=ending_score)
    return position.but(first_seat=first_seat).play(rail("4,0 5,0")).score()


def test_the_game_goes_on_while_everyone_has_points():
    position = scored((13, 5))
    assert (position.state.scores, position.result) == ((13, 1), None)


def test_the_game_ends_when_anyone_has_no_points():
    assert scored((2, 4)).result == Result("out_of_points", (1, 2), (2, 0))


def test_points_may_go_below_zero():
    assert scored((2, 1)).result.scores == (2, -3)


def test_the_game_ends_after_the_last_round_and_most_points_wins():
    assert scored((5, 13), 3, max_rounds=3).result == Result("max_rounds", (2, 1), (5, 9))
    assert scored((5, 13), 2, max_rounds=3).result is None


def test_running_out_in_the_last_round_counts_as_running_out():
    assert scored((5, 4), 3, max_rounds=3).result.reason == "out_of_points"


def test_a_tie_stands_and_shares_a_rank():
    assert scored((6, 10, 4)).result.ranks == (1, 1, 3)


def test_everyone_continues_in_any_order_and_then_the_next_round_begins():
    position = scored((13, 13, 13))
    assert (position.state.phase, position.waiting_on) == (Phase.CONFIRMING, (0, 1, 2))
    assert position.play(ConfirmRound(), seat=2).waiting_on == (0, 1)
    assert position.refusal(ConfirmRound(), seat=2) == ("not_your_turn", 0)
    position.play(ConfirmRound(), seat=0).play(ConfirmRound(), seat=1)
    assert (position.state.phase, position.state.round) == (Phase.MARKERS, 2)


def test_without_confirm_rounds_the_next_round_waits_for_nobody():
    position = scored((13, 13), confirm_rounds=False)
    assert (position.state.phase, position.state.round) == (Phase.MARKERS, 2)


def test_the_next_round_starts_on_a_cleared_board_and_remembers_the_last():
    state = scored((13, 13), confirm_rounds=False).state
    assert (state.rails, state.markers) == ((), (None, None))
    last = state.last_round
    assert (last.round, len(last.rails), last.markers) == (1, 4, ("1,0", "1,1"))
    assert (last.cities, last.points_lost) == (HANDS[:2], (0, 4))


def test_each_round_has_a_new_deal():
    deals = {scored((13, 13), number, confirm_rounds=False).state.hands for number in range(1, 5)}
    assert len(deals) == 4


@pytest.mark.parametrize(("first_seat", "next_first"), [(0, 1), (1, 2), (2, 0)])
def test_the_next_rounds_first_player_sits_one_seat_on(first_seat, next_first):
    position = scored((13, 13, 13), first_seat=first_seat, confirm_rounds=False)
    assert position.waiting_on == (next_first,)


@pytest.mark.parametrize(("lowest", "ending_score"), [(9, 6), (4, 1), (3, 0), (1, 0)])
def test_the_barrier_is_set_three_below_the_lowest_score_after_round_two(lowest, ending_score):
    position = scored((13, lowest + 4), 2, barrier=True)
    assert (position.state.ending_score, position.result) == (ending_score, None)


def test_the_barrier_moves_only_after_round_two_and_only_if_chosen():
    assert scored((13, 13), 1, barrier=True).state.ending_score == 0
    assert scored((13, 13), 3, ending_score=2, barrier=True).state.ending_score == 2
    assert scored((13, 13), 2).state.ending_score == 0


def test_the_game_ends_at_the_barrier():
    assert scored((13, 10), 3, ending_score=6, barrier=True).result.reason == "out_of_points"
    assert scored((13, 11), 3, ending_score=6, barrier=True).result is None


def test_a_round_is_scored_only_once():
    with pytest.raises(IllegalAction):
        scored((13, 13)).score()
