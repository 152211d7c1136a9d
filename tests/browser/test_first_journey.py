import re

import pytest
from playwright.sync_api import expect

from tests.browser.moves import (
    DRAW,
    FIRST_JOURNEY,
    claims_in,
    is_first_seats_turn,
    my_turns,
    on_adas_turn,
    pick_route,
    routes_of,
    take_first_journey_turn,
)
from tests.browser.tab import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE
from tests.support.client import BOT, ME, good_turn, ok, play, seat_all
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill


@pytest.mark.slow
def test_a_whole_game_is_played_with_a_finger(new_tab, ada):
    game = ada.create(ME, BOT, **FIRST_JOURNEY)
    tab, kinds, was_celebrated = new_tab(ada, game), set(), False
    for now in my_turns(ada, game):
        (action,) = good_turn(now)
        kinds.add(action["type"])
        take_first_journey_turn(tab, ada, now, action)
        if not was_celebrated and ada.fetch(game)["state"]["completed_tickets"][0]:
            tab.shows("Ticket complete!")
            was_celebrated = True

    assert kinds == {"draw_cards", "claim_route", "draw_tickets", "keep_tickets"}
    assert was_celebrated
    over = ada.fetch(game)
    table = tab.role("region", "Result")
    expect(table.get_by_role("columnheader", name="Longest route")).to_be_visible()
    mine = table.get_by_role("row").filter(has_text="You").locator("td.number")
    expect(mine).to_have_text([str(over["state"][of][0]) for of in ("scores", "longest_routes")])
    secrets = ok(ada.get(f"/v1/games/{game['id']}/versions/{over['version']}"))["secrets"]
    for seat, listed in enumerate(
        tab.role("list", "Everyone's tickets").get_by_role("listitem").all()
    ):
        done = over["state"]["completed_tickets"][seat]
        expect(listed.get_by_label("completed", exact=True)).to_have_count(len(done))
        expect(listed.get_by_label("not completed")).to_have_count(len(secrets["tickets"][seat]))


def test_a_grey_route_is_paid_for_with_the_cards_that_the_player_picks(new_tab, ada, bob):
    game = on_adas_turn(ada, bob, lambda now: now["version"] > 6, options={"locomotives": 12})
    routes = ok(ada.get(game["map_url"]))["routes"]
    grey = next(r["id"] for r in routes if r["grey"] and r["length"] == 2)
    ways = [claim for claim in claims_in(game) if claim["route"] == grey]
    assert len(ways) > 1
    tab = new_tab(ada, game)
    affordable = {claim["route"] for claim in claims_in(game)}
    expect(tab.role("option", re.compile("You can claim it"))).to_have_count(len(affordable))

    take_first_journey_turn(tab, ada, game, ways[-1])
    claimed = next(event for event in ada.events(game) if event["type"] == "route_claimed")
    assert claimed["data"] == {"route": grey, "cards": ways[-1]["cards"]}


def test_a_route_that_is_too_dear_says_what_it_takes(new_tab, ada, bob):
    tab = new_tab(ada, on_adas_turn(ada, bob))
    tab.hit(tab.role("option", re.compile(r"It takes 3 \w+\. You need 3 more\.$")).first)
    tab.shows(re.compile(r"^\s*It takes 3 \w+\. You need 3 more\."))
    expect(tab.role("button", "Claim")).to_have_count(0)


def test_tickets_show_on_the_map_and_at_least_one_is_kept(new_tab, ada, bob):
    game = on_adas_turn(ada, bob)
    tab = new_tab(ada, game)
    board = ok(ada.get(game["map_url"]))
    names = {city["id"]: city["name"] for city in board["cities"]}
    ends = {
        ticket["id"]: {names[city] for city in ticket["between"]} for ticket in board["tickets"]
    }

    def marked():
        return {name.strip() for name in tab.page.locator(".name.wanted").all_text_contents()}

    assert marked() == set().union(*map(ends.get, game["state"]["my_tickets"]))
    tab.send("Draw tickets")
    offered, offers = (
        ada.fetch(game)["state"]["my_offered_tickets"],
        tab.role("group", "Tickets to keep").get_by_role("button"),
    )
    for place in (0, 1):
        tab.hit(offers.nth(place))
    expect(tab.role("button", "Keep 0 tickets")).to_be_disabled()
    tab.hit(offers.nth(1))
    assert marked() == ends[offered[1]]
    tab.send("Keep 1 ticket")
    assert set(ada.fetch(game)["state"]["my_tickets"]) == {*game["state"]["my_tickets"], offered[1]}


