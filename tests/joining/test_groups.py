from functools import partial

import pytest

from tests.support.client import PASSWORD, at_once, ok, problem
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.accounts import mark_email_verified
from tests.support.database.whole import every_row
from tests.support.joining import SHELTERED, Group, accept, place_of, signed_in_by


@pytest.fixture
def group(bench):
    return Group(bench)


def delete_own_account(client):
    return client.post("/v1/me/delete", json={"password": PASSWORD})


def deeds_of_full_care(group, ward, by=None):
    by, path = by or group.leader, f"{group.path}/wards/{ward.id}"
    return [
        by.post(f"{path}/password"),
        by.get(f"{path}/export"),
        group.change(ward, by, username="Renamed"),
        by.delete(path),
    ]


def test_neither_a_guest_nor_a_child_makes_a_group(bench, group):
    for who in (bench.guest(), group.ward()):
        problem(who.post("/v1/groups", json={"name": "Mine"}), 403, "forbidden")


def test_members_see_each_others_names_and_outsiders_nothing(bench, group):
    member, ward, outsider = group.member(), group.ward(), bench.member()
    seen = member.pages(f"{group.path}/members")
    assert [(one["role"], one["care"]) for one in seen] == [
        ("leader", None),
        ("member", None),
        ("in_care", None),
    ]
    assert [(one["role"], one["member_count"]) for one in ward.pages("/v1/groups")] == [
        ("in_care", 3)
    ]
    for path in (group.path, f"{group.path}/members"):
        problem(outsider.get(path), 404, "not_found")
    for who, status in ((member, 403), (outsider, 404)):
        ok(who.patch(group.path, json={"name": "Mine"}), status)
        assert {reply.status_code for reply in deeds_of_full_care(group, ward, who)} == {status}
    problem(group.remove(ward, by=ward), 409, "in_care")
    ok(group.remove(member, by=member), 204)


def test_an_invitation_by_name_adds_nobody_until_it_is_accepted(bench, group):
    ada, invite = group.member(), partial(group.leader.post, f"{group.path}/invitations")
    ok(group.remove(ada), 204)
    problem(ada.post(f"{group.path}/join"), 404, "not_found")
    for _ in range(2):
        ok(invite(json={"username": ada.username}), 201)
    assert (ada.told(), ok(ada.get(group.path))["role"]) == (["group_invited"], "invited")
    problem(ada.get(f"{group.path}/members"), 404, "not_found")
    ok(group.remove(ada, by=ada), 204)
    problem(accept(ada, group.link()), 403, "forbidden")
    ok(invite(json={"username": ada.username}), 201)
    assert ok(ada.post(f"{group.path}/join"))["role"] == "member"
    problem(invite(json={"username": Group(bench).ward().username}), 422, "validation_failed")


def test_a_leader_looks_after_an_account_that_the_group_made(bench, group):
    ward = signed_in_by(bench, first := group.card("Zoë"))
    assert (ward.me()["kid"], ward.me()["email"]) == (True, None)
    ok(group.change(ward, kid=False, username="Zoe"))
    assert (ward.me()["kid"], ward.me()["username"]) == (False, "Zoe")
    card = ok(group.leader.post(f"{group.path}/wards/{ward.id}/password"))
    problem(ward.get("/v1/me"), 401, "unauthenticated")
    problem(ward.sign_in("Zoe", first["password"]), 401, "unauthenticated")
    ward = signed_in_by(bench, card)
    export = ok(group.leader.get(f"{group.path}/wards/{ward.id}/export"))
    assert (export["account"]["id"], export["groups"][0]["role"]) == (ward.id, "in_care")
    ok(group.leader.delete(f"{group.path}/wards/{ward.id}"), 204)
    problem(ward.get("/v1/me"), 401, "unauthenticated")
    ok(group.leader.delete(group.path), 204)


def test_a_wards_name_keeps_to_the_rules_of_signing_up(bench, group):
    bench.member("paypal")
    ward = group.ward()
    for name, status in (("PayPal", 409), ("pаypal", 409), ("guest-1", 422), ("<b>", 422)):
        ok(group.leader.post(f"{group.path}/wards", json={"username": name}), status)
        ok(group.change(ward, username=name), status)


def test_a_repeated_request_makes_one_ward(group):
    request = {"json": {"username": "Ada"}, "headers": {"Idempotency-Key": "k"}}
    first, again = (ok(group.leader.post(f"{group.path}/wards", **request), 201) for _ in range(2))
    assert again == first | {"password": None}


