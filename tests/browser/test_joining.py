import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP
from tests.support.client import ME, OPEN, PASSWORD, ok, unique
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.joining import Group, make_link, place_of, try_import
from tests.support.stack import Stack

pytestmark = pytest.mark.drill

MARKUP = "<img src=x> & co"


def page_of(link):
    return f"/invitation/{link['code']}"


def fill_in_name_and_password(tab, username, password=PASSWORD):
    tab.fill("Username", username)
    tab.fill("Password", password)


@pytest.mark.slow
def test_a_teacher_imports_a_class_and_prints_cards_that_sign_it_in(stack, new_tab):
    tab, zoe, taken = new_tab(stack.member(), "/settings"), unique("Zoë"), stack.member().username
    tab.follow("Groups")
    tab.fill("Its name", MARKUP)
    tab.press("Create")
    listed = f"Name;Class\r\n{zoe};4\r\n{taken};4\r\n{MARKUP};4\r\n".encode("cp1252")
    tab.page.get_by_label("A CSV file").set_input_files(
        {"name": "class.csv", "mimeType": "text/csv", "buffer": listed}
    )
    tab.press("Preview the import")
    tab.shows(f"That name is taken, so the new account is {taken} 2. Gets a card.")
    tab.shows(MARKUP)
    tab.press("Row 4: Leave out")
    tab.shows("Left out.")
    tab.press("Import 2 people")
    expect(tab.role("button", "Print 2 cards")).to_be_visible()
    tab.page.emulate_media(media="print")
    expect(tab.role("heading")).to_have_count(0)
    password = tab.page.locator(".sign-in-cards .secret:visible").first.inner_text()

    child = new_tab(path="/sign-in")
    fill_in_name_and_password(child, zoe, password)
    child.press("Sign in")
    child.is_at(r"\d/")
    assert child.as_client().me()["kid"]


def test_an_admin_imports_a_class_for_its_teacher_and_is_offered_no_password(stack, new_tab):
    group, name = Group(stack), unique("Pupil")
    tab = new_tab(stack.member().promoted(stack), f"/groups/{group.id}")
    expect(tab.role("heading", "Add a child")).to_have_count(0)
    tab.fill("Or paste the rows", name)
    tab.press("Preview the import")
    tab.press("Import 1 person")
    expect(tab.role("main")).to_contain_text("The group's leaders can print the sign-in cards")
    teacher = new_tab(group.leader, tab.page.url)
    expect(teacher.role("button", "Print 1 card")).to_be_visible()


def test_a_list_that_cannot_be_read_is_refused_with_its_row(stack, new_tab):
    group = Group(stack)
    tab = new_tab(group.leader, f"/groups/{group.id}")
    tab.allow_error("422")
    tab.fill("Or paste the rows", 'Ada\n"Bob')
    tab.press("Preview the import")
    tab.shows("Row 2 has a quotation mark that is not closed, or text after one.")


def test_a_leader_makes_an_account_gives_it_a_new_card_and_enters_the_group(stack, new_tab):
    group, name = Group(stack), unique("Kit")
    Club(stack, organiser=group.leader)
    tab = new_tab(group.leader, f"/groups/{group.id}", screen=DESKTOP)
    tab.fill("Their username", name)
    tab.press("Make the account")
    first = tab.page.locator(".secret").inner_text()
    tab.confirm("Done")
    tab.hit(tab.text(name))
    tab.press("New password")
    tab.hit(tab.role("dialog").get_by_role("button", name="New password"))
    second = tab.page.locator(".secret").inner_text()
    tab.confirm("Done")
    assert [group.leader.sign_in(name, one).status_code for one in (first, second)] == [401, 201]
    tab.press("Switch kid mode off")
    tab.confirm("Switch kid mode off")
    tab.press("Enter the group")
    expect(tab.role("dialog")).to_contain_text(re.compile(r"Entered\s*1"))


