import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice, takewhile
from pathlib import Path

import gevent
import psutil
import pytest
import redis

from tests.support.client import (
    BOT,
    ME,
    OPEN,
    by_seat,
    good_turn,
    in_phase,
    next_to_move,
    ok,
    play,
    problem,
    seat_all,
)
from tests.support.database.accounts import age_stream_tickets
from tests.support.waiting import wait_for
from trunkline_core.streams import subscriptions

EXAMPLE = Path(__file__).parents[2] / "examples" / "in_step.py"


def stream_of(game):
    return f"/v1/games/{game['id']}/stream"


def ticket_of(player):
    return {"ticket": ok(player.post("/v1/stream-tickets"), 201)["ticket"]}


def watches_in(bench):
    return bench.app.extensions["trunkline.subscriptions"]._by_topic


@pytest.mark.slow
def test_a_stream_that_is_dropped_and_resumed_after_the_end_misses_and_repeats_nothing(ada):
    game = ada.create(ME, BOT, options={"max_rounds": 1})
    with ada.listen(stream_of(game)) as events:
        game = play([ada], game, until=in_phase("building"))
        heard = list(islice(events, game["last_event_seq"] - 1))
    game = play([ada], game)
    resumed = {"headers": {"Last-Event-ID": str(heard[-1]["seq"])}, "params": {"after": 1}}
    with ada.listen(stream_of(game), **resumed) as events:
        heard += islice(events, game["last_event_seq"] - len(heard))
    assert heard == ada.events(game)
    assert heard[-1]["type"] == "game_finished"


@pytest.mark.slow
def test_a_watcher_hears_a_whole_game_while_it_is_played(ada, watcher):
    game = ada.create(ME, BOT, BOT, title="first-journey")
    with watcher.listen(stream_of(game)) as events, ThreadPoolExecutor() as threads:
        playing = threads.submit(play, [ada], game)
        heard = list(takewhile(lambda event: event["type"] != "game_finished", events))
    assert heard == watcher.events(playing.result())[:-1]


def test_the_notice_of_a_turn_that_comes_just_after_the_player_has_gone_is_there_on_return(
    ada, bob
):
    mover, game = next_to_move([ada, bob], seat_all([ada, bob]))
    waiter = bob if mover is ada else ada
    with waiter.listen("/v1/me/stream"):
        pass
    ok(mover.move(game, good_turn(game)))
    with waiter.listen("/v1/me/stream") as notifications:
        assert next(notifications)["type"] == "your_turn"
        mover.resign(game)
        assert [n["type"] for n in islice(notifications, 2)] == ["resigned", "game_finished"]


@pytest.mark.slow
def test_idle_streams_hold_no_database_connection_and_share_a_subscription(stack, ada):
    game = ada.create(ME, OPEN)
    with ExitStack() as held:
        streams = [held.enter_context(ada.listen(stream_of(game))) for _ in range(60)]
        ok(ada.do(game, "cancel"))  # With 10 connections a process, held ones would starve this.
        for events in streams:
            assert [event["seq"] for event in islice(events, 2)] == [1, 2]
        broker = redis.Redis.from_url(stack.server_urls()["TRUNKLINE_REDIS_URL"])
        subscribers = wait_for(lambda: [c for c in broker.client_list("pubsub") if c["db"] == "0"])
        assert len(subscribers) <= len(psutil.Process(stack.pids()["api"]).children())


def test_redis_alone_wakes_those_who_wait_on_a_game_or_an_inbox(bench, monkeypatch):
    monkeypatch.setattr(subscriptions.Subscriptions, "_poll", lambda _: None)
    ada, bob = bench.guest(), bench.guest()
    game = ada.create(ME, OPEN)
    before = len(bench.redis.client_list("pubsub"))
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(ada.get, f"/v1/games/{game['id']}/events?after=1&wait=55")
        inbox = threads.submit(bob.get, "/v1/me/notifications?wait=55")
        wait_for(lambda: len(watches_in(bench)) == 2)
        wait_for(lambda: len(bench.redis.client_list("pubsub")) > before)
        ok(bob.join(game))
        assert ok(waiting.result())["items"][0]["type"] == "seat_taken"
        ada.resign(game)
        assert (
            ok(inbox.result())["items"] == bob.inbox()[: len(inbox.result().json()["items"])] != []
        )
    assert watches_in(bench) == {}


@pytest.mark.slow
def test_a_long_poll_with_nothing_to_tell_ends_empty(ada):
    assert ok(ada.get("/v1/me/notifications?wait=1")) == {"items": [], "next": "0"}
    problem(ada.get("/v1/me/notifications?wait=56"), 422, "validation_failed")


def test_a_ticket_opens_its_owners_streams_for_a_minute_and_nothing_else(stack, ada, watcher):
    game, ticket = ada.create(ME, BOT, visibility="private"), ticket_of(ada)
    problem(watcher.get(stream_of(game)), 404, "not_found")
    with watcher.listen(stream_of(game), params=ticket) as events:
        assert list(islice(events, 5)) == ada.events(game)[:5]
    problem(watcher.get("/v1/me", params=ticket), 401, "unauthenticated")
    problem(
        watcher.get("/v1/me", headers={"Authorization": f"Bearer {ticket['ticket']}"}),
        401,
        "unauthenticated",
    )
    problem(watcher.get(f"{stream_of(game)}?ticket="), 401, "unauthenticated")
    token = ada.headers["Authorization"].removeprefix("Bearer ")
    problem(watcher.get("/v1/me/stream", params={"ticket": token}), 401, "unauthenticated")
    age_stream_tickets(stack, minutes=1)
    problem(watcher.get("/v1/me/stream", params=ticket), 401, "unauthenticated")


