import email
import email.policy
import re

import pytest
from playwright.sync_api import expect

from tests.support.client import BOT, ME, PASSWORD, Client, ok, unique
from tests.support.database.channels import end_gathering
from tests.support.mailbox import text_of
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill


def link_mailed(stack, address, pattern):
    def found():
        files = (path.read_bytes() for path in (stack.data / "mail").glob("*.eml"))
        mails = (email.message_from_bytes(raw, policy=email.policy.default) for raw in files)
        texts = "".join(text_of(mail) for mail in mails if mail["To"] == address)
        return re.search(rf"http\S+{pattern}\S*", texts)

    return wait_for(found)[0]


def sign_in(tab, username, password=PASSWORD):
    tab.fill("Username", username)
    tab.fill("Password", password)
    tab.press("Sign in")


def test_a_link_to_a_private_game_leads_there_after_signing_in(new_tab, stack):
    ada = stack.member()
    game = ada.create(ME, BOT, visibility="private")
    tab = new_tab()
    tab.allow_error("(401|404)")
    tab.visit(game)
    tab.hit(tab.role("main").get_by_role("link", name="Sign in"))
    sign_in(tab, ada.username, "not the password")
    expect(tab.role("alert")).to_contain_text("password")
    sign_in(tab, ada.username)
    expect(tab.role("group", "Your cities")).to_be_visible()


def test_signing_in_never_leads_to_another_site_and_signing_out_reaches_every_tab(new_tab, stack):
    ada = stack.member()
    tab = new_tab(None, "/sign-in?next=//elsewhere.invalid/")
    tab.allow_error("401")
    sign_in(tab, ada.username)
    expect(tab.page).to_have_url(f"{stack.url}/")
    other = tab.context.new_page()
    other.goto("/settings")
    expect(other.get_by_role("heading", name=ada.username)).to_be_visible()
    tab.follow("Settings")
    tab.press("Sign out")
    expect(other.get_by_role("heading", name="You have been signed out")).to_be_visible()
    assert len(ada.pages("/v1/me/devices")) == 1


def test_mail_is_switched_on_and_its_link_opens_the_game(new_tab, stack, bob):
    ada, address = stack.member(), f"{unique('ada')}@example.org"
    tab = new_tab(ada, "/settings")
    tab.fill("Email address", address)
    tab.fill("Your password", PASSWORD)
    tab.press("Save address")
    tab.shows(f"Ask the host for the link that confirms {address}.")
    tab.visit(link_mailed(stack, address, "/mail/verify/"))
    tab.press("Confirm")
    tab.follow("Go to Trunkline")
    tab.page.wait_for_url("/")
    tab.visit("/settings/notifications")
    tab.press("Turn on email")
    tab.hit(tab.text("Choose what to hear of"))
    tab.role("checkbox", "A round is scored").uncheck()
    tab.press("Save")
    tab.shows("Saved.")
    (channel,) = ada.channels()
    assert "invited" in channel["types"]
    assert "round_scored" not in channel["types"]

    bob.create(ME, ada.invite)
    # Mail waits a minute for more news. Other tests share this server's time, so only it is moved.
    wait_for(lambda: end_gathering(stack, ada))
    tab.visit(link_mailed(stack, address, "/games/"))
    tab.shows("A seat is kept for you.")


def test_a_token_is_shown_once_works_and_is_revoked(new_tab, stack):
    ada = stack.member()
    tab = new_tab(ada, "/settings/tokens")
    tab.fill("Name", "Scoreboard")
    tab.press("Create token")
    token = tab.role("textbox", "Your new token").input_value()
    tab.confirm("Done")
    tool = Client(stack.url, headers={"Authorization": f"Bearer {token}"})
    assert ok(tool.get("/v1/tokens/current"))["scopes"] == ["public"]
    tab.press("Revoke Scoreboard")
    tab.confirm("Revoke")
    expect(tab.text("Scoreboard")).to_have_count(0)
    assert tool.get("/v1/me").status_code == 401


def test_a_change_of_password_says_what_it_revoked(new_tab, stack):
    ada = stack.member()
    ok(ada.sign_in(ada.username, device="<i>Not mine</i>"), 201)
    tab = new_tab(ada, "/settings")
    tab.fill("Current password", PASSWORD)
    tab.fill("New password", "a new password")
    tab.press("Change password")
    tab.shows("Devices signed out")
    tab.shows("<i>Not mine</i>")


def test_a_server_that_sends_no_mail_promises_no_link(new_tab):
    tab = new_tab(None, "/forgot-password")
    tab.shows(re.compile("^This server sends no mail"))
    expect(tab.role("button", "Send a link")).to_have_count(0)


def test_a_vacation_is_started_and_ended(new_tab, ada):
    tab = new_tab(ada, "/settings/vacation")
    tab.fill("Time away", 2)
    tab.press("Start vacation")
    tab.shows(re.compile("^Away until"))
    assert ok(ada.get("/v1/me/vacation"))["away_until"]
    tab.press("I am back")
    tab.shows("Going away?")
    assert ok(ada.get("/v1/me/vacation"))["away_until"] is None


def test_an_account_is_deleted_only_with_its_password(new_tab, stack):
    ada = stack.member()
    tab = new_tab(ada, "/settings")
    tab.allow_error("(401|422)")
    tab.press("Delete account")
    tab.fill("Password", "not the password")
    tab.press("Delete for good")
    expect(tab.role("dialog").get_by_role("alert")).to_contain_text("Password: ")
    tab.fill("Password", PASSWORD)
    tab.confirm("Delete for good")
    tab.shows("All aboard")
    assert ada.get("/v1/me").status_code == 401


def test_signing_in_as_another_leaves_nothing_of_the_last_account(new_tab, stack, ada):
    bob = stack.member()
    tab = new_tab(ada, "/settings")
    tab.allow_error("401")
    tab.press("Delete account")
    other = tab.context.new_page()
    other.goto("/sign-in")
    other.get_by_label("Username").fill(bob.username)
    other.get_by_label("Password").fill(PASSWORD)
    other.get_by_role("button", name="Sign in").click()
    tab.shows(bob.username)
    expect(tab.role("dialog")).to_have_count(0)
    assert ada.get("/v1/me").status_code == 401
