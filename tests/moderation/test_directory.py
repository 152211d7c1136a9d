import pytest

from tests.support.client import ok, problem
from tests.support.database.accounts import store_email
from tests.support.moderating import logged

pytestmark = pytest.mark.slow


def found(reader, **filters):
    return [one["username"] for one in reader.pages("/v1/admin/accounts", **filters)]


@pytest.mark.parametrize("limit", [1, 2, 50])
def test_a_search_lists_names_that_begin_with_it_and_then_those_that_hold_it(bench, admin, limit):
    for name in ("Joanna", "Annie", "Ann", "Aa_ann", "Zed"):
        bench.member(name)
    assert found(admin, search="ANN", limit=limit) == ["Ann", "Annie", "Aa_ann", "Joanna"]
    assert found(admin, search="a_", limit=limit) == ["Aa_ann"]
    assert found(admin, search="%", limit=limit) == []
    assert found(admin, limit=limit)[:2] == ["Zed", "Aa_ann"]


def test_filters_and_finding_by_email(bench, admin, moderator, ada, bob):
    guest = bench.guest()
    store_email(bench, ada, "Ada@example.org")
    ok(moderator.sanction(ada, "mute", seconds=60), 204)
    ok(moderator.sanction(bob, "suspension"), 204)
    ok(ada.report(guest), 201)
    expected = {"muted": ada, "suspended": bob, "reported": guest, "guests": guest}
    for show, member in expected.items():
        assert found(moderator, show=show) == [member.username]
    assert found(moderator, show="staff") == [moderator.username, admin.username]
    by_email = {"search": "ada@EXAMPLE.org"}
    problem(moderator.get("/v1/admin/accounts", params=by_email), 403, "forbidden")
    assert found(admin, **by_email) == [ada.username]
    assert logged(admin, by=admin.username, about=ada.username) == ["find_by_email"]
    assert "example.org" not in admin.get(f"/v1/admin/accounts/{ada.username}").text
