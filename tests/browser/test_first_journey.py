import re

import pytest
from playwright.sync_api import expect

from tests.browser.moves import my_turns, pick_route, take_first_journey_turn
from tests.browser.tab import DESKTOP, PHONE, SIDEWAYS
from tests.support.client import BOT, ME, good_turn, ok, play, seat_all
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

FIRST_JOURNEY = {"title": "first-journey", "seed": "browser"}


def on_adas_turn(ada, bob, until=lambda game: True, **fields):
    game = seat_all([ada, bob], **FIRST_JOURNEY, **fields)
    drawing = lambda _: [{"type": "draw_cards"}]  # noqa: E731
    return play(
        [ada, bob],
        game,
        lambda now: now["you"] == 0 and now["legal_actions"] and until(now),
        drawing,
    )


def claims_in(game):
    return [action for action in game["legal_actions"] if action["type"] == "claim_route"]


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


def test_a_grey_route_is_paid_for_with_the_cards_that_the_player_picks(new_tab, ada, bob):
    game = on_adas_turn(ada, bob, lambda now: now["version"] > 6, options={"locomotives": 12})
    routes = ok(ada.get(game["map_url"]))["routes"]
    grey = next(r["id"] for r in routes if r["grey"] and r["length"] == 2)
    ways = [claim for claim in claims_in(game) if claim["route"] == grey]
    assert len(ways) > 1
    tab = new_tab(ada, game)
    affordable = {
        min(r["id"], r["twin"] or r["id"])
        for r in routes
        if r["id"] in {c["route"] for c in claims_in(game)}
    }
    expect(tab.role("option", re.compile("You can claim it"))).to_have_count(len(affordable))

    take_first_journey_turn(tab, ada, game, ways[-1])
    claimed = next(event for event in ada.events(game) if event["type"] == "route_claimed")
    assert claimed["data"] == {"route": grey, "cards": ways[-1]["cards"]}


def test_a_route_that_is_too_dear_says_what_it_takes(new_tab, ada, bob):
    tab = new_tab(ada, on_adas_turn(ada, bob))
    tab.hit(tab.role("option", re.compile(r"It takes 3 \w+\.$")).first)
    tab.shows(re.compile(r"It takes 3 \w+\."))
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
    for _ in range(2):  # The second tap moves to the double route's other half.
        pick_route(tab, ada, game, route)
    tab.press("Save plan")
    assert wait_for(lambda: ada.fetch(game)["state"]["claims"]) == [{"route": route, "seat": 0}]
    expect(tab.role("option", re.compile("It is yours"))).to_have_count(1)


def test_the_final_table_says_when_the_longest_route_broke_a_tie(new_tab, ada, bob):
    game = seat_all([ada, bob], title="first-journey", seed="tie 6")
    result = play([ada, bob], game, choose=claim_anything)["result"]
    assert (len(set(result["scores"])), sorted(result["ranks"])) == (1, [1, 2])
    new_tab(ada, game).shows(re.compile("The longer route broke a tie"))


def claim_anything(game):
    return (claims_in(game) or game["legal_actions"])[:1]
