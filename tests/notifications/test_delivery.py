import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.support.client import (
    BOT,
    DAY,
    ME,
    clock,
    good_turn,
    next_to_move,
    ok,
    play,
    problem,
    seat_all,
)
from tests.support.database.accounts import drop_token
from tests.support.database.channels import (
    age_old_secrets,
    mark_channels_prompt,
    only_channel,
    seconds_to_the_next_try,
    set_failures,
    waits_after_deliveries,
)
from tests.support.database.first_release import forget_policies
from tests.support.database.locks import inboxes_locked, waiting_for_locks
from tests.support.stack import move_play_time
from tests.support.waiting import wait_for
from trunkline_core.accounts.tokens.bearers import authenticate
from trunkline_core.base.refusals import Unauthenticated
from trunkline_core.jobs.runner import run_job
from trunkline_core.jobs.sweeper import ring_alarms
from trunkline_core.notifications.channels.update import rotate_secret
from trunkline_core.notifications.delivery.log import DELIVERIES_KEPT
from trunkline_core.notifications.delivery.retries_and_failures import MAX_FAILURES
from trunkline_core.notifications.senders.courier import Courier
from trunkline_core.transactions.job_kinds import CheckClocks
from trunkline_worker.tasks import perform


@pytest.fixture
def bench(open_bench):
    return open_bench


@pytest.fixture
def ada(bench):
    return bench.guest()


@pytest.fixture
def bob(bench):
    return bench.guest()


@pytest.fixture
def channel(bench, bob, receiver):
    made = ok(bob.register(receiver.url), 201)
    bench.settle()
    return made


def sent(receiver, field="id"):
    return [request.data[field] for request in receiver.received]


@pytest.mark.slow
@pytest.mark.usefixtures("channel")
def test_no_call_to_act_is_sent_once_it_has_been_answered(bench, ada, bob, receiver):
    ok(bob.join(game := ada.create(ME, bob.invite, clock=clock(DAY), seed="answered")))
    while bob.told().count("your_turn") < 3:
        mover, game = next_to_move([ada, bob], game)
        ok(mover.move(game, good_turn(game)))
    bench.settle()
    assert [request.data for request in receiver.received] == bob.inbox()[-1:]

    receiver.status = 503
    move_play_time(bench, DAY - 60)
    ring_alarms(bench.backend)
    bench.run_jobs()
    bench.run_jobs()
    assert sent(receiver, "type")[-1] == "deadline_near"
    receiver.status, receiver.received = 204, []
    ok(bob.move(game := bob.fetch(game), good_turn(game)))
    bench.settle()
    assert receiver.received == []


@pytest.mark.slow
def test_a_channel_gets_only_the_types_that_it_asks_for(bench, ada, bob, receiver, channel):
    ok(bob.adjust(channel, types=["game_finished"]))
    assert ok(bob.register(receiver.url), 201)["types"] == ["game_finished"]
    ada.create(ME, bob.invite)
    ada.resign(seat_all([ada, bob]))
    bench.settle()
    assert ok(bob.adjust(channel, types=None))["types"] is None
    latest = ada.create(ME, bob.invite)
    bench.settle()
    assert (sent(receiver, "type"), sent(receiver, "game_id")[1]) == (
        ["game_finished", "invited"],
        latest["id"],
    )
    refusal = problem(bob.adjust(channel, types=["invited", "my_turn"]), 422, "validation_failed")
    assert "your_turn" in refusal["errors"]["types.1"][0]


@pytest.mark.slow
def test_a_dead_endpoint_backs_off_for_a_day_and_resumes_where_it_stopped(
    bench, ada, bob, receiver, channel
):
    ada.create(ME, bob.invite)
    receiver.status, waits = 503, []
    for _ in range(MAX_FAILURES - 1):
        bench.run_jobs()
        waits.append(seconds_to_the_next_try(bench))
        bench.pass_time(3600)
    assert all(wait >= min(2**tries, 3600) for tries, wait in enumerate(waits))
    assert sum(waits) // DAY == 1
    bench.run_jobs()
    assert bob.channels()[0]["active"] is False
    ada.create(ME, bob.invite)
    assert bench.job_keys() == []

    receiver.status, receiver.received = 204, []
    assert ok(bob.register(receiver.url), 201)["id"] == channel["id"]
    bench.run_jobs()
    assert sent(receiver) == ["1", "2"]
    assert only_channel(bench).is_prompt


