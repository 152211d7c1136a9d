import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP
from tests.support.client import BOT, ME, ok, play, seat_all
from tests.support.stack import trunkline

pytestmark = pytest.mark.drill

# All that the replay shows at each version, but for whom it waits, the coach's button, and the
# places of names, which depend on when the font came.
_EVERY_TURN = """async () => {
    const slider = document.querySelector(".transport input"), shown = [];
    const frame = () => new Promise(requestAnimationFrame);
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (let version = 1; version <= slider.max; version++) {
        slider.value = version;
        slider.dispatchEvent(new Event("input"));
        while (document.querySelector(".replay").dataset.version != version) await frame();
        shown.push([
            document.querySelector(".caption").textContent,
            ...all(".figures, .who bdi").map((one) => one.textContent),
            ...all(".more > :not(button, .actions)").map((one) => one.textContent),
            ...all(".replay svg[role=img] :not(text)").map((one) => one.cloneNode().outerHTML),
        ].map((text) => text.replace(/\\s+/g, " ").trim()));
    }
    return shown;
}"""

# A watcher is told only how many cards or tickets these were.
_NAMED_IN_A_RECORD = {"cards_drawn", "tickets_kept", "tickets_swapped", "ticket_replaced"}
_NOT_IN_A_RECORD = r"\S+ (asked to take a turn back|agreed to the take-back)\. ?"


def choose(tab, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    tab.page.get_by_label("The record").set_input_files(file)
    tab.press("Watch the game")


def assert_shown_alike(new_tab, player, game):
    from_the_server = new_tab(path=f"/games/{game['id']}/replay", screen=DESKTOP)
    expected = from_the_server.page.evaluate(_EVERY_TURN)
    from_the_file = new_tab(path="/records", screen=DESKTOP)
    record = player.get(f"/v1/games/{game['id']}/record")
    choose(from_the_file, record.content)
    from_the_file.is_at("/records/replay")
    expect(from_the_file.role("slider", "Turn")).to_be_visible()
    assert len(expected[-1]) > 100
    shown = from_the_file.page.evaluate(_EVERY_TURN)
    events = [record.json()["opening"], *(turn["events"] for turn in record.json()["turns"])]
    for (caption, *ours), (told, *theirs), happened in zip(shown, expected, events, strict=True):
        assert ours == theirs
        told = re.sub(_NOT_IN_A_RECORD, "", told).strip()
        assert caption == told or any(event["type"] in _NAMED_IN_A_RECORD for event in happened)


@pytest.mark.parametrize(
    "setup",
    [
        {"options": {"max_rounds": 2, "completion": "manual", "track_supply": 20}},
        {"title": "first-journey"},
        {"title": "first-journey", "preset": "published", "options": {"map": "europe"}},
    ],
    ids=["transamerica", "first-journey", "published"],
)
def test_a_record_is_shown_as_its_server_shows_the_game(new_tab, ada, setup):
    assert_shown_alike(new_tab, ada, play([ada], ada.create(ME, BOT, seed="records", **setup)))


def test_so_is_one_with_a_take_back_and_a_resignation(new_tab, ada, bob):
    game = play([ada, bob], seat_all([ada, bob], seed="records"), lambda now: now["version"] > 5)
    for player in sorted((ada, bob), key=lambda one: not one.fetch(game)["can_take_back"]):
        ok(player.post(f"/v1/games/{game['id']}/take-back", json={}))
    play([ada, bob], game, lambda now: now["version"] > 10)
    ada.resign(game)
    assert ok(ada.get(f"/v1/games/{game['id']}/record"))["format_version"] == 2
    assert_shown_alike(new_tab, ada, game)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    match = ("transamerica", "baseline", "easy", "--map=examples/island.map", "--games=1")
    assert trunkline("arena", *match, "--jobs=1", f"--save={folder}").returncode == 0
    return (folder / "game-000001.json").read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_arenas_game_plays_on_a_map_that_the_server_lacks(new_tab, saved, encoding):
    tab = new_tab(path="/records")
    choose(tab, saved.encode(encoding))
    tab.role("slider", "Turn").fill(str(len(json.loads(saved)["turns"]) + 1))
    expect(tab.page.locator(".caption")).to_contain_text("The game is over. baseline won.")
    expect(tab.role("button", "Review with the coach")).to_have_count(0)
    tab.follow("Watch another game")
    tab.shows("Watch a saved game")


def test_a_file_that_cannot_be_shown_is_refused_with_the_reason(new_tab, saved):
    tab, record = new_tab(path="/records"), json.loads(saved)
    for content, said in [
        (saved[:1000], "not a whole record"),
        (json.dumps(record | {"format_version": 3}), "A newer Trunkline"),
        ("null", "not a whole record"),
        (json.dumps(record | {"map": {}}), "damaged"),
        (json.dumps(record | {"title": "constructor"}), "A newer Trunkline"),
        (re.sub(r'"edge":\["\d+', '"edge":["999', saved), "damaged"),
    ]:
        tab.visit("/records")
        choose(tab, content.encode())
        expect(tab.role("alert")).to_contain_text(said)
