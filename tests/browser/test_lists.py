"""The home page, the inbox, Tables and a table's link show how things stand now."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import (
    BOT,
    ME,
    MINUTE,
    OPEN,
    PASSWORD,
    Client,
    clock,
    good_turn,
    next_to_move,
    ok,
    seat_all,
    unique,
)
from tests.support.stack import Stack, move_play_time

pytestmark = pytest.mark.drill

DRAW = [{"type": "draw_cards"}]


def row_of(tab, game):
    return tab.page.locator(f'.row[href="/games/{game["id"]}"]')


def test_the_home_page_follows_every_game_to_its_end_and_keeps_its_length(new_tab, new_guest):
    ada, bob, cy = (new_guest() for _ in range(3))
    oldest, left = seat_all([ada, bob]), seat_all([ada, bob, cy])
    called_off = [ok(ada.do(ada.create(ME, OPEN), "cancel")) for _ in range(6)]
    table = ada.create(ME, bob.invite, cy.invite)
    tab = new_tab(ada)
    tab.press("Show more")
    expect(row_of(tab, called_off[0])).to_contain_text("You called it off")
    expect(row_of(tab, table)).to_contain_text(f"Waiting for {bob.username} and {cy.username}")

    ok(bob.join(table))
    expect(row_of(tab, table)).to_contain_text(f"Waiting for {cy.username}")
    ok(cy.do(table, "decline"), 204)
    expect(row_of(tab, table)).to_contain_text(f"{cy.username} declined")
    ada.resign(left)
    expect(row_of(tab, left)).to_contain_text("You resigned")
    bob.resign(oldest)
    expect(row_of(tab, oldest)).to_contain_text("You won")
    expect(tab.page.locator(".row").first).to_contain_text("You won")
    expect(row_of(tab, called_off[0])).to_be_visible()


def test_an_inbox_row_says_how_its_game_stands_and_what_was_missed(new_tab, ada, bob):
    mover, game = next_to_move([ada, bob], seat_all([ada, bob], title="first-journey"))
    rival = bob if mover is ada else ada
    ok(rival.do(game, "messages", json={"text": "Hello"}), 201)
    accepted, declined = (rival.create(ME, mover.invite, third) for third in (OPEN, BOT))
    tab = new_tab(mover, "/inbox")
    expect(row_of(tab, game)).to_contain_text(re.compile("Your turn.*in the chat.*New", re.S))
    expect(row_of(tab, accepted)).to_contain_text("You are invited")

    ok(mover.move(game, DRAW))
    ok(mover.join(accepted))
    ok(mover.do(declined, "decline"), 204)
    expect(row_of(tab, game)).to_contain_text(f"Waiting for {rival.username}")
    expect(row_of(tab, accepted)).to_contain_text("1 seat free")
    expect(row_of(tab, declined)).to_contain_text("You declined")
    expect(tab.text("New")).to_have_count(3)
    ok(rival.do(game, "cancel"))
    expect(row_of(tab, game)).to_contain_text("Agree to cancel?")


def test_the_inbox_tells_of_a_take_back_while_it_is_asked_and_of_a_time_out(new_tab, tmp_path):
    with Stack(tmp_path) as server:  # Its own, as its time is moved.
        ada, bob = (Client(server.url).as_guest() for _ in range(2))
        game = seat_all([ada, bob], clock=clock(20 * MINUTE))
        first, game = next_to_move([ada, bob], game)
        second = bob if first is ada else ada
        ok(first.move(game, good_turn(game)))
        ok(first.do(game, "take-back"))
        tab = new_tab(second, "/inbox", url=server.url)
        expect(row_of(tab, game)).to_contain_text("Allow a take-back?")
        ok(first.delete(f"/v1/games/{game['id']}/take-back"))
        expect(row_of(tab, game)).to_contain_text("Your turn")

        move_play_time(server, 21 * MINUTE)
        expect(row_of(tab, game)).to_contain_text(
            "Your time ran out, so a bot took your turn. 2 more time-outs will forfeit the game."
        )
        expect(row_of(tab, game)).to_contain_text(f"Waiting for {first.username}")
        tab.page.close()


def test_a_removed_member_is_told_which_ladder_it_was(new_tab, stack):
    organiser, ada, name = stack.member(), stack.member(), unique("Club ")
    ladder = ok(
        organiser.post(
            "/v1/ladders", json={"name": name, "title": "transamerica", "format": "rated"}
        ),
        201,
    )
    path = f"/v1/ladders/{ladder['id']}"
    assert organiser.post(f"{path}/invitations", json={"username": ada.username}).is_success
    assert ada.post(f"{path}/join", json={}).is_success
    assert organiser.delete(f"{path}/members/{ada.username}").is_success
    tab = new_tab(ada, "/inbox")
    expect(
        tab.role("link", re.compile(f"^You were removed from this ladder {name}"))
    ).to_be_visible()


def test_tables_lists_only_public_games_and_a_link_stops_inviting(new_tab, ada, bob, new_guest):
    private, public = (ada.create(ME, OPEN, visibility=kind) for kind in ("private", "public"))
    tab = new_tab(ada, "/tables")
    expect(row_of(tab, public)).to_be_visible()
    expect(row_of(tab, private)).to_have_count(0)

    late = new_tab(new_guest(), public["join_url"].removeprefix("/v1"))
    late.allow_error("409")
    late.shows(re.compile("^The game and its clock start as soon as you sit down"))
    ok(bob.join(public))
    late.press("Take a seat")
    late.shows("Every seat was taken, and the game has started.")
    expect(late.role("button", "Take a seat")).to_have_count(0)


def test_a_deleted_players_link_says_so(new_tab, stack):
    ada, tab = stack.member(), new_tab()
    ok(ada.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    tab.allow_error("404")
    tab.visit(f"/players/{ada.username}")
    tab.shows("No such player")
