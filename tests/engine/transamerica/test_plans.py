import pytest

from tests.engine.transamerica.position import Position, rail
from trunkline_engine.errors import IllegalAction
from trunkline_engine.transamerica.actions import EndTurn, PlaceMarker
from trunkline_engine.transamerica.plans import PlannedMarker, PlannedRail, PlannedStop
from trunkline_engine.transamerica.state import Phase


def planned(*rails):
    return [PlannedRail(tuple(ends.split())) if ends else PlannedStop() for ends in rails]


def follow(position, steps):
    turn = position.rules.follow_plan(position.state, 0, steps)
    assert not turn.actions or position.refusal(*turn.actions) is None
    return list(turn.actions), list(turn.rest)


def test_a_plan_lays_a_turns_worth_of_rails_in_order():
    steps = planned("0,0 1,0", "2,0 1,0", "2,0 3,0")
    assert follow(Position(), steps) == ([rail("0,0 1,0"), rail("2,0 1,0")], steps[2:])


def test_a_plan_skips_what_is_built_and_goes_on_from_its_far_end():
    steps = planned("0,0 1,0", "2,0 1,0", "2,0 3,0")
    assert follow(Position(lines=["1,0 2,0"]), steps) == ([rail("0,0 1,0"), rail("2,0 3,0")], [])


def test_a_costly_rail_waits_for_a_turn_of_its_own():
    steps = planned("6,0 7,0", "7,0 8,0", "8,0 9,0")
    assert follow(Position(("6,0", "0,1")), steps) == ([rail("6,0 7,0"), EndTurn()], steps[1:])
    assert follow(Position(("7,0", "0,1")), steps[1:]) == ([rail("7,0 8,0")], steps[2:])


def test_half_a_turn_is_left_to_the_player_unless_the_plan_ends_it():
    assert follow(Position(), planned("0,0 1,0")) == ([rail("0,0 1,0")], [])
    assert follow(Position(), planned("", "0,0 1,0", "")) == ([rail("0,0 1,0"), EndTurn()], [])


def test_a_planned_marker_is_placed_only_if_none_is_down():
    steps = [PlannedMarker("0,0"), *planned("0,0 1,0")]
    bare = Position((None, None)).but(phase=Phase.MARKERS)
    assert follow(bare, steps) == ([PlaceMarker("0,0")], steps[1:])
    assert follow(Position(), steps) == ([rail("0,0 1,0")], [])


@pytest.mark.parametrize(
    ("position", "steps", "refusal"),
    [
        (Position(), planned("0,0 1,0", "5,0 6,0"), ("not_connected", 1)),
        (Position(), [PlannedMarker("nowhere")], ("unknown_point", 0)),
        (Position(), planned("0,0 5,0"), ("unknown_edge", 0)),
        (Position((None, None)).but(phase=Phase.MARKERS), planned("0,0 1,0"), ("marker_first", 0)),
        (Position().but(phase=Phase.CONFIRMING), planned("0,0 1,0"), ("round_over", 0)),
    ],
)
def test_a_plan_that_does_not_fit_is_refused_and_plays_nothing(position, steps, refusal):
    with pytest.raises(IllegalAction) as refused:
        position.rules.check_plan(position.state, 0, steps)
    assert (refused.value.rule, refused.value.index) == refusal
    turn = position.rules.follow_plan(position.state, 0, steps)
    assert (turn.actions, turn.misfit.rule) == ((), refusal[0])
