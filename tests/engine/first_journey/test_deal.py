from collections import Counter

import pytest

from tests.engine.playthrough import rules_for
from trunkline_engine.first_journey.actions import DrawCards
from trunkline_engine.first_journey.board import COLOURS, Card
from trunkline_engine.first_journey.options import PUBLISHED, STANDARD
from trunkline_engine.first_journey.title import FIRST_JOURNEY


def start(seats=2, seed="deal", **options):
    rules = rules_for(FIRST_JOURNEY, seats, seed, **options)
    return rules, rules.start().state


def all_cards(state):
    return Counter([*state.deck, *(card for player in state.players for card in player.hand)])


def test_two_to_four_play():
    assert (FIRST_JOURNEY.min_players, FIRST_JOURNEY.max_players) == (2, 4)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_player_has_twenty_trains_four_cards_and_two_tickets(seats):
    _, state = start(seats)
    assert [(p.trains, len(p.hand), len(p.tickets)) for p in state.players] == [(20, 4, 2)] * seats
    assert (len(state.deck), len(state.ticket_deck)) == (72 - 4 * seats, 32 - 2 * seats)


def test_cards_and_tickets_are_secret():
    rules, state = start()
    mine, watchers = rules.view(state, 1), rules.view(state, None)
    assert (mine.my_hand, mine.my_tickets) == (
        Counter(state.players[1].hand),
        state.players[1].tickets,
    )
    assert (watchers.my_hand, watchers.my_tickets, watchers.card_counts) == ({}, (), (4, 4))


def test_the_six_colours_come_in_equal_numbers():
    assert all_cards(start()[1]) == dict.fromkeys(COLOURS, 12)


@pytest.mark.parametrize(("locomotives", "of_each_colour"), [(6, 11), (12, 10), (18, 9)])
def test_locomotives_are_among_the_72_cards(locomotives, of_each_colour):
    expected = dict.fromkeys(COLOURS, of_each_colour) | {Card.LOCOMOTIVE: locomotives}
    assert all_cards(start(locomotives=locomotives)[1]) == expected


def test_the_first_player_is_drawn_at_random():
    assert {start(4, str(seed))[1].mover for seed in range(40)} == {0, 1, 2, 3}


def test_play_goes_up_the_seats_and_wraps_round():
    rules, state = start(3)
    for _ in range(4):
        mover, state = state.mover, rules.play(state, state.mover, [DrawCards()]).state
        assert rules.waiting_on(state) == ((mover + 1) % 3,)


@pytest.mark.parametrize(
    ("option", "standard", "published"),
    [
        ("map", "usa", "usa"),
        ("coast_to_coast", "off", "each"),
        ("golden_ticket", False, True),
        ("grey_routes", True, False),
        ("locomotives", 0, 12),
        ("ticket_action", "draw_keep", "swap"),
        ("tie_break", "longest_route", "none"),
    ],
)
def test_the_presets_hold_the_values_in_the_rules(option, standard, published):
    assert (getattr(STANDARD, option), getattr(PUBLISHED, option)) == (standard, published)
