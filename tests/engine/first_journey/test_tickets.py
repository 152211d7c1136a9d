import pytest

from tests.engine.first_journey.position import FIVE_DONE, Position, claim
from trunkline_engine.first_journey.actions import DrawCards, DrawTickets, KeepTickets, SwapTickets
from trunkline_engine.first_journey.state import Phase

JOIN_A_TO_D = claim("c_d", red=1)


def one_route_from_a_to_d(tickets, ticket_deck=("e_z", "f_z", "g_z"), completed=(), **options):
    position = Position(**options).seat(0, routes="a_b b_c", tickets=tickets, completed=completed)
    return position.but(ticket_deck=ticket_deck)


def test_drawing_tickets_shows_the_top_two_to_the_player_alone():
    position = Position().play(DrawTickets())
    assert (position.state.phase, position.waiting_on) == (Phase.CHOOSING_TICKETS, (0,))
    assert position.view(0).my_offered_tickets == ("e_z", "f_z")
    assert (position.view(1).my_offered_tickets, position.view(1).offered_ticket_count) == ((), 2)


def test_one_ticket_is_offered_if_one_is_left():
    assert Position().but(ticket_deck=("e_z",)).play(DrawTickets()).state.offered == ("e_z",)


def test_with_no_ticket_left_drawing_is_not_legal():
    assert Position().but(ticket_deck=()).refusal(DrawTickets()) == ("no_tickets_left", 0)


def test_both_tickets_may_be_kept_and_named_in_either_order():
    position = Position().play(DrawTickets()).play(KeepTickets(("f_z", "e_z")))
    assert (position.first.tickets, position.waiting_on) == (("a_z", "e_z", "f_z"), (1,))


def test_a_ticket_not_kept_goes_under_the_deck():
    position = Position().play(DrawTickets()).play(KeepTickets(("f_z",)))
    assert (position.first.tickets, position.state.ticket_deck) == (("a_z", "f_z"), ("g_z", "e_z"))


def test_a_ticket_not_kept_is_under_the_deck_before_any_replacement_is_drawn():
    position = one_route_from_a_to_d((), ticket_deck=("a_c", "e_z")).play(DrawTickets())
    position.play(KeepTickets(("a_c",)))
    assert (position.first.completed, position.first.tickets) == (("a_c",), ("e_z",))


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (KeepTickets(()), "no_ticket_kept"),
        (KeepTickets(("g_z",)), "ticket_not_offered"),
        (KeepTickets(("e_z", "e_z")), "ticket_not_offered"),
        (DrawCards(), "wrong_phase"),
    ],
)
def test_one_or_both_of_those_offered_must_be_kept(action, rule):
    assert Position().play(DrawTickets()).refusal(action) == (rule, 0)


def test_keeping_in_the_same_request_is_no_free_look_at_the_deck():
    for guess in ("e_z", "g_z"):
        assert Position().refusal(DrawTickets(), KeepTickets((guess,))) == ("turn_over", 1)


def test_a_ticket_is_complete_when_a_claim_joins_its_cities():
    position = one_route_from_a_to_d(("a_d", "a_e")).play(JOIN_A_TO_D)
    assert position.first.completed == ("a_d",)


def test_only_the_players_own_routes_count():
    position = Position().seat(1, routes="b_c").seat(0, routes="a_b", tickets=("a_d",))
    assert position.play(JOIN_A_TO_D).first.completed == ()


def test_a_ticket_that_enters_a_hand_complete_is_noticed():
    drawn = one_route_from_a_to_d((), ticket_deck=("a_c", "e_z", "f_z")).play(DrawTickets())
    assert drawn.first.completed == ()
    assert drawn.play(KeepTickets(("a_c", "e_z"))).first.completed == ("a_c",)
    swapped = one_route_from_a_to_d(("a_z",), ticket_deck=("a_c", "e_z"), ticket_action="swap")
    assert swapped.play(SwapTickets()).first.completed == ("a_c",)


def test_a_completed_ticket_is_shown_to_all_and_replaced_at_once_in_secret():
    position = one_route_from_a_to_d(("a_d",)).play(JOIN_A_TO_D)
    assert position.view(None).completed_tickets == (("a_d",), ())
    assert position.first.tickets == ("e_z",)
    assert position.told() == ["route_claimed", "ticket_completed", "ticket_replaced", "turn_began"]
    replaced = position.events[2]
    assert (replaced.seen_by(0).ticket, bool(replaced.seen_by(1).ticket)) == ("e_z", False)


def test_a_replacement_that_is_already_complete_counts_and_is_replaced_in_its_turn():
    position = one_route_from_a_to_d(("a_d",), ticket_deck=("b_d", "a_c", "e_z", "f_z"))
    position.play(JOIN_A_TO_D)
    assert (position.first.completed, position.first.tickets) == (("a_d", "b_d", "a_c"), ("e_z",))


def test_each_of_two_completed_tickets_is_replaced():
    assert one_route_from_a_to_d(("a_d", "b_d")).play(JOIN_A_TO_D).first.tickets == ("e_z", "f_z")


def test_a_player_left_with_no_open_ticket_by_an_empty_deck_plays_on():
    position = one_route_from_a_to_d(("a_d",), ticket_deck=()).play(JOIN_A_TO_D)
    assert position.first.tickets == ()
    assert position.play(DrawCards()).play(DrawCards()).first.hand


def test_all_tickets_that_one_action_completes_count_even_past_six():
    position = one_route_from_a_to_d(("a_d", "b_d"), completed=FIVE_DONE).play(JOIN_A_TO_D)
    assert position.score().result.scores == (7, 0)


def test_no_replacement_is_drawn_for_a_player_who_has_six():
    both_at_once = one_route_from_a_to_d(("a_d", "b_d"), ("a_c", "e_z"), completed=FIVE_DONE[:4])
    assert both_at_once.play(JOIN_A_TO_D).state.ticket_deck == ("a_c", "e_z")
    by_a_chain = one_route_from_a_to_d(("a_d", "b_d"), ("a_c", "e_z"), completed=FIVE_DONE[:3])
    assert by_a_chain.play(JOIN_A_TO_D).state.ticket_deck == ("e_z",)


def test_a_swap_puts_all_open_tickets_under_the_deck_and_draws_two():
    position = Position(ticket_action="swap").seat(0, tickets=("a_z", "c_z", "d_z"))
    position.play(SwapTickets())
    assert (position.first.tickets, position.waiting_on) == (("e_z", "f_z"), (1,))
    assert position.state.ticket_deck == ("g_z", "a_z", "c_z", "d_z")


def test_a_swap_from_a_deck_of_one_brings_an_old_ticket_back():
    position = Position(ticket_action="swap").but(ticket_deck=("e_z",)).play(SwapTickets())
    assert position.first.tickets == ("e_z", "a_z")


def test_the_deck_must_not_be_empty_before_a_swap():
    position = Position(ticket_action="swap").but(ticket_deck=())
    assert position.refusal(SwapTickets()) == ("no_tickets_left", 0)


def test_swapping_replaces_drawing_tickets():
    assert Position(ticket_action="swap").refusal(DrawTickets()) == ("not_in_this_game", 0)
    assert Position().refusal(SwapTickets()) == ("not_in_this_game", 0)
