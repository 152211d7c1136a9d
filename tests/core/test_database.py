import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from types import SimpleNamespace

import pytest
from psycopg2.errors import DivisionByZero

from tests.support.bench import Bench
from tests.support.client import ME, OPEN, at_once, ok, problem
from tests.support.pgbouncer import PGBOUNCER, past_any_pooler, pgbouncer_before
from tests.support.stack import trunkline
from tests.support.waiting import wait_for
from trunkline_cli.stack.ports import free_port
from trunkline_core.base.refusals import Unavailable
from trunkline_core.base.settings import Settings
from trunkline_core.jobs import sweeper
from trunkline_core.postgres import pool
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.transactions.backend import Backend

OTHER_CONNECTIONS = (
    "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
)


def test_a_failed_transaction_leaves_nothing_behind(bench):
    def half_done():
        with bench.backend.transaction() as tx:
            tx.execute("DELETE FROM current_maps")
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        half_done()
    assert bench.sql("SELECT 1 FROM current_maps")


def test_connections_that_postgres_has_closed_cost_no_request(bench):
    ada = bench.guest()
    assert bench.sql(f"SELECT pg_terminate_backend(pid) {OTHER_CONNECTIONS}")
    wait_for(lambda: not bench.sql(f"SELECT 1 {OTHER_CONNECTIONS}"))
    ok(ada.get("/v1/me"))


@pytest.mark.slow
def test_the_pool_is_bounded_and_refuses_only_after_waiting(bench):
    def nap():
        with bench.backend.statements() as sql:
            return sql.column("SELECT pg_backend_pid() FROM pg_sleep(0.02)")[0]

    assert len(set(at_once([nap] * 3 * pool.SIZE))) <= pool.SIZE
    bench.set_limits(pool_wait_seconds=0)
    with ExitStack() as held:
        for _ in range(pool.SIZE):
            held.enter_context(bench.backend.statements())
        with pytest.raises(Unavailable, match="overloaded"):
            nap()


def test_a_deferred_statement_that_fails_undoes_its_transaction_and_spares_the_connection(bench):
    doubled = Prepared("SELECT %(n)s::int + %(n)s::int / %(divisor)s::int")

    def doomed():
        with bench.backend.transaction() as tx:
            tx.execute("DELETE FROM current_maps")
            tx.defer(doubled, n=1, divisor=0)

    with pytest.raises(DivisionByZero):
        doomed()
    assert bench.sql("SELECT 1 FROM current_maps")
    with bench.backend.statements() as sql:
        assert sql.column(doubled, n=21, divisor=1) == [42]
        assert sql.column("SELECT 1 FROM pg_prepared_statements WHERE statement LIKE '%%$2::int'")


def test_a_transaction_whose_failure_was_ignored_does_not_pass_for_committed(bench):
    def careless():
        with bench.backend.transaction() as tx, suppress(DivisionByZero):
            tx.execute("SELECT 1 / 0")

    with pytest.raises(RuntimeError, match="rolled back"):
        careless()


def test_without_postgres_the_process_lives_but_is_not_ready(bench):
    nowhere = f"postgresql://trunkline@127.0.0.1:{free_port()}/trunkline"
    client = Bench(replace(bench.settings, database_url=nowhere)).watcher()
    ok(client.get("/healthz"))
    for reply in (client.get("/readyz"), client.post("/v1/guests")):
        problem(reply, 503, "unavailable")
        assert reply.headers["Retry-After"]


def test_times_are_in_utc_wherever_the_database_is(bench):
    name = bench.settings.database_url.rpartition("/")[2]
    bench.sql(f"ALTER DATABASE {name} SET timezone = 'Asia/Tokyo'")
    assert bench.guest().create(ME, OPEN)["created_at"].endswith("Z")


@pytest.mark.slow
def test_migrating_is_safe_from_several_hosts_at_once_and_makes_the_api_ready(new_database):
    urls = new_database()
    client = Bench(Settings.from_environment(urls)).watcher()
    assert "trunkline migrate" in problem(client.get("/readyz"), 503, "unavailable")["detail"]
    runs = at_once([lambda: trunkline("migrate", **urls)] * 3)
    said = [(run.returncode, run.stderr.count("\n"), "no admin yet" in run.stderr) for run in runs]
    assert said == [(0, 1, True)] * 3
    ok(client.get("/readyz"))


@pytest.mark.slow
def test_a_database_that_cannot_hold_every_script_is_refused(new_database):
    urls = new_database("TEMPLATE template0 ENCODING 'LATIN1'")
    assert "UTF8" in trunkline("migrate", **urls).stderr


@pytest.mark.parametrize(("minutes", "kept"), [(1, 3), (6, 1)])
def test_connections_that_a_rush_has_left_over_are_closed_in_time(
    bench, monkeypatch, minutes, kept
):
    with ExitStack() as held:
        for _ in range(3):
            held.enter_context(bench.backend.statements())
    later = SimpleNamespace(monotonic=lambda: time.monotonic() + 60 * minutes)
    monkeypatch.setattr(pool, "time", later)
    for _ in range(3):
        bench.now()
    assert len(bench.backend._pool._idle) == kept


@pytest.mark.drill
@pytest.mark.skipif(not PGBOUNCER, reason="needs PgBouncer")
def test_through_a_pooler_every_session_gets_the_settings_and_the_plans(bench):
    asked = Prepared("SELECT pg_backend_pid(), current_setting(%(name)s)")
    with pgbouncer_before(past_any_pooler(bench.settings.database_url)) as url:
        assert (
            trunkline(
                "migrate", TRUNKLINE_DATABASE_URL=url, TRUNKLINE_REDIS_URL="redis://"
            ).returncode
            == 0
        )
        with closing(Backend(replace(bench.settings, database_url=url))) as backend:
            with backend.snapshot() as one, backend.snapshot() as other:
                assert one.execute("SELECT") == other.execute("SELECT")
            with backend.statements() as sql:
                timeouts = dict(sql.pairs(asked, name="statement_timeout")[0] for _ in range(9))
    assert len(timeouts) > 1
    assert set(timeouts.values()) == {"5s"}


@pytest.mark.drill
def test_ringing_reads_no_alarm_that_is_not_due(bench):
    bench.sql(
        "INSERT INTO alarms (key, queue, job, at) "
        "SELECT n, 'bots', '{}', 1e10 + n FROM generate_series(1, 20000) n; ANALYZE alarms"
    )
    with bench.backend.statements() as sql:
        plan = "\n".join(sql.column(f"EXPLAIN ANALYZE {sweeper._RING}", batch=sweeper.BATCH))
    assert "alarms" in plan
    assert "Rows Removed by Filter" not in plan
