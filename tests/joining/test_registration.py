import pytest

from tests.support.client import ok, problem
from tests.support.club import Club
from tests.support.database.joining import age_links
from tests.support.joining import (
    SERVER,
    Group,
    Import,
    accept,
    look_at,
    make_link,
    newcomers_details,
    place_of,
    sign_up,
)


def come_as_a_guest(bench, link=None):
    return bench.watcher().post("/v1/guests", json={"invitation": link["code"]} if link else {})


def upgrade(guest, link=None):
    return guest.post("/v1/me/upgrade", json=newcomers_details(link))


@pytest.mark.parametrize("registration", ["invitation", "closed"])
def test_nobody_gets_an_account_without_a_link_that_works(bench, registration):
    admin, member, leftover = bench.admin(), bench.member(), bench.guest()
    expired = make_link(admin, SERVER)
    age_links(bench, days=15)
    bench.set_site(registration=registration)
    for link in (None, {"code": "0" * 24}, expired):
        for reply in (sign_up(bench, link), come_as_a_guest(bench, link), upgrade(leftover, link)):
            problem(reply, 403, "registration_closed")
    ok(bench.watcher().sign_in(member.username), 201)
    link = make_link(admin, SERVER)
    ok(sign_up(bench, link), 201)
    assert not ok(upgrade(leftover, link))["guest"]


def test_the_hosts_variable_closes_the_server_too(still_bench):
    problem(sign_up(still_bench(TRUNKLINE_REGISTRATION="closed")), 403, "registration_closed")


def test_a_guest_who_came_by_invitation_may_sign_up_later(bench):
    link, leftover = make_link(bench.admin(), SERVER, max_uses=2), bench.guest()
    bench.set_site(registration="closed")
    guest = bench.watcher().holding(ok(come_as_a_guest(bench, link), 201))
    ok(accept(leftover, link))
    ok(upgrade(guest))
    ok(upgrade(leftover, link))
    problem(sign_up(bench, link), 403, "registration_closed")


def test_guests_can_be_switched_off_and_a_closed_server_says_that_it_is_closed(bench):
    admin = bench.admin()
    bench.set_site(guests=False)
    problem(come_as_a_guest(bench), 403, "guests_off")
    ok(sign_up(bench), 201)
    ok(admin.patch("/v1/admin/site", json={"registration": "invitation"}))
    problem(come_as_a_guest(bench), 403, "registration_closed")
    problem(come_as_a_guest(bench, make_link(admin, SERVER)), 403, "guests_off")


def test_on_a_closed_server_a_members_link_serves_only_those_who_have_accounts(bench):
    club, member, admin = Club(bench), bench.member(), bench.admin()
    link = make_link(club.organiser, place_of(club))
    ok(admin.patch("/v1/admin/site", json={"registration": "invitation"}))
    ok(sign_up(bench, link), 201)
    ok(admin.patch("/v1/admin/site", json={"registration": "closed"}))
    assert "ask an admin" in problem(sign_up(bench, link), 403, "registration_closed")["detail"]
    assert not ok(look_at(bench.watcher(), link))["admits_newcomers"]
    assert ok(accept(member, link))["joined"]


def test_on_a_closed_server_an_admin_brings_a_teachers_class_in(bench):
    group, admin, colleague = Group(bench), bench.admin(), bench.member()
    bench.set_site(registration="closed")
    refused = group.leader.post(f"{group.path}/wards", json={"username": "Ada"})
    assert "Ask one to import" in problem(refused, 403, "registration_closed")["detail"]
    own = Import(bench, group.leader, group.place, f"Username\nAda\n{colleague.username}").run()
    assert own.rows("plan", "code") == [("problem", "registration_closed"), ("invite", None)]

    by_admin = Import(bench, admin, group.place, "Ada")
    for refused in (
        group.leader.patch(f"{by_admin.path}/rows/1", json={"name": "Eve"}),
        group.leader.post(f"{by_admin.path}/start"),
    ):
        problem(refused, 403, "forbidden")
    (card,) = group.leader.pages(f"{by_admin.run().path}/cards")
    ok(group.leader.post(f"{group.path}/wards/{card['account_id']}/password"))
    ok(sign_up(bench, make_link(admin, group.place), "Bob"), 201)
    assert (group.roles()["Ada"], group.roles()["Bob"]) == ("in_care", "member")
