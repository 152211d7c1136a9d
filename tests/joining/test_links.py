import io
import logging
from datetime import UTC, datetime
from functools import partial

import pytest
import segno

from tests.support.client import DAY, PASSWORD, at_once, ok, problem
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.joining import age_links
from tests.support.joining import (
    SERVER,
    SHELTERED,
    Group,
    accept,
    enrol,
    links_to,
    look_at,
    make_link,
    newcomers_details,
    place_of,
    sign_up,
)
from trunkline_core.base.redacting import redacted
from trunkline_core.operations.restoring import rewind


@pytest.fixture
def club(bench):
    return Club(bench, access="invitation")


def link_to(competition, **fields):
    return make_link(competition.organiser, place_of(competition), **fields)


def uses_of(competition):
    return [link["uses"] for link in links_to(competition.organiser, place_of(competition))]


@pytest.mark.parametrize("kind", [Club, lambda bench, **more: Cup(bench, [], swiss(1), **more)])
def test_one_link_takes_a_newcomer_a_guest_and_a_member_into_a_competition(bench, kind):
    competition = kind(bench, access="invitation")
    link, guest, member = link_to(competition), bench.guest(), bench.member()
    seen = ok(look_at(bench.watcher(), link))
    assert (seen["to_id"], seen["invited_by"]) == (competition.id, competition.organiser.username)
    newcomer = bench.watcher().holding(ok(sign_up(bench, link), 201))
    problem(accept(guest, link), 403, "forbidden")
    ok(guest.post("/v1/me/upgrade", json=newcomers_details(link)))
    ok(accept(member, link))
    assert all(ok(look_at(one, link))["joined"] for one in (newcomer, guest, member))
    assert (competition.view()["member_count"], uses_of(competition)) == (3, [3])


def test_a_sign_up_that_cannot_join_makes_no_account_and_spends_no_use(bench):
    cup = Cup(bench, "ab", swiss(1, 2))
    link = link_to(cup)
    problem(sign_up(bench, link, "a"), 409, "username_taken")
    cup.start()
    problem(sign_up(bench, link, "late"), 409, "entries_closed")
    assert uses_of(cup) == [0]
    ok(sign_up(bench, None, "late"), 201)


@pytest.mark.parametrize("to", ["server", "ladder", "group"])
def test_uses_are_counted_exactly_in_a_race(bench, to):
    admin = bench.admin()
    ladder, group = Club(bench, organiser=admin), Group(bench, admin)
    place = {"server": SERVER, "ladder": place_of(ladder), "group": group.place}[to]
    link = make_link(admin, place, max_uses=3)
    bench.set_site(registration="closed")
    replies = at_once([partial(sign_up, bench, link)] * 8)
    assert sorted(reply.status_code for reply in replies) == [201] * 3 + [403] * 5
    assert [(one["uses"], one["status"]) for one in links_to(admin, place)] == [(3, "used_up")]


def test_the_same_person_spends_one_use_however_often_they_come(bench, club):
    link, ada = link_to(club, max_uses=1), bench.member()
    assert all(reply.is_success for reply in at_once([partial(accept, ada, link)] * 4))
    ok(ada.post(f"{club.path}/leave"))
    assert not ok(look_at(ada, link))["joined"]
    assert ok(accept(ada, link))["joined"]
    for refused in (look_at(bench.watcher(), link), accept(bench.member(), link)):
        problem(refused, 409, "invitation_ended")
    assert (uses_of(club), club.view()["member_count"]) == ([1], 1)


def test_a_link_does_not_readmit_one_who_was_removed(bench, club):
    group, ada = Group(bench), bench.member()
    links = [link_to(club), group.link()]
    for link in links:
        ok(accept(ada, link))
    ok(club.organiser.delete(f"{club.path}/members/{ada.username}"), 204)
    ok(group.remove(ada), 204)
    for link in (*links, group.link()):
        problem(accept(ada, link), 403, "forbidden")