def test_four_tickets_and_a_full_hand_fit_a_phone_either_way_up(new_tab, ada, bob):
    game = on_adas_turn(ada, bob, lambda now: now["version"] > 12)
    game = ok(ada.move(game, [{"type": "draw_tickets"}]))
    ok(ada.move(game, [{"type": "keep_tickets", "tickets": game["state"]["my_offered_tickets"]}]))
    ok(bob.move(bob.fetch(game), [{"type": "draw_cards"}]))
    for screen in (PHONE, SIDEWAYS):
        tab = new_tab(ada, game, screen=screen)
        expect(tab.page.locator(".tickets .ticket")).to_have_count(4)
        for thing in tab.page.locator(".tickets .ticket, .hand").all():
            expect(thing).to_be_in_viewport(ratio=0.99)
        assert tab.overlaps(".dock > .actions", ".hand .train-card") == 0


def test_swapping_tickets_asks_first(new_tab, ada, bob):
    game = on_adas_turn(ada, bob, preset="published")
    tab = new_tab(ada, game)
    tab.press("Swap tickets")
    tab.confirm("Go back")
    assert ada.fetch(game)["version"] == game["version"]
    tab.press("Swap tickets")
    tab.confirm("Swap")
    assert ada.fetch(game)["state"]["my_tickets"] != game["state"]["my_tickets"]


def test_a_planned_route_is_claimed_for_the_player(new_tab, ada, bob):
    game = on_adas_turn(ada, bob)
    halves = {r["id"]: r["twin"] for r in ok(ada.get(game["map_url"]))["routes"]}
    route = next(c["route"] for c in claims_in(game) if c["route"] > (halves[c["route"]] or "~"))
    tab = new_tab(ada, game, screen=DESKTOP)
    tab.press("Plan")
    pick_route(tab, ada, game, route)
    tab.press("Save plan")
    assert wait_for(lambda: ada.fetch(game)["state"]["claims"]) == [{"route": route, "seat": 0}]
    expect(tab.role("option", re.compile("It is yours"))).to_have_count(1)
    expect(tab.page.locator(".ticker")).to_contain_text("Your plan claimed")


def test_a_ticket_is_planned_with_its_grey_routes_last(new_tab, ada, bob):
    # It deals Kansas City to Miami, whose shortest way begins with a grey route.
    game = seat_all([ada, bob], title="first-journey", seed="c")
    game = play([ada, bob], game, is_first_seats_turn, lambda _: DRAW)
    game = ok(ada.move(game, DRAW))
    routes, tab, plans = routes_of(ada, game), new_tab(ada, game), []
    for place in (0, 1):
        tab.press("Plan")
        tab.hit(tab.role("group", "Your tickets").get_by_role("button").nth(place))
        with tab.page.expect_response("**/plan") as reply:
            tab.press("Save plan")
        plans.append([routes[step["route"]]["grey"] for step in reply.value.json()["steps"]])
        ok(ada.plan(game, []))
        tab.visit(game)
    assert any(len(set(greys)) == 2 for greys in plans)
    assert plans == [sorted(greys) for greys in plans]


def test_a_stopped_plan_names_the_route_and_reopens_with_the_rest(new_tab, ada, bob):
    game = on_adas_turn(ada, bob)
    ok(ada.move(game, DRAW))
    bobs = bob.fetch(game)
    taken, other = claims_in(bobs)[0], "denver_duluth"
    ok(
        ada.plan(
            game, [{"type": "claim_route", "route": route} for route in (other, taken["route"])]
        )
    )
    tab = new_tab(ada, game)
    ok(bob.move(bobs, [taken]))
    name = tab.target(taken["route"]).get_attribute("aria-label").partition(",")[0]
    tab.shows(f"Your plan has stopped. {bob.username} took {name}.")
    tab.press("Mend it")
    tab.shows("Your plan: 1 route")
    expect(tab.target(other)).to_have_attribute("aria-selected", "true")


