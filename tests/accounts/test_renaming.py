from functools import partial

from tests.support.client import PASSWORD, at_once, ok, problem, seat_all
from tests.support.database.looking_up import age_renamings
from tests.support.database.whole import every_row
from trunkline_core.profiles.names import free_former_names
from trunkline_core.transactions.job_kinds import TidyUp


def rename(client, name):
    return client.put("/v1/me/username", json={"username": name})


def sign_up(bench, name):
    return bench.watcher().post("/v1/accounts", json={"username": name, "password": PASSWORD})


def test_a_new_name_shows_everywhere_and_a_repeat_is_harmless(bench):
    ada, bob = bench.member("Adelaide"), bench.guest()
    game = seat_all([bob, ada])
    for _ in range(2):
        assert ok(rename(ada, " Grace "))["username"] == "Grace"
    bench.settle()
    assert bob.fetch(game)["seats"][1]["username"] == "Grace"
    assert "Adelaide" not in str(bob.events(game))
    assert [len(bob.pages("/v1/players", q=q)) for q in ("adel", "gra")] == [0, 1]
    ok(bench.watcher().sign_in("grace"), 201)
    ok(ada.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    assert not any(name in str(every_row(bench)["accounts"]).lower() for name in ("adel", "grace"))


def test_the_old_name_is_kept_from_others_until_its_owner_can_change_again(bench):
    ada, bob = bench.member("Rosa"), bench.member()
    ok(rename(ada, "Grace"))
    age_renamings(bench, days=29)
    free_former_names(bench.backend, TidyUp())
    problem(rename(ada, "Third"), 409, "renamed_recently")
    for name in ("rosa", "R0sa"):
        problem(sign_up(bench, name), 409, "username_taken")
        problem(rename(bob, name), 409, "username_taken")
    age_renamings(bench, days=2)
    free_former_names(bench.backend, TidyUp())
    ok(rename(bob, "Rosa"))
    assert ok(rename(ada, "GRACE"))["username"] == "GRACE"


def test_nobody_slips_into_a_name_as_it_is_given_up(bench):
    for number in range(5):
        owner = bench.member(name := f"Rosa {number}")
        calls = [partial(rename, owner, f"Grace {number}"), partial(sign_up, bench, name)]
        assert [reply.status_code for reply in at_once(calls)] == [200, 409]


def test_a_name_keeps_to_the_rules_of_signing_up(bench):
    admin, ada = bench.admin(), bench.member()
    bench.member("Rosa")
    ok(admin.put("/v1/admin/words", json={"words": ["nincompoop"]}))
    for name in ("Moderator", "Nincompoop", "guest-1", "a<b"):
        problem(rename(ada, name), 422, "validation_failed")
    for name in ("ROSA", "R0sa"):
        problem(rename(ada, name), 409, "username_taken")
    problem(rename(bench.guest(), "Grace"), 409, "guest_account")
    ok(rename(ada, "Grace"))


def test_only_a_signed_in_adult_who_is_not_muted_can_rename(bench):
    admin, kit, muted = bench.admin(), bench.member(), bench.member()
    ok(admin.put(f"/v1/admin/kids/{kit.username}"), 204)
    ok(admin.sanction(muted, "mute", seconds=3600), 204)
    for caller in (kit, muted, bench.tool_of(admin, "play")):
        assert rename(caller, "Grace").status_code == 403


def test_time_does_not_undo_a_moderators_renaming(bench):
    rude = bench.member("Nincompoop")
    ok(bench.admin().sanction(rude, "rename", may_choose_name=False), 204)
    age_renamings(bench, days=400)
    free_former_names(bench.backend, TidyUp())
    problem(rename(rude, "Nincompoop"), 409, "name_is_fixed")
    problem(sign_up(bench, "Nincompoop"), 409, "username_taken")
