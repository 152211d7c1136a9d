"""No table seats a child with anyone outside their groups."""

import pytest

from tests.support.classroom import Classroom, fault_codes, heard, say, sees
from tests.support.client import BOT, ME, OPEN, PASSWORD, by_seat, ok, problem, seat_all
from tests.support.database.circles import make_group, stored_visibility

pytestmark = pytest.mark.slow


@pytest.fixture
def room(bench):
    return Classroom(bench)


def test_to_a_stranger_a_childs_name_is_nobodys(bench, room):
    stranger = bench.member()

    def answers(name):
        replies = (
            stranger.try_create(ME, {"kind": "invite", "username": name}),
            stranger.get(f"/v1/players/{name}"),
            stranger.put(f"/v1/me/blocks/{name}"),
            stranger.delete(f"/v1/me/blocks/{name}"),
        )
        return [(reply.status_code, reply.json()["detail"]) for reply in replies]

    assert answers(room.kit.username) == answers("nobody at all")


def test_a_child_invites_only_their_groups_and_their_games_are_private(bench, room):
    for outsider in (bench.member().invite, {"kind": "invite", "username": "nobody at all"}):
        assert fault_codes(room.kit.try_create(ME, outsider)) == ["outside_your_groups"]
    for rival in (room.kim.invite, room.helper.invite, BOT):
        game = room.kit.create(ME, rival, visibility="public")
        assert game["visibility"] == stored_visibility(bench, game) == "private"


def test_nobody_invites_a_child_and_a_stranger_to_one_table(bench, room):
    refused = room.helper.try_create(ME, room.kit.invite, bench.member().invite)
    assert fault_codes(refused) == ["among_strangers"]
    make_group(bench, room.teacher, room.kit, cousin := bench.member())
    assert fault_codes(room.kit.try_create(ME, room.kim.invite, cousin.invite))


def test_a_childs_open_table_is_found_and_joined_only_by_their_groups(bench, room):
    table, stranger = room.kit.create(ME, OPEN), bench.member()
    assert sees(room.kim, table)
    for outsider in (stranger, bench.watcher()):
        assert not sees(outsider, table)
        assert outsider.get(table["join_url"]).status_code == 404
    assert {stranger.join(table).status_code, stranger.post(table["join_url"]).status_code} == {404}
    assert ok(room.kim.join(table))["status"] == "running"
    assert not sees(room.helper, table)


def test_a_table_that_a_child_calls_private_needs_its_link(room):
    table = room.kit.create(ME, OPEN, visibility="private")
    assert not sees(room.kim, table)
    ok(room.kim.post(table["join_url"]))


def test_a_childs_lobby_lists_only_what_they_can_join(bench, room):
    stranger = bench.member()
    strangers, mixed = stranger.create(ME, OPEN), room.helper.create(ME, OPEN, stranger.invite)
    running, helpers = stranger.create(ME, BOT), room.helper.create(ME, OPEN, OPEN)
    assert [game["id"] for game in room.kit.pages("/v1/games")] == [helpers["id"]]
    assert not any(sees(room.kit, game) for game in (strangers, mixed, running))
    for table in (strangers, mixed):
        problem(room.kit.join(table), 404, "not_found")
        problem(room.kit.post(table["join_url"]), 403, "forbidden")
    assert ok(room.kit.join(helpers))["visibility"] == "private"
    assert (sees(room.kim, helpers), sees(stranger, helpers)) == (True, False)


def test_a_table_forgets_a_child_who_has_left_it(bench, room):
    table, stranger = room.helper.create(ME, OPEN, OPEN), bench.member()
    ok(room.kit.join(table))
    ok(say(room.kit, table, phrase="hello"), 201)
    ok(room.kit.do(table, "leave"), 204)
    ok(stranger.post(table["join_url"]))
    assert room.kit.username not in str(stranger.events(table))
    assert heard(stranger, table) == []


def test_an_outsider_in_the_class_ladder_gets_no_rematch_with_a_child(bench, room):
    club = room.ladder(outsider := bench.member())
    mixed, classmates = (club.finish(club.set_game("kit", n), "kit", n) for n in (0, "kim"))
    for asker in (outsider, room.kit):
        assert asker.fetch(mixed)["allows_rematch"] is False
        problem(asker.do(mixed, "rematch"), 403, "forbidden")
    assert ok(room.kit.do(classmates, "rematch"))["visibility"] == "private"


def test_only_set_phrases_are_said_at_a_childs_table(room):
    table = room.helper.create(ME, OPEN, OPEN)
    assert table["chat"] == "free"
    ok(say(room.helper, table, text="Before"), 201)
    assert ok(room.kit.join(table))["chat"] == room.helper.fetch(table)["chat"] == "phrases"
    for player in (room.kit, room.helper):
        problem(say(player, table, text="Good luck!"), 409, "phrases_only")
    said = ok(say(room.kit, table, phrase="good_luck"), 201)
    assert {"key": said["phrase"], "text": said["text"]} in room.kit.pages("/v1/phrases")
    assert heard(room.kit, table) == ["Good luck!"]
    assert heard(room.helper, table) == ["Before", "Good luck!"]
    for wrong in ({}, {"phrase": "my address"}, {"phrase": "hello", "text": "My address"}):
        ok(say(room.kit, table, **wrong), 422)


def test_a_guests_games_come_to_a_child_only_if_they_have_no_stranger(bench, room):
    guest, stranger = bench.guest(), bench.member()
    alone, with_a_stranger = guest.create(ME, BOT), seat_all([guest, stranger])
    ok(say(guest, with_a_stranger, text="Hello"), 201)
    token = guest.headers["Authorization"].split()[1]
    ok(bench.watcher().sign_in(room.kit.username, PASSWORD, guest_token=token), 201)
    assert not sees(stranger, alone)
    bench.settle()
    assert [game["id"] for game in room.kit.pages("/v1/games", mine=True)] == [alone["id"]]
    assert stored_visibility(bench, alone) == "private"
    assert by_seat(stranger.fetch(with_a_stranger), "status")[0] == "resigned"
    assert room.kit.username not in str(stranger.events(with_a_stranger))
