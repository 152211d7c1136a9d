import re

import pytest
from playwright.sync_api import expect

from tests.browser.moves import (
    building,
    edge_target,
    my_turns,
    on_my_turn,
    stage,
    take_transamerica_turn,
)
from tests.browser.tab import DESKTOP, SMALL_PHONE
from tests.support.client import BOT, ME, good_turn, in_phase, next_to_move, ok, play, seat_all
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill


def my_rails(client, game):
    rails = client.fetch(game)["state"]["rails"]
    return [sorted(rail["edge"]) for rail in rails if rail["seat"] == 0]


def offered_rails(tab):
    ids = tab.role("option").evaluate_all("options => options.map((option) => option.id)")
    return {name.removeprefix("target-") for name in ids}


@pytest.mark.slow
def test_a_whole_game_is_played_with_a_finger(new_tab, ada):
    game = ada.create(ME, BOT, seed="browser", options={"starting_points": 4})
    tab, rounds = new_tab(ada, game), 0
    for now in my_turns(ada, game):
        state = now["state"]
        if state["phase"] == "building":
            tab.shows("Your turn")
            assert offered_rails(tab) == {edge_target(a["edge"]) for a in now["legal_actions"]}
        elif state["phase"] == "confirming":
            rounds += 1
            tab.shows(f"Round {rounds} is over")
            scores = "Scores: You {}, Normal bot {}. The game ends at 0.".format(*state["scores"])
            expect(tab.role("img", scores)).to_be_visible()
            expect(tab.page.locator(".city .ring")).to_have_count(5)
        take_transamerica_turn(tab, now)

    result = ada.fetch(game)["result"]
    assert rounds > 0
    tab.shows("You won" if result["ranks"] == [1, 2] else "Normal bot won")
    points = tab.role("region", "Result").locator("td.number")
    expect(points).to_have_text([str(score) for score in sorted(result["scores"], reverse=True)])


def test_each_players_missing_rails_add_up_to_their_loss_on_a_small_phone(new_tab, ada):
    game = on_my_turn([ada], ada.create(ME, *[BOT] * 5, seed="browser"), "confirming")
    tab, last = new_tab(ada, game, screen=SMALL_PHONE), game["state"]["last_round"]
    assert tab.page.locator(".board").bounding_box()["height"] > 0.45 * 568
    prices, costly = tab.page.locator(".tag.price"), 0
    for seat, lost in enumerate(last["points_lost"]):
        tab.hit(tab.page.locator(".loss").nth(seat))
        expect(prices).to_have_count(len(last["completions"][seat]))
        assert sum(int(price) for price in prices.all_text_contents()) == lost
        for price in prices.all():
            expect(price).to_be_in_viewport(ratio=0.99)
        assert tab.overlaps(".name rect, .zoom", ".tag.price") == 0
        costly += tab.page.locator(".tag.costly").count()
    assert costly


def test_a_tap_on_one_of_my_cities_builds_towards_it(new_tab, ada, bob):
    game = building(ada, bob)
    tab = new_tab(ada, game)
    city = (
        tab.role("group", "Your cities")
        .get_by_role("button", name=re.compile(r"\d\d away|[5-9] away"))
        .first
    )
    name, away = re.fullmatch(r"(.+), (\d+) away", city.locator(".unseen").text_content()).groups()
    tab.hit(city)
    tab.press("Undo")
    while tab.role("button", "Undo").count():
        tab.press("Undo")
    sign = tab.page.locator(".name.wanted", has_text=name).locator("rect").bounding_box()
    tab.page.touchscreen.tap(sign["x"] + sign["width"] / 2, sign["y"] + sign["height"] / 2)
    assert ada.fetch(game)["version"] == game["version"]
    tab.send("Send turn")
    expect(tab.role("button", f"{name}, {int(away) - 2} away")).to_be_visible()


def test_a_planned_city_is_not_ticked_until_its_rails_are_laid(new_tab, ada, bob):
    game = building(ada, bob)
    ok(ada.move(game, good_turn(game)))
    tab = new_tab(ada, game)
    cities = tab.role("group", "Your cities")
    joined = cities.get_by_role("button", name="joined").count()
    tab.press("Plan")
    tab.hit(cities.get_by_role("button", name="away").first)
    tab.press("Save plan")
    tab.shows(re.compile(r"Your plan has \d+ steps? left"))
    expect(cities.get_by_role("button", name="in your plan").first).to_be_visible()
    assert cities.get_by_role("button", name="joined").count() == joined


