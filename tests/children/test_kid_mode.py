"""Setting and lifting kid mode, and what a child can do with their account and in competitions."""

import pytest

from tests.support.classroom import Classroom, bring_in, fault_codes, heard, say, sees, try_invite
from tests.support.client import BOT, HOUR, ME, OPEN, PASSWORD, by_seat, ok, problem, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.circles import drop_from_groups, put_in_care, stored_visibility
from tests.support.stack import trunkline
from trunkline_core.personal_data.sheltering import shelter_strays
from trunkline_core.transactions.job_kinds import TidyUp

pytestmark = pytest.mark.slow


@pytest.fixture
def room(bench):
    return Classroom(bench)


def test_the_host_sets_and_lifts_it_and_each_change_is_logged_once(bench):
    admin, child = bench.admin(), bench.member()
    path = f"/v1/admin/kids/{child.username}"
    for method, is_kid in (("PUT", True), ("PUT", True), ("DELETE", False)):
        ok(admin.request(method, path), 204)
        assert child.me()["kid"] is is_kid
    logged = [entry["action"] for entry in admin.pages("/v1/admin/audit-log")]
    assert logged == ["lift_kid_mode", "set_kid_mode"]


@pytest.mark.drill
def test_the_command_sets_and_lifts_it(stack):
    child = stack.member()
    for verb, is_kid in (("set", True), ("lift", False)):
        trunkline(
            "admin", f"{verb}-kid-mode", child.username, **stack.server_urls()
        ).check_returncode()
        assert child.me()["kid"] is is_kid


def test_nobody_who_could_shed_it_is_put_in_it(bench, room):
    moderator = bench.member().made_moderator(bench)
    for account in (bench.guest(), room.admin, moderator, room.teacher):
        problem(room.admin.put(f"/v1/admin/kids/{account.username}"), 409, "cannot_be_a_child")
    problem(room.admin.put(f"/v1/admin/admins/{room.kit.username}"), 409, "is_a_child")


def test_a_child_deletes_their_account_only_if_nobody_looks_after_it(bench, room):
    put_in_care(bench, room.kit, room.id)
    assert ok(room.kit.get("/v1/me/privacy"))["guardian_group_name"] == "Class 4"
    problem(room.kit.post("/v1/me/delete", json={"password": PASSWORD}), 403, "forbidden")
    ok(room.kim.post("/v1/me/delete", json={"password": PASSWORD}), 204)


def test_a_childs_webhooks_go_and_a_watchers_token_is_no_way_round(open_bench, receiver):
    room = Classroom(open_bench)
    ok(room.helper.register(receiver.url), 201)
    scoreboard = open_bench.tool_of(room.helper, "public")
    room.make_child(room.helper)
    assert room.helper.channels() == []
    problem(scoreboard.get("/v1/ladders"), 403, "forbidden")
    problem(scoreboard.get(f"{Club(open_bench).path}/feed"), 404, "not_found")


def test_profiles_are_seen_only_within_a_childs_groups(bench, room):
    stranger, moderator = bench.member(), bench.member().made_moderator(bench)

    def finds(viewer, player):
        return viewer.get(f"/v1/players/{player.username}").is_success

    assert all(finds(v, room.kit) for v in (room.kit, room.kim, room.helper, moderator))
    assert not any(finds(viewer, room.kit) for viewer in (stranger, bench.watcher()))
    assert (finds(room.kit, room.helper), finds(room.kit, stranger)) == (True, False)


def test_earlier_games_are_private_at_once_and_those_with_strangers_are_left(bench, room):
    child, stranger, onlooker = room.helper, bench.member(), bench.member()
    alone, mixed = child.create(ME, BOT), seat_all([child, stranger])
    classmates, waiting = seat_all([child, room.teacher]), stranger.create(ME, OPEN, OPEN)
    ok(child.join(waiting))
    ok(say(stranger, mixed, text="Where do you live?"), 201)
    room.make_child(child)
    assert not any(sees(onlooker, game) for game in (alone, mixed, classmates, waiting))
    assert heard(child, mixed) == []
    problem(say(stranger, mixed, phrase="hello"), 409, "chat_off")
    bench.settle()
    assert {stored_visibility(bench, game) for game in (alone, mixed, classmates)} == {"private"}
    assert by_seat(child.fetch(mixed), "status") == ["resigned", "playing"]
    assert by_seat(child.fetch(classmates), "status") == ["playing", "playing"]
    assert by_seat(onlooker.fetch(waiting), "status") == ["playing", "open", "open"]
    assert child.username not in str(onlooker.events(waiting))
    ok(room.admin.delete(f"/v1/admin/kids/{child.username}"), 204)
    assert not sees(onlooker, alone)


