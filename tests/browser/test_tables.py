import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.moves import my_turns, take_transamerica_turn
from tests.browser.tab import DESKTOP, SMALL_PHONE
from tests.support.client import BOT, DAY, HOUR, ME, OPEN, clock, next_to_move, ok, seat_all
from tests.support.stack import trunkline
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

MARKUP = '<img src=x onerror="window.ran = 1"><script>window.ran = 1</script> **bold** &amp; ${1}'


@pytest.mark.slow
def test_a_newcomer_is_in_a_game_against_a_bot_after_one_tap(new_tab):
    tab = new_tab()
    first = tab.role("region", "TransAmerica").locator(".button").first
    expect(first).to_have_text("Learn to play")
    expect(first).to_have_attribute("href", "/learn/transamerica")
    tab.press("Play a bot at TransAmerica")
    tab.shows("Place your marker")
    game = tab.as_client().fetch(tab.game)
    assert [seat["bot_level"] for seat in game["seats"]] == [None, "normal"]
    assert game["visibility"] == "private"


@pytest.mark.slow
def test_the_form_makes_a_private_table_whose_link_seats_a_stranger(new_tab):
    host = new_tab(None, "/new", screen=DESKTOP)
    host.choose("Game", "Ticket to Ride: First Journey")
    host.choose("Rules", "Published")
    host.choose("Map", "Europe")
    host.press("Add a player")
    host.choose("Player 3", "Easy bot")
    host.text("Fine-tune the rules").click()
    host.choose("Tie-break", "The longest route")
    host.choose("Clock", "1 day, plus 12 hours a turn")
    host.press("Create game")
    link = host.role("textbox", "Invitation link").input_value()

    stranger = new_tab(None, link)
    stranger.press("Take a seat")
    for tab in (stranger, host):
        expect(tab.role("group", "Your tickets")).to_be_visible()
    game = stranger.as_client().fetch(host.game)
    assert (game["you"], game["visibility"], game["seats"][2]["bot_level"]) == (
        1,
        "private",
        "easy",
    )
    assert game["clock"] == clock(DAY, 12 * HOUR)
    chosen = {"map": "europe", "locomotives": 12, "tie_break": "longest_route"}
    assert chosen.items() <= game["options"].items()

    late = new_tab()
    late.allow_error("(404|409)")
    late.visit(link)
    late.shows(re.compile("This link is no longer open"))


def test_a_refusal_is_shown_at_its_field_and_nothing_typed_is_lost(new_tab, stack):
    bob = stack.member()
    tab = new_tab(None, "/new")
    tab.allow_error("422")
    tab.choose("Player 2", "A player by name")
    tab.fill("Their username", "nobody at all")
    tab.press("Create game")
    expect(tab.role("alert")).to_contain_text("Their username: ")
    expect(tab.role("textbox", "Their username")).to_be_focused()
    expect(tab.role("textbox", "Their username")).to_have_value("nobody at all")

    invited = new_tab(bob)
    tab.fill("Their username", f" {bob.username.upper()} ")
    tab.press("Create game")
    invited.follow(re.compile("TransAmerica.*You are invited"))
    invited.press("Accept")
    for one in (tab, invited):
        expect(one.role("group", "Your cities")).to_be_visible()


def test_an_open_table_is_found_and_joined(new_tab, ada):
    game = ada.create(ME, {"kind": "open"})
    tab = new_tab(None, "/tables")
    tab.follow("Open a table")
    expect(tab.role("checkbox", re.compile("^Public"))).to_be_checked()
    tab.page.go_back()
    tab.follow(re.compile(ada.username))
    tab.press("Take a seat")
    expect(tab.role("group", "Your cities")).to_be_visible()
    assert ada.fetch(game)["status"] == "running"


@pytest.mark.slow
def test_markup_in_chat_stays_text(new_tab, ada, bob):
    game = seat_all([ada, bob])
    speaker, listener = new_tab(ada, game, screen=DESKTOP), new_tab(bob, game)
    speaker.fill("Message", MARKUP)
    speaker.press("Say")
    listener.press("Chat, 1 unread")
    for tab in (speaker, listener):
        expect(tab.role("log").locator(".said")).to_have_text(MARKUP)
        expect(tab.role("log").locator("img, script")).to_have_count(0)
        assert tab.page.evaluate("window.ran") is None
    expect(speaker.role("textbox", "Message")).to_have_value("")


def test_a_slow_message_does_not_wipe_the_next(new_tab, ada, bob):
    tab, held = new_tab(ada, seat_all([ada, bob]), screen=DESKTOP), []
    tab.page.route("**/messages", lambda route: held.append(route))
    tab.fill("Message", "Hello")
    tab.press("Say")
    tab.fill("Message", "Good luck")
    wait_for(lambda: tab.page.evaluate("1") and held)[0].continue_()
    tab.shows("Hello")
    expect(tab.page.locator("form[aria-busy]")).to_have_count(0)
    expect(tab.role("textbox", "Message")).to_have_value("Good luck")


def test_two_quick_starts_make_one_guest(new_tab):
    tab, guests = new_tab(), []
    tab.page.on("request", lambda sent: sent.url.endswith("/guests") and guests.append(sent))
    tab.role("button", re.compile("^Play a bot")).evaluate_all("all => all.map(b => b.click())")
    tab.is_at("/games/[^/]+")
    assert len(guests) == 1


