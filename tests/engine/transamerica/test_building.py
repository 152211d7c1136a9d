from tests.engine.transamerica.position import Position, rail, strip
from trunkline_engine.transamerica.actions import EndTurn
from trunkline_engine.transamerica.state import Rail


def beside_a_costly_edge():
    return Position(markers=("7,0", "0,1"))


def test_a_turn_is_two_plain_rails():
    position = Position().play(rail("0,0 1,0"))
    assert (position.waiting_on, position.state.budget) == ((0,), 1)
    position.play(rail("1,0 2,0"))
    assert (position.waiting_on, position.state.budget) == ((1,), 2)


def test_a_turn_is_one_costly_rail():
    assert beside_a_costly_edge().play(rail("7,0 8,0")).waiting_on == (1,)


def test_a_turn_is_one_plain_rail_and_continue_and_the_rest_of_the_budget_is_lost():
    position = Position().play(rail("0,0 1,0"), EndTurn())
    assert position.waiting_on == (1,)
    position.play(rail("0,1 1,1"), EndTurn())
    assert (position.waiting_on, position.state.budget) == ((0,), 2)


def test_a_costly_rail_cannot_follow_a_plain_one():
    assert beside_a_costly_edge().refusal(rail("7,0 6,0"), rail("7,0 8,0")) == ("over_budget", 1)


def test_nothing_follows_a_spent_budget():
    assert beside_a_costly_edge().refusal(rail("7,0 8,0"), rail("7,0 6,0")) == ("turn_over", 1)
    three = rail("0,0 1,0"), rail("1,0 2,0"), rail("2,0 3,0")
    assert Position().refusal(*three) == ("turn_over", 2)


def test_at_least_one_rail_must_be_laid():
    assert Position().refusal(EndTurn()) == ("no_rail_laid", 0)


def test_the_turn_ends_by_itself_when_no_rail_is_affordable():
    position = Position(markers=("0,0", "9,2"), board=strip("0,1 | 0,0 | 1,0\n1,0 | 2,0 | 1,1"))
    assert position.play(rail("0,0 1,0")).waiting_on == (1,)


def test_continue_straight_after_a_rail_that_ended_the_turn_is_dropped():
    position = beside_a_costly_edge().play(rail("7,0 8,0"), EndTurn())
    assert [event.public.type for event in position.events] == ["rail_placed", "turn_began"]
    assert Position().play(rail("0,0 1,0"), rail("1,0 2,0"), EndTurn()).waiting_on == (1,)


def test_only_one_continue_is_dropped():
    assert beside_a_costly_edge().refusal(rail("7,0 8,0"), EndTurn(), EndTurn()) == ("turn_over", 2)
    assert Position().refusal(rail("0,0 1,0"), EndTurn(), EndTurn()) == ("turn_over", 2)


def test_play_goes_up_the_seats_and_wraps_round():
    position = Position(markers=("0,0", "0,1", "0,2"))
    order = []
    for row in range(3):
        order += position.play(rail(f"0,{row} 1,{row}"), EndTurn()).waiting_on
    assert order == [1, 2, 0]


def test_only_the_awaited_seat_may_build():
    assert Position().refusal(rail("0,1 1,1"), seat=1) == ("not_your_turn", 0)


def test_a_rails_ends_go_in_either_order():
    assert Position().play(rail("1,0 0,0")).state.rails == (Rail(("0,0", "1,0"), 0),)


def test_a_rail_needs_an_edge():
    assert Position().refusal(rail("0,0 2,0")) == ("unknown_edge", 0)


def test_a_rail_needs_an_empty_edge():
    assert Position(lines=["0,0 1,0"]).refusal(rail("1,0 0,0")) == ("edge_taken", 0)


def test_a_rail_must_touch_the_players_network():
    assert Position(lines=["0,1 1,1"]).refusal(rail("1,1 2,1")) == ("not_connected", 0)


def test_a_rail_may_close_a_loop():
    position = Position(markers=("1,0", "9,2"), lines=["1,0 2,0 1,1"])
    assert position.refusal(rail("1,1 1,0")) is None


def test_the_two_rails_of_a_turn_need_not_touch():
    position = Position(markers=("2,2", "9,2"), lines=["1,2 2,2 3,2"])
    assert position.refusal(rail("1,2 0,2"), rail("3,2 4,2")) is None


def test_once_two_networks_touch_both_players_build_from_anywhere_on_the_whole():
    position = Position(markers=("6,0", "6,2"), lines=["6,0 5,0", "6,1 6,2 7,2"])
    position.play(rail("6,0 6,1"), rail("7,2 7,1"))
    assert position.refusal(rail("5,0 4,0"), seat=1) is None


def test_a_rail_that_reaches_a_rivals_bare_marker_joins_the_networks():
    position = Position().play(rail("0,0 1,0"), rail("0,0 0,1"))
    assert position.refusal(rail("1,0 2,0"), seat=1) is None
