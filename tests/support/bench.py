"""The API and the core in this process, on a database of their own and with no worker.

For tests that must choose when a job runs, or break something that others share.
"""

from datetime import timedelta

import httpx
import redis

from tests.support.client import Client
from tests.support.stack import run_sql
from trunkline_api.app import create_app
from trunkline_core.backend import Backend
from trunkline_core.jobs.running import run_job
from trunkline_worker.tasks import perform


class Bench:
    def __init__(self, settings):
        self.settings = settings
        self.backend = Backend(settings)
        self.redis = redis.Redis.from_url(settings.redis_url)
        self.app = create_app(self.backend)

    def watcher(self, address="127.0.0.1"):
        return Client("http://bench", transport=httpx.WSGITransport(self.app, remote_addr=address))

    def guest(self):
        return self.watcher().as_guest()

    def sql(self, statement, *parameters):
        return run_sql(self.settings.database_url, statement, *parameters)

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
