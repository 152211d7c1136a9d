import re

import pytest
from playwright.sync_api import expect

from tests.browser.moves import DRAW, on_adas_turn, on_my_turn, take_transamerica_turn
from tests.browser.relay import Relay
from tests.browser.tab import DESKTOP
from tests.support.client import BOT, ME, MINUTE, clock, good_turn, next_to_move, ok, seat_all
from tests.support.database.clocks import run_out_clock

pytestmark = pytest.mark.drill

_HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def table(ada, bob):
    """The mover, the other player, and the mover's copy of their game."""
    mover, game = next_to_move([ada, bob], seat_all([ada, bob], title="first-journey"))
    return mover, bob if mover is ada else ada, game


def draws_of(client, game):
    return [event["seat"] for event in client.events(game) if event["type"] == "cards_drawn"]


@pytest.mark.slow
def test_two_browsers_and_a_watcher_see_each_move(new_tab, ada, bob):
    game = seat_all([ada, bob], seed="browser")
    tabs = {ada: new_tab(ada, game), bob: new_tab(bob, game, screen=DESKTOP)}
    watching = new_tab(None, game)
    for _ in range(4):
        mover, now = next_to_move([ada, bob], game)
        other = tabs[bob if mover is ada else ada]
        other.shows(f"Waiting for {mover.username}")
        take_transamerica_turn(tabs[mover], now)
        state = mover.fetch(game)["state"]
        fresh = len(state["rails"]) - len(now["state"]["rails"])
        for tab in (other, watching):
            expect(tab.page.locator(".marker")).to_have_count(sum(map(bool, state["markers"])))
            expect(tab.page.locator(".fresh-rail")).to_have_count(fresh)
    assert fresh > 0
    expect(watching.page.locator(".name.wanted")).to_have_count(0)


@pytest.mark.slow
def test_what_happened_while_the_connection_was_cut_arrives_once(new_tab, stack, table):
    mover, other, game = table
    with Relay(stack.port) as relay:
        tab = new_tab(other, game, url=relay.url, screen=DESKTOP)
        tab.allow_error("net::")
        relay.cut()
        tab.shows("Reconnecting…")
        ok(mover.move(game, DRAW))
        ok(mover.do(game, "messages", json={"text": "Are you there?"}), 201)
        relay.mend()
        tab.shows("Your turn")
        expect(tab.text("Reconnecting…")).to_have_count(0)
        expect(tab.text("Are you there?")).to_have_count(1)
        tab.press("Moves")
        expect(tab.role("listitem").filter(has_text="drew 2 cards")).to_have_count(1)

        relay.cut()
        tab.press("Draw cards")
        tab.shows("Sending your turn…")
        relay.mend()
        tab.shows(f"Waiting for {mover.username}")
    assert draws_of(mover, game) == [game["you"], 1 - game["you"]]


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_turn_whose_answer_was_lost_is_repeated_under_its_key_and_counts_once(
    new_tab, table, is_reloaded
):
    mover, other, game = table
    tab, keys, losing = new_tab(mover, game), [], [True]
    tab.allow_error("net::")

    def lose_the_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        if not losing:
            return route.continue_()
        route.fetch()
        return route.abort()

    tab.page.route("**/turns", lose_the_answer)
    with tab.page.expect_event("requestfailed", lambda request: request.url.endswith("/turns")):
        tab.role("button", "Draw cards").dblclick()
    # So it is the mover's turn again, and a careless repeat would be a legal one.
    ok(other.move(other.fetch(game), DRAW))
    with tab.page.expect_response("**/turns") as repeat:
        if is_reloaded:
            tab.page.goto("about:blank")
        losing.clear()
        if is_reloaded:
            tab.visit(game)
    assert repeat.value.headers["idempotency-replayed"] == "true"
    tab.shows("Your turn")
    assert len(set(keys)) == 1 < len(keys)
    assert draws_of(mover, game) == [game["you"], 1 - game["you"]]


def test_a_hidden_tab_holds_no_stream_and_catches_up_when_it_is_shown(new_tab, table):
    mover, other, game = table
    tab = new_tab(other, "/rules/transamerica")
    tab.allow_error("net::")
    with tab.page.expect_response(re.compile(r"/games/.*/stream")) as stream:
        tab.visit(game)
    with tab.page.expect_event("requestfailed", lambda request: request.url == stream.value.url):
        tab.page.evaluate(_HIDE, True)
    ok(mover.move(game, DRAW))
    tab.page.evaluate(_HIDE, False)
    tab.shows("Your turn")
    expect(tab.page).to_have_title(re.compile(r"^\(1\) "))


def test_a_turn_that_came_too_late_is_refused_in_a_players_words(new_tab, table):
    mover, other, game = table
    tab = new_tab(mover, "/rules/transamerica")
    tab.allow_error("(net::|409)")
    tab.page.route("**/stream?*", lambda route: route.abort())
    tab.visit(game)
    ok(mover.move(game, DRAW))
    tab.press("Draw cards")
    tab.shows("The game has moved on. Look at the board, and try again.")
    tab.shows(f"Waiting for {other.username}")