@pytest.mark.usefixtures("channel")
@pytest.mark.parametrize(
    ("header", "minutes"),
    [("630", 10), ("in an hour and a half", 90), ("99999999", 1440), ("soon", 0), ("nan", 0)],
)
def test_retry_after_is_respected_though_more_news_comes(
    bench, ada, bob, receiver, header, minutes
):
    if header.startswith("in "):
        header = formatdate(time.time() + 90 * 60 + 45, usegmt=True)
    receiver.status, receiver.headers = 429, {"Retry-After": header}
    ada.create(ME, bob.invite)
    bench.run_jobs()
    ada.create(ME, bob.invite)
    ok(bob.register(receiver.url), 201)
    assert seconds_to_the_next_try(bench) // 60 == minutes


@pytest.mark.usefixtures("channel")
def test_a_webhook_that_answers_410_is_switched_off_at_once(bench, ada, bob, receiver):
    receiver.status = 410
    ada.create(ME, bob.invite)
    bench.run_jobs()
    assert (bob.channels()[0]["active"], bench.job_keys()) == (False, [])


@pytest.mark.slow
@pytest.mark.usefixtures("channel")
@pytest.mark.parametrize("status", [400, 401, 404])
def test_a_program_that_refuses_a_message_is_sent_it_again(bench, ada, bob, receiver, status):
    receiver.status = status
    ada.create(ME, bob.invite)
    bench.run_jobs()
    receiver.status = 204
    bench.settle()
    assert sent(receiver) == ["1", "1"]


@pytest.mark.slow
def test_channels_that_fail_together_do_not_come_back_together(bench, ada, bob, receiver):
    for number in range(8):
        ok(bob.register(f"{receiver.url}/{number}"), 201)
    receiver.status = 503
    ada.create(ME, bob.invite)
    set_failures(bench, 10)
    bench.run_jobs()
    waits = waits_after_deliveries(bench)
    assert (max(waits) - min(waits)).total_seconds() > 10


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["slow_channels_at_once", "threads_for_one_holder"])
def test_failing_channels_take_only_their_share_of_the_threads(bench, ada, receiver, limit):
    bench.set_limits(**{limit: 1})
    failing, healthy = bench.guest(), bench.guest()
    for number in range(4):
        ok(failing.register(f"{receiver.url}/failing/{number}"), 201)
    receiver.status = 500
    ada.create(ME, failing.invite)
    bench.run_jobs()
    bench.pass_time(60)
    ok(healthy.register(receiver.url), 201)
    mark_channels_prompt(bench, healthy)
    ada.create(ME, healthy.invite)
    mended = threading.Event()

    def hang_unless_healthy(handler):
        if "failing" in handler.path:
            mended.wait()
        handler.send_response(204)
        handler.end_headers()

    receiver.answer, receiver.received = hang_unless_healthy, []
    with ThreadPoolExecutor(2) as threads:
        runs = [threads.submit(run_job, bench.backend, key, perform) for key in bench.job_keys()]
        runs[-1].result()
        tried = [
            request.path
            for request in wait_for(lambda: receiver.received[1:] and receiver.received)
        ]
        mended.set()
    assert sorted(path[:13] for path in tried) == ["/hook", "/hook/failing"]
    bench.settle()
    assert len(receiver.received) == 5


@pytest.mark.slow
def test_after_a_rotation_both_secrets_sign_for_a_day(bench, ada, bob, receiver, channel):
    new = ok(bob.post(f"/v1/me/channels/{channel['id']}/rotate-secret"))["secret"]
    for _ in range(2):
        ada.create(ME, bob.invite)
        bench.settle()
        age_old_secrets(bench, days=1)
    during, after = receiver.received
    for secret, request in ((new, during), (channel["secret"], during), (new, after)):
        assert Webhook(secret).verify(request.body, request.headers)["type"] == "invited"
    with pytest.raises(WebhookVerificationError):
        Webhook(channel["secret"]).verify(after.body, after.headers)


def test_a_rotation_under_way_as_its_device_is_signed_out_shows_no_secret(bench, bob, channel):
    bearer = authenticate(bench.backend, bob.headers["Authorization"].removeprefix("Bearer "))
    drop_token(bench, bearer.token_id)
    with pytest.raises(Unauthenticated):
        rotate_secret(bench.backend, bearer, channel["id"])


def test_the_owner_can_send_a_test_and_see_how_it_went(bench, bob, receiver, channel):
    ok(bob.adjust(channel, active=False))
    ids = []
    for receiver.status in (500, 200):
        ids.append(ok(bob.post(f"/v1/me/channels/{channel['id']}/test"), 202)["message_id"])
        bench.settle()
        assert bool(bob.channels()[0]["last_error"]) == (receiver.status == 500)
    assert [request.headers["webhook-id"] for request in receiver.received] == ids
    good, bad = bob.deliveries(channel)
    assert (good["message_id"], good["type"], good["delivered"]) == (ids[1], "test", True)
    assert (bad["delivered"], "500" in bad["error"]) == (False, True)


