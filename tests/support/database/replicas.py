"""Postgres servers of a test's own, run with Postgres's own programs."""

import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.database.whole import Database, only
from tests.support.pgbackrest import PgBackRest, documented_settings
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from trunkline_cli.stack.ports import LOOPBACK, free_port
from trunkline_cli.stack.postgres import programs_for
from trunkline_cli.stack.postgres_user import postgres_user_for

_LAST_STATEMENT = """
SELECT coalesce(max(query_start), 'epoch') FROM pg_stat_activity
WHERE pid <> pg_backend_pid() AND backend_type = 'client backend' AND strpos(query, %s) = 0
    AND strpos(query, 'pg_stat_activity') = 0
"""


def run_as_postgres(home, *command, typed=None):
    options = postgres_user_for(home).popen_options | {"input": typed, "timeout": PATIENCE_SECONDS}
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def reads_from_the_replica(bench):
    with bench.backend.statements(may_use_replica=True) as sql:
        return sql.column("SELECT pg_is_in_recovery()") == [True]


def has_just_run(server, words):
    """Whether another connection's last statement had them."""
    others = "SELECT count(*) FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
    return only(server, f"{others} AND strpos(query, %s) > 0", words) > 0


class OwnPostgres(Database):
    """A subclass fills `cluster` and starts it."""

    def __init__(self, url_like):
        self.port = free_port()
        self.url = url_like.replace(f":{urlsplit(url_like).port}/", f":{self.port}/")
        super().__init__(self.url)

    def __enter__(self):
        with ExitStack() as held:
            self.home = Path(held.enter_context(tempfile.TemporaryDirectory()))
            self.cluster, user = self.home / "cluster", postgres_user_for(self.home)
            self._programs = (programs_for(user) / "postgres").resolve().parent
            held.callback(self.stop)
            self.make()
            self._held = held.pop_all()
        return self

    def __exit__(self, *_):
        self._held.close()

    def run(self, program, *arguments):
        run_as_postgres(self.home, self._programs / program, *map(str, arguments))

    def start(self):
        options = f"-h {LOOPBACK} -p {self.port} -k {self.home} -N 200"
        self.run("pg_ctl", "start", "-D", self.cluster, "-l", self.home / "log", "-o", options)

    def stop(self):
        with suppress(AssertionError):
            self.run("pg_ctl", "stop", "-D", self.cluster, "--mode=immediate")


class Standby(OwnPostgres):
    def __init__(self, primary_url):
        super().__init__(primary_url)
        self._primary_url = primary_url

    def make(self):
        self.run("pg_basebackup", "-d", self._primary_url, "-D", self.cluster, "-RN", "-cfast")
        self.start()

    def pause(self):
        self.sql("SELECT pg_wal_replay_pause()")
        wait_for(lambda: only(self, "SELECT pg_get_wal_replay_pause_state()") == "paused")

    def resume(self):
        self.sql("SELECT pg_wal_replay_resume()")

    def promote(self):
        assert only(self, "SELECT pg_promote()")

    def await_a_replica_for_ever(self):
        self.sql("ALTER SYSTEM SET synchronous_standby_names = 'gone'")
        self.sql("SELECT pg_reload_conf()")

    def count_commits_that_wait(self):
        return only(self, "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'")

    def version_of(self, game):
        return only(self, "SELECT version FROM games WHERE id = %s", game["id"])

    def last_statement_at(self, unless="pg_stat_activity"):
        """Of other connections, leaving out those whose last one had these words."""
        return only(self, _LAST_STATEMENT, unless)


class Archived(OwnPostgres):
    """A new cluster, whose log goes to pgBackRest."""

    def __init__(self):
        super().__init__(f"postgresql://postgres@{LOOPBACK}:1/postgres")

    def make(self):
        self._archive = PgBackRest(self.home, self.cluster, self.port, self.home / "repository")
        self.run("initdb", "-D", self.cluster, "-U", "postgres", "-E", "UTF8", "--locale=C", "-N")
        with (self.cluster / "postgresql.conf").open("a") as settings:
            for name, value in documented_settings(self._archive).items():
                settings.write(f"{name} = '{value}'\n")
        self.start()

    def pgbackrest(self, *arguments):
        self.run(*self._archive.command, *arguments)
