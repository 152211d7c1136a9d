"""Taking a turn back, and cancelling a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.moves import building, on_adas_turn, on_my_turn, take_transamerica_turn
from tests.browser.tab import DESKTOP
from tests.support.client import BOT, ME, good_turn, next_to_move, ok, seat_all

pytestmark = pytest.mark.drill


def test_against_a_bot_a_double_tap_takes_back_one_turn_at_once(new_tab, ada):
    game = on_my_turn([ada], ada.create(ME, BOT, seed="browser"), "building")
    ok(ada.move(game, good_turn(game)))
    before = next_to_move([ada], game)[1]
    tab = new_tab(ada, game, screen=DESKTOP)
    take_transamerica_turn(tab, before)
    tab.shows("Your turn")
    tab.role("button", "Take back").dblclick(delay=60)
    tab.shows("You took a turn back.")
    expect(tab.page.locator(".log s")).to_have_count(2)
    assert ada.fetch(game)["state"] == before["state"]
    take_transamerica_turn(tab, before)


def test_between_people_a_take_back_is_declined_or_agreed(new_tab, ada, bob):
    game = building(ada, bob)
    ok(ada.move(game, good_turn(game)))
    asker, rival = new_tab(ada, game), new_tab(bob, game)
    asker.press("Take back")
    asker.shows("You have asked to take your turn back.")
    rival.shows(f"{ada.username} asks to take a turn back.")
    rival.press("Decline")
    expect(asker.page.locator(".ticker")).to_contain_text(f"{bob.username} declined the take-back.")
    asker.press("Take back")
    rival.press("Agree")
    asker.shows("Your turn")
    rival.shows(f"Waiting for {ada.username}")
    assert ada.fetch(game)["state"] == game["state"]


def test_drawn_cards_cannot_be_taken_back(new_tab, ada, bob):
    tab = new_tab(ada, on_adas_turn(ada, bob))
    tab.send("Draw cards")
    tab.shows(f"Waiting for {bob.username}")
    expect(tab.role("button", "Take back")).to_have_count(0)


def test_an_offer_to_cancel_shows_over_the_chat_and_is_declined_or_agreed(new_tab, ada, bob):
    game = seat_all([ada, bob])
    tab = new_tab(ada, game)
    tab.press("Chat")
    ok(bob.do(game, "cancel"))
    tab.press("Decline")
    expect(tab.role("region", "Offer to cancel")).to_have_count(0)
    assert not bob.fetch(game)["seats"][1]["wants_to_cancel"]
    ok(bob.do(game, "cancel"))
    tab.press("Agree")
    tab.confirm("Cancel the game")
    tab.press("Close")
    tab.shows("Cancelled")


def test_agreeing_to_an_offer_that_was_just_withdrawn_makes_no_new_one(new_tab, ada, bob):
    game = seat_all([ada, bob])
    ok(bob.do(game, "cancel"))
    tab = new_tab(ada, game)
    tab.allow_error("409")
    tab.press("Agree")
    ok(bob.delete(f"/v1/games/{game['id']}/cancel"))
    tab.press("Cancel the game")
    expect(tab.role("dialog").get_by_role("alert")).to_have_text(re.compile(r"\w"))
    assert [seat["wants_to_cancel"] for seat in ada.fetch(game)["seats"]] == [False, False]
