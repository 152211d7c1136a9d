"""A whole game of each title, by its published rules, in Firefox and in WebKit."""

import pytest

from tests.browser.driven_tab import DrivenTab
from tests.browser.moves import my_turns, take_first_journey_turn, take_transamerica_turn
from tests.support.chromium import NO_OTHER_BROWSER
from tests.support.client import BOT, ME, good_turn
from tests.support.other_browsers import BROWSERS
from tests.support.waiting import wait_for

# Selenium's own WebKit driver sets off that warning.
pytestmark = [pytest.mark.drill, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

PUBLISHED = {"preset": "published", "seed": "browser"}


@pytest.fixture(scope="module", autouse=True)
def chromium_path():
    """In place of the folder's own, as these tests can do without it."""


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request, pytestconfig, tmp_path_factory):
    browser, home = BROWSERS[request.param], tmp_path_factory.mktemp(request.param)
    if not (programs := browser.find_programs()):
        stop = pytest.fail if pytestconfig.getoption("--require-browser") else pytest.skip
        stop(f"{NO_OTHER_BROWSER} On Debian, install {browser.packages}.")
    with (home / "log").open("w") as log, browser.start(home, log, *programs) as driver:
        driver.set_window_size(500, 900)
        yield driver


@pytest.fixture
def tab(driver, stack, ada):
    return DrivenTab(driver, stack.url, ada)


def turns_until_the_result(tab, client, game):
    tab.open_game(game)
    version = 0
    for now in my_turns(client, game):
        assert tab.errors() == []
        assert now["version"] > version, "the last turn was refused"
        version = now["version"]
        yield now
    tab.wait_to_see(tab.role("region", "Result"))
    assert tab.errors() == []


def test_a_whole_game_of_transamerica(tab, ada):
    game = ada.create(ME, BOT, **PUBLISHED, options={"max_rounds": 2})
    for now in turns_until_the_result(tab, ada, game):
        take_transamerica_turn(tab, now)
    assert ada.fetch(game)["state"]["round"] == 2


def test_a_whole_game_of_first_journey(tab, ada):
    game = ada.create(ME, BOT, title="first-journey", **PUBLISHED)
    for now in turns_until_the_result(tab, ada, game):
        (action,) = good_turn(now)
        if action["type"] == "swap_tickets":
            tab.press("Swap tickets")
            tab.send("Swap")
        else:
            take_first_journey_turn(tab, ada, now, action)
    assert ada.fetch(game)["state"]["completed_tickets"][0]


def test_errors_in_the_page_are_noticed(tab, ada):
    tab.open_game(ada.create(ME, BOT))
    tab.driver.execute_script(
        "window.console.error('logged'); window.reportError(new Error('thrown'));"
        "window.fetch('/', {method: 'not a method'})"
    )
    wait_for(lambda: len(tab.errors()) == 3)
