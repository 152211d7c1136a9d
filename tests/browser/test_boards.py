"""Every built-in board, late in a game at its largest table, on each size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import is_first_seats_turn
from tests.browser.tab import DESKTOP, PHONE, SMALL_PHONE
from tests.support.client import BOT, ME, play

pytestmark = pytest.mark.drill

# Those of the things that touch any point along one of the lines.
_TOUCHING = """async ([things, lines]) => {
    await document.fonts.ready;
    const spots = [...document.querySelectorAll(lines)].flatMap((line) =>
        Array.from({ length: line.getTotalLength() / 2 }, (_, step) =>
            line.getPointAtLength(2 * step).matrixTransform(line.getScreenCTM())));
    if (!spots.length) throw new Error(`Nothing is drawn as ${lines}`);
    return [...document.querySelectorAll(things)].filter((thing) => {
        const { left, right, top, bottom, height } = thing.getBoundingClientRect();
        // A line of text is taller than its letters.
        const spare = thing.matches("text") ? height / 6 : 0;
        return spots.some(({ x, y }) =>
            x > left && x < right && y > top + spare && y < bottom - spare);
    }).map((thing) => thing.parentNode.textContent.trim());
}"""


@pytest.mark.parametrize("board", ["usa", "europe"])
@pytest.mark.parametrize(
    ("title", "bots", "version", "rails", "everything"),
    [
        ("transamerica", 5, 26, ".rails .bed", ".plain-lines"),
        ("first-journey", 3, 50, None, ".roadbed, .trains .line"),
    ],
)
def test_the_board_gets_the_screen_and_nothing_hides_it(
    new_tab, ada, title, board, bots, version, rails, everything
):
    game = ada.create(ME, *[BOT] * bots, title=title, seed="browser", options={"map": board})
    play([ada], game, lambda now: now["version"] > version and is_first_seats_turn(now))
    for screen in (SMALL_PHONE, PHONE, DESKTOP):
        tab = new_tab(ada, game, screen=screen)
        expect(tab.page.locator(".name.wanted").first).to_be_visible()
        assert (
            tab.page.locator(".board").bounding_box()["height"]
            > 0.42 * screen["viewport"]["height"]
        )
        assert tab.page.evaluate(_TOUCHING, [".zoom", everything]) == []
        assert tab.overlaps(".zoom", ".name text, .city, .station") == 0
        if rails:
            assert tab.page.evaluate(_TOUCHING, [".name text, .name rect", rails]) == []


def test_my_cities_names_stay_near_them_as_the_network_grows(new_tab, ada):
    game, gaps = ada.create(ME, BOT, seed="browser"), []
    for version in (4, 10, 16, 22):
        play([ada], game, lambda now, v=version: now["version"] > v and is_first_seats_turn(now))
        page = new_tab(ada, game).page
        leaders = page.locator(".name.wanted .leader")
        expect(leaders).to_have_count(5)
        page.evaluate("document.fonts.ready")
        gaps += leaders.evaluate_all("lines => lines.map((line) => line.getTotalLength())")
    # In pixels. San Francisco's name has to clear the rails that hem it in.
    assert max(gaps) < 60
