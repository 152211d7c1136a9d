import pytest

from tests.engine.transamerica.position import Position, rail
from trunkline_engine.errors import IllegalAction
from trunkline_engine.transamerica.actions import CompleteForMe, EndTurn
from trunkline_engine.transamerica.scoring import Scoring
from trunkline_engine.transamerica.state import Phase


def won_by_seat_0(markers=("1,0", "1,2"), lines=(), **options):
    """Seat 1 holds the bottom row, which lies two rails from the top one."""
    position = Position(markers, ["1,0 2,0 3,0 4,0", *lines], **options)
    top, middle, bottom = Position(("0,0", "0,1", "0,2")).state.hands
    return position.but(hands=(top, bottom, middle)[: len(markers)]).play(rail("4,0 5,0"))


def by_hand(**setup):
    return won_by_seat_0(completion="manual", **setup)


def bottom_row():
    return [rail(f"{q},2 {q + 1},2") for q in range(1, 5)]


def lost(position):
    return position.score().state.last_round.points_lost


def test_an_unfinished_player_loses_the_cost_of_the_missing_rails():
    position = won_by_seat_0().score()
    assert position.state.scores == (13, 9)
    assert position.state.last_round.completions[1] == tuple(r.edge for r in bottom_row())


def test_the_marker_must_be_joined_too_and_a_costly_rail_costs_two():
    assert lost(won_by_seat_0(markers=("1,0", "7,2"))) == (0, 6)
    assert lost(won_by_seat_0(markers=("1,0", "9,2"))) == (0, 9)


def test_all_rails_are_free_to_use_whichever_network_they_are_in():
    assert lost(won_by_seat_0(lines=["3,2 4,2 5,2"])) == (0, 2)


def test_one_players_completion_never_helps_another():
    # Alone, each needs four rails for its row and one to reach its marker in the other's row.
    assert lost(won_by_seat_0(markers=("1,0", "1,1", "1,2"))) == (0, 5, 5)


def test_by_hand_players_complete_in_turn_starting_after_the_one_who_ended_the_round():
    position = Position(("9,0", "1,0", "9,2"), ["1,0 2,0 3,0 4,0"], completion="manual")
    position.but(queue=(1, 2, 0)).play(rail("4,0 5,0"))
    assert (position.state.phase, position.waiting_on) == (Phase.COMPLETING, (2,))
    assert position.play(CompleteForMe()).waiting_on == (1,)
    assert position.play(CompleteForMe()).state.phase is Phase.SCORING


def test_by_hand_there_is_no_budget_and_the_turn_ends_when_all_is_joined():
    position = by_hand().play(*bottom_row()[:3])
    assert position.waiting_on == (1,)
    assert len(position.rules.view(position.state, 0).completion_rails) == 3
    assert position.play(bottom_row()[3]).state.phase is Phase.SCORING
    assert lost(position) == (0, 4)


def test_by_hand_the_marker_must_be_joined_from_the_players_own_network():
    assert by_hand(markers=("1,0", "7,2")).refusal(rail("1,2 2,2")) == ("not_connected", 0)


def test_by_hand_a_player_loses_what_they_laid_even_if_a_shorter_way_existed():
    assert lost(by_hand().play(rail("1,2 0,2"), *bottom_row())) == (0, 5)


def test_by_hand_a_completion_cannot_be_cut_short():
    assert by_hand().refusal(rail("1,2 2,2"), EndTurn()) == ("wrong_phase", 1)


def test_complete_for_me_leaves_the_rest_to_the_server():
    position = by_hand().play(rail("1,2 0,2"), rail("1,2 2,2"), CompleteForMe()).score()
    assert position.state.last_round.points_lost == (0, 5)
    assert position.state.last_round.completions[1][:2] == (("0,2", "1,2"), ("1,2", "2,2"))
    assert position.state.completion_rails == ()


def test_by_hand_an_earlier_completion_neither_helps_nor_blocks():
    position = by_hand(markers=("1,0", "1,2", "2,2")).play(*bottom_row())
    assert position.refusal(rail("4,2 4,1")) == ("not_connected", 0)
    assert position.refusal(rail("2,2 3,2")) is None


def test_the_track_supply_does_not_limit_a_completion():
    assert lost(by_hand(track_supply=5).play(*bottom_row())) == (0, 4)


def test_nobody_completes_by_hand_when_all_have_finished():
    lines = ["1,0 2,0 3,0 4,0 4,1 3,1 2,1 1,1", "5,0 5,1"]
    position = Position(("1,0", "1,1"), lines, completion="manual").play(rail("4,0 5,0"))
    assert position.state.phase is Phase.SCORING


ROW = tuple(r.edge for r in bottom_row())


@pytest.mark.parametrize(
    "missing_rails",
    [
        ((), ROW[:3]),
        ((), (*ROW, ROW[0])),
        ((), (*ROW, ("1,0", "2,0"))),
        ((), (*ROW, ("1,2", "9,9"))),
        ((("7,1", "8,1"),), ROW),
        ((),),
    ],
    ids=["short", "repeated", "already-laid", "off-board", "charges-a-finisher", "seat-missing"],
)
def test_a_scoring_that_does_not_fit_the_board_is_refused(missing_rails):
    position = won_by_seat_0()
    with pytest.raises(IllegalAction) as refusal:
        position.rules.settle(position.state, Scoring(missing_rails))
    assert refusal.value.rule == "bad_scoring"
