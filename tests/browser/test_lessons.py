"""The guided first games, played by doing only what the screen points at."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL_PHONE

pytestmark = pytest.mark.drill

_CENTRE = """ring => {
    const { x, y, width, height } = ring.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def do_as_shown(tab):
    ring, button = (
        tab.page.locator(one) for one in (".beacon", ".ready .dock > .actions .button:visible")
    )
    expect(ring.or_(button)).to_be_visible()
    while ring.count():
        tab.page.locator(".target").tap(trial=True)
        tab.page.touchscreen.tap(*ring.evaluate(_CENTRE))
    expect(tab.page.locator(".prompt p span")).to_be_in_viewport(ratio=0.99)
    tab.hit(button)


@pytest.mark.parametrize(("title", "turns"), [("first-journey", 11), ("transamerica", 9)])
def test_a_lesson_is_won_with_no_account_and_leads_to_a_real_game(new_tab, title, turns):
    tab, sent = new_tab(None, f"/learn/{title}", screen=SMALL_PHONE), []
    tab.page.on("request", lambda request: sent.append(request.method))
    tab.press("Start")
    for turn in range(1, turns + 1):
        tab.shows(f"{turn} of {turns}")
        if turn == 4:
            tab.page.reload()
        do_as_shown(tab)
    tab.shows("You won")
    assert set(sent) == {"GET"}
    tab.press("Play a real game")
    tab.is_at("/games/[^/]+")
    game = tab.as_client().fetch(tab.game)
    assert (game["title"], game["seats"][1]["bot_level"]) == (title, "easy")


def test_a_stray_tap_or_another_choice_is_put_right(new_tab):
    tab = new_tab(None, "/learn/first-journey?step=0")
    tab.page.locator(".board").tap(position={"x": 60, "y": 120})
    tab.shows("Tap inside the blue ring.")
    tab.visit("/learn/first-journey?step=8")
    tab.hit(tab.role("group", "Tickets to keep").get_by_role("button").last)
    tab.press("Keep 1 ticket")
    tab.shows("That is allowed in a real game. For now, do as the guide says.")
    tab.press("Keep 2 tickets")
    tab.shows("10 of 11")
