import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP
from tests.support.client import DAY, PASSWORD, ok, unique
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill


def new_ladder(organiser, **settings):
    body = {"name": "Club", "title": "first-journey", "format": "rated", **settings}
    return f"/ladders/{ok(organiser.post('/v1/ladders', json=body), 201)['id']}"


@pytest.mark.slow
def test_a_guest_signs_up_joins_a_ladder_and_is_paired(new_tab, stack, ada):
    rival = stack.member()
    ladder = new_ladder(rival, pairing_wait_seconds=0)
    ok(rival.post(f"/v1{ladder}/join", json={}))
    tab = new_tab(ada, ladder)
    tab.follow("Sign up to join")
    tab.fill("Username", name := unique("Zoë"))
    tab.fill("Password", PASSWORD)
    tab.press("Sign up")
    tab.press("Join the ladder")
    expect(tab.role("table", "Standings")).to_contain_text(name)
    tab.follow(re.compile(f"First Journey.*with {rival.username}"))
    expect(tab.role("group", "Your tickets")).to_be_visible()
    assert ada.fetch(tab.game)["ladder_id"] == ladder.rpartition("/")[2]
    expect(tab.role("button", "Hint")).to_have_count(0)


def test_a_challenge_is_won_charted_and_annulled(new_tab, stack):
    top, climber = stack.member(), stack.member()
    ladder = new_ladder(top, format="challenge")
    for member in (top, climber):
        ok(member.post(f"/v1{ladder}/join", json={}))
    tab = new_tab(climber, ladder)
    tab.shows(re.compile(r"A \? marks a rating"))
    tab.press(f"Challenge {top.username}")
    assert climber.pages("/v1/games", mine=True) == []
    tab.confirm("Challenge")
    top.resign(tab.game)
    tab.shows("You won")
    (point,) = wait_for(lambda: climber.feed(f"/v1{ladder}/members/{climber.username}/ratings"))
    tab.visit(ladder)
    names = tab.role("table", "Standings").get_by_role("link")
    expect(names).to_have_text([climber.username, top.username])
    tab.shows(re.compile("You are in first place"))
    tab.follow(climber.username)
    expect(tab.role("img", re.compile(f"from 1000 to {point['rating']}"))).to_be_visible()

    organiser = new_tab(top, f"{ladder}/organise")
    organiser.press("Annul")
    organiser.fill("Reason, which everyone sees", "<i>Wrong</i> table")
    organiser.confirm("Annul")
    organiser.shows(re.compile("Annulled: <i>Wrong</i> table"))
    tab.visit(climber.pages("/v1/games", mine=True)[0])
    expect(tab.role("region", "Result")).to_contain_text("struck out: <i>Wrong</i> table")
    expect(tab.text("You won")).to_have_count(0)
    for path in ("/", "/inbox"):
        tab.visit(path)
        tab.shows("Annulled")

    organiser.press("Delete the ladder")
    organiser.confirm("Delete")
    organiser.follow(re.compile("archived"))
    organiser.shows(re.compile("This ladder was archived"))


def test_an_admin_renames_and_removes_a_ladder_whose_standings_show_who_is_away(new_tab, stack):
    member, admin = stack.member(), stack.member().promoted(stack)
    ladder = new_ladder(member, name="Rude")
    ok(member.post(f"/v1{ladder}/join", json={}))
    ok(member.put("/v1/me/vacation"))
    tab = new_tab(admin, ladder)
    tab.shows(re.compile("away until"))
    tab.follow("Organise")
    tab.fill("Name", "Kinder")
    tab.press("Save settings")
    tab.shows("Kinder")
    tab.press("Delete the ladder")
    tab.confirm("Delete")
    assert member.get(f"/v1{ladder}").status_code == 404


