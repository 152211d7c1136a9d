"""The real `trunkline up`, as a user runs it."""

import json
import os
import pty
import re
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg2

from tests.support.client import Client
from tests.support.pgbouncer import past_any_pooler
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from trunkline_cli.stack.folders import DataFolder

TRUNKLINE = Path(sys.executable).parent / "trunkline"
WORKERS = ("scoring", "bots", "ladders", "notifications")


def environment(**settings):
    """Never the developer's own database, whatever their shell has set."""
    where_to_download = ("TRUNKLINE_CACHE_DIR", "TRUNKLINE_CONDA_CHANNEL")
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("TRUNKLINE_") or name in where_to_download
    }
    # Or each of a stack's many processes would compile everything again.
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    # A server fetches its public URL, and a test's must contact nothing but loopback.
    if urlsplit(settings.get("TRUNKLINE_PUBLIC_URL", "")).hostname not in (None, "127.0.0.1"):
        settings["TRUNKLINE_WATCH_PUBLIC_URL"] = "off"
    return inherited | settings


def trunkline(*arguments, program=TRUNKLINE, cwd=None, **settings):
    return subprocess.run(
        [program, *map(str, arguments)],
        env=environment(**settings),
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )


def shown_on_a_terminal(command_line, **settings):
    """What a shell's command writes there, without its colours."""
    screen, terminal = pty.openpty()
    shown, given = b"", environment(TERM="xterm", **settings)
    with subprocess.Popen(command_line, shell=True, stdout=terminal, stderr=terminal, env=given):
        os.close(terminal)
        with suppress(OSError):  # How Linux tells that the command has ended.
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    return re.sub(r"\x1b\[[\d;?]*\w", "", shown.decode())


def error_of(done):
    """The command's one message."""
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    assert done.stderr.count("Error: ") == 1
    return done.stderr.partition("Error: ")[2]


class Stack:
    def __init__(self, data, port=0, program=TRUNKLINE, cwd=None, **settings):
        self.data = data
        self._command = [program, "up", f"--port={port}", f"--data={data}"]
        self._options = {"cwd": cwd, "env": environment(TRUNKLINE_RATE_LIMITS="off", **settings)}

    def __enter__(self):
        self._log = tempfile.NamedTemporaryFile("a")
        self.process = subprocess.Popen(
            self._command, stdout=self._log, stderr=subprocess.STDOUT, **self._options
        )
        try:
            self.url = wait_for(self._announced_url)
        except BaseException:
            self.__exit__()
            raise
        self.port = int(self.url.rpartition(":")[2])
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE_SECONDS)
        print(self.output())
        self._log.close()

    def output(self):
        return Path(self._log.name).read_text()

    def pids(self):
        record = json.loads((self.data / "processes.json").read_text())
        return {name: entry["pid"] for name, entry in record["processes"].items()}

    def signal(self, signal_number, *names):
        for name in names:
            os.killpg(self.pids()[name], signal_number)

    def server_urls(self):
        return DataFolder(self.data).server_urls()

    def sql(self, statement, *parameters):
        return run_sql(self.server_urls()["TRUNKLINE_DATABASE_URL"], statement, *parameters)

    def member(self, username=None):
        return Client(self.url).as_guest().signed_up(self, username)

    def _announced_url(self):
        assert self.process.poll() is None, self.output()
        found = re.search(r"running at (\S+)\n", self.output())
        return found and found[1]


def move_play_time(server, seconds):
    server.sql("UPDATE heartbeat SET downtime = downtime - %s", seconds)


def connect(url):
    connection = psycopg2.connect(past_any_pooler(url))
    connection.autocommit = True
    return connection


def run_sql(url, statement, *parameters):
    with closing(connect(url)) as connection:
        return rows_from(connection, statement, *parameters)


def rows_from(connection, statement, *parameters):
    cursor = connection.cursor()
    cursor.execute(statement, parameters or None)
    rows = [] if cursor.description is None else cursor.fetchall()
    return [tuple(map(_plain, row)) for row in rows]


def _plain(value):
    return json.loads(bytes(value)) if type(value).__name__ == "Raw" else value
