"""The stack's own Postgres."""

import shutil
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg2
from click import ClickException

from trunkline_cli.stack.children import Child, Supervisor
from trunkline_cli.stack.folders import DataFolder
from trunkline_cli.stack.ports import LOOPBACK, free_port
from trunkline_cli.stack.postgres_user import PostgresUser, postgres_user_for
from trunkline_cli.stack.programs import Server, find_programs
from trunkline_core.base.syncing import move_into_place, sync
from trunkline_core.postgres.connecting import connect

_POSTGRES = Server(
    "Postgres",
    "postgresql",
    ["postgres", "initdb"],
    "TRUNKLINE_DATABASE_URL",
    usual_folders=["usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgres*/bin"],
)
_ACCEPTED_VERSIONS = range(14, 100)
_DOWNLOADED_VERSION = 17
_ROLE = "trunkline"

# Every commit waits while Postgres fills a new file of its log, which takes 70 ms at the usual 16.
_WAL_FILE_MB = 1
# The usual ones, which initdb would shrink along with the files.
_WAL_SIZES = "\nmin_wal_size = 80MB\nmax_wal_size = 1GB\n"


def has_cluster(folder: DataFolder) -> bool:
    return _version_file(folder).exists()


def programs_for(user: PostgresUser) -> Path:
    """The folder of those that would make a new cluster."""
    return find_programs(_POSTGRES, _ACCEPTED_VERSIONS, _DOWNLOADED_VERSION, user.run_as)


def start_postgres(supervisor: Supervisor, folder: DataFolder) -> str:
    """Returns its URL, once it answers."""
    home = folder.path / "postgres"
    home.mkdir(mode=0o700, exist_ok=True)
    user = postgres_user_for(home)
    if has_cluster(folder):
        # Only the major version that made a cluster can open it.
        version = int(_version_file(folder).read_text())
        programs = find_programs(_POSTGRES, {version}, version, user.run_as)
        _remove_stale_lock(home / "cluster" / "postmaster.pid")
        if not (folder.path / "postgres.password").exists():
            raise ClickException(f"{folder.path} has a database, but postgres.password is missing.")
    else:
        programs = programs_for(user)
        _create_cluster(programs, home, user, folder.password("postgres"))

    port = free_port()
    command = [
        *(programs / "postgres", "-D", user.path_to_home / "cluster", "-h", LOOPBACK, "-p", port),
        # TCP only: a socket's path must fit in 107 bytes, and a data folder's may not.
        "--unix_socket_directories=",
        "--max_connections=200",
        "--log_checkpoints=off",
        # A failed statement would be logged with its values, which can be a game's secrets.
        "--log_min_error_statement=panic",
    ]
    # SIGINT is its fast shutdown, which does not wait for clients to leave.
    supervisor.start(Child("postgres", command, True, signal.SIGINT, user.popen_options))
    url = f"postgresql://{_ROLE}:{folder.password('postgres')}@{LOOPBACK}:{port}/postgres"
    supervisor.wait_until("postgres", lambda: _answers(url))
    return url


def _version_file(folder: DataFolder) -> Path:
    return folder.path / "postgres" / "cluster" / "PG_VERSION"


def _create_cluster(programs: Path, home: Path, user: PostgresUser, password: str) -> None:
    """Under another name at first, so that an interrupted start leaves no half-made cluster."""
    shutil.rmtree(home / "draft", ignore_errors=True)
    password_file = home / "first-password"
    password_file.write_text(password)
    password_file.chmod(0o644)  # The folder keeps it private.
    command = [
        str(programs / "initdb"),
        f"--pgdata={user.path_to_home / 'draft'}",
        f"--username={_ROLE}",
        f"--pwfile={user.path_to_home / password_file.name}",
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        "--locale=C",
        "--data-checksums",
        f"--wal-segsize={_WAL_FILE_MB}",
    ]
    try:
        done = subprocess.run(command, capture_output=True, text=True, **user.popen_options)
    finally:
        password_file.unlink()
    if done.returncode:
        raise ClickException(f"Postgres could not set up {home}:\n{done.stderr.strip()}")
    with (settings := home / "draft" / "postgresql.conf").open("a") as file:
        file.write(_WAL_SIZES)
    sync(settings)
    move_into_place(home / "draft", home / "cluster")


def _remove_stale_lock(lock: Path) -> None:
    """Postgres trusts this file while any process has its id, even a dead or unrelated one."""
    with suppress(FileNotFoundError, ValueError, psutil.NoSuchProcess):
        holder = psutil.Process(int(lock.read_text().partition("\n")[0]))
        if holder.status() == psutil.STATUS_ZOMBIE or "postgres" not in holder.name():
            lock.unlink()


def _answers(url: str) -> bool:
    try:
        connect(url).close()
    except psycopg2.OperationalError as error:
        if "password authentication failed" in str(error):
            raise ClickException("postgres.password is not this database's password.") from error
        return False
    return True