def test_staged_rails_can_be_picked_up_and_continue_ends_it_after_one_rail(new_tab, ada, bob):
    game = building(ada, bob)
    tab = new_tab(ada, game)
    plain, staged = (
        tab.role("option", re.compile("^Rail")),
        tab.page.locator("[aria-selected=true]"),
    )
    expect(tab.role("button", "Send turn")).to_be_disabled()
    first, second = (plain.nth(n).get_attribute("id").removeprefix("target-") for n in (0, 1))
    tab.tap_board(first)
    expect(tab.role("option", re.compile("^Costly"))).to_have_count(0)
    tab.tap_board(second)
    expect(tab.role("option")).to_have_count(2)
    tab.press("Undo")
    tab.tap_board(first)
    expect(staged).to_have_count(0)
    assert ada.fetch(game)["version"] == game["version"]

    tab.tap_board(second)
    tab.send("Continue")
    tab.shows(f"Waiting for {bob.username}")
    assert my_rails(ada, game) == [second.split("_")]


@pytest.mark.parametrize("by_hand", [True, False])
def test_missing_rails_are_laid_by_hand_or_left_to_the_server(new_tab, ada, bob, by_hand):
    game = seat_all([ada, bob], seed="browser", options={"completion": "manual"})

    def ada_dawdles(now):
        is_hers = now["you"] == 0 and in_phase("building")(now) and len(now["state"]["rails"]) > 12
        return now["legal_actions"][:1] if is_hers else good_turn(now)

    game = play(
        [ada, bob],
        game,
        lambda now: in_phase("completing")(now) and now["legal_actions"],
        ada_dawdles,
    )
    tab, laid = new_tab(ada, game, screen=DESKTOP), 0
    tab.shows("Lay your missing rails")
    while not laid or (by_hand and tab.role("button", "Finish for me").count()):
        tab.hit(tab.page.get_by_role("option", name="towards", selected=False).first)
        laid += 1
    tab.send("Send turn" if by_hand else "Finish for me")
    tab.shows("Round 1 is over")
    placed = [event for event in ada.events(game) if event["type"] == "completion_rail_placed"]
    assert len(placed) == laid


def test_a_round_that_does_not_wait_still_shows_its_scores(new_tab, ada):
    game = ada.create(ME, BOT, seed="browser", options={"confirm_rounds": False})
    now = play([ada], game, until=lambda now: now["state"]["round"] == 2)
    tab, lost = new_tab(ada, game), now["state"]["last_round"]["points_lost"]
    tab.shows("Round 1 is over")
    winner, loser, names = lost.index(0), lost.index(max(lost)), ["You", "Normal bot"]
    summary = tab.role("region", "Round 1")
    expect(summary.get_by_label("not joined").first).to_be_visible()
    tab.press(f"{names[winner]} lost nothing")
    expect(summary.get_by_label("joined", exact=True)).to_have_count(5)
    tab.press("Moves")
    tab.shows(f"The round ended: {names[winner]} joined all five cities.")
    tab.shows(re.compile(f"Round 1 was scored: .*{names[loser]} lost {max(lost)} point"))
    tab.press("Close")
    tab.press("Continue")
    tab.shows("Place your marker")


def test_a_marker_and_a_turn_need_only_the_keyboard(new_tab, ada):
    game = on_my_turn([ada], ada.create(ME, BOT, seed="browser"), "markers")
    tab = new_tab(ada, game, screen=DESKTOP)
    keys = tab.page.keyboard

    def tab_to(locator):
        expect(locator).to_be_enabled()
        for _ in range(30):
            if locator.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        pytest.fail("Tab never reaches it")

    def under_cursor():
        return tab.role("listbox").get_attribute("aria-activedescendant").removeprefix("target-")

    tab_to(tab.role("listbox"))
    q, r = map(int, under_cursor().split(","))
    keys.press("ArrowLeft" if q > 3 else "ArrowRight")
    assert (point := under_cursor()) == f"{q - 1 if q > 3 else q + 1},{r}"
    keys.press("Enter")
    tab_to(tab.role("button", "Place marker"))
    keys.press("Enter")
    tab.shows("Your turn")
    assert ada.fetch(game)["state"]["markers"][0] == point

    expect(tab.role("listbox")).to_be_focused()
    reached = set()
    for _ in offered_rails(tab):
        keys.press("n")
        reached.add(under_cursor())
    assert reached == offered_rails(tab)
    rail = under_cursor()
    keys.press("Space")
    tab_to(tab.role("button", re.compile("Continue|Send turn")))
    keys.press("Enter")
    assert wait_for(lambda: my_rails(ada, game)) == [rail.split("_")]