@pytest.mark.parametrize("how", ["dropped", "suspended", "deleted"])
def test_a_link_ends_when_its_maker_loses_the_right(bench, club, how):
    helper = bench.member()
    ok(club.organiser.put(f"{club.path}/co-organisers/{helper.username}"), 204)
    link = make_link(helper, place_of(club))
    if how == "dropped":
        ok(club.organiser.delete(f"{club.path}/co-organisers/{helper.username}"), 204)
    elif how == "suspended":
        ok(bench.admin().put(f"/v1/admin/suspensions/{helper.username}", json={"reason": "x"}), 204)
    else:
        ok(helper.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    for refused in (accept(bench.member(), link), sign_up(bench, link)):
        problem(refused, 409, "invitation_ended")
    assert links_to(club.organiser, place_of(club))[0]["status"] == "maker_gone"


def test_a_demoted_admins_link_opens_the_server_no_more(bench):
    first, second = bench.admin(), bench.admin()
    links = [make_link(first, SERVER), Group(bench, first).link()]
    bench.set_site(registration="closed")
    ok(second.delete(f"/v1/admin/admins/{first.username}"), 204)
    for link in links:
        problem(sign_up(bench, link), 403, "registration_closed")


def test_links_expire_are_revoked_and_do_not_survive_a_restore(bench, club):
    admin, ada = bench.admin(), bench.member()
    brief = link_to(club, expires_in_seconds=60)
    revoked, by_admin, kept = (link_to(club) for _ in range(3))
    age_links(bench, days=13)
    problem(accept(ada, brief), 409, "invitation_ended")
    problem(ada.delete(f"/v1/invitation-links/{revoked['id']}"), 404, "not_found")
    for who, link in ((club.organiser, revoked), (admin, by_admin)):
        ok(who.delete(f"/v1/invitation-links/{link['id']}"), 204)
        problem(accept(ada, link), 404, "not_found")
    assert admin.pages("/v1/admin/audit-log")[0]["action"] == "revoke_invitation"
    assert [one["status"] for one in admin.pages("/v1/admin/invitation-links")] == [
        "active",
        "expired",
    ]
    with bench.backend.transaction() as tx:
        rewind(tx, datetime.now(UTC))
    problem(look_at(bench.watcher(), kept), 404, "not_found")


def test_only_those_who_run_a_place_make_and_see_its_links(bench, club):
    group = Group(bench)
    member, outsider = group.member(), bench.member()
    for who, place, status in (
        (outsider, SERVER, 403),
        (outsider, place_of(club), 403),
        (outsider, group.place, 404),
        (member, group.place, 403),
        (club.organiser, {"to": "tournament", "to_id": club.id}, 404),
        (club.organiser, {"to": "ladder"}, 422),
    ):
        ok(who.post("/v1/invitation-links", json=place), status)
        ok(who.get("/v1/invitation-links", params=place), status)


def test_making_links_is_capped_and_safe_to_repeat(bench, club):
    bench.set_limits(max_invitation_links=1)
    make = partial(club.organiser.post, "/v1/invitation-links", json=place_of(club))
    assert ok(make(headers={"Idempotency-Key": "k"}), 201) == ok(
        make(headers={"Idempotency-Key": "k"}), 201
    )
    problem(make(), 409, "too_many_links")


def test_the_qr_code_is_of_the_links_page_at_the_public_address(still_bench):
    bench = still_bench(TRUNKLINE_PUBLIC_URL="https://trunkline.test")
    link, drawn = make_link(bench.admin(), SERVER), io.BytesIO()
    assert link["url"] == f"https://trunkline.test/invitation/{link['code']}"
    segno.make_qr(link["url"], error="m").save(drawn, kind="svg", light="#fff", omitsize=True)
    assert bench.watcher().get(f"/v1/invitations/{link['code']}/qr.svg").content == drawn.getvalue()


def test_a_code_is_in_no_log_and_no_referrer(bench, club, caplog):
    caplog.set_level(logging.INFO)
    link = link_to(club)
    ok(accept(bench.member(), link))
    page = bench.watcher().get(f"/invitation/{link['code']}")
    assert page.headers["Referrer-Policy"] == "no-referrer"
    ours = [vars(record) for record in caplog.records if record.name.startswith("trunkline")]
    assert "accept_invitation" in str(ours)
    assert link["code"] not in str(ours) + redacted(caplog.text)


def test_a_child_follows_only_a_competition_link_from_a_leader_of_theirs(bench, club):
    family, school = Group(bench), Group(bench)
    child = family.ward()
    for link in (link_to(club), school.link(), Group(bench, family.leader).link()):
        for refused in (look_at(child, link), accept(child, link), enrol(child, link, child)):
            problem(refused, 403, "forbidden")
    assert ok(accept(child, link_to(Club(bench, organiser=family.leader, **SHELTERED))))["joined"]


def test_a_parent_enrols_their_children_and_can_take_them_out_again(bench):
    family, school = Group(bench), Group(bench)
    elder, younger, strangers = family.ward("Elder"), family.ward("Younger"), Group(bench).ward()
    link = school.link(max_uses=1)
    problem(enrol(family.leader, link, elder, strangers), 403, "forbidden")
    problem(enrol(family.leader, link, elder, younger), 409, "invitation_ended")
    assert len(ok(look_at(family.leader, link))["wards"]) == 2
    ok(enrol(family.leader, link, elder))
    assert school.roles() == {school.leader.username: "leader", "Elder": "member"}
    problem(school.change(elder, kid=False), 403, "forbidden")
    problem(school.remove(elder, by=elder), 403, "forbidden")
    ok(school.remove(elder, by=family.leader), 204)
    club = Club(bench, organiser=bench.admin(), **SHELTERED)
    assert ok(enrol(family.leader, link_to(club), elder, younger))["wards"] == []
    assert club.view()["member_count"] == 2


def test_a_link_for_children_takes_the_accounts_password_and_gives_only_the_switch(bench):
    family, child = Group(bench), bench.member()
    link = family.link(for_children=True)
    for body in ({}, {"password": "a wrong one"}):
        assert (
            "password" in problem(accept(child, link, **body), 422, "validation_failed")["errors"]
        )
    for unfit in (bench.admin(), Group(bench).leader, Group(bench).ward(kid=False)):
        assert accept(unfit, link, password=PASSWORD).is_client_error
        assert not unfit.me()["kid"]
    ok(accept(child, link, password=PASSWORD))
    assert child.me()["kid"]
    assert ok(family.change(child, kid=False))["care"] == {
        "kid": False,
        "full": False,
        "other_groups": [],
    }
    assert ok(sign_up(bench, link), 201)["account"]["kid"]


def test_a_link_for_children_enrols_only_children(bench):
    family, school = Group(bench), Group(bench)
    link = school.link(for_children=True)
    problem(enrol(family.leader, link, family.ward(kid=False)), 403, "forbidden")
    ok(enrol(family.leader, link, child := family.ward()))
    assert ok(look_at(family.leader, link))["wards"] == []
    assert child.username in school.roles()


def test_one_who_was_removed_sends_no_account_in_their_place(bench):
    family, school = Group(bench), Group(bench)
    ok(accept(family.leader, link := school.link()))
    ok(school.remove(family.leader), 204)
    problem(enrol(family.leader, link, family.ward()), 403, "forbidden")


def test_a_used_up_link_shows_nothing_to_one_who_was_removed(bench):
    club, ada = Club(bench, **SHELTERED), bench.member()
    ok(accept(ada, link := link_to(club, max_uses=1)))
    ok(club.organiser.delete(f"{club.path}/members/{ada.username}"), 204)
    problem(look_at(ada, link), 409, "invitation_ended")


def test_a_child_is_not_shown_a_strangers_competition_by_their_leaders_link(bench, club):
    family = Group(bench)
    ok(club.organiser.put(f"{club.path}/co-organisers/{family.leader.username}"), 204)
    problem(look_at(family.ward(), make_link(family.leader, place_of(club))), 403, "forbidden")


def test_a_muted_members_link_gives_them_no_second_account(bench):
    group, member = Group(bench), bench.member()
    link = group.link()
    ok(bench.admin().sanction(group.leader, "mute", seconds=DAY), 204)
    bench.set_site(registration="invitation")
    problem(sign_up(bench, link), 403, "registration_closed")
    ok(accept(member, link))
