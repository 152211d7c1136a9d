import re

import pytest
from playwright.sync_api import expect

from tests.support.client import DAY, ok
from tests.support.database.accounts import mark_email_verified

pytestmark = pytest.mark.drill


def test_a_webhooks_test_shows_how_it_really_ended(new_tab, ada, receiver):
    tab = new_tab(ada, "/settings/notifications")
    tab.fill("Webhook address", receiver.url)
    tab.press("Add")
    tab.confirm("Done")
    outcome = tab.role("region", "To a webhook").get_by_role("status")
    receiver.status = 500
    tab.press("Test")
    expect(outcome).to_contain_text("A test failed just now. The answer was 500.")
    tab.page.reload()
    expect(outcome).to_contain_text("A test failed")
    receiver.status = 204
    tab.press("Test")
    expect(outcome).to_have_text("A test arrived just now.")

    tab.fill("Webhook address", receiver.url)
    tab.press("Add")
    tab.shows(re.compile("^That webhook is here already"))
    tab.press("Test")
    expect(outcome).to_have_text("Sending a test…")
    expect(outcome).to_have_text("A test arrived just now.")
    assert len(receiver.received[-1].headers["webhook-signature"].split()) == 1, "one secret"
    tab.press("Remove")
    tab.confirm("Remove")
    assert ada.channels() == []


def test_old_pages_of_settings_undo_nothing(new_tab, stack):
    ok((ada := stack.member()).set_email(f"{ada.username}@example.org"))
    mark_email_verified(stack, ada)
    channel = ok(ada.register(kind="email"), 201)
    headings = ok(ada.get("/v1/notification-options"))["types"]
    tab = new_tab(ada, "/settings/notifications")
    tab.hit(tab.text("Choose what to hear of"))
    ok(ada.adjust(channel, types=["your_turn", "invited"]))
    tab.role("checkbox", headings["invited"]).uncheck()
    tab.press("Save")
    tab.shows("Saved.")
    assert ada.channels()[0]["types"] == ["your_turn"]
    expect(tab.page.get_by_role("checkbox", checked=True)).to_have_count(1)

    tab.follow("Vacation")
    tab.allow_error("409")
    tab.fill("Time away", 20)
    tab.press("Start vacation")
    tab.shows("Enter from 1 hour to 14 days.")
    tab.fill("Time away", 1)
    away = ok(ada.put("/v1/me/vacation", json={"seconds": 5 * DAY}))
    tab.press("Start vacation")
    tab.shows("Your vacation had already begun, so nothing was changed.")
    tab.shows(re.compile("Away until"))
    assert ok(ada.get("/v1/me/vacation")) == away
