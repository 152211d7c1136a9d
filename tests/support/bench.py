"""The API and the core in this process, on a database of their own and with no worker.

For tests that must choose when a job runs, or break something that others share. It writes no
heartbeat, so play time stands still until a test moves it.
"""

import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

import httpx
import redis

from tests.support.client import Client, ok
from tests.support.stack import Stack, connect, move_play_time, rows_from, trunkline
from trunkline_api.app import create_app
from trunkline_core.base.limits import Allowance
from trunkline_core.base.settings import Settings
from trunkline_core.jobs.runner import run_job
from trunkline_core.jobs.sweeper import ring_alarms
from trunkline_core.postgres.play_time import LONGEST_SILENCE, read_now
from trunkline_core.transactions.backend import Backend
from trunkline_worker.tasks import perform


class Bench:
    def __init__(self, settings):
        self.settings = settings
        self.backend = Backend(settings)
        self.redis = redis.Redis.from_url(settings.redis_url)
        self.app = create_app(self.backend)

    def set_limits(self, **values):
        """A number for an allowance is so many an hour, so that none comes back during a test."""
        limits = self.settings.limits
        for name, value in values.items():
            if isinstance(usual := getattr(limits, name), Allowance):
                values[name] = replace(usual, most=value, minutes=60)
        self.settings = replace(self.settings, limits=replace(limits, **values))
        self.backend.settings = self.settings

    def watcher(self, address="127.0.0.1"):
        return Client("http://bench", transport=httpx.WSGITransport(self.app, remote_addr=address))

    def guest(self):
        return self.watcher().as_guest()

    def member(self, username=None):
        return self.guest().signed_up(self, username)

    def admin(self):
        return self.member().promoted(self)

    def set_site(self, **changes):
        return ok(self.admin().patch("/v1/admin/site", json=changes))

    def device_of(self, member):
        return self.watcher().holding(ok(self.watcher().sign_in(member.username), 201))

    def tool_of(self, owner, *scopes, **fields):
        """A client with a personal token."""
        token = ok(owner.new_token(*scopes, **fields), 201)
        tool = self.watcher().holding(token | {"account": owner.me()})
        tool.token_id = token["id"]
        return tool

    def sql(self, statement, *parameters):
        return rows_from(self._connection, statement, *parameters)

    def close(self):
        self.backend.close()
        if "_connection" in vars(self):
            self._connection.close()

    @cached_property
    def _connection(self):
        return connect(self.settings.database_url)

    def job_keys(self):
        return [key for (key,) in self.sql("SELECT key FROM jobs ORDER BY key")]

    def pass_time(self, seconds):
        """As far as jobs can tell."""
        shift = timedelta(seconds=seconds)
        self.sql("UPDATE jobs SET run_at = run_at - %s, send_at = send_at - %s", shift, shift)

    def run_jobs(self, perform=perform):
        """Each one that is waiting now, once."""
        for key in self.job_keys():
            run_job(self.backend, key, perform)

    def settle(self):
        """Run jobs, and those that they lead to, until none is left. None may crash."""
        for _ in range(10_000):
            if not self.job_keys():
                return
            self.run_jobs()
            errors = self.sql("SELECT last_error FROM jobs WHERE last_error IS NOT NULL")
            assert all(error.startswith("TryLater") for (error,) in errors), errors
            if errors:
                self.pass_time(60)
        raise AssertionError("the jobs never end")

    def stop_time(self):
        self.sql(f"UPDATE heartbeat SET beat_at = epoch_now() - {2 * LONGEST_SILENCE}")

    def now(self):
        with self.backend.statements() as sql:
            return read_now(sql)

    def wait(self, seconds):
        """Let play time pass, with every alarm ringing at its moment and every job done at once.

        With no heartbeat, whatever is due happens `LONGEST_SILENCE` seconds late.
        """
        end = self.now().proven + seconds
        while True:
            self.settle()
            ((next_alarm,),) = self.sql("SELECT least(min(at) + 0.001, %s) FROM alarms", end)
            move_play_time(self, max(0, next_alarm - self.now().proven))
            if not ring_alarms(self.backend) and next_alarm == end:
                return

    def seconds_until(self, timestamp):
        now = self.now()
        return round(datetime.fromisoformat(timestamp).timestamp() - now.downtime - now.time)


@contextmanager
def lone_bench():
    """For a script, which has no fixtures."""
    with tempfile.TemporaryDirectory() as folder, Stack(Path(folder)) as stack:
        stack.sql("CREATE DATABASE bench")
        database, queues = (url.rpartition("/")[0] for url in stack.server_urls().values())
        urls = {"TRUNKLINE_DATABASE_URL": f"{database}/bench", "TRUNKLINE_REDIS_URL": f"{queues}/1"}
        trunkline("migrate", **urls).check_returncode()
        with closing(Bench(Settings.from_environment(urls))) as bench:
            bench.stop_time()
            yield bench
