import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP, PHONE
from tests.browser.test_every_page import _FINDINGS, axe  # noqa: F401
from tests.support.classroom import Classroom, bring_in, heard, say
from tests.support.client import ME, OPEN, ok, seat_all
from tests.support.cup import Cup, swiss
from tests.support.database.circles import put_in_care
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill


@pytest.fixture
def room(stack):
    return Classroom(stack)


@pytest.mark.slow
def test_a_child_finds_a_classmates_table_and_says_a_phrase(new_tab, room):
    table = room.kim.create(ME, OPEN)
    tab = new_tab(room.kit, "/tables")
    tab.follow(re.compile(room.kim.username))
    tab.press("Take a seat")
    tab.press("Chat")
    expect(tab.role("textbox")).to_have_count(0)
    tab.press("Good luck!")
    expect(tab.role("log", "Messages")).to_contain_text("Good luck!")
    assert heard(room.kim, table) == ["Good luck!"]


def test_a_child_is_told_of_kid_mode_and_offered_nothing_that_is_refused(new_tab, stack, room):
    put_in_care(stack, room.kit, room.id)
    tab = new_tab(room.kit, "/settings")
    expect(tab.role("region", "Kid mode")).to_contain_text("Only a leader of Class 4")
    for path, refused in (
        ("/settings", "Delete account|Email|Tokens"),
        ("/settings/notifications", "webhook"),
        ("/ladders", "New ladder"),
        ("/tournaments", "New tournament"),
        ("/tables", "Games to watch"),
    ):
        tab.visit(path)
        expect(tab.role("main").get_by_text(re.compile(refused))).to_have_count(0)


def test_a_player_switches_chat_and_invitations_off(new_tab, ada, bob):
    tab = new_tab(ada, "/settings/privacy")
    tab.choose("Who may invite me", "Nobody")
    tab.role("checkbox", re.compile("^Chat at tables")).uncheck()
    tab.press("Save")
    tab.shows("Saved.")
    ok(bob.try_create(ME, ada.invite), 422)
    tab.visit(seat_all([ada, bob]))
    tab.press("Chat")
    tab.shows(re.compile("You have switched chat off"))


def test_one_who_is_typing_when_a_rival_gets_kid_mode_is_given_the_phrases(new_tab, room):
    tab = new_tab(room.teacher, seat_all([room.teacher, room.helper]), screen=DESKTOP)
    tab.allow_error("409")
    tab.fill("Message", "Hello there")
    room.make_child(room.helper)
    tab.press("Say")
    expect(tab.role("group", "Phrases")).to_be_visible()


def test_an_organiser_makes_a_private_ladder_and_a_member_leaves_it(new_tab, stack, room):
    tab = new_tab(room.teacher, "/ladders/new")
    tab.fill("Name", "Class ladder")
    tab.role("checkbox", re.compile("^Private")).check()
    tab.press("Create ladder")
    tab.shows(re.compile("· private"))
    (ladder,) = room.teacher.pages("/v1/ladders", mine=True)
    path = f"/ladders/{ladder['id']}"
    ok(room.teacher.post(f"/v1{path}/invitations", json={"username": room.kit.username}), 201)
    childs = new_tab(room.kit, path)
    childs.press("Decline")
    childs.shows(re.compile("When a leader of your group invites you"))


def test_a_member_downloads_a_private_tournaments_files(new_tab, stack, room):
    start = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    cup = Cup(stack, [], swiss(1, 2), organiser=room.teacher, private=True, starts_at=start)
    bring_in(cup, room.kit, room.kim)
    tab = new_tab(room.kit, page := cup.path.removeprefix("/v1"))

    def downloaded(link):
        with tab.page.expect_download() as download:
            tab.follow(link)
        return download.value.path().read_text()

    assert "Cup: the start" in downloaded("Add to calendar")
    ok(room.teacher.post(f"{cup.path}/start"))
    wait_for(cup.standings)
    tab.visit(page)
    assert room.kim.username in downloaded("Download as CSV")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_childs_page_has_a_serious_finding_or_is_too_wide(new_tab, room, axe, screen):  # noqa: F811
    ok(say(room.kim, game := seat_all([room.kit, room.kim]), phrase="hello"), 201)
    tab = new_tab(room.kit, screen=screen)
    pages = ("/settings", "/settings/privacy", "/new", "/tables", "/ladders", "/ladders/new")
    for path in (*pages, room.kit.create(ME, OPEN), game):
        tab.visit(path)
        if path is game:
            tab.press(re.compile("^Chat"))
            expect(tab.role("button", "Goodbye!")).to_be_attached()
        tab.page.evaluate(axe)
        assert tab.page.evaluate(_FINDINGS) == [], path
