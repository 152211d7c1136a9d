"""A guest who signs in to an account brings their games along."""

from functools import partial

import pytest

from tests.support.client import (
    BOT,
    DAY,
    ME,
    OPEN,
    PASSWORD,
    at_once,
    by_seat,
    good_turn,
    next_to_move,
    ok,
    problem,
    seat_all,
)
from trunkline_core.operations.verify_games import fault_in_game

DRAW = [{"type": "draw_cards"}]


def token_of(client):
    return client.headers["Authorization"].removeprefix("Bearer ")


def sign_in(bench, guest, member, password=PASSWORD):
    return bench.watcher().sign_in(member.username, password, guest_token=token_of(guest))


def merge(bench, guest, member):
    ok(sign_in(bench, guest, member), 201)
    bench.settle()


def block(blocker, blocked):
    ok(blocker.put(f"/v1/me/blocks/{blocked.username}"), 204)


def blocked_by(client):
    return {block["account_id"] for block in client.pages("/v1/me/blocks")}


def waiting_for(player, rival):
    game = seat_all([player, rival], title="first-journey")
    mover, now = next_to_move([player, rival], game)
    if mover is rival:
        ok(rival.move(now, DRAW))
    return player.fetch(game)


def test_a_running_game_goes_on_at_once_with_its_hand_clock_chat_and_news(bench):
    guest, ada, bob = bench.guest(), bench.member(), bench.member()
    before = waiting_for(guest, bob)
    for speaker in (guest, bob):
        ok(speaker.do(before, "messages", json={"text": "Hello"}), 201)

    ok(sign_in(bench, guest, ada), 201)

    game = ada.fetch(before)
    assert (game["state"], game["version"]) == (before["state"], before["version"])
    assert by_seat(game, "deadline") == by_seat(before, "deadline")
    assert by_seat(bob.fetch(game), "username") == [ada.username, bob.username]
    moved = bob.events(game)[-1]
    assert (moved["type"], moved["data"]) == ("seat_moved", {"account_id": ada.id})
    assert [seat["username"] for seat in moved["afterwards"]["seats"]] == [ada.username]
    assert ada.told() == ["message_sent", "your_turn"]
    assert guest.get("/v1/me").status_code == 401
    ok(ada.move(game, DRAW))
    bench.wait(120)
    said = bob.feed(f"/v1/games/{game['id']}/messages")
    assert [message["username"] for message in said] == [ada.username, bob.username]
    assert by_seat(bob.fetch(game), "status") == ["playing", "playing"]
    assert fault_in_game(bench.backend, game["id"]) is None


def test_tables_invitations_plans_and_finished_games_come_too(bench):
    guest, ada, bob = bench.guest(), bench.member(), bench.member()
    hosted, invitation = guest.create(ME, OPEN), bob.create(ME, guest.invite)
    finished = guest.resign(seat_all([guest, bob]))
    planned = waiting_for(bob, guest)
    route = ok(guest.get(planned["map_url"]))["routes"][0]["id"]
    plan = ok(guest.plan(planned, [{"type": "claim_route", "route": route}]))

    merge(bench, guest, ada)

    assert ok(ada.get(f"/v1/games/{planned['id']}/plan")) == plan
    assert "invited" in ada.told()
    assert ok(ada.join(invitation))["status"] == "running"
    assert ok(ada.do(hosted, "cancel"))["cancel_reason"] == "called_off"
    kept = ada.fetch(finished)
    assert (kept["you"], kept["updated_at"]) == (0, finished["updated_at"])
    record = ok(ada.get(f"/v1/games/{finished['id']}/record"))
    assert record["seats"][0]["username"] == ada.username
    assert fault_in_game(bench.backend, finished["id"]) is None


def test_the_news_of_games_that_are_over_is_not_told_again(bench):
    guest, ada, bob = bench.guest(), bench.member(), bench.member()
    bob.resign(seat_all([guest, bob]))
    assert "game_finished" in guest.told()
    merge(bench, guest, ada)
    assert ada.told() == []


def test_nobody_comes_to_hold_two_seats_in_one_game(bench):
    guest, ada = bench.guest(), bench.member()
    running, table = seat_all([guest, ada]), seat_all([ada, guest], OPEN)
    finished = ada.resign(seat_all([guest, ada]))

    merge(bench, guest, ada)

    assert by_seat(ada.fetch(running), "status") == ["resigned", "playing"]
    assert by_seat(ada.fetch(table), "status") == ["playing", "open", "open"]
    assert by_seat(ada.fetch(finished), "username") == [guest.username, ada.username]
    assert fault_in_game(bench.backend, running["id"]) is None


