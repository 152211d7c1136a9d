import pytest

from tests.support.client import ME, OPEN, PASSWORD, at_once, ok, problem, seat_all
from tests.support.club import Club
from tests.support.database.accounts import expire_allowances
from tests.support.database.moderation import age_reports, make_a_child, tables_that_hold
from tests.support.moderating import close, logged, reports_for, say, texts_in
from trunkline_core.operations.pruning import prune
from trunkline_core.transactions.job_kinds import TidyUp

pytestmark = pytest.mark.slow


def delete(bench, member):
    ok(member.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    bench.settle()


def test_evidence_outlives_its_author_and_its_removal_until_it_is_pruned(bench, moderator, bob):
    guest = bench.guest()
    game = seat_all([guest, bob])
    say(guest, game, "Hello")
    rude = say(bob, game, "Nincompoop")
    ok(guest.put(f"/v1/me/blocks/{bob.username}"), 204)
    ok(guest.report(bob, game_id=game["id"]), 201)
    removal = f"/v1/admin/games/{game['id']}/messages/{rude['id']}/remove"
    ok(moderator.post(removal, json={"reason": "Rude"}), 204)
    delete(bench, bob)
    (report,) = reports_for(moderator)
    assert [(m["username"], m["text"]) for m in report["messages"]] == [
        (guest.username, "Hello"),
        (bob.username, "Nincompoop"),
    ]
    assert (report["username"], report["current_username"]) == (bob.username, None)
    problem(close(moderator, report, sanction="warning", message="No"), 409, "account_deleted")
    age_reports(bench, days=89)
    prune(bench.backend, TidyUp())
    assert tables_that_hold(bench, "Nincompoop") == {"reports"}
    age_reports(bench, days=2)
    assert reports_for(moderator) == []
    prune(bench.backend, TidyUp())
    assert tables_that_hold(bench, "Nincompoop") == tables_that_hold(bench, bob.username) == set()


def test_one_who_deletes_first_is_still_shown_by_the_readers_own_copy(bench, moderator, ada, bob):
    game = seat_all([ada, bob])
    rude = say(bob, game, "Nincompoop é")
    delete(bench, bob)
    namesake = bench.member(bob.username)
    assert tables_that_hold(bench, "Nincompoop") == set()
    pointed = {"game_id": game["id"], "message_id": rude["id"]}
    problem(ada.report(bob, **pointed, quote="Something worse"), 404, "not_found")
    problem(bench.guest().report(bob, **pointed, quote=rude["text"]), 404, "not_found")
    ok(ada.report(bob, **pointed, quote=rude["text"]), 201)
    (report,) = reports_for(moderator)
    assert (report["account_id"], texts_in(report)) == (bob.id, ["Nincompoop é"])
    assert reports_for(moderator, username=namesake.username) == []
    age_reports(bench, days=15)
    prune(bench.backend, TidyUp())
    problem(ada.report(bob, **pointed, quote=rude["text"]), 404, "not_found")


def test_a_reporter_puts_in_evidence_only_what_they_could_read(bench, moderator, ada, bob):
    shared, public = seat_all([ada, bob]), seat_all([bob, bench.guest()])
    private = bob.create(ME, ada.invite, OPEN, visibility="private")
    say(bob, shared, "Shared")
    unseen = say(bob, public, "Not for watchers")
    say(bob, private, "Not for those only invited")
    problem(bench.guest().report(bob, game_id=private["id"]), 404, "not_found")
    problem(ada.report(bob, game_id=public["id"], message_id=unseen["id"]), 404, "not_found")
    for about in ({}, {"game_id": public["id"]}, {"game_id": private["id"]}):
        ok(ada.report(bob, **about), 201)
    assert [texts_in(report) for report in reports_for(moderator)] == [["Shared"], [], []]


def test_a_report_names_the_right_person(bench, ada, bob):
    game = seat_all([ada, bob])
    mine = {"game_id": game["id"], "message_id": say(ada, game, "Mine")["id"]}
    assert "username" in problem(ada.report(bob, **mine), 422, "validation_failed")["errors"]
    problem(ada.report(ada), 409, "cannot_report_yourself")
    problem(ada.report(bob, message_id="1"), 422, "validation_failed")
    problem(ada.report(bob, competition_id=Club(bench).id), 422, "validation_failed")
    problem(ada.post("/v1/reports", json={"username": "nobody", "reason": "x"}), 404, "not_found")


def test_chatter_does_not_bury_what_is_reported(moderator, ada, bob):
    game = seat_all([ada, bob])
    rude = say(bob, game, "Rude")
    for number in range(29):
        say(bob, game, f"Filler {number}")
        say(ada, game, f"Answer {number}")
    ok(ada.report(bob, game_id=game["id"], message_id=rude["id"]), 201)
    (report,) = reports_for(moderator)
    assert [m["text"] for m in report["messages"] if m["reported"]] == ["Rude"]
    assert len(report["messages"]) == 16


def test_repeats_join_the_open_report_and_caps_hold(bench, moderator, ada, bob):
    game = seat_all([ada, bob])
    say(bob, game, "One")
    first = ok(ada.report(bob, game_id=game["id"]), 201)
    say(bob, game, "Two")
    again = at_once([lambda: ada.report(bob, "Threats", game_id=game["id"])] * 2)
    assert [ok(reply, 201)["id"] for reply in again] == [first["id"]] * 2
    (report,) = reports_for(moderator)
    assert (report["reason"], texts_in(report)) == ("Rude\nThreats", ["One", "Two"])
    bench.set_limits(max_open_reports=1)
    problem(ada.report(bench.guest()), 409, "too_many_reports")


def test_reports_are_limited_by_account_and_by_address(still_bench):
    bench = still_bench(TRUNKLINE_RATE_LIMITS="on")
    bench.set_limits(reports=1, reports_from_an_address=2)
    ada, bob, reported = bench.guest(), bench.guest(), bench.guest()
    replies = [reporter.report(reported) for reporter in (ada, ada, bob, bench.guest())]
    assert [reply.status_code for reply in replies] == [201, 429, 201, 429]


def test_staff_are_called_once_an_hour_while_reports_wait(bench, moderator, admin, bob):
    for _ in range(3):
        ok(bench.guest().report(bob), 201)
    assert moderator.told() == admin.told() == ["report_made"]
    expire_allowances(bench)
    ok(bench.guest().report(bob), 201)
    for report in reports_for(moderator):
        ok(close(moderator, report, "dismissed"), 204)
    ok(bench.guest().report(bob), 201)
    assert moderator.told() == ["report_made"] * 3


def test_one_step_removes_sanctions_and_closes_and_hides_who_did_it(
    bench, moderator, admin, ada, bob
):
    make_a_child(bench, child := bench.member())
    game = seat_all([ada, bob])
    kind, rude = ({"game_id": game["id"], "id": say(p, game, "Hm")["id"]} for p in (ada, bob))
    ok(ada.report(bob, "Secret reason", game_id=game["id"]), 201)
    ok(child.report(bob), 201)
    report, childs = reports_for(moderator)
    mute = {"sanction": "mute", "seconds": 60, "message": "Be kind", "reason": "Staff only"}
    problem(close(moderator, report, **mute, remove_messages=[kind]), 422, "validation_failed")
    problem(close(moderator, report, "dismissed", **mute), 422, "validation_failed")
    problem(close(moderator, report, remove_messages=[rude]), 422, "validation_failed")
    for _ in range(2):
        once = {"Idempotency-Key": "once"}
        ok(close(moderator, report, headers=once, **mute, remove_messages=[rude]), 204)
    problem(close(admin, report, sanction="suspension", message="Late"), 409, "report_closed")
    ok(close(moderator, childs, "dismissed"), 204)

    assert [m["id"] for m in ada.feed(f"/v1/games/{game['id']}/messages")] == [kind["id"]]
    assert (ada.told()[-1], child.told()) == ("report_upheld", ["report_dismissed"])
    assert bob.told().count("muted") == 1
    assert [r["outcome"] for r in reports_for(moderator, status="closed", limit=1)] == [
        "dismissed",
        "upheld",
    ]
    assert logged(admin, about=bob.username) == [
        *("read_report", "read_report", "remove_message", "mute", "uphold_report", "dismiss_report")
    ]
    bobs = bob.get("/v1/me/export").text + bob.do(game, "messages", json={"text": "Hi"}).text
    assert "Be kind" in bobs
    for secret in (child.id, child.username, moderator.id, moderator.username, report["id"]):
        assert secret not in bobs
    assert "Secret reason" not in bobs
    assert "Staff only" not in bobs
    assert [r["outcome"] for r in ok(ada.get("/v1/me/export"))["reports"]] == ["upheld"]


@pytest.mark.parametrize("role", ["promoted", "made_moderator"])
def test_staff_learn_nothing_of_a_report_about_themselves(bench, admin, moderator, ada, role):
    accused = getattr(bench.member(), role)(bench)
    ok(ada.report(accused), 201)
    assert accused.told() == moderator.told() == reports_for(moderator) == []
    (report,) = reports_for(admin)
    assert ok(accused.get(f"/v1/admin/accounts/{accused.username}"))["open_reports"] == 0
    assert accused.pages("/v1/admin/accounts", show="reported") == []
    problem(close(accused, report, "dismissed"), 404, "not_found")
    ok(close(admin, report, sanction="warning", message="Be kind", reason=ada.username), 204)
    of_own = f"accounts/{accused.username}/sanctions"
    for path in ("reports", "reports?status=closed", "audit-log", of_own):
        said = accused.get(f"/v1/admin/{path}").text
        assert not any(s in said for s in (ada.username, admin.username, report["id"])), path


def test_a_report_about_the_only_admin_goes_to_moderators_or_else_to_the_host(bench, admin, ada):
    ok(admin.patch("/v1/admin/site", json={"contact": "head@example.org"}))
    receipt = ok(ada.report(admin), 201)
    assert (receipt["reaches_staff"], receipt["contact"]) == (False, "head@example.org")
    moderator = bench.member().made_moderator(bench)
    assert ok(bench.guest().report(admin), 201)["reaches_staff"]
    assert moderator.told() == ["report_made"]
    report, _ = reports_for(moderator)
    problem(close(moderator, report, sanction="warning", message="No"), 403, "forbidden")
    ok(close(moderator, report), 204)


def test_a_competitions_wording_is_kept_and_can_be_taken_down(bench, moderator, ada):
    club = Club(bench, "a", name="Fools", description="All fools")
    ok(club.organiser.post(f"{club.path}/announcements", json={"text": "You fools"}), 204)
    ok(ada.report(club.organiser, competition_id=club.id), 201)
    (report,) = reports_for(moderator)
    everything = ["name", "description", "announcements"]
    ok(close(moderator, report, clear=everything, message="No insults"), 204)
    assert tables_that_hold(bench, "ools") == {"reports"}
    assert club.view()["name"] == f"Ladder {club.id[-6:]}"
    assert club.organiser.told() == ["content_removed"]
    kept = reports_for(moderator, status="closed")[0]["competition"]
    assert [kept[part] for part in everything] == ["Fools", "All fools", ["You fools"]]
    staffs = Club(bench, organiser=bench.admin())
    clearing = {"clear": ["name"], "message": "No"}
    reply = moderator.post(f"/v1/admin/competitions/{staffs.id}/clear", json=clearing)
    problem(reply, 403, "forbidden")


def test_a_report_about_a_co_organiser_gives_no_power_over_an_admins_wording(
    bench, admin, moderator, ada
):
    club = Club(bench, organiser=admin)
    ok(admin.put(f"{club.path}/co-organisers/{ada.username}"), 204)
    ok(ada.post(f"{club.path}/announcements", json={"text": "You fools"}), 204)
    ok(moderator.report(ada, competition_id=club.id), 201)
    (report,) = reports_for(moderator)
    problem(close(moderator, report, clear=["name"], message="No"), 403, "forbidden")
    ok(close(moderator, report, clear=["announcements"], message="No insults"), 204)


def test_reports_and_mutes_follow_a_guest_who_signs_in(bench, moderator, ada, bob):
    guest = bench.guest()
    ok(guest.report(ada), 201)
    ok(ada.report(guest), 201)
    ok(moderator.sanction(guest, "mute", seconds=3600), 204)
    token = guest.headers["Authorization"].removeprefix("Bearer ")
    ok(bench.watcher().sign_in(bob.username, guest_token=token), 201)
    bench.settle()
    by_guest, on_guest = reports_for(moderator)
    assert by_guest["reporter_username"] == on_guest["current_username"] == bob.username
    problem(bob.do(seat_all([ada, bob]), "messages", json={"text": "Hi"}), 403, "muted")