@pytest.mark.parametrize("kind", ["ladder", "tournament"])
def test_a_competition_started_from_a_class_takes_its_children(stack, new_tab, kind):
    group = Group(stack, name="Class 4")
    group.card(unique("Kit"))
    Club(stack, organiser=group.leader)
    tab = new_tab(group.leader)
    tab.follow("Class 4")
    tab.shows("Start a private ladder or tournament, then enter the whole group here.")
    tab.follow(f"New {kind}")
    tab.fill("Name", unique("Ours"))
    tab.press(f"Create {kind}")
    tab.press("Enter the group")
    expect(tab.role("dialog")).to_contain_text(re.compile(r"Entered\s*1"))


def test_those_left_out_for_one_reason_are_told_of_together(stack, new_tab):
    group, names = Group(stack), [unique("Kit"), unique("Pip")]
    for name in names:
        group.card(name)
    group.member()
    Club(stack, organiser=group.leader)
    tab = new_tab(group.leader, f"/groups/{group.id}")
    tab.press("Enter the group")
    reasons = tab.role("dialog").get_by_role("listitem")
    expect(reasons).to_have_count(1)
    for name in names:
        expect(reasons).to_contain_text(name)


def test_an_admin_is_told_why_a_leaders_list_is_not_theirs_to_import(stack, new_tab):
    group = Group(stack)
    listed = ok(try_import(group.leader, group.place, unique("Kit")), 201)
    tab = new_tab(stack.member().promoted(stack), f"/imports/{listed['id']}")
    tab.shows(re.compile("Only the person who gave this list can import it"))


def test_an_organisers_link_brings_in_a_newcomer_and_one_who_is_signed_out(stack, new_tab):
    cup = Cup(stack, [], swiss(1), access="invitation")
    tab = new_tab(cup.organiser, f"/tournaments/{cup.id}/organise")
    tab.press("Make a link")
    expect(tab.role("img", "A QR code of the link")).not_to_have_js_property("naturalWidth", 0)
    url = tab.role("textbox", "The link").input_value()

    newcomer, returning = new_tab(path=url), new_tab(path=url)
    fill_in_name_and_password(newcomer, unique("new"))
    newcomer.press("Sign up and join")
    returning.press("I have an account")
    fill_in_name_and_password(returning, stack.member().username)
    returning.press("Sign in and join")
    for one in (newcomer, returning):
        one.is_at(f"/tournaments/{cup.id}")
    assert cup.view()["member_count"] == 2

    tab.confirm("Done")
    tab.press("Revoke")
    tab.confirm("Revoke")
    newcomer.allow_error("404")
    newcomer.visit(url)
    newcomer.shows("This link cannot be used")


def test_a_parent_takes_an_account_into_care_and_enrols_it_in_a_class(stack, new_tab):
    family, school, child = Group(stack), Group(stack), stack.member()
    tab = new_tab(child, page_of(family.link(for_children=True)))
    tab.fill("Password", PASSWORD)
    tab.press("Put this account in kid mode")
    tab.is_at(f"/groups/{family.id}")
    expect(tab.role("button", "Leave the group")).to_have_count(0)

    parent = new_tab(family.leader, page_of(school.link()))
    parent.hit(parent.role("checkbox", child.username))
    parent.press("Enrol them")
    parent.shows("They are enrolled.")
    assert school.roles()[child.username] == "member"


def test_on_a_closed_server_no_page_offers_a_way_in_that_fails(tmp_path, new_tab):
    with Stack(tmp_path) as closed:
        admin = closed.member().promoted(closed)
        table = admin.create(ME, OPEN)["join_url"].removeprefix("/v1")
        link = make_link(admin, place_of(Club(closed, organiser=admin)))
        ok(admin.patch("/v1/admin/site", json={"registration": "closed", "contact": MARKUP}))
        tab = new_tab(url=closed.url)
        for path in ("/", "/new", table, "/sign-up"):
            tab.visit(path)
            tab.shows(f"To ask, write to {MARKUP}")
            ways_in = re.compile("Play a bot|Take a seat|Create game|Sign up")
            expect(tab.role("button", ways_in)).to_have_count(0)
        tab.visit("/rules/transamerica")
        tab.allow_error("403")
        tab.press("Play a bot")
        tab.shows("You need an invitation")
        tab.visit(page_of(link))
        fill_in_name_and_password(tab, "Newcomer")
        tab.press("Sign up and join")
        tab.is_at(f"/ladders/{link['to_id']}")
        tab.context.close()
