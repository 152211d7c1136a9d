"""Each way in which Postgres fails is told apart, in the reply and in the log."""

import logging
from contextlib import closing
from dataclasses import replace
from threading import Barrier
from urllib.parse import urlsplit

import pytest
from psycopg2.errors import ProgramLimitExceeded

from tests.support.bench import Bench
from tests.support.client import BOT, ME, at_once, ok, problem, unique
from tests.support.pgbouncer import past_any_pooler
from tests.support.stack import error_of, trunkline
from trunkline_cli.stack.ports import free_port
from trunkline_core.base.background_loops import Complaint
from trunkline_core.base.refusals import Unavailable

_FAIL_EVERY_WRITE = """
CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {1}; END $$;
CREATE OR REPLACE TRIGGER fail BEFORE INSERT ON {0} EXECUTE FUNCTION fail()
"""


def fail_writes(bench, table, condition):
    bench.sql(_FAIL_EVERY_WRITE.format(table, f"RAISE {condition} USING DETAIL = 'secret row'"))


def reason_of(reply):
    assert reply.headers["Retry-After"]
    return problem(reply, 503, "unavailable")["reason"]


def database_of(bench):
    return urlsplit(bench.settings.database_url).path.strip("/")


def tracebacks(caplog):
    return [record.exc_info[0].__name__ for record in caplog.records if record.exc_info]


@pytest.mark.slow
def test_each_failure_has_its_reason_and_only_one_that_may_be_our_bug_a_traceback(bench, caplog):
    details = set()
    for condition, reason, traced in (
        ("disk_full", "disk_full", []),
        ("out_of_memory", "out_of_memory", []),
        ("admin_shutdown", "database_unreachable", []),
        ("query_canceled", "statement_timeout", ["QueryCanceled"]),
        ("deadlock_detected", "deadlock", ["DeadlockDetected"]),
        ("io_error", "database_failed", ["IoError"]),
    ):
        fail_writes(bench, "accounts", condition)
        caplog.clear()
        reply = bench.watcher().post("/v1/guests")
        assert (reason_of(reply), tracebacks(caplog)) == (reason, traced)
        line = caplog.records[-1]
        assert (line.reason, line.status) == (reason, 503)
        assert condition in line.message
        assert "secret row" not in line.message + reply.text
        details.add(reply.json()["detail"])
    assert len(details) == 6


@pytest.mark.slow
def test_a_failure_that_no_retry_can_mend_is_a_bug(bench, caplog):
    fail_writes(bench, "accounts", "program_limit_exceeded")
    problem(bench.watcher().post("/v1/guests"), 500, "internal_error")
    assert tracebacks(caplog) == [ProgramLimitExceeded.__name__]


@pytest.mark.slow
def test_a_real_deadlock_is_logged_with_the_line_that_met_it(bench, caplog):
    both_hold_one = Barrier(2)

    def lock(first, second):
        try:
            with bench.backend.transaction() as tx:
                tx.execute(f"SET LOCAL deadlock_timeout = 20; LOCK {first}")
                both_hold_one.wait()
                tx.execute(f"LOCK {second}")
        except Unavailable as refusal:
            return refusal.reason

    outcomes = at_once([lambda: lock("games", "seats"), lambda: lock("seats", "games")])
    assert set(outcomes) == {"deadlock", None}
    assert 'tx.execute(f"LOCK {second}")' in caplog.text


def test_a_real_time_out_is_not_taken_for_silence(bench):
    with pytest.raises(Unavailable) as refusal, bench.backend.transaction() as tx:
        tx.execute("SET LOCAL statement_timeout = 1; SELECT pg_sleep(60)")
    assert refusal.value.reason == "statement_timeout"


def test_a_connection_that_is_lost_in_mid_statement_costs_only_that_one(bench):
    with pytest.raises(Unavailable) as refusal, bench.backend.transaction() as tx:
        tx.execute("SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(60)")
    assert refusal.value.reason == "database_unreachable"
    ok(bench.watcher().get("/readyz"))


def test_a_read_only_database_is_not_ready_and_its_connections_are_dropped(bench):
    client, name = bench.watcher(), database_of(bench)
    bench.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    assert reason_of(client.post("/v1/guests")) == reason_of(client.get("/readyz")) == "read_only"
    ok(client.get("/v1/titles"))
    bench.sql(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    assert reason_of(client.post("/v1/guests")) == "read_only"
    ok(client.post("/v1/guests"), 201)


def test_a_write_in_a_snapshot_is_not_blamed_on_a_standby(bench):
    with pytest.raises(RuntimeError, match="snapshot"), bench.backend.snapshot() as sql:
        sql.execute("DELETE FROM jobs")


@pytest.mark.slow
def test_failures_to_connect_are_told_apart_and_show_no_password(bench, caplog):
    role, at = unique("role"), urlsplit(past_any_pooler(bench.settings.database_url))
    bench.sql(f"CREATE ROLE {role} LOGIN PASSWORD 'hush' CONNECTION LIMIT 0")
    server = f"127.0.0.1:{at.port}"
    for url, reason in (
        (f"postgresql://{role}:hush@{server}{at.path}", "too_many_connections"),
        (f"postgresql://{role}:hushed@{server}{at.path}", "database_refused"),
        (f"postgresql://{at.netloc}/absent", "database_refused"),
        (f"postgresql://{role}:hush%@{server}{at.path}", "database_refused"),
        (f"postgresql://{role}:hush@127.0.0.1:{free_port()}/t", "database_unreachable"),
    ):
        with closing(Bench(replace(bench.settings, database_url=url))) as other:
            assert reason_of(other.watcher().get("/readyz")) == reason
    assert "hush" not in caplog.text


def test_a_worker_says_why_its_job_waits(bench, caplog):
    bench.guest().create(BOT, ME, seed="the bot is first")
    fail_writes(bench, "turns", "disk_full")
    bench.run_jobs()
    assert ("disk is full" in caplog.text, tracebacks(caplog)) == (True, [])
    fail_writes(bench, "turns", "deadlock_detected")
    bench.pass_time(60)
    bench.run_jobs()
    assert tracebacks(caplog) == ["DeadlockDetected"]


def test_a_loop_complains_once_of_each_reason_and_traces_only_a_bug(caplog):
    complaint = Complaint("Cannot")
    errors = [*[Unavailable("read_only", "a")] * 2, Unavailable("disk_full", "b"), KeyError("bug")]
    for error in errors:
        with complaint.on_failure():
            raise error
    said = [record.message for record in caplog.records if record.levelno == logging.WARNING]
    assert said == [f"Cannot: {error}" for error in errors[1:]]
    assert tracebacks(caplog) == ["KeyError"]


@pytest.mark.drill
def test_a_command_says_what_postgres_said(bench, tmp_path):
    urls = {
        "TRUNKLINE_DATABASE_URL": bench.settings.database_url,
        "TRUNKLINE_REDIS_URL": "redis://",
    }
    fail_writes(bench, "audit_log", "disk_full")
    bench.sql(_FAIL_EVERY_WRITE.format("competitions", "RAISE disk_full"))
    for command in (["admin", "promote", bench.member().username], ["migrate"]):
        assert "disk is full" in error_of(trunkline(*command, **urls))
    urls["TRUNKLINE_DATABASE_URL"] += "_absent"
    for command in (["verify"], ["backup", tmp_path / "file"], ["migrate"]):
        assert '_absent" does not exist' in error_of(trunkline(*command, **urls))
