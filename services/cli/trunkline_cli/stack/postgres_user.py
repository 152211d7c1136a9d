"""Who runs Postgres, which refuses to run as root."""

import os
import pwd
import stat
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from click import ClickException


@dataclass(frozen=True)
class PostgresUser:
    # Options for `subprocess`.
    run_as: dict[str, Any]
    popen_options: dict[str, Any]
    # How this user's processes reach the folder that holds the cluster.
    path_to_home: Path


def postgres_user_for(home: Path) -> PostgresUser:
    """As root, give `home` to an unprivileged user, unless one owns it already."""
    if os.geteuid() != 0:
        if not os.access(home, os.R_OK | os.W_OK | os.X_OK):
            raise ClickException(f"{home} belongs to another user. Choose a folder with --data.")
        return PostgresUser({}, {"cwd": "/"}, home)
    if home.stat().st_uid == 0:
        entry = _unprivileged_user()
        for path in (*home.rglob("*"), home):
            os.chown(path, entry.pw_uid, entry.pw_gid, follow_symlinks=False)
    run_as = {"user": home.stat().st_uid, "group": home.stat().st_gid, "extra_groups": []}
    options = run_as | {"cwd": "/"}
    if all(parent.stat().st_mode & stat.S_IXOTH for parent in home.parents):
        return PostgresUser(run_as, options, home)

    # The folder lies inside a private one, such as root's home. Rather than open that up, hand
    # Postgres a descriptor of its own folder, which stays open for as long as we may restart it.
    descriptor = os.open(home, os.O_RDONLY | os.O_DIRECTORY)
    by_descriptor = Path(f"/proc/self/fd/{descriptor}")
    if not by_descriptor.is_dir():
        raise ClickException(f"Only root can reach {home}. Choose another folder with --data.")
    return PostgresUser(run_as, options | {"pass_fds": [descriptor]}, by_descriptor)


def _unprivileged_user() -> pwd.struct_passwd:
    for name in ("postgres", "nobody"):
        try:
            return pwd.getpwnam(name)
        except KeyError:
            continue
    raise ClickException("Postgres cannot run as root. Add a user named postgres, and try again.")
