"""Reporting, dealing with a report, and what the player then sees."""

import json
import re

import pyotp
import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP, PHONE
from tests.browser.test_every_page import _FINDINGS, axe  # noqa: F401
from tests.support.client import PASSWORD, ok, seat_all, unique
from tests.support.joining import Group
from tests.support.moderating import reports_for, say, texts_in


def card_of(tab, member):
    return tab.role("article", f"Report about {member.username}")


def sign_in(tab, member):
    tab.fill("Username", member.username)
    tab.fill("Password", PASSWORD)
    tab.press("Sign in")


def ladder_game(stack, organiser, players):
    settings = {"title": "transamerica", "format": "challenge", "name": "W" * 100}
    page = f"/ladders/{ok(organiser.post('/v1/ladders', json=settings), 201)['id']}"
    for player in players:
        ok(player.post(f"/v1{page}/join", json={}))
    seats = {"usernames": [player.username for player in players]}
    return page, ok(organiser.post(f"/v1{page}/games", json=seats), 201)


def test_a_message_is_reported_and_its_author_muted_in_one_step(new_tab, stack):
    ada, bob, moderator = stack.member(), stack.member(), stack.member().made_moderator(stack)
    game = seat_all([ada, bob])
    say(bob, game, "<b>Rude</b>")
    tab = new_tab(ada, game, screen=DESKTOP)
    tab.press(f"Report this message from {bob.username}")
    tab.role("radio", "Unkind or rude words").check()
    tab.page.get_by_label(f"Block {bob.username} too").check()
    tab.confirm("Send report")
    assert [block["account_id"] for block in ada.pages("/v1/me/blocks")] == [bob.id]

    desk = new_tab(moderator, f"/admin/accounts/{bob.username}")
    expect(card_of(desk, bob)).to_contain_text("<b>Rude</b>")
    desk.hit(card_of(desk, bob).get_by_role("button", name="Mute"))
    desk.fill("What they are told", "Be kind")
    desk.confirm("Mute")
    expect(card_of(desk, bob)).to_contain_text(f"Acted on by {moderator.username}")
    assert bob.feed(f"/v1/games/{game['id']}/messages") == []

    tab.visit("/inbox")
    tab.shows("A moderator has acted on your report")
    muted = new_tab(bob, game, screen=DESKTOP)
    muted.allow_error("403")
    muted.fill("Message", "Hello")
    muted.press("Say")
    muted.shows(re.compile("You are muted until .* “Be kind” To ask about this"))


@pytest.mark.drill
def test_a_child_reports_without_typing_and_an_organiser_reads_the_chat(new_tab, stack):
    organiser, ada, bob = (stack.member() for _ in range(3))
    child = Group(stack, bob).adopted()
    page, game = ladder_game(stack, organiser, [ada, bob])
    say(bob, game, "Rude")
    new_tab(ada, game, screen=DESKTOP).shows("The organisers can read this chat too.")
    tab = new_tab(organiser, f"{page}/organise")
    tab.hit(tab.page.locator("details.unfolding summary").first)
    tab.press("Read the chat")
    tab.press(f"Report this message from {bob.username}")
    tab.role("radio", "Something else").check()
    tab.press("Send report")
    tab.shows(re.compile("Thank you|Your report is kept"))
    admin = stack.member().promoted(stack)
    assert texts_in(reports_for(admin, username=bob.username)[0]) == ["Rude"]

    tab = new_tab(child, f"/players/{bob.username}")
    tab.press(f"Report {bob.username}")
    tab.press("Send report")
    tab.shows("Choose one.")
    expect(tab.role("dialog").get_by_role("textbox")).to_have_count(0)
    tab.role("radio", "A bad name").check()
    tab.confirm("Send report")
    assert reports_for(admin, username=bob.username)[1]["reason"] == "A bad name"