@pytest.mark.slow
def test_a_long_backlog_is_all_delivered_and_only_its_end_is_listed(
    bench, ada, bob, receiver, channel
):
    bench.set_limits(delivery_run_seconds=0.1)
    for _ in range(DELIVERIES_KEPT + 5):
        ada.create(ME, bob.invite)
    bench.settle()
    assert sent(receiver) == [str(number) for number in range(1, DELIVERIES_KEPT + 6)]
    ids = [request.headers["webhook-id"] for request in receiver.received]
    assert [tried["message_id"] for tried in bob.deliveries(channel)] == ids[:4:-1]


@pytest.mark.slow
def test_switching_on_starts_no_second_delivery_beside_a_running_one(
    bench, ada, bob, receiver, channel
):
    ada.create(ME, bob.invite)
    second_runs = []

    def switch_on_meanwhile(*_):
        ok(bob.adjust(channel, active=True))
        bench.run_jobs(lambda _, job: second_runs.append(job))

    bench.run_jobs(switch_on_meanwhile)
    assert second_runs == []
    bench.run_jobs()
    assert len(receiver.received) == 1


def test_a_failure_under_way_does_not_undo_the_owners_switching_off(
    bench, ada, bob, receiver, channel
):
    def switch_off_then_fail(handler):
        ok(bob.adjust(channel, active=False))
        handler.send_error(500)

    receiver.answer = switch_off_then_fail
    ada.create(ME, bob.invite)
    bench.settle()
    assert (bob.channels()[0]["active"], len(receiver.received)) == (False, 1)


@pytest.mark.slow
def test_a_notification_that_races_a_registration_is_not_left_undelivered(
    bench, ada, bob, receiver
):
    with ThreadPoolExecutor() as threads, inboxes_locked(bench.settings.database_url):
        registering = threads.submit(bob.register, receiver.url)
        wait_for(lambda: waiting_for_locks(bench) or registering.done())
        waiting = waiting_for_locks(bench)
        threads.submit(ada.create, ME, bob.invite)
        wait_for(lambda: waiting_for_locks(bench) > waiting)
    bench.run_jobs()
    assert only_channel(bench).delivered_seq == 1


@pytest.mark.usefixtures("channel")
def test_a_fault_in_a_sender_counts_as_a_failure(bench, ada, bob, monkeypatch):
    monkeypatch.setattr(Courier, "send", lambda *_: 1 / 0)
    ada.create(ME, bob.invite)
    bench.run_jobs()
    stored = only_channel(bench)
    assert (stored.failures, stored.is_prompt) == (1, False)


def test_a_decline_is_not_worded_as_a_cancelled_game(bench, ada, bob, receiver):
    ok(bob.register(receiver.url, format="discord", types=["game_cancelled"]), 201)
    ok(ada.do(bob.create(ME, ada.invite), "decline"), 204)
    bench.settle()
    assert "an invitation was declined" in receiver.received[-1].body.decode()


@pytest.mark.slow
def test_a_late_player_is_told_that_a_bot_moved_and_how_near_they_are_to_forfeiting(
    bench, bob, receiver
):
    ok(bob.register(receiver.url, format="discord", types=["timed_out"]), 201)
    bob.create(ME, BOT, clock=clock(300))
    for seconds, warning in ((310, "2 more time-outs"), (110, "One more time-out")):
        bench.wait(seconds)
        said = receiver.received[-1].body.decode()
        forget_policies(bench)  # The first release's games have none.
        assert "a bot took your turn" in said
        assert f"{warning} will forfeit the game" in said.replace("\\", "")


@pytest.mark.slow
def test_one_who_has_left_since_a_time_out_is_not_warned_of_forfeiting(bench, bob, receiver):
    ok(bob.register(receiver.url, format="discord", types=["timed_out"]), 201)
    game = bob.create(ME, BOT, clock=clock(300))
    bench.settle()
    move_play_time(bench, 310)
    perform(bench.backend, CheckClocks(game["id"]))
    bob.resign(game)
    bench.settle()
    said = receiver.received[-1].body.decode()
    assert "Your time ran out" in said
    assert "forfeit" not in said


@pytest.mark.slow
@pytest.mark.usefixtures("channel")
def test_a_request_to_take_back_is_sent_only_while_it_stands(bench, ada, bob, receiver):
    game = play([ada, bob], seat_all([ada, bob]), until=lambda game: game["version"] == 3)
    ok(ada.do(game, "take-back"))
    ok(ada.delete(f"/v1/games/{game['id']}/take-back"))
    bench.settle()
    assert "take_back_asked" not in sent(receiver, "type")
    ok(ada.do(game, "take-back"))
    bench.settle()
    assert sent(receiver, "type")[-1] == "take_back_asked"
