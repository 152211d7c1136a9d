"""What a report or a sanction does where a child or a private competition is concerned."""

import pytest

from tests.support.classroom import Classroom, heard, say
from tests.support.client import ME, OPEN, PASSWORD, ok, problem, seat_all
from tests.support.moderating import reports_for, texts_in

pytestmark = pytest.mark.slow


@pytest.fixture
def room(bench):
    return Classroom(bench)


def test_whoever_may_watch_a_game_can_report_its_players_and_nobody_else_can(bench, room):
    club = room.ladder(ada := bench.member(), bob := bench.member())
    game = club.set_game(0, 1)
    said = ok(say(ada, game, text="You are a fool"), 201)
    ok(room.teacher.report(ada, game_id=game["id"], message_id=said["id"]), 201)
    ok(room.kit.report(ada, game_id=game["id"]), 201)
    assert [texts_in(report) for report in reports_for(room.admin)] == [["You are a fool"], []]
    problem(bench.member().report(ada, game_id=game["id"]), 404, "not_found")
    problem(room.kit.report(ada, game_id=seat_all([ada, bob])["id"]), 404, "not_found")


def shown_to_a_stranger(bench, table):
    bench.settle()
    ok((stranger := bench.member()).post(table["join_url"]))
    return str(stranger.events(table)), heard(stranger, table)


def test_a_table_forgets_a_child_who_is_suspended(bench, room):
    ok(room.kit.join(table := room.helper.create(ME, OPEN, OPEN)))
    ok(say(room.kit, table, phrase="hello"), 201)
    ok(room.admin.sanction(room.kit, "suspension"), 204)
    events, chat = shown_to_a_stranger(bench, table)
    assert (room.kit.username in events, chat) == (False, [])


def test_a_childs_new_name_is_not_told_to_a_table_that_has_forgotten_them(bench, room):
    ok(room.kit.join(table := room.helper.create(ME, OPEN, OPEN)))
    ok(room.kit.do(table, "leave"), 204)
    own = seat_all([room.kit, room.kim])
    ok(room.admin.sanction(room.kit, "rename"), 204)
    events, _ = shown_to_a_stranger(bench, table)
    assert room.kit.me()["username"] not in events
    assert room.kit.me()["username"] in str(room.kim.events(own))


def test_what_a_guest_said_at_a_table_that_they_left_is_not_put_in_a_childs_name(bench, room):
    ok((guest := bench.guest()).join(table := room.helper.create(ME, OPEN, OPEN)))
    ok(say(guest, table, text="I live at number 9"), 201)
    ok(guest.do(table, "leave"), 204)
    token = guest.headers["Authorization"].split()[1]
    ok(bench.watcher().sign_in(room.kit.username, PASSWORD, guest_token=token), 201)
    assert shown_to_a_stranger(bench, table)[1] == []


def test_a_renamed_child_cannot_write_a_name_for_others_to_read(room):
    def choose():
        return room.kit.put("/v1/me/username", json={"username": "Kit of 9 Mill Lane"})

    ok(room.admin.sanction(room.kit, "rename"), 204)
    problem(choose(), 403, "forbidden")
    ok(room.admin.delete(f"/v1/admin/kids/{room.kit.me()['username']}"), 204)
    ok(choose())
