import pytest

from tests.engine.first_journey.position import LINE, Position, claim
from trunkline_engine.first_journey.actions import DrawCards
from trunkline_engine.first_journey.plans import PlannedRoute

BLUE_HALF, GREEN_HALF = (route.id for route in LINE.routes.values() if route.twin)


def follow(position, routes):
    steps = [PlannedRoute(route) for route in routes.split()]
    turn = position.rules.follow_plan(position.state, 0, steps)
    assert not turn.actions or position.refusal(*turn.actions) is None
    misfit = turn.misfit and (turn.misfit.rule, turn.misfit.index)
    return misfit or (list(turn.actions), " ".join(step.route for step in turn.rest))


def test_a_plan_claims_its_first_route_and_skips_those_already_owned():
    position = Position().seat(0, routes="a_b")
    assert follow(position, "a_b b_c c_d") == ([claim("b_c", red=1)], "c_d")


def test_a_plan_draws_cards_until_its_first_route_is_affordable():
    assert follow(Position(), "b_x a_b") == ([DrawCards()], "b_x a_b")


def test_a_grey_route_is_paid_with_cards_that_later_routes_do_not_need():
    position = Position(locomotives=6).seat(0, hand="red red red white white white locomotive")
    assert follow(position, "x_y a_b") == ([claim("x_y", white=3)], "a_b")
    position = Position(locomotives=6).seat(0, hand="red red red white white white locomotive")
    assert follow(position, "x_y b_x") == ([claim("x_y", red=3)], "b_x")


@pytest.mark.parametrize(
    ("position", "routes", "misfit"),
    [
        (Position().seat(1, routes="c_d"), "a_b c_d", ("route_taken", 1)),
        (Position(), f"{BLUE_HALF} {GREEN_HALF}", ("owns_twin", 1)),
        (Position().seat(0, trains=4), "x_y y_z", ("not_enough_trains", 1)),
        (Position(), "atlantis", ("unknown_route", 0)),
        (Position().but(deck=()), "b_x", ("no_cards_left", 0)),
        (Position().seat(0, routes="a_b").but(deck=()), "a_b b_x", ("no_cards_left", 1)),
    ],
)
def test_a_plan_stops_as_soon_as_any_part_of_it_cannot_be_done(position, routes, misfit):
    assert follow(position, routes) == misfit
