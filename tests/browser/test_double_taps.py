"""The second tap of a double tap does nothing, whatever the first has put in its place."""

import pytest
from playwright.sync_api import expect

from tests.browser.moves import FIRST_JOURNEY, claims_in, on_my_turn, stage
from tests.support.client import BOT, ME, good_turn, in_phase, next_to_move, ok, play

pytestmark = pytest.mark.drill


def tap_twice(tab, name, appears):
    """The second tap comes as soon as the next screen does, however long the server takes."""
    button = tab.role("button", name)
    expect(button).to_be_enabled()
    button.tap(trial=True)
    box = button.bounding_box()
    spot = (box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)
    # The page's timers stand still, so a slow machine cannot turn it into two separate taps.
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 5"))
    tab.page.touchscreen.tap(*spot)
    expect(appears).to_be_visible()
    sent = []
    tab.page.on("request", lambda request: request.method != "GET" and sent.append(request.url))
    tab.page.touchscreen.tap(*spot)
    tab.page.evaluate("fetch('/v1/titles')")
    assert [url for url in sent if "/games/" in url] == []
    expect(appears).to_be_visible()
    tab.page.clock.resume()


@pytest.fixture
def open_game(new_tab, ada):
    def open_it(game):
        tab = new_tab(ada, "/rules/transamerica")
        tab.page.clock.install()
        tab.visit(game)
        return tab

    return open_it


@pytest.fixture
def journey(ada):
    return on_my_turn([ada], ada.create(ME, BOT, **FIRST_JOURNEY), "playing")


def my_turn_with(tab, cards):
    me = tab.page.locator(".players .me.awaited")
    return me.get_by_role("img", name=f"{cards} cards", exact=True)


def test_on_draw_cards(open_game, journey):
    tab = open_game(journey)
    tap_twice(tab, "Draw cards", my_turn_with(tab, 6))
    tab.send("Draw cards")


def test_on_a_key_that_is_pressed_twice_or_held(open_game, journey):
    tab = open_game(journey)
    tab.role("button", "Draw cards").focus()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 5"))
    tab.page.keyboard.down("Enter")
    expect(my_turn_with(tab, 6)).to_be_visible()
    expect(tab.role("button", "Draw cards")).to_be_disabled()
    tab.page.keyboard.down("Enter")
    tab.page.clock.resume()
    expect(tab.role("button", "Draw cards")).to_be_enabled()
    tab.role("button", "Draw cards").focus()
    tab.page.keyboard.down("Enter")
    expect(tab.text("Sending your turn…")).to_have_count(0)
    expect(my_turn_with(tab, 6)).to_be_visible()


def test_on_a_key_that_would_turn_a_switch_back(open_game, journey):
    tab = open_game(journey)
    tab.role("button", "Moves").focus()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 5"))
    for _ in range(2):
        tab.page.keyboard.press("Enter")
    expect(tab.role("button", "Moves")).to_have_attribute("aria-pressed", "true")


def test_on_claim(open_game, journey):
    tab = open_game(journey)
    tab.tap_board(next(c["route"] for c in claims_in(journey) if sum(c["cards"].values()) == 1))
    tap_twice(tab, "Claim", my_turn_with(tab, 3))


def test_on_save_plan(open_game, journey):
    tab = open_game(journey)
    tab.press("Plan")
    tab.tap_board(next(c["route"] for c in claims_in(journey) if sum(c["cards"].values()) == 1))
    tap_twice(tab, "Save plan", my_turn_with(tab, 3))


@pytest.mark.parametrize(
    ("completion", "heading"), [("auto", "Round 1 is over"), ("manual", "Lay your missing rails")]
)
def test_on_the_last_turn_of_a_round(open_game, ada, completion, heading):
    def new_game():
        return ada.create(ME, BOT, seed="browser", options={"completion": completion})

    def dawdle(now):
        return good_turn(now) if in_phase("markers")(now) else one_rail(now)

    def one_rail(now):
        return [now["legal_actions"][0], {"type": "end_turn"}]

    rehearsal = play([ada], new_game(), lambda now: now["state"]["cities"], dawdle)
    mine = [
        e["version"] for e in ada.events(rehearsal) if e["type"] == "rail_placed" and e["seat"] == 0
    ]
    game = play([ada], new_game(), lambda now: now["version"] == mine[-1] - 1, dawdle)
    game = next_to_move([ada], game)[1]
    tab = open_game(game)
    stage(tab, one_rail(game))
    name = tab.page.locator(".dock .push").inner_text()
    tap_twice(tab, name, tab.text(heading))
    assert ok(ada.get(f"/v1/games/{game['id']}"))["state"]["round"] == 1


def test_on_a_button_that_opens_a_question(open_game, ada):
    game = on_my_turn([ada], ada.create(ME, BOT, **FIRST_JOURNEY, preset="published"), "playing")
    tab = open_game(game)
    tap_twice(tab, "Swap tickets", tab.role("dialog").locator(".tap-cover"))