def test_a_child_leaves_public_competitions_and_a_stand_in_keeps_their_results(bench, room):
    club = Club(bench, "ab", paused=True, seasons={"length_seconds": HOUR, "min_games": 0})
    child = club["a"]
    club.finish(club.set_game("a", "b"), *"ab")
    bench.settle()
    ok(club.organiser.post(f"{club.path}/seasons/1/close"), 204)
    cup = Cup(bench, "x", swiss(2, 2))
    ok(child.post(f"{cup.path}/join"))
    cup.start()
    room.make_child(child)
    bench.settle()
    assert club.order() == "b"
    stand_in = f"Young player ({child.id[-6:]})"
    assert cup.statuses()[stand_in] == "left"
    for lines in (club.results(), club.organiser.pages(f"{club.path}/seasons/1/standings")):
        assert stand_in in str(lines)
    ok(club.organiser.get(f"{club.path}/members/{child.username}/ratings"), 404)
    assert cup.try_correct(cup.rounds()[0]["tables"][0], stand_in, "x").status_code == 204
    club.check_audit()
    cup.check_audit()


def test_what_a_child_organised_passes_to_a_member(bench, room):
    club = Club(bench, "a")
    room.make_child(club.organiser)
    assert club.organiser.username not in str(club.view("a"))
    bench.settle()
    assert club.view("a")["organiser_id"] == club["a"].id


def test_a_child_enters_only_a_private_competition_of_their_leaders_or_an_admins(bench, room):
    public = Club(bench, organiser=room.teacher)
    problem(room.kit.post(f"{public.path}/join"), 404, "not_found")
    for unfit in (public, Club(bench, organiser=room.helper, private=True)):
        assert fault_codes(try_invite(unfit, room.kit)) == ["kid_mode"]
    strangers = Club(bench, private=True)
    ok(strangers.organiser.put(f"{strangers.path}/co-organisers/{room.teacher.username}"), 204)
    assert fault_codes(try_invite(strangers, room.kit)) == ["no_such_account"]
    assert fault_codes(try_invite(strangers, room.kit, by=room.teacher)) == ["kid_mode"]
    fit = [Club(bench, organiser=one, private=True) for one in (room.teacher, room.admin)]
    for club in fit:
        bring_in(club, room.kit)
    assert [found["id"] for found in room.kit.pages("/v1/ladders")] == [club.id for club in fit]


def test_a_class_ladder_passes_neither_to_a_child_nor_to_one_who_leads_none(bench, room):
    club = room.ladder(room.helper)

    def hand_to(heir):
        return room.teacher.post(f"{club.path}/organiser", json={"username": heir.username})

    problem(hand_to(room.kit), 409, "is_a_child")
    problem(room.teacher.put(f"{club.path}/co-organisers/{room.kit.username}"), 409, "is_a_child")
    problem(hand_to(room.helper), 409, "children_take_part")
    bring_in(club, room.admin)
    ok(room.teacher.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    bench.settle()
    assert club.view("kit")["organiser_id"] == room.admin.id


def test_a_child_who_leaves_the_group_is_taken_from_its_ladder_and_tables(bench, room):
    club, game = room.ladder(), seat_all([room.kit, room.helper])
    bench.settle()
    drop_from_groups(bench, room.kit)
    assert room.kit.get(club.path).status_code == 404
    shelter_strays(bench.backend, TidyUp())
    bench.settle()
    assert club.order() == "kim"
    assert by_seat(room.kit.fetch(game), "status")[0] == "resigned"


def test_a_child_is_told_of_a_ruling_but_not_in_the_organisers_words(bench, room):
    club = room.ladder(room.helper, description="Words")
    game = club.finish(club.set_game("kit", 0), "kit", 0)
    bench.settle()
    ok(club.annul(game, "Words"))
    ok(room.teacher.post(f"{club.path}/announcements", json={"text": "Words"}), 204)
    assert room.helper.fetch(game)["annulled_reason"] == club.view(0)["description"] == "Words"
    for child in (room.kit, room.kim):
        assert child.fetch(game)["annulled_reason"] == "The organiser has decided this"
    assert ("announced" in room.helper.told(), "announced" in room.kit.told()) == (True, False)
    assert "result_annulled" in room.kit.told()