def test_a_turn_made_offline_that_arrives_too_late_is_reported(new_tab, stack, table):
    mover, _, game = table
    # What the browser itself blocks can get through while the page is being left.
    with Relay(stack.port) as relay:
        tab = new_tab(mover, game, url=relay.url)
        tab.allow_error("(net::|409)")
        relay.cut()
        tab.press("Draw tickets")
        tab.shows("Sending your turn…")
        tab.page.goto("about:blank")
        ok(mover.move(game, DRAW))
        relay.mend()
        told = re.compile(
            "A turn that you made while offline was not played. The game had moved on"
        )
        tab.visit("/")
        tab.shows(told)
        tab.visit(game)
        expect(tab.role("alert").filter(has_text=told)).to_be_visible()
        tab.press("Dismiss")
        tab.visit(game)
        expect(tab.text(told)).to_have_count(0)


def test_both_players_are_told_of_a_time_out_and_who_played_the_turn(new_tab, stack, ada, bob):
    mover, other, game = ada, bob, on_adas_turn(ada, bob, clock=clock(10 * MINUTE))
    late, rival = new_tab(mover, game), new_tab(other, game, screen=DESKTOP)
    run_out_clock(stack, game)
    late.shows(
        "Your time ran out, so a bot played your turn. If it runs out 2 more times, you forfeit."
    )
    rival.shows(re.compile(f"{mover.username} ran out of time, so a bot played for them"))
    rival.press("Moves")
    rival.shows(f"{mover.username} ran out of time (1 of 3).")
    rival.shows(re.compile(f"A bot, playing for {mover.username}, "))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_coming_back_plays_what_has_happened_unless_motion_is_unwanted(new_tab, ada, motion):
    game = on_my_turn([ada], ada.create(ME, BOT, BOT, seed="browser"), "building")
    before = len(ok(ada.move(game, good_turn(game)))["state"]["rails"])
    fresh = len(next_to_move([ada], game)[1]["state"]["rails"]) - before
    tab = new_tab(ada, game, reduced_motion=motion)
    rails = tab.page.locator(".arriving")
    expect(rails).to_have_count(fresh)
    styles = rails.evaluate_all(
        "all => all.map(getComputedStyle).map(s => [s.animationName, s.animationDelay])"
    )
    if motion == "reduce":
        assert {name for name, _ in styles} == {"none"}
    else:
        assert len({delay for _, delay in styles}) == 2
    expect(tab.page.locator(".ticker")).to_contain_text(
        re.compile(r"Normal bot C laid .*\+1 more", re.S)
    )


def test_after_a_turn_one_tap_leads_to_the_next_game_that_waits(new_tab, ada, bob):
    first, second = on_adas_turn(ada, bob), on_adas_turn(ada, bob)
    tab = new_tab(ada, first)
    tab.send("Draw cards")
    tab.follow("Next game")
    tab.is_at(second["id"])
    tab.send("Draw cards")
    tab.shows(f"Waiting for {bob.username}")
    expect(tab.role("link", "Next game")).to_have_count(0)


def test_a_device_that_is_signed_out_from_elsewhere_hides_its_cards(new_tab, table):
    mover, _, game = table
    tab = new_tab(mover, game)
    tab.allow_error("401")
    expect(tab.role("group", "Your tickets")).to_be_visible()
    ok(mover.delete("/v1/tokens/current"), 204)
    tab.shows("You are watching.")
    expect(tab.role("group", "Your tickets")).to_have_count(0)


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_an_unsent_turn_goes_out_from_another_page(new_tab, table, is_reloaded):
    mover, _, game = table
    tab, losing = new_tab(mover, game), [True]
    tab.allow_error("net::")
    tab.page.route("**/turns", lambda route: route.abort() if losing else route.continue_())
    tab.press("Draw cards")
    tab.shows("Sending your turn…")
    tab.visit("/") if is_reloaded else tab.follow("My games")
    expect(tab.role("heading", "My games")).to_be_visible()
    losing.clear()
    tab.shows(re.compile("^Waiting for "))
    assert draws_of(mover, game) == [game["you"]]


def test_a_turn_that_breaks_the_server_leaves_the_player_free_to_try_another(new_tab, table):
    mover, _, game = table
    tab, bug = new_tab(mover, game), {"code": "internal_error", "detail": "A bug."}
    tab.allow_error("500")
    tab.page.route("**/turns", lambda route: route.fulfill(status=500, json=bug), times=1)
    tab.press("Draw cards")
    tab.shows(re.compile("^Something went wrong on the server"))
    tab.send("Draw tickets")
    assert draws_of(mover, game) == []