def test_two_fingers_zoom_and_one_pans_without_choosing_anything(new_tab, ada):
    game = on_my_turn([ada], ada.create(ME, BOT, seed="browser"), "markers")
    tab = new_tab(ada, game)
    screen = tab.context.new_cdp_session(tab.page)

    def gesture(*frames):
        for kind, fingers in (
            ("touchStart", frames[0]),
            *(("touchMove", f) for f in frames[1:]),
            ("touchEnd", []),
        ):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def left_and_gap():
        one, other = (tab.target(point).bounding_box()["x"] for point in ("4,5", "5,5"))
        return one, other - one

    _, gap = left_and_gap()
    gesture(*([(195 - apart, 330), (195 + apart, 330)] for apart in (30, 50, 70, 90)))
    left, zoomed_gap = left_and_gap()
    assert zoomed_gap == pytest.approx(3 * gap, rel=0.05)
    assert zoomed_gap > 44
    gesture(*([(x, 330)] for x in (150, 180, 210, 250)))
    assert left_and_gap()[0] == pytest.approx(left + 100, abs=2)
    expect(tab.role("button", "Place marker")).to_be_disabled()
    tab.press("Show the whole board")
    assert left_and_gap()[1] == pytest.approx(gap)


def test_a_finger_that_lands_beside_a_line_hits_it_and_the_board_comes_closer(new_tab, ada, bob):
    tab = new_tab(ada, building(ada, bob))
    lines = tab.role("option")
    boxes = [lines.nth(n).bounding_box() for n in range(lines.count())]
    rightmost = max(boxes, key=lambda box: box["x"])
    line = tab.target(lines.nth(boxes.index(rightmost)).get_attribute("id").removeprefix("target-"))
    tab.page.touchscreen.tap(rightmost["x"] + 20, rightmost["y"] + rightmost["height"] / 2)
    expect(line).to_have_attribute("aria-selected", "true")
    assert line.bounding_box()["width"] > 2 * rightmost["width"]


def test_a_plan_is_made_while_waiting_and_played_when_the_turn_comes(new_tab, ada, bob):
    game = building(ada, bob)
    ok(ada.move(game, good_turn(game)))
    before = my_rails(ada, game)
    tab = new_tab(ada, game, screen=DESKTOP)
    tab.press("Plan")
    for _ in range(4):
        tab.hit(tab.page.get_by_role("option", name="towards", selected=False).first)
    tab.press("Save plan")
    tab.shows("Your plan has 4 steps left.")
    steps = ok(ada.get(f"/v1/games/{game['id']}/plan"))["steps"]

    now = bob.fetch(game)
    ok(bob.move(now, good_turn(now)))
    tab.shows(re.compile("Your plan has [23] steps left."))
    assert my_rails(ada, game)[len(before)] == sorted(steps[0]["edge"])


def test_a_hint_is_staged_and_not_sent(new_tab, ada, bob):
    game = building(ada, bob)
    tab = new_tab(ada, game)
    held = []
    tab.page.route("**/hints", lambda route: held.append(route), times=1)
    tab.press("Hint")
    tab.shows(re.compile("The coach is thinking"))
    wait_for(lambda: tab.page.evaluate("1") and held)[0].continue_()
    expect(
        tab.text(re.compile(r"The coach would play this. [A-Z].+\. Your chance to win: \d+%"))
    ).to_be_visible(timeout=180_000)
    actions = ok(ada.do(game, "hints"), 202)["actions"]
    for action in actions:
        if "edge" in action:
            expect(tab.target(edge_target(action["edge"]))).to_have_attribute(
                "aria-selected", "true"
            )
    assert ada.fetch(game)["version"] == game["version"]


