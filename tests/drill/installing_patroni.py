"""Patroni from PyPI. Debian 12's lets a paused primary take the lead again when it wakes."""

import subprocess
from pathlib import Path

from trunkline_cli.stack.folders import cache_folder

# Postgres's user must be able to run it, and ours may lie in root's home.
SYSTEM_PYTHON = Path("/usr/bin/python3")
_VERSION = "4.1.6"


def installed_patroni():
    """The folder of its programs."""
    home = cache_folder() / f"patroni-{_VERSION}"
    if not (finished := home / ".installed").exists():
        wanted = f"patroni[etcd3,psycopg2-binary]=={_VERSION}"
        for words in (
            ["venv", "--clear", f"--python={SYSTEM_PYTHON}", home],
            ["pip", "install", "--compile-bytecode", f"--python={home}/bin/python", wanted],
        ):
            subprocess.run(["uv", "--quiet", "--no-config", *words], check=True, umask=0o022)
        finished.touch()
    return home / "bin"
