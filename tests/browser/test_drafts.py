"""What a player has begun is still there when they come back to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import building, claims_in, edge_target, on_adas_turn, stage
from tests.browser.tab import DESKTOP
from tests.support.client import ME, OPEN, good_turn, ok

pytestmark = pytest.mark.drill


def test_staged_rails_outlast_a_reload_but_not_the_turn(new_tab, ada, bob):
    game = building(ada, bob)
    tab, rail = new_tab(ada, game), game["legal_actions"][0]
    stage(tab, [rail])
    tab.visit(game)
    expect(tab.target(edge_target(rail["edge"]))).to_have_attribute("aria-selected", "true")

    tab.visit("/")
    now = ok(ada.move(game, [game["legal_actions"][1], {"type": "end_turn"}]))
    ok(bob.move(now, good_turn(bob.fetch(game))))
    tab.visit(game)
    expect(tab.target(edge_target(rail["edge"]))).to_have_attribute("aria-selected", "false")


def test_a_plan_outlasts_both_kinds_of_back_and_a_reload_until_it_is_discarded(new_tab, ada, bob):
    game = on_adas_turn(ada, bob)
    tab = new_tab(ada, game)
    tab.press("Plan")
    tab.tap_board(claims_in(game)[0]["route"])
    for put_aside in (lambda: tab.press("Back"), tab.page.go_back):
        put_aside()
        tab.press("Resume plan")
        tab.shows("Your plan: 1 route")
    tab.page.reload()
    tab.shows("Your plan: 1 route")
    tab.press("Discard")
    tab.press("Plan")
    tab.shows("Your plan: 0 routes")


def test_a_message_outlasts_the_start_of_the_game_and_a_reload(new_tab, ada, bob):
    game = ada.create(ME, OPEN)
    tab = new_tab(ada, game, screen=DESKTOP)
    tab.fill("Message", "Good lu")
    ok(bob.join(game))
    expect(tab.role("group", "Your cities")).to_be_visible()
    expect(tab.role("textbox", "Message")).to_have_value("Good lu")
    tab.page.reload()
    expect(tab.role("textbox", "Message")).to_have_value("Good lu")


def test_signing_out_leaves_no_draft_on_the_device(new_tab, stack, bob):
    ada = stack.member()
    game = building(ada, bob)
    tab, rail = new_tab(ada, game), game["legal_actions"][0]
    stage(tab, [rail])
    assert edge_target(rail["edge"]) in tab.page.evaluate("JSON.stringify(localStorage)")
    tab.visit("/settings")
    tab.press("Sign out")
    expect(tab.role("link", "Sign in").first).to_be_visible()
    assert ada.id not in tab.page.evaluate("JSON.stringify(localStorage)")
