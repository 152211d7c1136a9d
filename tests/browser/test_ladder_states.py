"""A ladder's pages say how things stand, and an old page changes nothing that it did not show."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import DAY, ok, unique
from tests.support.club import Club
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

CHANGED = "That membership has changed since the page was loaded, so nothing was done."
PROMISE = "You get a game as soon as"


def hold_still(tab):
    """As in a tab that has been in the background: nothing reloads it."""
    tab.page.add_init_script("Object.defineProperty(document, 'hidden', {value: true})")
    tab.page.reload()
    tab.allow_error("409")
    return tab


def test_old_pages_neither_withdraw_decline_nor_undo_what_has_happened_since(new_tab, stack):
    club = Club(stack, paused=True)
    ada = club.members["a"] = stack.member()
    ok(club.organiser.post(f"{club.path}/invitations", json={"username": ada.username}), 201)
    organiser = hold_still(new_tab(club.organiser, f"/ladders/{club.id}/organise"))
    member = hold_still(new_tab(ada, f"/ladders/{club.id}"))
    withdraw = organiser.role("button", f"Withdraw the invitation of {ada.username}")
    expect(withdraw).to_be_visible()
    expect(member.role("button", "Decline")).to_be_visible()

    ok(club.join("a"))
    organiser.hit(withdraw)
    organiser.shows(CHANGED)
    expect(organiser.role("table", "Standings")).to_contain_text(ada.username)
    member.press("Decline")
    member.shows(CHANGED)
    assert club.by_name("status") == {"a": "active"}

    member.fill("Games at once", 3)
    ok(club.do("a", "leave"))
    member.press("Set")
    member.shows("You are not in this ladder.")
    assert club.standings() == []


def test_a_member_is_told_why_no_game_comes_and_until_when(new_tab, stack):
    club = Club(stack, "ab", paused=True)
    ok(club.do("b", "pause"))
    ok(club["a"].put("/v1/me/vacation", json={"seconds": DAY}))
    tab = new_tab(club["a"], f"/ladders/{club.id}")
    card = tab.role("region", "Your membership")
    expect(card).to_contain_text("The organiser has paused this ladder.")
    expect(card).to_contain_text(re.compile(r"on vacation, so you get no new game until .*\d:\d"))
    expect(card).not_to_contain_text(PROMISE)

    ok(club["a"].delete("/v1/me/vacation"))
    club.change(paused=False)
    tab.page.reload()
    expect(card).to_contain_text(PROMISE)

    club.change(seasons={"length_seconds": DAY, "quiet_seconds": DAY - 1})
    wait_for(lambda: club.view()["holds"])
    tab.page.reload()
    expect(card).to_contain_text("Season 1 is nearly over, so no new game starts until it closes")
    expect(card).not_to_contain_text(PROMISE)


def test_pausing_asks_first_where_it_costs_a_place(new_tab, stack):
    club = Club(stack, "ab", format="challenge")
    tab = new_tab(club["a"], f"/ladders/{club.id}")
    tab.press("Pause")
    expect(tab.role("dialog")).to_contain_text("You change places at once")
    tab.confirm("Go back")
    assert club.by_name("status")["a"] == "active"
    tab.press("Pause")
    tab.confirm("Pause")
    tab.shows(re.compile("^You are paused"))
    wait_for(lambda: club.order() == "ba")


def test_closing_a_season_shows_the_next_and_a_final_table_of_its_own_games(new_tab, stack):
    club = Club(stack, "ab", paused=True, seasons={"length_seconds": 30 * DAY, "min_games": 2})
    tab = new_tab(club.organiser, f"/ladders/{club.id}/organise")
    table = tab.role("table", "Standings")
    for season, games in ((1, 2), (2, 1)):
        for _ in range(games):
            club.finish(club.set_game("a", "b"), "a", "b")
        tab.press("Close the season")
        tab.confirm("Close the season")
        expect(tab.role("region", "Seasons")).to_contain_text(f"Season {season + 1} closes on")
        expect(table.get_by_role("cell", name="0/0")).to_have_count(2)

    tab.follow(re.compile("Season 2: final table"))
    tab.shows(re.compile("A final place takes 2 games in the season"))
    expect(table.get_by_role("row", name=club["a"].username)).to_contain_text(
        re.compile("too few games.*1/1", re.S)
    )
    with tab.page.expect_download() as download:
        tab.press("Final table of season 2 (CSV)")
    assert download.value.path().read_text().splitlines()[1].endswith("3,3,1,1")


def test_ladders_are_searched_with_the_active_first(new_tab, stack):
    word = unique("Zoë")
    Club(stack, name=f"{word} idle")
    Club(stack, "ab", name=f"{word} busy", paused=True).set_game("a", "b")
    tab = new_tab(None, "/ladders")
    tab.fill("Search by name", word.replace("Zoë", "ZOE"))
    found = tab.role("main").get_by_role("listitem")
    expect(found).to_have_text([re.compile("busy"), re.compile("idle")])
    expect(tab.role("searchbox")).to_be_focused()
    tab.follow(re.compile("idle"))
    tab.shows("Standings")
    tab.page.go_back()
    expect(found).to_have_count(2)
    expect(tab.role("searchbox")).to_have_value(re.compile("^ZOE"))
    tab.fill("Search by name", "<no such>")
    tab.shows("No ladder has “<no such>” in its name.")


def test_an_organiser_allows_take_backs(new_tab, stack):
    club = Club(stack)
    tab = new_tab(club.organiser, f"/ladders/{club.id}/organise")
    tab.shows(re.compile("Whoever runs out forfeits the game"))
    tab.role("checkbox", re.compile("^Allow take-backs")).check()
    tab.press("Save settings")
    tab.shows("Saved. Running games keep their rules.")
    assert club.view()["allow_take_backs"]
    tab.follow("Club")
    tab.hit(tab.text("How this ladder works"))
    tab.shows("If the others agree")
