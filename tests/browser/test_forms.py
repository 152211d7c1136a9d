import re

import pytest
from playwright.sync_api import expect

from tests.support.client import DAY, HOUR, PASSWORD, ok, unique
from tests.support.club import Club

pytestmark = pytest.mark.drill


def field(tab, label):
    return tab.page.get_by_label(label, exact=True)


def has_faults(tab, faults):
    """Each shows beside its field, and no other does."""
    for label, words in faults.items():
        expect(field(tab, label)).to_have_accessible_description(words)
        tab.shows(words)
    expect(tab.page.locator("[aria-invalid]")).to_have_count(len(faults))


def test_signing_up_shows_every_fault_at_once(new_tab, stack):
    tab = new_tab(None, "/sign-up")
    tab.allow_error("(409|422)")
    tab.fill("Username", "a@b")
    tab.fill("Password", "short")
    tab.fill("Email (optional)", "nowhere")
    tab.press("Sign up")
    others = {
        "Password": "Use at least 8 characters.",
        "Email (optional)": "Enter an email address, such as ada@example.org.",
    }
    has_faults(tab, others | {"Username": re.compile("^Use letters or digits")})
    expect(field(tab, "Username")).to_be_focused()

    tab.fill("Username", stack.member().username)
    has_faults(tab, others)
    tab.press("Sign up")
    taken = {"Username": re.compile("^That name is taken")}
    has_faults(tab, others | taken)
    tab.fill("Password", PASSWORD)
    tab.fill("Email (optional)", "")
    with tab.page.expect_response("**/v1/accounts"):
        tab.press("Sign up")
    has_faults(tab, taken)
    tab.fill("Username", unique("ada"))
    tab.press("Sign up")
    tab.is_at(r"\d/")


def test_limits_are_given_in_the_unit_that_was_typed(new_tab, stack):
    club = Club(stack)
    tab = new_tab(club.organiser, f"/ladders/{club.id}/organise")
    tab.allow_error("422")
    expect(field(tab, "Wait for a better pairing")).to_have_value("5")
    expect(field(tab, "Wait for a better pairing: unit")).to_have_value("1")
    tab.fill("Name", "")
    tab.fill("Length of a season", 5000)
    tab.fill("Games for a final place", 2.5)
    tab.fill("Wait for a better pairing", 1000)
    tab.choose("Wait for a better pairing: unit", "hours")
    tab.press("Save settings")
    faults = {
        "Name": "Fill this in.",
        "Length of a season": "Enter from 1 minute to 1,100 days.",
        "Games for a final place": "Enter a whole number.",
        "Wait for a better pairing": "Enter from 0 hours to 720 hours.",
    }
    has_faults(tab, faults)

    tab.fill("Name", "x" * 101)
    tab.fill("Length of a season", 1.5)
    tab.fill("Games for a final place", 2)
    tab.fill("Wait for a better pairing", 2)
    tab.press("Save settings")
    has_faults(tab, {"Name": "Use at most 100 characters."})
    tab.fill("Name", "Club")
    tab.press("Save settings")
    tab.shows("Saved. Season 1 has begun.")
    saved = club.view()
    assert saved["seasons"]["length_seconds"] == 1.5 * DAY
    assert saved["pairing_wait_seconds"] == 2 * HOUR

    tab.visit("/settings/tokens")
    tab.role("checkbox", re.compile("^Watch")).uncheck()
    tab.press("Create token")
    tab.shows("Fill this in.")
    tab.shows("Tick at least one.")


def test_a_settings_form_left_open_undoes_nothing(new_tab, stack):
    club = Club(stack, seasons={"length_seconds": 30 * DAY})
    tab = new_tab(club.organiser, f"/ladders/{club.id}/organise")
    seasons = {"length_seconds": 60 * DAY, "quiet_seconds": DAY, "min_games": 3}
    newer = club.change(access="invitation", seasons=seasons, options={"max_rounds": 5})
    tab.fill("Name", "Renamed")
    tab.fill("Games for a final place", 7)
    tab.press("Save settings")
    tab.shows("Saved. Season 1 keeps its rules. The new ones apply from the next season.")
    assert club.view() == newer | {"name": "Renamed", "seasons": seasons | {"min_games": 7}}
    expect(tab.role("checkbox", "By invitation only")).to_be_checked()
    expect(field(tab, "Length of a season")).to_have_value("60")

    # A field that was typed in and saved still follows the server.
    club.change(name="Newer")
    tab.press("Add bot")
    expect(field(tab, "Name")).to_have_value("Newer")
    tab.press("Save settings")
    tab.shows("You changed nothing, so nothing was saved.")
    assert ok(club.organiser.get(club.path))["name"] == "Newer"
