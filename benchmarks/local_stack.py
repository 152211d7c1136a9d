"""A `trunkline up` of a benchmark's own."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trunkline_cli.stack.folders import DataFolder

TRUNKLINE = (sys.executable, "-m", "trunkline_cli")


@contextmanager
def running_stack() -> Iterator[tuple[str, dict[str, str]]]:
    """Its address, and the settings that name its Postgres and Redis."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*TRUNKLINE, "up", "--port=0", f"--data={folder}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as stack:
            try:
                assert stack.stdout
                url = next(
                    found[0] for line in stack.stdout if (found := re.search(r"http\S+", line))
                )
                yield url, DataFolder(Path(folder)).server_urls()
            finally:
                stack.terminate()