def test_a_ladder_is_created_and_organised(new_tab, stack):
    organiser, invited = stack.member(), stack.member()
    tab = new_tab(organiser, "/ladders", screen=DESKTOP)
    tab.follow("New ladder")
    tab.fill("Name", "<b>Tuesday</b> club")
    tab.choose("Format", "Challenge: members pick whom to play")
    tab.fill("Length of a season", 91)
    tab.role("checkbox", "By invitation only").check()
    tab.press("Create ladder")
    tab.shows("<b>Tuesday</b> club")
    path = "/v1/ladders/" + tab.page.url.rpartition("/")[2]
    made = ok(organiser.get(path))
    assert (made["format"], made["access"]) == ("challenge", "invitation")
    assert made["seasons"]["length_seconds"] == 91 * DAY
    assert (made["options"]["confirm_rounds"], made["options"]["max_rounds"]) == (False, 3)

    # Values that the form could not have made survive a save.
    odd = {"clock": {"bank_seconds": 1234}, "rematch_wait_seconds": 100_001, "description": "a\nb"}
    before = ok(organiser.patch(path, json=odd))
    tab.follow("Organise")
    tab.fill("Members above that can be challenged", 5)
    tab.press("Save settings")
    tab.shows("Saved.")
    assert ok(organiser.get(path)) == before | {"reach": 5}

    tab.fill("Invite a player", invited.username)
    tab.press("Invite")
    tab.shows("Invited")
    guest = new_tab(invited, "/inbox")
    guest.follow(re.compile("You are invited to this ladder"))
    guest.press("Join the ladder")
    guest.shows(re.compile("Your rating is"))
    tab.press("Add bot")
    expect(tab.role("table", "Standings").get_by_role("link")).to_have_text(
        [invited.username, "normal bot (1)"]
    )
    with tab.page.expect_download() as download:
        tab.press("Standings (CSV)")
    assert invited.username in download.value.path().read_text()
    tab.press(f"Remove {invited.username}")
    tab.confirm("Remove")
    assert ok(invited.get(path))["you"]["status"] == "removed"


def test_the_link_of_a_closed_ladder_says_how_to_be_invited(new_tab, stack, ada):
    organiser = stack.member()
    tab = new_tab(ada, new_ladder(organiser, access="invitation"))
    card = tab.role("region", "Your membership")
    expect(card).to_contain_text(f"ask {organiser.username} to invite it")
    expect(tab.role("link", "Sign up to join")).to_have_count(0)
    ada.signed_up(stack)
    tab.page.reload()
    expect(card).to_contain_text(f"to invite your username, {ada.username}")


def test_a_refresh_that_fails_keeps_the_page_and_what_was_typed(new_tab, stack):
    organiser = stack.member()
    ladder = new_ladder(organiser)
    tab = new_tab(organiser, f"{ladder}/organise")
    tab.allow_error("net::")
    tab.fill("Description (optional)", "Half written")
    tab.page.route(f"**/v1{ladder}", lambda route: route.abort(), times=1)
    tab.press("Add bot")
    tab.shows("normal bot (1)")
    assert tab.role("textbox", "Description (optional)").input_value() == "Half written"


def test_a_game_with_a_house_bot_cannot_be_cancelled(new_tab, stack):
    member = stack.member()
    ladder = new_ladder(member, format="challenge")
    ok(member.post(f"/v1{ladder}/bots", json={}), 201)
    ok(member.post(f"/v1{ladder}/join", json={}))
    tab = new_tab(member, ladder)
    tab.press("Challenge normal bot (1)")
    tab.confirm("Challenge")
    tab.press("Game menu")
    expect(tab.role("button", "Resign")).to_be_visible()
    expect(tab.role("button", "Offer to cancel")).to_have_count(0)


def test_a_person_finds_a_ladder_for_bots_and_is_told_how_to_enter_one(new_tab, stack):
    tab = new_tab(stack.member(), "/ladders")
    tab.shows("For bots")
    tab.follow(re.compile("^TransAmerica, for bots"))
    tab.shows("normal bot (1)")
    tab.shows(f"python examples/bot.py {stack.url} --ladder")
    expect(tab.role("button", "Join the ladder")).to_have_count(0)