@pytest.mark.drill
def test_a_suspended_player_learns_why_and_exports_from_a_new_device(new_tab, stack):
    ada, admin = stack.member(), stack.member().promoted(stack)
    desk = new_tab(admin, "/admin/accounts")
    desk.fill("Search by name", ada.username[2:].upper())
    expect(desk.page.locator(".rows li")).to_have_count(1)
    desk.hit(desk.page.locator(".rows a"))
    desk.press("Suspend")
    desk.fill("What they are told", "Cool off")
    desk.confirm("Suspend")
    tab = new_tab(None, "/sign-in")
    tab.allow_error("403")
    sign_in(tab, ada)
    tab.shows(re.compile("This account is suspended until .* “Cool off”"))
    with tab.page.expect_download() as download:
        tab.press("Download my data")
    assert json.loads(download.value.path().read_text())["account"]["id"] == ada.id

    desk.press("Lift the suspension")
    desk.press("Rename")
    desk.fill("What they are told", "Not that name")
    desk.confirm("Rename")
    desk.is_at(r"/admin/accounts/player-\d+")
    sign_in(tab, ada)
    tab.is_at(f"{stack.url}/")
    tab.visit("/settings/safety")
    tab.fill("New username", name := unique("polite"))
    tab.press("Take this name")
    tab.shows(f"You are now {name}.")


@pytest.mark.drill
def test_a_second_factor_is_set_up_and_then_asked_for(new_tab, stack):
    tab = new_tab(ada := stack.member(), "/settings/safety")
    tab.press("Set it up")
    app = pyotp.TOTP(tab.role("textbox", "Key").input_value())
    tab.fill("Code from your authenticator app", used := app.now())
    tab.fill("Your password", PASSWORD)
    tab.press("Switch on")
    recovery_code = tab.page.locator(".recovery-codes code").first.inner_text()
    other = new_tab(None, "/sign-in")
    other.allow_error("401")
    sign_in(other, ada)
    other.fill("Code from your authenticator app", used)
    other.page.keyboard.press("Enter")
    other.shows("That code is wrong, or has been used. Wait for the next one.")
    other.fill("Code from your authenticator app", recovery_code)
    other.confirm("Sign in")
    other.is_at(f"{stack.url}/")
    assert other.as_client().id == ada.id


@pytest.mark.drill
def test_a_listed_word_is_refused_at_the_table_and_the_change_is_in_the_log(new_tab, stack):
    admin, ada = stack.member().promoted(stack), stack.member()
    desk = new_tab(admin, "/admin/words")
    desk.role("textbox", "One word or phrase to a line").fill("zorkmid*\n\nfrobnitz")
    desk.press("Save")
    desk.shows("Saved 2 words.")
    desk.fill("A name or a message", "Z0rkmids")
    desk.press("Try it")
    desk.shows("Refused, because of “zorkmid*”.")
    tab = new_tab(ada, seat_all([ada, admin]), screen=DESKTOP)
    tab.allow_error("422")
    tab.fill("Message", "You frobnitz")
    tab.press("Say")
    tab.shows("This holds a word that is not allowed here.")
    desk.visit(f"/admin/audit-log?by={admin.username}")
    desk.shows("Changed the list of words: +2 -0")


@pytest.mark.drill
@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_moderators_pages_pass_axe_and_fit(new_tab, stack, axe, screen):  # noqa: F811
    admin = stack.member().promoted(stack)
    ada, bob = (stack.member(unique("W" * 24)) for _ in range(2))
    page, game = ladder_game(stack, bob, [ada, bob])
    said = [say(player, game, "W" * 200) for player in (ada, bob) * 4]
    ok(ada.report(bob, "W" * 200, game_id=game["id"], message_id=said[-1]["id"]), 201)
    ok(ada.report(bob, competition_id=page.rpartition("/")[2]), 201)
    ok(admin.sanction(bob, "mute", "W" * 200, seconds=3600), 204)
    account = f"/admin/accounts/{bob.username}"
    visits = {
        admin: [
            *([f"/admin/{section}"] for section in ("reports", "accounts", "words", "audit-log")),
            *([account], [account, "Remove text"], [account, "Suspend"]),
            ["/settings/safety", "Set it up"],
        ],
        ada: [[f"/players/{bob.username}", f"Report {bob.username}"], [page, "Report this page"]],
        bob: [["/settings/safety"], ["/inbox"]],
    }
    for member, pages in visits.items():
        tab = new_tab(member, screen=screen)
        for path, *buttons in pages:
            tab.visit(path)
            for name in buttons:
                tab.hit(tab.role("button", name).last)
                expect(tab.page.locator("dialog, .setup-code")).to_be_visible()
            tab.page.evaluate(axe)
            assert tab.page.evaluate(_FINDINGS) == [], (path, buttons)
