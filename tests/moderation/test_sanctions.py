import pytest

from tests.support.client import DAY, HOUR, PASSWORD, ok, problem, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.moderation import (
    age_sanctions,
    suspend_as_the_first_release_did,
    tables_that_hold,
)
from tests.support.mailbox import text_of
from tests.support.moderating import logged, say

pytestmark = pytest.mark.slow


def export_by_password(bench, member, password=PASSWORD):
    body = {"username": member.username, "password": password}
    return bench.watcher().post("/v1/exports", json=body)


def test_a_moderator_is_named_by_an_admin_and_acts_on_no_staff(bench, admin, ada, bob):
    for named in (ada, bob):
        ok(admin.put(f"/v1/admin/moderators/{named.username}"), 204)
    problem(admin.put(f"/v1/admin/moderators/{bench.guest().username}"), 409, "guest_account")
    for staff in (ada, bob, admin):
        problem(ada.sanction(staff, "warning"), 403, "forbidden")
    problem(admin.sanction(admin, "warning"), 403, "forbidden")
    game = seat_all([ada, bob])
    removal = f"/v1/admin/games/{game['id']}/messages/{say(bob, game, 'Hm')['id']}/remove"
    problem(ada.post(removal, json={"reason": "Mine"}), 403, "forbidden")
    ok(admin.sanction(bob, "suspension"), 204)
    problem(ada.delete(f"/v1/admin/suspensions/{bob.username}"), 403, "forbidden")
    ok(admin.delete(f"/v1/admin/moderators/{ada.username}"), 204)
    problem(ada.get("/v1/admin/reports"), 403, "forbidden")
    assert logged(admin, by=admin.username, action="name_moderator") == ["name_moderator"] * 2
    assert logged(admin, about=ada.username) == ["name_moderator", "drop_moderator"]


def test_a_muted_player_plays_on_but_writes_nothing_until_the_time_is_up(bench, moderator):
    bench.set_site(contact="mods@example.org")
    club = Club(bench, "ab", format="challenge")
    ada, ruled = club.organiser, club.set_game(*"ab")
    game, cup = seat_all([ada, bench.guest()]), Cup(bench, [], swiss(1), organiser=ada)
    problem(moderator.sanction(ada, "mute"), 422, "validation_failed")
    ok(moderator.sanction(ada, "mute", seconds=HOUR), 204)
    for reply in (
        ada.do(game, "messages", json={"text": "Hi"}),
        ada.post(f"{club.path}/announcements", json={"text": "Hi"}),
        ada.post(f"{club.path}/games/{ruled['id']}/end", json={"reason": "Hi"}),
        ada.patch(club.path, json={"name": "Hi"}),
        ada.patch(cup.path, json={"description": "Hi"}),
        ada.post("/v1/ladders", json={"title": "transamerica", "format": "rated", "name": "Hi"}),
    ):
        told = problem(reply, 403, "muted")["restriction"]
        assert (told["message"], told["contact"]) == ("Be kind", "mods@example.org")
    (mute,) = ok(ada.get("/v1/me/conduct"))["sanctions"]
    assert (mute["until"], mute["in_force"]) == (told["until"], True)
    ok(ada.patch(club.path, json={"name": club.view()["name"], "allow_bots": True}))
    age_sanctions(bench, hours=1)
    say(ada, game, "Sorry")
    ok(moderator.sanction(ada, "mute", seconds=HOUR), 204)
    ok(moderator.delete(f"/v1/admin/accounts/{ada.username}/mute"), 204)
    say(ada, game, "Thanks")
    history = moderator.pages(f"/v1/admin/accounts/{ada.username}/sanctions", limit=1)
    assert [(s["by_username"], s["in_force"]) for s in history] == [(moderator.username, False)] * 2


