"""Where a leader's or an admin's powers over an account meet its secrets and its sanctions."""

import pytest

from tests.support.client import DAY, good_turn, next_to_move, ok, problem, seat_all
from tests.support.joining import SERVER, Group, Import, signed_in_by
from tests.support.moderating import close, logged


@pytest.fixture
def group(bench):
    return Group(bench)


def export_of(group, ward):
    return ok(group.leader.get(f"{group.path}/wards/{ward.id}/export"))


def test_a_leaders_export_shows_no_secret_until_a_game_is_over(bench, group):
    players = [ward := group.ward(), group.leader]
    game = seat_all(players)
    for _ in players:
        player, game = next_to_move(players, game)
        ok(player.move(game, good_turn(game)))
    own, export = ok(ward.get("/v1/me/export")), export_of(group, ward)
    assert (own["games"][0]["you"], len(own["turns"])) == (0, 1)
    assert (export["games"][0]["you"], export["turns"]) == (None, [])
    assert export["games"][0]["state"] != own["games"][0]["state"]
    group.leader.resign(game), ward.do(game, "resign")
    bench.settle()
    export = export_of(group, ward)
    assert (export["games"][0]["you"], export["turns"]) == (0, own["turns"])


def test_a_leaders_export_does_not_tell_them_who_has_reported_them(bench, group):
    admin, ward = bench.admin(), group.ward()
    ok(close(admin, ok(ward.report(group.leader), 201), "dismissed"), 204)
    assert ward.told() == ["report_dismissed"]
    export = export_of(group, ward)
    assert (export["reports"], export["notifications"]) == ([], [])


def test_an_admin_gets_no_password_of_a_group_that_others_lead(bench, group):
    admin = bench.admin()
    work = Import(bench, admin, group.place, "Ada").run()
    assert work.cards() == []
    problem(admin.delete(work.path), 403, "forbidden")
    (card,) = group.leader.pages(f"{work.path}/cards")
    problem(admin.post(f"{group.path}/wards/{card['account_id']}/password"), 403, "forbidden")
    problem(admin.post(f"{group.path}/wards", json={"username": "Bob"}), 403, "forbidden")
    ok(admin.post(f"{group.path}/invitations", json={"username": admin.username}), 201)
    ok(admin.post(f"{group.path}/join"))
    problem(group.change(admin, admin, leader=True), 403, "forbidden")
    signed_in_by(bench, card)
    ok(bench.admin().sanction(group.leader, "suspension", seconds=DAY), 204)
    ok(group.change(admin, admin, leader=True))


def test_every_password_that_staff_are_given_is_on_the_record(bench):
    group = Group(bench, admin := bench.admin())
    ok(admin.post(f"{group.path}/wards/{group.card()['account_id']}/password"))
    for place, name in ((group.place, "Ada"), (SERVER, "Bob")):
        assert Import(bench, admin, place, name).run().cards()
    assert logged(admin) == [
        *("read_cards", "reset_password", "read_cards", "import_members", "read_cards")
    ]


def test_a_leader_undoes_no_sanction(bench, group):
    admin, rude, shut_out = bench.admin(), group.ward("Rude"), group.ward()
    ok(admin.sanction(rude, "rename", may_choose_name=True), 204)
    problem(group.change(rude, username="Rude"), 409, "username_taken")
    ok(group.change(rude, username="Polite"))
    problem(group.change(rude, username="Ruder"), 403, "forbidden")
    problem(
        group.leader.post(f"{group.path}/wards", json={"username": "Rude"}), 409, "username_taken"
    )
    ok(admin.sanction(shut_out, "suspension", seconds=DAY), 204)
    problem(group.leader.delete(f"{group.path}/wards/{shut_out.id}"), 403, "forbidden")


def test_a_muted_leader_gets_no_voice_through_a_ward(bench, group):
    ward = group.ward()
    ok(bench.admin().sanction(group.leader, "mute", seconds=DAY), 204)
    problem(group.leader.post(f"{group.path}/wards/{ward.id}/password"), 403, "muted")
    problem(group.change(ward, kid=False), 403, "muted")


def test_a_child_is_not_shown_a_group_that_invited_them_before(bench, group):
    strangers, child = Group(bench, name="Write to me"), group.ward(kid=False)
    ok(
        strangers.leader.post(f"{strangers.path}/invitations", json={"username": child.username}),
        201,
    )
    ok(group.change(child, kid=True))
    assert [one["id"] for one in child.pages("/v1/groups")] == [group.id]
    problem(child.get(strangers.path), 404, "not_found")
    assert child.username not in strangers.roles()
