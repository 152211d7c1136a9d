"""Staff are offered only what the server will let them do."""

import pytest
from playwright.sync_api import expect

from tests.support.client import ok, unique
from tests.support.club import Club
from tests.support.database.moderation import make_a_child

pytestmark = pytest.mark.drill


def test_no_role_is_offered_to_an_account_that_cannot_have_it(new_tab, stack):
    admin, child, suspended = stack.member().promoted(stack), stack.member(), stack.member()
    make_a_child(stack, child)
    ok(admin.sanction(suspended, "suspension"), 204)
    desk = new_tab(admin, "/admin/accounts")
    for member, offered in ((child, "Lift kid mode"), (suspended, "Set kid mode")):
        desk.visit(f"/admin/accounts/{member.username}")
        expect(desk.role("button", offered)).to_be_visible()
        for refused in ("Make a moderator", "Make an admin"):
            expect(desk.role("button", refused)).to_have_count(0)


def test_an_admin_finds_a_private_competition_and_a_moderator_does_not(new_tab, stack):
    Club(stack, private=True, name=(name := unique("Secret")))
    search = f"/admin/competitions?search={name}"
    expect(new_tab(stack.member().promoted(stack), search).role("link", name)).to_be_visible()
    new_tab(stack.member().made_moderator(stack), search).shows("Nothing has that name.")