def test_a_late_hint_leaves_the_plan_that_is_being_made_alone(new_tab, ada, bob):
    game = building(ada, bob)
    tab, held = new_tab(ada, game), []
    tab.page.route("**/hints", lambda route: held.append(route))
    tab.press("Hint")
    tab.press("Plan")
    mine, hinted = game["legal_actions"][:2]
    stage(tab, [mine])
    hint = {"status": "ready", "version": game["version"], "win_chance": 0.5, "actions": [hinted]}
    wait_for(lambda: tab.page.evaluate("1") and held)[0].fulfill(json=hint)
    tab.shows("Your hint is ready. Tap Hint when you want it.")
    expect(tab.page.locator("[aria-selected=true]")).to_have_id(
        f"target-{edge_target(mine['edge'])}"
    )


def test_a_hint_of_one_rail_says_that_continue_ends_the_turn(new_tab, ada, bob):
    game = building(ada, bob)
    tab = new_tab(ada, game)
    plain = tab.role("option", re.compile("^Rail")).first.get_attribute("id")
    rail = {"type": "place_rail", "edge": plain.removeprefix("target-").split("_")}
    hint = {"status": "ready", "version": game["version"], "win_chance": None}
    hint["actions"] = [rail, {"type": "end_turn"}]
    tab.page.route("**/hints", lambda route: route.fulfill(json=hint))
    tab.press("Hint")
    tab.shows("The coach would lay only this rail, and press Continue to end the turn.")
    expect(tab.role("button", "Continue")).to_be_enabled()


def test_a_plan_can_begin_before_the_marker_is_down(new_tab, ada, bob):
    game = next_to_move([ada, bob], seat_all([ada, bob], seed="browser"))[1]
    waiting = (ada, bob)[1 - game["you"]]
    tab = new_tab(waiting, game)
    tab.press("Plan")
    steps = [
        {"type": "place_marker", "point": "4,5"},
        {"type": "place_rail", "edge": ["4,5", "5,5"]},
    ]
    stage(tab, steps)
    tab.press("Save plan")
    tab.shows("Your plan has 2 steps left.")
    assert ok(waiting.get(f"/v1/games/{game['id']}/plan"))["steps"] == steps


def test_a_plan_keeps_its_rails_when_a_rival_takes_its_markers_point(new_tab, ada, bob):
    mover, game = next_to_move([ada, bob], seat_all([ada, bob], seed="browser"))
    waiting = bob if mover is ada else ada
    marker = {"type": "place_marker", "point": "4,5"}
    rails = [{"type": "place_rail", "edge": edge} for edge in (["4,5", "5,5"], ["4,6", "5,5"])]
    ok(waiting.plan(game, [marker, *rails]))
    tab = new_tab(waiting, game)
    ok(mover.move(game, [marker]))
    tab.shows(f"Your plan has stopped. {mover.username} put a marker on your point.")
    tab.press("Mend it")
    tab.shows("Your plan: 2 rails")
    expect(tab.role("button", "Save plan")).to_be_disabled()
    tab.tap_board("4,6")
    expect(tab.page.locator("[aria-selected=true]")).to_have_count(3)


def test_the_last_rounds_scores_give_way_to_my_turn_and_a_watcher_can_see_them(new_tab, ada, bob):
    game = seat_all([ada, bob], seed="browser", options={"confirm_rounds": False})
    game = play(
        [ada, bob],
        game,
        lambda now: now["state"]["round"] == 2 and now["legal_actions"] and now["you"] == 1,
    )
    waiting, watching = new_tab(ada, game), new_tab(None, game)
    if game["state"]["markers"][0] is None:
        waiting.press("Continue")
    for tab in (waiting, watching):
        tab.press("Last round")
        tab.shows("Round 1 is over")
    ok(bob.move(game, good_turn(game)))
    waiting.shows(re.compile("Your turn|Place your marker"))
    watching.shows("Round 1 is over")


def test_no_name_hides_a_legal_rail_or_another_name(new_tab, ada, bob):
    game = play(
        [ada, bob],
        building(ada, bob),
        lambda now: now["you"] == 0 and now["legal_actions"] and len(now["state"]["rails"]) > 14,
    )
    tab = new_tab(ada, game)
    expect(tab.page.locator(".name.wanted")).to_have_count(5)
    assert tab.overlaps(".name rect, .name text", ".target") == 0
    for _ in range(2):
        tab.press("Zoom in")
    expect(tab.page.locator(".name.away").first).to_be_visible()
    assert tab.overlaps(".name.away rect", ".name:not(.away) text") == 0
