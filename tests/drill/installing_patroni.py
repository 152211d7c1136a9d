"""Patroni from PyPI. Debian 12's lets a paused primary take the lead again when it wakes."""

import fcntl
import subprocess
from pathlib import Path

from trunkline_cli.stack.folders import cache_folder

# Postgres's user must be able to run it, and ours may lie in root's home.
SYSTEM_PYTHON = Path("/usr/bin/python3")
_VERSION = "4.1.6"


def installed_patroni():
    """The folder of its programs."""
    home = cache_folder() / f"patroni-{_VERSION}"
    home.parent.mkdir(parents=True, exist_ok=True)
    with (home.parent / "patroni.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (finished := home / ".installed").exists():
            wanted = f"patroni[etcd3,psycopg2-binary]=={_VERSION}"
            _uv("venv", "--clear", f"--python={SYSTEM_PYTHON}", home)
            _uv("pip", "install", "--compile-bytecode", f"--python={home}/bin/python", wanted)
            finished.touch()
    return home / "bin"


def _uv(*words):
    subprocess.run(["uv", "--quiet", "--no-config", *words], check=True, umask=0o022)