def test_a_plan_says_at_which_step_the_trains_run_out(new_tab, ada, bob):
    game = on_adas_turn(ada, bob)
    long = [
        r["id"]
        for r in routes_of(ada, game).values()
        if r["length"] == 3 and r["id"] < (r["twin"] or "~")
    ]
    tab = new_tab(ada, game, screen=DESKTOP)
    tab.press("Plan")
    for route in long[:7]:
        tab.tap_board(route)
    tab.shows(re.compile("Your trains run out at step 7, "))
    expect(tab.role("button", "Save plan")).to_be_disabled()
    tab.press("Undo")
    expect(tab.role("button", "Save plan")).to_be_enabled()


def test_each_half_of_a_double_route_is_picked_by_its_own_tap(new_tab, ada, bob):
    game = on_adas_turn(ada, bob)
    routes, affordable = routes_of(ada, game), {claim["route"] for claim in claims_in(game)}
    good = next(id_ for id_ in sorted(affordable) if routes[id_]["twin"] not in {None, *affordable})
    tab = new_tab(ada, game)
    board = tab.page.locator(".board").bounding_box()
    tab.tap_board(routes[good]["twin"])
    expect(tab.target(routes[good]["twin"])).to_have_attribute("aria-selected", "true")
    tab.shows(re.compile("To take the route beside it, tap the cards below."))
    expect(tab.role("button", "Claim")).to_be_disabled()
    assert tab.page.locator(".board").bounding_box() == board
    tab.tap_board(good)
    tab.send("Claim")
    assert ada.fetch(game)["state"]["claims"] == [{"route": good, "seat": 0}]


def test_every_way_to_pay_is_in_view_on_a_small_phone(new_tab, ada, bob):
    game = on_adas_turn(ada, bob, lambda now: len(now["state"]["my_hand"]) == 6)
    tab = new_tab(ada, game, screen=SMALL_PHONE)
    tab.tap_board("new-york_washington_1")
    tab.shows("Choose one of 7 ways to pay.")
    ways = tab.role("group", "Ways to pay").get_by_role("button")
    expect(ways).to_have_count(7)
    for way in ways.all():
        expect(way).to_be_in_viewport(ratio=0.99)
    assert tab.overlaps(".dock > .actions", ".payment") == 0


def test_one_route_is_pointed_out_and_it_is_on_the_way_of_a_ticket(new_tab, ada, bob):
    game = on_adas_turn(ada, bob, lambda now: now["version"] > 14)
    tab = new_tab(ada, game)
    assert len(claims_in(game)) > 20
    expect(tab.page.locator(".beacon")).to_have_count(1)

    def trains_to_go():
        tickets = tab.role("group", "Your tickets").get_by_role("button").all()
        return sum(int(re.search(r"(\d+) trains? to go", one.text_content())[1]) for one in tickets)

    before, ring = trains_to_go(), tab.page.locator(".beacon").bounding_box()
    tab.page.touchscreen.tap(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] / 2)
    tab.send("Claim")
    tab.shows(f"Waiting for {bob.username}")
    assert trains_to_go() < before


def test_a_line_from_coast_to_coast_has_its_moment(new_tab, ada, bob):
    game = on_adas_turn(ada, bob, lambda now: now["version"] > 26, preset="published")
    line = [
        "albuquerque_los-angeles",
        "albuquerque_dallas",
        "dallas_new-orleans",
        "miami_new-orleans",
    ]
    for link in line:
        claim = next(claim for claim in claims_in(game) if claim["route"].startswith(link))
        if link != line[-1]:
            ok(bob.move(ok(ada.move(game, [claim])), claims_in(bob.fetch(game))[-1:]))
            game = ada.fetch(game)
    tab = new_tab(ada, game)
    expect(tab.role("button", "Coast to coast, 3 trains to go")).to_be_visible()
    take_first_journey_turn(tab, ada, game, claim)
    tab.shows("Coast to coast!")
    expect(tab.page.locator(".triumph")).to_have_count(1)


def test_the_final_table_says_when_the_longest_route_broke_a_tie(new_tab, ada, bob):
    game = seat_all([ada, bob], title="first-journey", seed="tie 6")
    result = play([ada, bob], game, choose=claim_anything)["result"]
    assert (len(set(result["scores"])), sorted(result["ranks"])) == (1, [1, 2])
    new_tab(ada, game).shows(re.compile("The longer route broke a tie"))


def claim_anything(game):
    return (claims_in(game) or game["legal_actions"])[:1]
