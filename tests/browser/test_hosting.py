"""Setting a server up, and looking after it, from its pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting_pages import HOSTING_PAGES
from tests.browser.tab import DESKTOP, PHONE
from tests.browser.test_every_page import _FINDINGS, axe  # noqa: F401
from tests.support.client import ME, PASSWORD, ok
from tests.support.mailbox import PUBLIC_URL, Mailbox
from tests.support.stack import Stack

pytestmark = pytest.mark.drill

MARKUP = "<b>Rail</b> club"


@pytest.fixture(scope="module")
def outbox():
    with Mailbox() as running:
        yield running


@pytest.fixture(scope="module")
def own_stack(tmp_path_factory, outbox):
    """These tests change the whole server."""
    with Stack(tmp_path_factory.mktemp("data"), **outbox.settings) as running:
        yield running


@pytest.fixture
def host(own_stack):
    return own_stack.member().promoted(own_stack)


def test_the_printed_link_leads_to_a_private_server_whose_mail_works(new_tab, own_stack, outbox):
    link = re.search(rf"{PUBLIC_URL}(/setup#\S+)", own_stack.output())[1]
    tab = new_tab(path=link, url=own_stack.url)
    tab.fill("Username", "Admin")
    tab.fill("Password", PASSWORD)
    tab.press("Next")
    tab.fill("The site's name", MARKUP)
    tab.fill("Whom players can write to", "Write to host@example.org.")
    tab.press("Next")
    tab.choose("Who may sign up", "Only people whom an admin invites")
    tab.page.get_by_label("Private").check()
    tab.press("Next")
    tab.fill("Send a test mail to", "host@example.org")
    tab.press("Send a test mail")
    tab.shows("The mail server has taken it. Look in host@example.org, and in its spam folder.")
    assert [mail["To"] for mail in outbox.take()] == ["host@example.org"]
    tab.follow("Finish")
    expect(tab.page).to_have_title(f"Your server is ready · {MARKUP}")

    stranger = new_tab(path="/tables", url=own_stack.url)
    stranger.allow_error("401")
    stranger.shows(f"{MARKUP} is private")
    stranger.follow("Contact")
    expect(stranger.role("link", "host@example.org")).to_have_attribute(
        "href", "mailto:host@example.org"
    )
    ok(
        tab.as_client().patch(
            "/v1/admin/site", json={"private": False, "guests": True, "registration": "open"}
        )
    )


def test_an_announcement_and_the_terms_reach_a_player_as_text(new_tab, own_stack, host):
    tab = new_tab(host, "/admin/announcements", own_stack.url)
    tab.fill("What to tell everyone", MARKUP * 2)
    tab.press("Announce")
    expect(tab.role("button", "Take down")).to_be_visible()
    tab.press("Announcements")
    tab.follow("Site")
    terms = tab.page.locator("section", has=tab.role("heading", "Terms of use"))
    terms.get_by_role("button", name="Start from a draft").tap()
    terms.get_by_role("button", name="Publish").tap()
    tab.shows("Saved.")

    player = new_tab(url=own_stack.url)
    player.shows(MARKUP * 2)
    player.press("Dismiss the announcement")
    player.follow("Terms")
    expect(player.role("main")).to_contain_text("Be kind to the people")
    player.visit("/")
    expect(player.role("link", "Terms")).to_be_visible()
    expect(player.text(MARKUP * 2)).to_have_count(0)


def test_an_admin_finds_a_game_removes_a_message_and_annuls_it(new_tab, own_stack, host):
    ada, bob = own_stack.member(), own_stack.member()
    game = ok(bob.join(ada.create(ME, bob.invite, visibility="private")))
    ok(bob.do(game, "messages", json={"text": MARKUP * 3}), 201)
    tab = new_tab(host, "/admin/games", own_stack.url)
    tab.role("searchbox").fill(f"{own_stack.url}/games/{game['id']}")
    tab.hit(tab.page.get_by_role("link", name=ada.username))
    tab.press("Read the chat")
    tab.shows(MARKUP * 3)
    for button, confirmation in (("Remove", "Remove"), ("Annul", "Annul the game")):
        tab.press(button)
        tab.fill("Why", "Abuse")
        tab.confirm(confirmation)
    tab.shows("Cancelled")
    assert ok(ada.get(f"/v1/games/{game['id']}/messages"))["items"] == []


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_each_page_passes_axe_and_fits(new_tab, own_stack, host, axe, screen):  # noqa: F811
    ok(host.patch("/v1/admin/site", json={"name": "W" * 60, "contact": "W" * 200}))
    tab = new_tab(host, url=own_stack.url, screen=screen, bypass_csp=True)
    ok(host.put("/v1/admin/documents/terms", json={"text": "W" * 500}), 204)
    for path in HOSTING_PAGES:
        tab.visit(path.format(username=host.username))
        tab.page.evaluate(axe)
        assert tab.page.evaluate(_FINDINGS) == [], path


def test_an_admins_tabs_fold_on_a_phone_only(new_tab, own_stack, host):
    phone = new_tab(host, "/admin", url=own_stack.url)
    expect(phone.role("button", "Reports")).to_be_visible()
    expect(phone.role("link", "Health")).to_have_count(0)
    phone.press("Reports")
    phone.follow("Health")
    expect(phone.role("button", "Health")).to_have_attribute("aria-expanded", "false")

    desk = new_tab(host, "/admin", url=own_stack.url, screen=DESKTOP)
    desk.follow("Health")
    expect(desk.role("button", "Health")).to_have_count(0)
