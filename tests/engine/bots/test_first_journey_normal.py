from tests.engine.first_journey.position import FIVE_DONE, Position, claim
from tests.engine.playthrough import bot_turn
from trunkline_engine.first_journey.actions import (
    DrawCards,
    DrawTickets,
    KeepTickets,
    Pass,
    SwapTickets,
)


def holding(hand, *tickets, **options):
    return Position(**options).seat(0, hand, tickets=tickets).but(ticket_deck=())


def choice(position):
    (action,) = bot_turn(position.title, position.rules, position.state, 0)
    return action


def test_it_claims_a_route_of_its_cheapest_ticket():
    assert choice(holding("red white", "a_z", "f_g")) == claim("f_g", red=1)


def test_it_draws_cards_rather_than_claim_what_it_does_not_need():
    assert choice(holding("red", "y_z")) == DrawCards()


def test_it_plans_another_way_when_it_is_blocked():
    assert choice(holding("red white blue blue", "a_b")) == claim("a_b", red=1)
    blocked = holding("red white blue blue", "a_b").seat(1, routes="a_b")
    assert choice(blocked) == claim("a_x_1", blue=2)


def test_it_pays_a_grey_route_with_cards_that_it_does_not_need():
    position = holding("black black black green green green", "x_z").seat(1, routes="b_x h_z")
    assert choice(position) == claim("x_y", green=3)


def test_it_saves_its_locomotives():
    assert choice(holding("locomotive red", "f_g")) == claim("f_g", red=1)


def test_it_draws_tickets_when_its_own_cannot_be_built():
    for action, way in ((DrawTickets(), "draw_keep"), (SwapTickets(), "swap")):
        position = holding("red", "a_z", "b_z", ticket_action=way).seat(1, routes="y_z h_z")
        assert choice(position.but(ticket_deck=("e_f",))) == action


def test_it_draws_no_tickets_when_its_own_are_nearly_done():
    position = holding("red red", "a_b", "f_g").but(ticket_deck=("e_z",))
    assert choice(position) == claim("a_b", red=1)


def test_it_keeps_both_tickets():
    assert choice(Position().play(DrawTickets())) == KeepTickets(("e_z", "f_z"))


def test_it_places_its_last_train_only_if_it_is_not_behind():
    assert choice(holding("red").seat(0, trains=1)) == claim("a_b", red=1)
    assert choice(holding("red").seat(0, trains=1).seat(1, completed=FIVE_DONE)) == DrawCards()


def test_it_passes_when_it_must():
    assert choice(holding("", "a_b").but(deck=())) == Pass()


def test_it_does_not_swap_tickets_for_ever():
    position = holding("red", "a_z", ticket_action="swap").seat(1, routes="y_z h_z")
    position.but(ticket_deck=("b_z",), turns_since_a_claim=9)
    assert choice(position) == claim("a_b", red=1)
