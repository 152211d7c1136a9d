"""What players see of an admin's doings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP
from tests.support.client import ok, seat_all

pytestmark = pytest.mark.drill

WHY = {"reason": "Abuse"}


@pytest.fixture
def admin(stack):
    return stack.member().promoted(stack)


def order(admin, game, verb):
    ok(admin.post(f"/v1/admin/games/{game['id']}/{verb}", json=WHY), 204)


def test_a_removed_message_vanishes_and_an_ended_game_says_why(new_tab, admin, ada, bob):
    game = seat_all([ada, bob])
    ok(bob.do(game, "messages", json={"text": "Kind"}), 201)
    rude = ok(bob.do(game, "messages", json={"text": "Rude"}), 201)
    tab = new_tab(ada, game, screen=DESKTOP)
    said = tab.role("log").locator(".said")
    expect(said).to_have_text(["Kind", "Rude"])
    order(admin, game, f"messages/{rude['id']}/remove")
    expect(said).to_have_text(["Kind"])
    ok(bob.do(game, "messages", json={"text": "Sorry"}), 201)
    expect(said).to_have_text(["Kind", "Sorry"])

    order(admin, game, "end")
    tab.shows(re.compile("An admin ended the game early"))
    order(admin, annulled := seat_all([ada, bob]), "annul")
    tab.visit(annulled)
    tab.shows("The game has no result. An admin annulled it.")


def test_a_suspended_player_is_told_and_can_sign_out(new_tab, stack, admin):
    ada = stack.member()
    tab = new_tab(ada, "/ladders")
    tab.allow_error("403")
    ok(admin.put(f"/v1/admin/suspensions/{ada.username}", json=WHY), 204)
    tab.follow("Play")
    tab.shows("Account suspended")
    expect(tab.role("link", "Go to the start")).to_have_count(0)
    tab.press("Sign out")
    tab.shows("All aboard")
