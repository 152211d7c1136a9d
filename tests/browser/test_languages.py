"""Choosing a language, and playing in it."""

import pytest
from playwright.sync_api import expect

from tests.support.client import BOT, ME, PASSWORD, ok

pytestmark = pytest.mark.drill


def speaks(tab, language):
    expect(tab.page.locator("html")).to_have_attribute("lang", language)
    expect(tab.page.get_by_role("heading", level=1)).to_be_visible()


def test_a_visitor_gets_their_browsers_language_and_can_choose_another(new_tab):
    tab = new_tab(locale="de-AT")
    speaks(tab, "de")
    tab.choose("Sprache", "Español")
    speaks(tab, "es")
    with tab.page.expect_response("**/v1/titles*") as titles:
        tab.visit("/")
    assert titles.value.headers["content-language"] == "es"
    tab.role("combobox", "Idioma").select_option("")
    speaks(tab, "de")


def test_an_accounts_choice_follows_it_to_another_device_and_onto_the_board(new_tab, stack):
    ada = stack.member()
    tab = new_tab(ada, "/settings")
    tab.choose("Language", "Français")
    speaks(tab, "fr")
    assert ada.me()["language"] == "fr"

    other = new_tab(path="/sign-in")
    other.fill("Username", ada.username)
    other.fill("Password", PASSWORD)
    other.press("Sign in")
    speaks(other, "fr")
    other.is_at(r":\d+/")
    other.visit(ada.create(ME, BOT, title="first-journey", options={"map": "europe"}))
    other.shows("Londres")

    ok(ada.patch("/v1/me", json={"language": "de"}))
    tab.page.reload()
    speaks(tab, "de")
