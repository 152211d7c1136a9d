"""A `trunkline up` of a benchmark's own."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import psutil
import psycopg2

from trunkline_cli.stack.children import TRUNKLINE
from trunkline_cli.stack.folders import DataFolder
from trunkline_core.base.settings import Settings
from trunkline_core.transactions.backend import Backend


class LocalStack(NamedTuple):
    url: str
    # The settings that name its Postgres and Redis.
    servers: dict[str, str]
    folder: Path
    supervisor: psutil.Process

    @property
    def database_url(self) -> str:
        return self.servers["TRUNKLINE_DATABASE_URL"]

    def sql(self, statement: str, **parameters: object) -> list[tuple[Any, ...]]:
        with closing(psycopg2.connect(self.database_url)) as connection:
            connection.autocommit = True
            cursor = connection.cursor()
            cursor.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description else []

    def backend(self) -> Backend:
        return Backend(Settings.from_environment(self.servers))

    def processes(self) -> list[psutil.Process]:
        return [self.supervisor, *self.supervisor.children(recursive=True)]


@contextmanager
def running_stack(log: IO[bytes] | None = None, **settings: str) -> Iterator[LocalStack]:
    with tempfile.TemporaryDirectory() as folder:
        command = [*TRUNKLINE, "up", "--port=0", f"--data={folder}"]
        environment = os.environ | settings
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment
        ) as stack:
            try:
                assert stack.stdout
                url = next(
                    found[0] for line in stack.stdout if (found := re.search(r"http\S+", line))
                )
                servers = DataFolder(Path(folder)).server_urls()
                yield LocalStack(url, servers, Path(folder), psutil.Process(stack.pid))
            finally:
                stack.terminate()


@contextmanager
def settled_stack(**settings: str) -> Iterator[LocalStack]:
    """As deployed, with a log of every request and limits by address, and its experts ready."""
    settings |= {"TRUSTED_PROXIES": "127.0.0.1", "LOG_FORMAT": "json", "LOG_LEVEL": "info"}
    with (
        tempfile.TemporaryFile() as log,
        running_stack(log, **{f"TRUNKLINE_{k}": v for k, v in settings.items()}) as stack,
    ):
        wait_for_rest(stack)
        yield stack


def wait_for_rest(stack: LocalStack) -> None:
    if all(cores_used(stack, seconds=2) > 0.1 for _ in range(300)):
        sys.exit("The stack is still busy after ten minutes.")


def processor_seconds(processes: list[psutil.Process]) -> float:
    """With their ended children's, so that one which ends does not take its time with it."""
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def cores_used(stack: LocalStack, seconds: float) -> float:
    processes = stack.processes()
    before = processor_seconds(processes)
    time.sleep(seconds)
    return (processor_seconds(processes) - before) / seconds