@pytest.mark.parametrize("whose", ["member", "adopted", "another's", "staff", "verified"])
def test_no_leader_takes_over_an_account_that_is_not_wholly_the_groups(bench, group, whose):
    account = {"member": group.member, "adopted": group.adopted}.get(whose, group.ward)()
    if whose == "another's":
        group = Group(bench, group.leader)
    elif whose == "staff":
        account.made_moderator(bench)
    elif whose == "verified":
        mark_email_verified(bench, account)
    refused = 404 if whose == "another's" else 403
    assert [reply.status_code for reply in deeds_of_full_care(group, account)] == [refused] * 4
    assert account.me()["username"] == account.username


def test_a_child_is_never_left_without_a_leader(bench, group):
    ward, leader = group.ward(), group.leader
    for refused in (group.remove(leader), group.change(leader, leader=False)):
        problem(refused, 409, "last_leader")
    assert "Class 4" in problem(delete_own_account(leader), 409, "last_leader")["detail"]
    problem(leader.delete(group.path), 409, "group_has_wards")
    problem(group.remove(ward), 409, "in_care")
    problem(group.change(ward, leader=True), 409, "cannot_lead")
    ok(group.change(heir := group.member(), leader=True))
    ok(delete_own_account(leader), 204)
    bench.settle()
    ok(group.change(ward, heir, kid=False))
    ok(group.remove(ward, by=heir), 204)
    assert ward.pages("/v1/groups") == []


def test_two_leaders_cannot_both_go_at_once(group):
    group.ward()
    ok(group.change(second := group.member(), leader=True))
    replies = at_once([partial(delete_own_account, one) for one in (group.leader, second)])
    assert sorted(reply.status_code for reply in replies) == [204, 409]


def test_kid_mode_is_not_switched_on_for_the_only_leader_of_other_children(bench, group):
    teenager = group.ward(kid=False)
    Group(bench, teenager).ward()
    problem(group.change(teenager, kid=True), 409, "last_leader")


def test_an_admin_manages_any_group_on_the_record_but_opens_no_account(bench, group):
    admin, ward, member = bench.admin(), group.ward(), group.member()
    assert [one["role"] for one in admin.pages("/v1/admin/groups")] == [None]
    ok(group.change(member, admin, leader=True))
    assert [one.status_code for one in deeds_of_full_care(group, ward, admin)] == [
        403,
        403,
        200,
        204,
    ]
    ok(admin.delete(group.path), 204)
    assert [entry["action"] for entry in reversed(admin.pages("/v1/admin/audit-log"))] == [
        *("change_group_member", "change_group_member"),
        *("delete_ward", "delete_group"),
    ]


def test_groups_and_links_are_exported_and_go_with_the_account(bench, group):
    member, code = group.member(), group.link()["code"]
    export = group.leader.get("/v1/me/export")
    assert [one["deed"] for one in export.json()["invitations"]] == ["made", "made"]
    assert code not in export.text
    assert ok(member.get("/v1/me/export"))["invitations"][0]["to_id"] == group.id
    ok(delete_own_account(group.leader), 204)
    bench.settle()
    assert member.pages("/v1/groups") == []
    assert not any(trace in str(every_row(bench)) for trace in ("Class 4", code))


def test_a_group_has_a_size_and_a_leader_a_number_of_groups_and_accounts(bench, group):
    bench.set_limits(max_groups_led=1, max_group_members=3, max_accounts_made=1)
    problem(group.leader.post("/v1/groups", json={"name": "More"}), 409, "too_many_groups")
    ok(group.leader.delete(f"{group.path}/wards/{group.ward().id}"), 204)
    bench.settle()
    another = group.leader.post(f"{group.path}/wards", json={"username": "Ada"})
    problem(another, 409, "too_many_accounts")
    group.member(), group.member()
    problem(accept(bench.member(), group.link()), 409, "group_full")


@pytest.mark.parametrize("kind", [Club, lambda bench, **more: Cup(bench, [], swiss(1), **more)])
def test_a_whole_group_is_entered_or_invited_in_one_step(bench, group, kind):
    competition = kind(bench, organiser=group.leader, **SHELTERED)
    wards, member = [group.ward(), group.adopted()], group.member()
    enter = partial(group.leader.post, f"{group.path}/entries")
    assert ok(enter(json=place_of(competition))) == {"entered": 2, "invited": 1, "left_out": []}
    ok(group.leader.delete(f"{competition.path}/members/{wards[0].username}"), 204)
    again = ok(enter(json=place_of(competition)))
    assert [one["username"] for one in again["left_out"]] == [wards[0].username]
    assert (competition.view()["member_count"], len(member.told())) == (1, 1)
    problem(enter(json=place_of(kind(bench))), 403, "forbidden")
