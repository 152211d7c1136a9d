"""Node.js, which is downloaded if the machine has none."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.support.waiting import LONG_PATIENCE_SECONDS
from trunkline_cli.stack.download import downloaded_programs

WEB_PROJECT = Path(__file__).parents[2] / "services" / "web"
INSTALL = "npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --include=dev"


def search_path():
    if shutil.which("node") and shutil.which("npm"):
        return os.environ["PATH"]
    return recent_search_path()


def recent_search_path():
    """For what needs a newer Node.js than the machine's may be."""
    return os.pathsep.join([str(downloaded_programs("nodejs", 22)), os.environ["PATH"]])


def run_with_node(folder, *commands, patience=LONG_PATIENCE_SECONDS, **variables):
    """What the last command printed."""
    environment = os.environ | {"PATH": search_path()} | variables
    for command in commands:
        done = subprocess.run(
            command.split(),
            cwd=folder,
            env=environment,
            capture_output=True,
            text=True,
            timeout=patience,
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout
