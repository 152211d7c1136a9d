import pytest

from tests.support.client import BOT, ME, ok, seat_all
from tests.support.database.accounts import backdate_accounts, backdate_last_use
from tests.support.database.channels import age_notifications, backdate_delivery
from tests.support.database.jobs import backdate_jobs, park_jobs
from trunkline_core.operations.pruning import prune
from trunkline_core.operations.pruning_inboxes import prune_inboxes
from trunkline_core.transactions.job_kinds import (
    PruneInboxes,
    ReviewGame,
    ScoreGame,
    SendTest,
    TidyUp,
)
from trunkline_core.transactions.queueing import enqueue


@pytest.mark.slow
def test_only_a_guest_long_gone_and_in_no_game_is_deleted(bench):
    gone, lately, playing, member = bench.guest(), bench.guest(), bench.guest(), bench.member()
    game = gone.resign(seat_all([gone, member]))
    playing.create(ME, BOT)
    hosting, invited = bench.guest(), bench.guest()
    hosting.create(ME, invited.invite)
    backdate_accounts(bench, days=400)
    backdate_last_use(bench, days=181)
    backdate_last_use(bench, days=179, client=lately)
    newcomer = bench.guest()
    prune(bench.backend, TidyUp())
    bench.settle()
    clients = (gone, lately, playing, member, newcomer)
    assert [client.get("/v1/me").status_code for client in clients] == [401, 200, 200, 200, 200]
    assert [guest.get("/v1/me").status_code for guest in (hosting, invited)] == [200, 200]
    kept = member.fetch(game)
    assert kept["result"] == game["result"]
    assert kept["seats"][0]["username"].startswith("deleted")


def test_an_old_parked_job_is_given_up_unless_a_game_waits_for_it(bench):
    jobs = [
        ReviewGame("old", 1),
        ScoreGame("old", 1),
        SendTest("new", "1"),
        SendTest("old", "1"),
        SendTest("old", "well"),
    ]
    with bench.backend.transaction() as tx:
        for job in jobs:
            enqueue(tx, job)
    park_jobs(bench, but_for="%well")
    backdate_jobs(bench, days=31, like="%old%")
    prune(bench.backend, TidyUp())
    assert bench.job_keys() == [
        "review_game:old:1",
        "score:old:1",
        "send_test:new:1",
        "send_test:old:well",
    ]


@pytest.mark.slow
def test_deliveries_are_kept_for_a_month(open_bench, receiver):
    ada = open_bench.guest()
    channel = ok(ada.register(receiver.url), 201)
    for days in (31, 29):
        sent = ok(ada.post(f"/v1/me/channels/{channel['id']}/test"), 202)["message_id"]
        open_bench.settle()
        backdate_delivery(open_bench, sent, days)
    prune(open_bench.backend, TidyUp())
    assert [delivery["message_id"] for delivery in ada.deliveries(channel)] == [sent]


@pytest.mark.slow
def test_an_inbox_keeps_three_months_and_counts_only_those_as_unread(bench):
    host, active, gone = bench.guest(), bench.guest(), bench.guest()
    bench.set_limits(inboxes_pruned_at_once=2, notifications_deleted_at_once=2)
    for invited in (active, *[gone] * 5):
        host.create(ME, invited.invite)
    age_notifications(bench, days=2)
    host.create(ME, active.invite)
    age_notifications(bench, days=89)
    kept = active.inbox()[1:]
    prune_inboxes(bench.backend, PruneInboxes(""))
    bench.settle()
    assert (active.inbox(), len(kept), gone.inbox()) == (kept, 1, [])
    overviews = [ok(player.get("/v1/me/overview")) for player in (active, gone)]
    assert [overview["unread_notifications"] for overview in overviews] == [1, 0]
    host.create(ME, gone.invite)
    assert [entry["id"] for entry in gone.inbox()] == ["6"]