def test_a_worker_finishes_what_a_request_left_and_a_repeat_does_no_harm(bench):
    bench.set_limits(games_moved_while_signing_in=0)
    guest, ada, bob = bench.guest(), bench.member(), bench.member()
    game, key = waiting_for(guest, bob), {"Idempotency-Key": "unanswered"}
    ok(guest.move(game, DRAW, headers=key))
    for _ in range(2):
        ok(sign_in(bench, guest, ada), 201)
    assert ada.pages("/v1/games", mine=True) == []

    bench.wait(120)

    assert ada.move(game, DRAW, headers=key).headers["Idempotency-Replayed"] == "true"
    assert [event["type"] for event in ada.events(game)].count("seat_moved") == 1


@pytest.mark.slow
def test_two_accounts_that_race_for_a_guest_do_not_share_it(bench):
    guest, members = bench.guest(), [bench.member(), bench.member()]
    games = [guest.create(ME, OPEN) for _ in range(3)]
    replies = at_once([partial(sign_in, bench, guest, member) for member in members])
    bench.settle()
    assert [reply.status_code for reply in replies] == [201, 201]
    held = sorted(len(member.pages("/v1/games", mine=True)) for member in members)
    assert held == [0, len(games)]


def test_an_account_that_is_deleted_meanwhile_strands_no_rival(bench):
    bench.set_limits(games_moved_while_signing_in=0)
    guest, ada, bob = bench.guest(), bench.member(), bench.member()
    game = seat_all([guest, bob])
    ok(sign_in(bench, guest, ada), 201)
    ok(ada.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    bench.settle()
    assert by_seat(bob.fetch(game), "status") == ["resigned", "playing"]


def test_the_accounts_vacation_takes_the_place_of_the_guests(bench):
    guest, ada, bob = bench.guest(), bench.member(), bench.member()
    game = waiting_for(guest, bob)
    ok(guest.put("/v1/me/vacation", json={"seconds": 5 * DAY}))
    bench.settle()
    ok(guest.move(game, good_turn(game)))
    assert bob.fetch(game)["seats"][0]["away_until"]
    merge(bench, guest, ada)
    assert bob.fetch(game)["seats"][0]["away_until"] is None


def test_only_the_password_and_the_guests_own_token_together_move_anything(bench):
    guest, ada, bob = bench.guest(), bench.member(), bench.member()
    tool = bench.tool_of(guest, "play")
    games = [player.create(ME, BOT) for player in (guest, bob)]
    problem(sign_in(bench, guest, ada, "not the password"), 401, "unauthenticated")
    for other in (bob, tool):
        assert (
            "guest_token" in problem(sign_in(bench, other, ada), 422, "validation_failed")["errors"]
        )
    assert [guest.fetch(games[0])["you"], bob.fetch(games[1])["you"]] == [0, 0]
    assert ada.pages("/v1/games", mine=True) == []

    merge(bench, guest, ada)
    assert tool.get("/v1/me").status_code == 401


def test_a_suspension_of_either_keeps_the_games_where_they_are(bench):
    admin, guest, ada = bench.member().promoted(bench), bench.guest(), bench.member()
    game = guest.create(ME, BOT)
    for who, refusal in ((guest, (409, "guest_suspended")), (ada, (403, "suspended"))):
        path = f"/v1/admin/suspensions/{who.username}"
        ok(admin.put(path, json={"reason": "Abuse"}), 204)
        problem(sign_in(bench, guest, ada), *refusal)
        ok(admin.delete(path), 204)
    assert guest.fetch(game)["you"] == 0


def test_blocks_follow_the_guest_and_hold_at_open_tables(bench):
    guest, ada = bench.guest(), bench.member()
    wary, pest, annoyed = (bench.member() for _ in range(3))
    block(wary, ada)
    block(ada, pest)
    joined, inviting = seat_all([wary, guest], OPEN), guest.create(ME, wary.invite)
    pestering = pest.create(ME, guest.invite)
    for pair in ((annoyed, guest), (guest, annoyed), (guest, ada), (ada, guest)):
        block(*pair)

    merge(bench, guest, ada)

    assert (blocked_by(annoyed), blocked_by(ada)) == ({ada.id}, {pest.id, annoyed.id})
    assert by_seat(wary.fetch(joined), "status") == ["playing", "open", "open"]
    assert wary.fetch(inviting)["cancel_reason"] == "called_off"
    assert pest.fetch(pestering)["cancel_reason"] == "declined"


def test_guests_cannot_take_an_account_past_its_caps(still_bench):
    bench = still_bench(TRUNKLINE_RATE_LIMITS="on")
    bench.set_limits(max_games=2, max_blocks=1, games_moved_while_signing_in=0)
    ada, first, second, third = bench.member(), bench.guest(), bench.guest(), bench.guest()
    games = [player.create(ME, BOT) for player in (ada, first, second)]
    ok(sign_in(bench, first, ada), 201)
    problem(sign_in(bench, second, ada), 409, "too_many_games")
    assert second.fetch(games[2])["you"] == 0

    block(ada, second)
    block(third, bench.member())
    problem(sign_in(bench, third, ada), 409, "too_many_blocks")
    assert len(blocked_by(third)) == 1
