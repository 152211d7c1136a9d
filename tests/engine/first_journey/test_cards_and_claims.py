from collections import Counter

import pytest

from tests.engine.first_journey.position import Position, cards, claim
from trunkline_engine.first_journey.actions import DrawCards, Pass
from trunkline_engine.first_journey.state import Claim


def test_drawing_takes_the_top_two_cards_and_ends_the_turn():
    position = Position().play(DrawCards())
    assert position.first.hand == cards("red blue green")
    assert (position.state.deck, position.waiting_on) == (cards("yellow black white"), (1,))


def test_there_is_no_hand_limit():
    assert len(Position().seat(0, "red " * 60).play(DrawCards()).first.hand) == 62


def test_an_empty_deck_is_refilled_by_shuffling_the_discards():
    discards = cards("black black blue blue green green white white yellow yellow")
    position = Position().seat(0, "").but(deck=(), discards=discards).play(DrawCards())
    refilled = position.first.hand + position.state.deck
    assert Counter(refilled) == Counter(discards)
    assert refilled not in (discards, discards[::-1])
    assert position.state.discards == ()


def test_each_refill_is_another_shuffle():
    discards = cards("black black blue blue green green white white yellow yellow")
    empty = [Position().but(deck=(), discards=discards, refills=n) for n in (0, 1)]
    assert len({position.play(DrawCards()).state.deck for position in empty}) == 2


def test_the_decks_last_card_is_drawn_before_the_discards():
    position = Position().but(deck=cards("white"), discards=cards("blue blue")).play(DrawCards())
    assert (position.first.hand, position.state.deck) == (cards("red white blue"), cards("blue"))


@pytest.mark.parametrize(("deck", "discards"), [("white", ""), ("", "white")])
def test_if_only_one_card_is_left_in_both_that_one_is_taken(deck, discards):
    position = Position().but(deck=cards(deck), discards=cards(discards)).play(DrawCards())
    assert position.first.hand == cards("red white")


def test_with_no_card_left_drawing_is_not_legal():
    assert Position().but(deck=()).refusal(DrawCards()) == ("no_cards_left", 0)


def test_a_claim_discards_as_many_cards_and_places_as_many_trains_as_the_route_is_long():
    position = Position().seat(0, "blue red blue blue").play(claim("a_x_1", blue=2))
    assert (Counter(position.first.hand), position.first.trains) == ({"red": 1, "blue": 1}, 18)
    assert position.state.discards == cards("blue blue")
    assert (position.state.claims, position.waiting_on) == ((Claim("a_x_1", 0),), (1,))


def test_any_free_route_anywhere_can_be_claimed():
    assert Position().seat(0, routes="a_b").refusal(claim("g_h", red=1)) is None


def test_a_claimed_route_is_not_free():
    assert Position().seat(1, routes="a_b").refusal(claim("a_b", red=1)) == ("route_taken", 0)


def test_a_route_must_be_on_the_map():
    assert Position().refusal(claim("a_h", red=1)) == ("unknown_route", 0)


@pytest.mark.parametrize(
    ("paid", "rule"),
    [
        ({"green": 2}, "wrong_colour"),
        ({"blue": 1, "green": 1}, "wrong_colour"),
        ({"blue": 1}, "wrong_card_count"),
        ({"blue": 3}, "wrong_card_count"),
        ({"blue": 2}, "cards_not_held"),
        ({"blue": 1, "locomotive": 1}, "cards_not_held"),
    ],
)
def test_a_route_takes_exactly_its_length_in_held_cards_of_its_colour(paid, rule):
    assert Position().seat(0, "blue green green").refusal(claim("a_x_1", **paid)) == (rule, 0)


def test_a_count_of_zero_is_no_card():
    position = Position().play(claim("a_b", red=1, blue=0, locomotive=0))
    assert position.events[0].public.cards == {"red": 1}


def test_the_player_must_have_the_trains_left():
    position = Position().seat(0, "blue blue", trains=1)
    assert position.refusal(claim("a_x_1", blue=2)) == ("not_enough_trains", 0)


def test_a_grey_route_takes_cards_of_any_one_colour_at_the_players_choice():
    def holding_both():
        return Position().seat(0, "red red red blue blue blue")

    assert holding_both().play(claim("x_y", red=3)).first.hand == cards("blue blue blue")
    assert holding_both().play(claim("x_y", blue=3)).first.hand == cards("red red red")
    assert holding_both().refusal(claim("x_y", red=2, blue=1)) == ("wrong_colour", 0)


def test_without_grey_routes_they_keep_their_printed_colour():
    position = Position(grey_routes=False).seat(0, "red red red yellow yellow yellow")
    assert position.refusal(claim("x_y", red=3)) == ("wrong_colour", 0)
    assert position.refusal(claim("x_y", yellow=3)) is None


def test_a_locomotive_stands_for_any_colour():
    def holding():
        return Position().seat(0, "blue locomotive locomotive")

    assert holding().play(claim("a_x_1", blue=1, locomotive=1)).first.hand == cards("locomotive")
    assert holding().play(claim("a_x_2", locomotive=2)).first.hand == cards("blue")
    assert holding().play(claim("x_y", blue=1, locomotive=2)).first.hand == ()


def test_nobody_may_own_both_halves_of_a_double_route():
    position = Position().seat(0, "green green", routes="a_x_1")
    assert position.refusal(claim("a_x_2", green=2)) == ("owns_twin", 0)


def test_a_rival_may_take_the_other_half_even_with_two_players():
    position = Position().seat(1, routes="a_x_1").seat(0, "green green")
    assert position.refusal(claim("a_x_2", green=2)) is None


def test_a_turn_is_one_action():
    assert Position().refusal(claim("a_b", red=1), DrawCards()) == ("turn_over", 1)
    assert Position().refusal(DrawCards(), claim("b_x", white=1)) == ("turn_over", 1)


def test_a_player_may_pass_only_when_nothing_else_is_legal():
    def with_nothing(hand="", **changes):
        return Position().seat(0, hand).but(**{"deck": (), "ticket_deck": ()} | changes)

    assert with_nothing().play(Pass()).waiting_on == (1,)
    for position in (
        with_nothing(hand="red"),
        with_nothing(discards=cards("red")),
        with_nothing(ticket_deck=("e_z",)),
    ):
        assert position.refusal(Pass()) == ("cannot_pass", 0)
