import pytest

from tests.support.client import BOT, DAY, ME, ok, problem
from tests.support.database.hosting import (
    age_disk_readings,
    make_public_url_unreached,
    set_free_disk,
)
from tests.support.database.jobs import park_jobs
from tests.support.metrics import TOKEN, scrape
from trunkline_cli.stack.ports import free_port
from trunkline_core.operations.disks import note_readings
from trunkline_core.operations.health.findings import WORDS
from trunkline_core.outbound.failure_kinds import DeliveryFailed, DestinationGone, ServerAtFault
from trunkline_core.outbound.metrics import counted
from trunkline_core.transactions.broker import SCHEDULER
from trunkline_core.transactions.job_kinds import BackUp, Queue
from trunkline_worker.tasks import perform

GB = 10**9


def finding(admin, part):
    found = ok(admin.get("/v1/admin/health"))["findings"]
    return next(one for one in found if one["part"] == part)


def try_mail(bench, admin):
    asked = ok(admin.post("/v1/admin/test-mails", json={"email": "host@example.org"}), 202)
    assert asked["status"] == "pending"
    bench.settle()
    return ok(admin.get(asked["url"]))


def test_whatever_is_not_well_says_what_to_do():
    for part in WORDS.values():
        for words in part.values():
            assert words["status"] == "well" or words["advice"].endswith(".")


def test_workers_are_named_while_they_are_silent_behind_or_failing(bench):
    admin = bench.admin()
    bench.backend.broker.beat(set(Queue) - {Queue.BOTS})
    assert finding(admin, "workers")["summary"].endswith("not running: bots, scheduler.")
    bench.backend.broker.beat([Queue.BOTS, SCHEDULER])
    assert finding(admin, "workers")["status"] == "well"
    admin.resign(admin.create(ME, BOT))
    ok(admin.put("/v1/me/vacation", json={}))
    park_jobs(bench)
    assert finding(admin, "workers")["code"] == "parked"
    bench.pass_time(600)
    assert "ladders" in finding(admin, "workers")["summary"]


def test_a_dead_redis_is_named(still_bench):
    bench = still_bench()
    admin = bench.admin()
    bench.backend.broker = type(bench.backend.broker)(f"redis://127.0.0.1:{free_port()}")
    assert finding(admin, "workers")["code"] == "no_redis"


def test_a_test_mail_shows_what_the_mail_server_says_and_the_page_follows(mail_bench, mailbox):
    admin = mail_bench.admin()
    assert finding(admin, "mail")["code"] == "untried"
    mailbox.refuse_recipient = "554 5.7.1 Relay access denied"
    trial = try_mail(mail_bench, admin)
    assert (trial["status"], "Relay access denied" in trial["error"]) == ("failed", True)
    assert "Relay access denied" in finding(admin, "mail")["summary"]
    mailbox.refuse_recipient = None
    assert try_mail(mail_bench, admin)["status"] == "sent"
    assert [mail["To"] for mail in mailbox.take()] == ["host@example.org"]
    assert finding(admin, "mail")["status"] == "well"


def test_with_no_mail_server_nothing_claims_to_have_been_sent(bench, still_bench, tmp_path):
    asked = bench.admin().post("/v1/admin/test-mails", json={"email": "host@example.org"})
    problem(asked, 409, "mail_unavailable")
    keeping = still_bench(TRUNKLINE_MAIL_DIR=str(tmp_path), TRUNKLINE_PUBLIC_URL="http://127.0.0.1")
    assert try_mail(keeping, admin := keeping.admin())["status"] == "kept_for_host"
    assert finding(admin, "mail")["code"] == "not_set_up"


def test_one_players_dead_phone_is_not_the_servers_fault(mail_bench):
    admin = mail_bench.admin()

    def push_fails(failure, times):
        for _ in range(times):
            with pytest.raises(DeliveryFailed), counted(mail_bench.backend, "web_push"):
                raise failure
        return finding(admin, "push")["code"]

    assert push_fails(DestinationGone("Unsubscribed"), 30) == "untried"
    assert push_fails(DeliveryFailed("No answer"), 19) == "untried"
    assert push_fails(DeliveryFailed("No answer"), 1) == "refused"
    assert push_fails(ServerAtFault("Our key is refused"), 1) == "failing"
    with counted(mail_bench.backend, "fcm"):
        pass
    assert finding(admin, "push")["code"] == "well"


def test_the_disk_is_measured_and_judged(still_bench, tmp_path):
    bench = still_bench(TRUNKLINE_BACKUP_DIR=str(tmp_path), TRUNKLINE_BACKUPS_KEPT="0")
    admin = bench.admin()
    assert finding(admin, "disk")["code"] == "unknown"
    perform(bench.backend, BackUp(is_asked_for=False))
    assert finding(admin, "disk")["code"] != "unknown"
    for free, total, code in [
        (50, 500, "well"),
        (4, 100, "low"),
        (4, 10, "well"),
        (0.5, 2, "full"),
    ]:
        set_free_disk(bench, free * GB, total * GB)
        assert finding(admin, "disk")["code"] == code
    assert "500.0 MB free of 2.0 GB" in finding(admin, "disk")["summary"]


def test_a_filling_disk_warns_the_admins_each_day_from_two_weeks_ahead(still_bench):
    bench = still_bench(TRUNKLINE_METRICS_TOKEN=TOKEN)
    admin, member = bench.admin(), bench.member()

    def after_nine_hours(free):
        age_disk_readings(bench, hours=9)
        note_readings(bench.backend, {"data": (free * GB, 1000 * GB), "steady": (9 * GB, 10 * GB)})
        return finding(admin, "disk")["code"], len(admin.told())

    # 8 GB go in a day, so 112 GB last for two weeks.
    assert {after_nine_hours(free) for free in range(128, 112, -3)} == {("well", 0)}
    assert [after_nine_hours(free) for free in range(110, 100, -3)] == [
        ("soon_full", told) for told in (1, 1, 1, 2)
    ]
    assert finding(admin, "disk")["summary"].endswith("Days left at this rate: 12.")
    assert scrape(member)["trunkline_disk_left_seconds"] == pytest.approx(101 / 8 * DAY, rel=0.01)
    assert (set(admin.told()), member.told()) == ({"disk_filling"}, [])
    assert [after_nine_hours(free) for free in (900, 897)] == [("well", 2)] * 2


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("", "local"),
        ("http://127.0.0.1:8080", "local"),
        ("http://pi.test", "plain"),
        ("https://trunkline.test", "well"),
    ],
)
def test_the_address_is_judged(still_bench, url, code):
    bench = still_bench(TRUNKLINE_PUBLIC_URL=url)
    assert finding(admin := bench.admin(), "address")["code"] == code
    make_public_url_unreached(bench)
    assert finding(admin, "address")["code"] == ("local" if code == "local" else "unreached")
