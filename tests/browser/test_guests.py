"""Guests keep their games, and nobody gets an account by accident."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accounts import sign_in
from tests.support.client import ME, PASSWORD, by_seat, ok, seat_all, unique
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill


def erase_what_scripts_stored(tab):
    """As Safari does. A Home Screen app starts in the same state."""
    tab.page.evaluate("localStorage.clear()")
    tab.context.clear_cookies(name="trunkline-remembered")


def test_a_guest_outlives_the_browsers_storage_and_signing_out_is_for_good(new_tab, stack):
    tab, asked = new_tab(), []
    tab.allow_error("401")
    tab.page.on("request", lambda sent: "remembered" in sent.url and asked.append(sent))
    tab.visit("/")
    tab.press("Play a bot at TransAmerica")
    game = tab.game
    assert asked == []

    erase_what_scripts_stored(tab)
    tab.visit(game)
    tab.shows("Place your marker")

    ada = stack.member()
    tab.visit(f"/sign-in?next=/games/{game['id']}")
    tab.shows("The games that you have played here as a guest come with you.")
    sign_in(tab, ada.username)
    tab.shows("Place your marker")
    assert ada.fetch(game)["you"] == 0

    erase_what_scripts_stored(tab)
    tab.visit("/settings")
    tab.press("Sign out")
    tab.shows("All aboard")
    assert tab.context.cookies() == []
    tab.visit("/settings")
    tab.shows("Sign in first")


def test_a_guest_from_before_the_cookie_gets_one_on_their_next_visit(new_tab, ada):
    tab = new_tab(ada)
    wait_for(tab.context.cookies)
    erase_what_scripts_stored(tab)
    tab.visit("/settings")
    tab.shows(ada.username)


def test_a_strangers_games_are_left_behind_without_stranding_their_rival(new_tab, stack, ada, bob):
    game, member = seat_all([ada, bob]), stack.member()
    tab = new_tab(ada, "/sign-in")
    tab.allow_error("401")
    tab.role("checkbox", re.compile("^The guest's games are not mine")).check()
    sign_in(tab, member.username)
    tab.shows("All aboard")
    wait_for(lambda: by_seat(bob.fetch(game), "status") == ["resigned", "playing"])
    assert member.pages("/v1/games", mine=True) == []


def test_a_sign_up_form_that_has_gone_stale_makes_no_second_account(new_tab, ada, watcher):
    tab, first, second = new_tab(ada, "/sign-up"), unique("first"), unique("second")
    tab.allow_error("409")
    tab.fill("Username", second)
    tab.fill("Password", PASSWORD)
    wait_for(tab.context.cookies)
    ok(ada.post("/v1/me/upgrade", json={"username": first, "password": PASSWORD}))
    tab.press("Sign up")
    tab.shows(f"You already have an account, and are signed in as {first}.")
    assert watcher.get(f"/v1/players/{second}").status_code == 404
    tab.visit("/sign-up")
    expect(tab.role("textbox", "Username")).to_have_count(0)


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_one_who_is_signed_out_mid_game_is_told_and_led_back(new_tab, stack, visibility):
    ada = stack.member()
    game = ada.create(ME, {"kind": "bot"}, visibility=visibility)
    tab = new_tab(ada, game)
    tab.allow_error("(401|404)")
    ok(ada.delete("/v1/tokens/current"), 204)
    tab.shows(re.compile("^You have been signed out"))
    tab.hit(tab.page.locator("main, .notices").get_by_role("link", name="Sign in"))
    sign_in(tab, ada.username)
    tab.shows("Place your marker")
    expect(tab.text(re.compile("^You have been signed out"))).to_have_count(0)
