import pytest

from tests.engine.playthrough import boards_of, rules_for
from tests.engine.transamerica.position import Position, rail
from trunkline_engine.transamerica.actions import PlaceMarker
from trunkline_engine.transamerica.board import CityColour
from trunkline_engine.transamerica.state import Phase
from trunkline_engine.transamerica.title import TRANSAMERICA

USA = boards_of(TRANSAMERICA)["usa"]


def starts(seat_count, **options):
    return [rules_for(TRANSAMERICA, seat_count, str(n), **options).start().state for n in range(60)]


def placing_markers(first_seat=0):
    queue = tuple((first_seat + n) % 3 for n in range(3))
    position = Position(markers=(None, None, None))
    return position.but(phase=Phase.MARKERS, first_seat=first_seat, queue=queue, budget=0)


def test_everyone_starts_with_the_starting_points():
    assert starts(3)[0].scores == (13, 13, 13)
    assert starts(2, starting_points=5)[0].scores == (5, 5)


def test_the_first_player_is_drawn_at_random():
    assert {state.waiting_on for state in starts(4)} == {(0,), (1,), (2,), (3,)}


@pytest.mark.parametrize("seat_count", range(2, 7))
def test_each_player_is_dealt_one_city_of_each_colour_and_no_city_twice(seat_count):
    for state in starts(seat_count):
        for hand in state.hands:
            assert [USA.cities[city].colour for city in hand] == list(CityColour)
        assert len({city for hand in state.hands for city in hand}) == 5 * seat_count


@pytest.mark.parametrize(("seat_count", "cities_in_play"), [(2, 25), (3, 25), (4, 35), (6, 35)])
def test_a_city_is_dealt_only_at_a_table_of_its_size(seat_count, cities_in_play):
    dealt = {city for state in starts(seat_count) for hand in state.hands for city in hand}
    assert len(dealt) == cities_in_play
    assert all(USA.cities[city].min_players <= seat_count for city in dealt)


def test_cities_are_secret_while_the_round_runs():
    rules = rules_for(TRANSAMERICA, 2, "secret")
    step = rules.start()
    assert rules.view(step.state, 1).my_cities == step.state.hands[1]
    assert rules.view(step.state, 1).cities is None
    assert rules.view(step.state, None).my_cities == ()
    dealt = [event for event in step.events if event.public.type == "cities_dealt"]
    assert [event.seen_by(1).cities for event in dealt if event.seen_by(1).cities] == [
        step.state.hands[1]
    ]


def test_a_marker_goes_on_any_point_city_or_not():
    position = placing_markers().play(PlaceMarker("9,0")).play(PlaceMarker("1,0"))
    assert position.state.markers == ("9,0", "1,0", None)


def test_a_marker_cannot_share_a_point():
    position = placing_markers().play(PlaceMarker("3,1"))
    assert position.refusal(PlaceMarker("3,1")) == ("point_taken", 0)


def test_a_marker_must_be_on_the_board():
    assert placing_markers().refusal(PlaceMarker("3,7")) == ("unknown_point", 0)


def test_markers_go_down_in_turn_and_then_the_first_player_builds():
    position = placing_markers(first_seat=2)
    order = []
    for point in ("0,0", "0,1", "0,2"):
        order += position.waiting_on
        position.play(PlaceMarker(point))
    assert order == [2, 0, 1]
    assert (position.state.phase, position.waiting_on) == (Phase.BUILDING, (2,))


def test_no_rail_is_laid_before_the_markers_are_down():
    assert placing_markers().refusal(rail("0,0 1,0")) == ("wrong_phase", 0)
    assert placing_markers().refusal(PlaceMarker("0,0"), rail("0,0 1,0")) == ("turn_over", 1)