@pytest.mark.slow
def test_signing_out_ends_the_tokens_streams_and_tickets(ada, watcher):
    ticket = ticket_of(ada)
    with (
        ada.listen("/v1/me/stream") as direct,
        watcher.listen("/v1/me/stream", params=ticket) as by_ticket,
    ):
        ok(ada.delete("/v1/tokens/current"), 204)
        assert list(direct) == list(by_ticket) == []
    problem(watcher.get("/v1/me/stream", params=ticket), 401, "unauthenticated")


def test_leaving_a_private_table_ends_its_stream(ada, bob):
    game = ada.create(ME, bob.invite, OPEN, visibility="private")
    with bob.listen(f"{stream_of(game)}?after=2") as events:
        ok(bob.do(game, "decline"), 204)
        assert list(events) == []


def test_a_bad_last_event_id_is_refused(ada):
    for typed in ("abc", "-1", "9" * 10):
        problem(
            ada.get("/v1/me/stream", headers={"Last-Event-ID": typed}), 422, "validation_failed"
        )


@pytest.mark.slow
def test_a_quiet_stream_has_heartbeats_and_a_reader_that_stalls_is_dropped(bench):
    bench.set_limits(stream_heartbeat_seconds=0.01, slowest_write_seconds=0.01)
    with bench.guest().stream("GET", "/v1/me/stream") as reply:
        assert reply.headers["X-Accel-Buffering"] == "no"
        chunks = reply.iter_raw()
        assert list(islice(chunks, 3))[1:] == [b": heartbeat\n\n"] * 2
        with pytest.raises(BrokenPipeError):
            gevent.sleep(60)  # As the server's write would block.
    assert watches_in(bench) == {}


@pytest.mark.parametrize("holder", ["account", "address"])
def test_past_the_limit_the_oldest_stream_makes_room(new_bench, holder):
    ada = (bench := new_bench()).guest()
    bench.set_limits(**{f"max_streams_an_{holder}": 1})
    game, reader = ada.create(ME, OPEN), ada if holder == "account" else bench.watcher()
    with reader.listen(stream_of(game)) as older, reader.listen(stream_of(game)) as newer:
        assert next(older) == next(newer)
        ok(ada.do(game, "cancel"))
        assert (list(older), next(newer)["type"]) == ([], "game_cancelled")


@pytest.mark.slow
def test_a_long_poll_ends_though_it_is_woken_for_nothing_again_and_again(bench):
    ada = bench.guest()
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(ada.get, "/v1/me/notifications?wait=1")
        wait_for(lambda: bench.backend.broker.announce_soon([ada.id]) or waiting.done())
    assert ok(waiting.result())["items"] == []


@pytest.mark.slow
def test_streams_that_are_woken_together_each_get_their_own_view(ada, bob, watcher):
    game = ada.create(ME, OPEN)
    readers = [ada, bob, watcher] * 4
    with ExitStack() as held:
        streams = [held.enter_context(reader.listen(stream_of(game))) for reader in readers]
        firsts = list(map(next, streams))
        game = ok(bob.join(game))
        for reader, first, events in zip(readers, firsts, streams, strict=True):
            assert [first, *islice(events, game["last_event_seq"] - 1)] == reader.events(game)


@pytest.mark.slow
def test_the_overview_tells_what_has_changed_and_where_to_move(bench):
    ada, bob = bench.guest(), bench.guest()
    invited, over, left = (
        bob.create(ME, ada.invite),
        seat_all([ada, bob]),
        seat_all([ada, bob], BOT),
    )
    for game in (over, left):
        ada.resign(game)
    mine = ada.create(BOT, ME, seed="the bot is first")
    before = ada.get("/v1/me/overview")
    assert (
        ada.get("/v1/me/overview", headers={"If-None-Match": before.headers["ETag"]}).status_code
        == 304
    )
    bench.settle()
    mine, overview = ada.fetch(mine), ok(ada.get("/v1/me/overview"))
    fields = ("status", "last_event_seq", "your_status", "your_turn", "your_deadline")
    assert [[game[field] for field in fields] for game in overview["games"]] == [
        ["running", mine["last_event_seq"], "playing", True, by_seat(mine, "deadline")[1]],
        ["open", invited["last_event_seq"], "invited", False, None],
    ]
    assert overview["last_notification_id"] == ada.inbox()[-1]["id"]
    assert overview["unread_notifications"] == len(ada.inbox())


@pytest.mark.slow
def test_the_example_follows_a_game_to_its_result(stack, ada):
    game = ada.create(ME, BOT, options={"max_rounds": 1})
    command = [sys.executable, EXAMPLE, stack.url, game["id"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as following:
        play([ada], game)
        assert (
            following.communicate(timeout=60)[0].splitlines()[-1].startswith('finished {"reason"')
        )


def test_a_personal_tokens_streams_never_push_out_its_owners(new_bench):
    ada = (bench := new_bench()).guest()
    bench.set_limits(max_streams_an_account=1)
    game, tool = ada.create(ME, OPEN), bench.tool_of(ada, "read")
    with ada.listen(stream_of(game)) as owners, tool.listen(stream_of(game)) as tools:
        assert next(owners) == next(tools)
        ok(ada.do(game, "cancel"))
        assert next(owners) == next(tools)