def test_my_games_puts_my_turns_first_and_the_nearest_deadline_on_top(new_tab, ada, bob):
    def game_awaiting(player, bank):
        game = seat_all([ada, bob], title="first-journey", clock=clock(bank))
        mover, now = next_to_move([ada, bob], game)
        return now if mover is player else ok(mover.move(now, [{"type": "draw_cards"}]))

    game_awaiting(ada, 2 * HOUR)
    game_awaiting(ada, 3 * DAY)
    waiting = game_awaiting(bob, HOUR)
    tab, for_bob = new_tab(ada), f"Waiting for {bob.username}"
    standings = tab.page.locator(".row .standing")
    expect(standings).to_have_text(
        [re.compile(p) for p in (r"Your turn\s*1h 5", r"Your turn\s*2d 23h left", for_bob)]
    )
    ok(bob.move(bob.fetch(waiting), [{"type": "draw_cards"}]))
    expect(standings).to_have_text(
        [re.compile(rf"Your turn\s*{left}") for left in (r"5\dm", "1h", "2d")]
    )
    tab.follow("Take your turns 3 games wait for you")
    assert tab.game["id"] == waiting["id"]


def test_resigning_asks_first_and_both_meet_again_in_the_rematch(new_tab, ada, bob):
    game = seat_all([ada, bob])
    loser, winner = new_tab(ada, game, screen=SMALL_PHONE), new_tab(bob, game)
    winner.press("Game menu")
    loser.press("Game menu")
    loser.press("Resign")
    loser.confirm("Resign")
    expect(loser.page.locator(".board .view")).to_be_focused()
    winner.shows("You won")
    winner.shows(f"{ada.username} resigned.")
    expect(winner.role("region", "Game menu")).to_have_count(0)
    assert winner.page.locator(".toast").count() == 0
    winner.press("Rematch")
    winner.shows("Invited")
    winner.shows(re.compile(f"Waiting for {ada.username} to accept."))
    loser.shows(re.compile(f"{bob.username} offers a rematch. The game and its clock start as"))
    assert loser.page.locator(".toast").count() == 0
    buttons = loser.page.locator(".closing .button").all()
    assert len({round(button.bounding_box()["y"]) for button in buttons}) == 1
    loser.press("Accept")
    for tab in (winner, loser):
        expect(tab.role("group", "Your cities")).to_be_visible()
        assert tab.game["id"] == ada.fetch(game)["rematch_id"]


def test_no_page_still_offers_what_has_been_called_off_or_declined(new_tab, ada, bob):
    game = ada.resign(seat_all([ada, bob]))
    rematch = ok(bob.do(game, "rematch"))
    tab = new_tab(ada, game)
    tab.shows(re.compile(f"{bob.username} offers a rematch."))
    ok(bob.do(rematch, "cancel"))
    tab.shows(f"The rematch is off. {bob.username} called it off.")
    expect(tab.role("button", "Rematch")).to_be_visible()
    expect(tab.role("button", "Accept")).to_have_count(0)

    ok(bob.do(game, "rematch"))
    offerer = new_tab(bob, game)
    offerer.shows(f"The rematch waits for {ada.username}.")
    tab.press("Decline")
    tab.shows("The rematch is off. You declined.")
    offerer.shows(f"The rematch is off. {ada.username} declined.")

    table = bob.create(ME, ada.invite, OPEN)
    ok(ada.do(table, "decline"), 204)
    tab.visit("/inbox")
    tab.shows("2 seats free")
    ok(bob.do(table, "cancel"))
    tab.visit(table["join_url"].removeprefix("/v1"))
    tab.shows(f"This table closed before its game began. {bob.username} called it off.")


def test_a_hosts_own_map_is_drawn_and_played(new_tab, stack, ada, tmp_path):
    island = Path(__file__).parents[2] / "examples" / "island.map"
    (tmp_path / "own.map").write_text(
        re.sub("(?m)^name:.*", "name: <b>Own</b>\nkey: own", island.read_text())
    )
    assert trunkline("maps", "add", tmp_path / "own.map", "--data", stack.data).returncode == 0
    try:
        game = ada.create(ME, BOT, options={"map": "own"})
        tab = new_tab(ada, game)
        tab.shows("<b>Own</b>")
    finally:
        trunkline("maps", "remove", "transamerica", "own", "--data", stack.data)
    expect(tab.page.locator(".island")).to_be_visible()
    take_transamerica_turn(
        tab, next(my_turns(ada, game)), [{"point": ada.fetch(game)["legal_actions"][9]["point"]}]
    )
    tab.shows("Your turn")


def test_back_closes_what_is_open_before_it_leaves_the_game(new_tab, ada, bob):
    game = seat_all([ada, bob])
    tab = new_tab(ada)
    tab.follow(re.compile(bob.username))
    for presses in (["Chat"], ["Game menu", "Resign"]):
        for name in presses:
            tab.press(name)
        tab.page.go_back()
        expect(tab.page.locator(".panel, dialog")).to_have_count(0)
        assert tab.game["id"] == game["id"]

    # Neither leaving from a panel nor closing it costs a further Back.
    tab.press("Game menu")
    tab.follow("Rules")
    tab.is_at("/rules/transamerica")
    tab.page.go_back()
    tab.press("Moves")
    tab.press("Close")
    tab.page.evaluate("history.back()")
    expect(tab.role("heading", "My games")).to_be_visible()


def test_the_inboxs_badge_counts_the_rows_that_are_new(new_tab, ada, bob):
    games = [bob.create(ME, ada.invite) for _ in range(2)]
    ok(ada.join(games[0]))
    bob.resign(games[0])
    assert len(ada.inbox()) > 2
    tab = new_tab(ada)
    badge = tab.role("link", re.compile("^Inbox")).locator(".count")
    expect(badge).to_have_text("2")
    bob.create(ME, ada.invite)
    expect(badge).to_have_text("3")
    tab.press("Dismiss the message")
    assert tab.page.locator(".toast").count() == 0
    tab.follow(re.compile("^Inbox"))
    expect(tab.text("New")).to_have_count(3)
    expect(badge).to_have_count(0)
