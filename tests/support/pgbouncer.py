"""The real PgBouncer, with the settings in `deploy/failover/`."""

import os
import shutil
import subprocess
import tempfile
from configparser import ConfigParser
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg2

from tests.support.waiting import wait_for
from trunkline_cli.stack.ports import LOOPBACK, free_port

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")

_FOR_TESTS = {
    "listen_addr": LOOPBACK,
    "unix_socket_dir": "",
    # So that one client meets as many sessions as it can.
    "server_round_robin": "1",
    # Tests go through many databases, and copy one, which Postgres does only if nobody is on it.
    "server_idle_timeout": "1",
}

_behind = {}


def past_any_pooler(url):
    """For a test's own statements, which may need a session."""
    for pooler, postgres in _behind.items():
        url = url.replace(pooler, postgres)
    return url


@contextmanager
def pgbouncer_before(database_url):
    """Gives the URL that leads through it."""
    assert PGBOUNCER, "Install PgBouncer."
    postgres, port = urlsplit(database_url), free_port()
    address, own_address = f"{LOOPBACK}:{postgres.port}/", f"{LOOPBACK}:{port}/"
    config = ConfigParser()
    config.read(Path(__file__).parents[2] / "deploy/failover/pgbouncer.ini")
    with tempfile.TemporaryDirectory() as folder:
        users, ini = Path(folder, "users"), Path(folder, "pgbouncer.ini")
        users.write_text(f'"{postgres.username}" "{postgres.password}"\n')
        config["databases"] = {"*": f"host={LOOPBACK} port={postgres.port}"}
        config["pgbouncer"].update(_FOR_TESTS, listen_port=str(port), auth_file=str(users))
        with ini.open("w") as file:
            config.write(file)
        user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if user:
            shutil.chown(folder, user)
        with subprocess.Popen([PGBOUNCER, "--quiet", ini], user=user, cwd="/") as process:
            try:
                _behind[own_address] = address
                url = database_url.replace(address, own_address)
                wait_for(lambda: _answers(url))
                yield url
            finally:
                del _behind[own_address]
                process.kill()


def _answers(url):
    with suppress(psycopg2.OperationalError):
        psycopg2.connect(url).close()
        return True
    return False
