"""Two of each service, on a Postgres and a Redis of their own, any of which can be killed."""

import json
import os
import subprocess
import time
from contextlib import ExitStack, suppress

import httpx
import psutil

from tests.support.stack import TRUNKLINE, environment, run_sql
from tests.support.waiting import PATIENCE_SECONDS, has_ended, wait_for
from trunkline_cli.stack.children import Child, Supervisor
from trunkline_cli.stack.ports import LOOPBACK, free_port
from trunkline_cli.stack.postgres import start_postgres
from trunkline_cli.stack.redis import start_redis

APIS = ("api-1", "api-2")
WORKERS = ("worker-1", "worker-2")
SCHEDULERS = ("scheduler-1", "scheduler-2")
# One of each service.
FIRST, SECOND = zip(APIS, WORKERS, SCHEDULERS, strict=True)

_WORK = ("worker", "scoring", "bots", "ladders", "notifications", "maintenance", "--concurrency=2")


class Cluster(Supervisor):
    def __init__(self, folder):
        super().__init__(folder)
        self.urls = {name: f"http://{LOOPBACK}:{free_port()}" for name in APIS}
        self.player_urls = list(self.urls.values())
        # By service, where they differ from `settings`.
        self.own_settings = {}

    def start_stores(self):
        self.use_stores(start_postgres(self, self._folder), start_redis(self, self._folder))

    def use_stores(self, database_url, redis_url):
        self.database_url, self.redis_url = database_url, redis_url
        self.settings = {
            "TRUNKLINE_DATABASE_URL": self.database_url,
            "TRUNKLINE_REDIS_URL": self.redis_url,
            "TRUNKLINE_RATE_LIMITS": "off",
        }

    def migrate(self, program=TRUNKLINE):
        subprocess.run([program, "migrate"], check=True, env=environment(**self.settings))

    def start_services(self, *names, program=TRUNKLINE):
        commands = dict.fromkeys(WORKERS, _WORK)
        for name in SCHEDULERS:
            commands[name] = ("scheduler", f"--alive-file={self._alive_file(name)}")
        for name, url in self.urls.items():
            commands[name] = ("api", f"--bind={url.removeprefix('http://')}", "--processes=1")
        for name in names:
            options = {"env": environment(**self.settings | self.own_settings.get(name, {}))}
            # As servers, so that each has a log file.
            self.start(Child(name, [program, *commands[name]], True, popen_options=options))
        self.wait_until_ready()

    def wait_until_ready(self):
        for name in self.urls.keys() & self._running.keys():
            self.wait_until(name, lambda name=name: _is_ready(self.urls[name]))

    def terminate(self, *names):
        """Their exit statuses."""
        for name in names:
            self._running[name].process.terminate()
        return [self._running[name].process.wait(PATIENCE_SECONDS) for name in names]

    def start(self, child, restart_gap=0):
        """The supervisor would drop an old log, and all of them are to be judged."""
        if child.name in (*FIRST, *SECOND) and (log := self._folder.log(child.name)).exists():
            log.rename(log.with_suffix(f".{time.time_ns()}.log"))
        super().start(child, restart_gap)

    def log_entries(self):
        for log in map(self._folder.log, (*FIRST, *SECOND)):
            for file in log.parent.glob(f"{log.stem}.*"):
                for line in file.read_text().splitlines():
                    if line.startswith("Traceback"):  # Nothing caught it, so it is not JSON.
                        yield {"message": f"see {file.name}", "traceback": line}
                    with suppress(ValueError):  # A process can be killed in mid-line.
                        yield json.loads(line)

    def wait_until_each_has_worked(self):
        """One that hangs would go unseen, as its twin does all the work."""
        with ExitStack() as files:
            logs = [files.enter_context(self._folder.log(name).open("rb")) for name in WORKERS]
            for log in logs:
                log.seek(0, os.SEEK_END)
            for name in SCHEDULERS:
                self._alive_file(name).unlink(missing_ok=True)
            for log in logs:
                wait_for(lambda log=log: b'"outcome":"done"' in log.read())
            for name in SCHEDULERS:
                wait_for(self._alive_file(name).exists)

    def processes(self, name):
        leader = psutil.Process(self._running[name].process.pid)
        return [leader, *leader.children(recursive=True)]

    def freeze(self, name):
        """Gives its processes."""
        # First, or it could start another child between our listing and our stopping them.
        self.processes(name)[0].suspend()
        for process in (processes := self.processes(name)):
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        return processes

    def kill(self, *names):
        for name in names:
            for process in (processes := self.freeze(name)):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self._running[name].process.wait()
            wait_for(lambda killed=processes: all(has_ended(one.pid) for one in killed))

    def revive(self, *names):
        for name in names:
            self.start(self._running[name].child)
        if "postgres" in names:
            self.wait_until("postgres", lambda: _is_ready(self.urls[APIS[0]]))

    def dead(self):
        return [name for name, one in self._running.items() if one.process.poll() is not None]

    def sql(self, statement, *parameters):
        return run_sql(self.database_url, statement, *parameters)

    def _alive_file(self, name):
        return self._folder.path / f"{name}.alive"


def _is_ready(url):
    with suppress(httpx.HTTPError):
        return httpx.get(f"{url}/readyz", trust_env=False, verify=False).is_success
    return False
