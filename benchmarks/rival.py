"""boardgame.io, in a database of its own on the stack's Postgres. It needs Node.js 20 or newer."""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load import CONNECTIONS
from benchmarks.local_stack import LocalStack
from benchmarks.recording import mean_length, mean_state_bytes
from trunkline_cli.stack.ports import free_port

_FOLDER = Path(__file__).with_name("boardgame_io")


@contextmanager
def running_rival(stack: LocalStack) -> Iterator[Callable[[int], float]]:
    """Yields a function from seconds of load to moves a second."""
    subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=_FOLDER, check=True)
    stack.sql("CREATE DATABASE rival")
    database_url = f"{stack.database_url.rpartition('/')[0]}/rival"
    environment = os.environ | {"DATABASE_URL": database_url, "NODE_ENV": "production"}
    port = str(free_port())

    def rate(seconds: int) -> float:
        command = ["node", "load.js", port, *map(str, (CONNECTIONS, mean_length(), seconds))]
        return float(subprocess.check_output(command, cwd=_FOLDER, timeout=seconds + 120))

    command = ["node", "server.js", port, str(mean_state_bytes())]
    with subprocess.Popen(command, cwd=_FOLDER, env=environment) as server:
        try:
            yield rate
        finally:
            server.terminate()
