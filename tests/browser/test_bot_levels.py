import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL_PHONE
from tests.support.client import BOT, ME

pytestmark = pytest.mark.drill


def test_three_losses_suggest_an_easier_bot_and_one_tap_starts_it(new_tab, ada):
    for _ in range(3):
        ada.resign(ada.create(ME, BOT))
    tab = new_tab(ada)
    tab.shows("Suggested: Easy bot, after some hard games against Normal bot.")
    for title, level in (("TransAmerica", "easy"), ("First Journey", "normal")):
        tab.visit("/")
        tab.press(f"Play a bot at {title}")
        assert ada.fetch(tab.game)["seats"][1]["bot_level"] == level


def test_the_suggestion_follows_the_latest_results_along_the_titles_own_levels(new_tab, ada):
    played = ada.resign(ada.create(ME, BOT))
    tab, past = new_tab(ada, screen=SMALL_PHONE), []
    tab.page.route(
        re.compile("stage=past"), lambda route: route.fulfill(json={"items": past, "next": None})
    )

    def game(result):
        how, level = result.split()
        rival = {"bot_level": level, "username": "bob" if how == "outlasted" else None}
        seats = [played["seats"][0], played["seats"][1] | rival]
        ranks = [2, 1] if how == "lost" else [1, 2]
        return played | {"seats": seats, "result": played["result"] | {"ranks": ranks}}

    for title, results, suggested in (
        ("transamerica", "won normal", "Normal bot, as in your last game"),
        ("transamerica", "won normal, lost normal, won normal", "Sharp bot, after your wins"),
        ("first-journey", "won normal, won normal", "Strong bot, after your wins"),
        ("transamerica", "lost sharp, won normal, won normal", "Sharp bot, as in"),
        ("transamerica", "lost strong, lost strong, lost strong", "Sharp bot, after some hard"),
        ("transamerica", "won expert, won expert", "Expert bot, as in"),
        ("transamerica", "lost easy, lost easy, lost easy", "Easy bot, as in"),
        ("transamerica", "outlasted normal, outlasted normal, lost strong", "Strong bot, as in"),
    ):
        past[:] = map(game, results.split(", "))
        tab.visit(f"/new?title={title}")
        tab.shows(re.compile(f"^Suggested: {suggested}"))

    tab.press("Add a player")
    expect(tab.role("combobox", "Player 3")).to_have_value("strong")
    names = tab.role("combobox", "Player 3").get_by_role("option").all_inner_texts()
    levels = ("Easy", "Normal", "Sharp", "Strong", "Veteran", "Expert")
    assert names[2:] == [f"{level} bot" for level in levels]
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 320
