import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL_PHONE
from tests.support.client import BOT, ME, ok, play

pytestmark = pytest.mark.drill


@pytest.fixture
def lost_game(ada):
    game = ada.create(ME, BOT, seed="browser", options={"max_rounds": 1})
    return play([ada], game, choose=lambda now: now["legal_actions"][:1])


def test_the_slider_replays_a_game_and_keeps_its_place_through_a_reload(new_tab, ada, lost_game):
    tab = new_tab(ada, lost_game)
    tab.follow("Review")
    tab.role("slider", "Turn").fill("9")
    rails = ok(ada.get(f"/v1/games/{lost_game['id']}/versions/9"))["state"]["rails"]
    expect(tab.role("img", f"The board in round 1, with {len(rails)} rails.")).to_be_visible()
    tab.press("Next turn")
    tab.is_at(r"\?turn=10")
    tab.page.reload()
    tab.shows(f"10 of {lost_game['version']}")


def test_a_review_shows_both_moves_and_its_words_on_a_small_phone(new_tab, ada, lost_game):
    tab = new_tab(ada, f"/games/{lost_game['id']}/replay", screen=SMALL_PHONE)
    tab.press("Review with the coach")
    expect(tab.role("region", "The costliest turns")).to_be_visible(timeout=180_000)
    costliest = ok(ada.get(f"/v1/games/{lost_game['id']}/review"))["players"][0]["costliest"]
    for turn in costliest[:2]:
        tab.press(re.compile(f"Turn {turn['version']}:"))
        expect(tab.role("slider", "Turn")).to_have_value(str(turn["version"]))
        for kind in ("played", "better"):
            pieces = [action for action in turn[kind] if action["type"] != "end_turn"]
            expect(tab.page.locator(f".verdict .{kind}")).to_be_in_viewport(ratio=0.99)
            drawn = tab.page.locator(f".verdict-mark.{kind}")
            expect(drawn).to_have_attribute("d", re.compile(f"^(M[^M]+){{{len(pieces)}}}$"))
    tab.is_at(f"turn={turn['version']}&review")
    tab.page.reload()
    expect(tab.page.locator(".verdict")).to_be_visible()


def test_a_chance_is_never_shown_as_a_certainty(new_tab, ada, lost_game):
    rail = {"type": "place_rail", "edge": ["4,5", "5,5"]}
    turn = {"version": 4, "played": [rail], "better": [rail], "trust": "high"}
    turn |= {"win_chance": 0.999, "cost": 0.998}
    review = {"status": "ready", "players": [{"seat": 0, "costliest": [turn], "chances": []}]}
    tab = new_tab(ada, f"/games/{lost_game['id']}/replay")
    tab.page.route("**/review", lambda route: route.fulfill(json=review))
    tab.press("Review with the coach")
    tab.shows("over 99% to win")
    tab.shows("under 1% to win")
    expect(tab.page.get_by_text("100%")).to_have_count(0)


def test_the_graph_leads_to_a_position_by_finger_and_by_keyboard(new_tab, ada, lost_game):
    tab = new_tab(ada, f"/games/{lost_game['id']}/replay")
    tab.press("Review with the coach")
    graph = tab.role("slider", "Chance to win, turn by turn: You")
    expect(graph).to_be_attached(timeout=180_000)
    mine, theirs = ok(ada.get(f"/v1/games/{lost_game['id']}/review"))["players"]
    worst = mine["costliest"][0]
    tab.shows(worst["reason"]["text"])

    graph.press("Home")
    graph.press("ArrowRight")
    second = mine["chances"][1]["version"]
    expect(tab.role("slider", "Turn")).to_have_value(str(second))
    expect(graph).to_have_attribute("aria-valuetext", re.compile(f"^Turn {second}: .+% to win$"))

    plot, versions = tab.page.locator(".plot"), [point["version"] for point in mine["chances"]]
    across = (plot.bounding_box()["width"] - 1) * versions.index(worst["version"])
    plot.tap(position={"x": across / (len(versions) - 1), "y": 10})
    expect(tab.role("slider", "Turn")).to_have_value(str(worst["version"]))

    tab.press("Show the graph of: Normal bot")
    tab.role("slider", "Chance to win, turn by turn: Normal bot").press("End")
    expect(tab.role("slider", "Turn")).to_have_value(str(theirs["chances"][-1]["version"]))