def test_a_suspended_player_is_told_everywhere_and_can_export(mail_bench, mailbox):
    bench = mail_bench
    bench.set_site(contact="mods@example.org")
    ada, moderator = mailbox.verified_member(bench), bench.member().made_moderator(bench)
    tool = bench.tool_of(ada, "play")
    ok(ada.register(kind="email"), 201)
    problem(export_by_password(bench, ada), 409, "not_suspended")
    ok(moderator.sanction(ada, "suspension", seconds=DAY, reason="Staff only"), 204)
    bench.wait(HOUR)
    (mail,) = mailbox.take()
    refusal = problem(bench.watcher().sign_in(ada.username), 403, "suspended")
    export = ada.get("/v1/me/export")
    until = refusal["restriction"]["until"][:16].replace("T", " ")
    for said in (text_of(mail), refusal["detail"], ok(export)["notifications"][-1]["text"]):
        assert all(part in said for part in ("Be kind", until, "mods@example.org")), said
    for said in (text_of(mail), str(refusal), export.text):
        assert not any(part in said for part in ("Staff only", moderator.username, moderator.id))
    assert ok(export_by_password(bench, ada))["account"]["id"] == ada.id
    problem(export_by_password(bench, ada, "not the password"), 401, "unauthenticated")
    problem(tool.get("/v1/me/export"), 403, "forbidden")
    problem(ada.post("/v1/me/delete", json={"password": PASSWORD}), 403, "suspended")


def test_a_suspension_ends_on_time_with_no_worker_and_a_longer_one_outlasts_it(
    bench, moderator, ada, bob
):
    for member in (ada, bob):
        ok(moderator.sanction(member, "suspension", seconds=HOUR), 204)
    ok(moderator.sanction(bob, "suspension"), 204)
    age_sanctions(bench, hours=1)
    ada.me()
    assert [a["id"] for a in moderator.pages("/v1/admin/suspensions")] == [bob.id]
    bench.wait(1)
    assert ada.told() == ["suspended", "reinstated"]
    assert problem(bob.get("/v1/me"), 403, "suspended")["restriction"]["until"] is None


def test_a_reason_for_the_audit_log_is_never_shown_to_the_person(bench, admin, ada, bob):
    suspend_as_the_first_release_did(bench, bob)
    for member in (ada, ada, bob):
        ok(admin.put(f"/v1/admin/suspensions/{member.username}", json={"reason": "Told on"}), 204)
        refusal = problem(member.get("/v1/me"), 403, "suspended")
        assert refusal["restriction"]["message"] is None
        assert "Told on" not in str(refusal) + member.get("/v1/me/export").text
    assert logged(admin) == ["suspend"]


def test_a_deletion_waits_two_weeks_and_can_be_undone_until_then(bench, moderator, ada, bob):
    for member in (ada, bob):
        ok(moderator.sanction(member, "deletion"), 204)
    age_sanctions(bench, days=13)
    bench.wait(1)
    assert problem(ada.get("/v1/me"), 403, "suspended")["restriction"]["deletes_at"]
    ok(ada.get("/v1/me/export"))
    ok(moderator.delete(f"/v1/admin/suspensions/{bob.username}"), 204)
    age_sanctions(bench, days=1)
    bench.wait(1)
    problem(ada.get("/v1/me"), 401, "unauthenticated")
    assert tables_that_hold(bench, ada.username) == set()
    assert bob.me()["id"] == bob.id


def test_a_renamed_player_signs_in_as_before_and_chooses_one_new_name(bench, moderator, ada):
    def choose(name):
        return rude.put("/v1/me/username", json={"username": name})

    rude = bench.member("Nincompoop")
    game = seat_all([ada, rude])
    cup = Cup(bench, ["rival"], swiss(2, 2))
    cup.players["Nincompoop"] = rude
    cup.join("Nincompoop")
    cup.start().play_round()
    ok(moderator.sanction(rude, "rename"), 204)
    bench.settle()
    neutral = ok(bench.watcher().sign_in("nincompoop"), 201)["account"]["username"]
    assert neutral.startswith("player-")
    assert neutral in rude.inbox()[-1]["text"]
    assert ada.fetch(game)["seats"][1]["username"] == neutral
    assert tables_that_hold(bench, "Nincompoop") == set()
    for taken in ("Nincompoop", "Ninc0mpoop", ada.username):
        problem(choose(taken), 409, "username_taken")
    problem(choose("Moderator"), 422, "validation_failed")
    rude.username = ok(choose("Polite"))["username"]
    problem(choose("Another"), 409, "name_is_fixed")
    ok(moderator.sanction(rude, "rename", may_choose_name=False), 204)
    problem(choose("Another"), 409, "name_is_fixed")
    problem(moderator.sanction(bench.guest(), "rename"), 409, "guest_account")
