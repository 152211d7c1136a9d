"""The real pgBackRest, with the settings in `deploy/failover/` and the manual's own commands."""

import re
import shlex
import shutil
import time
from pathlib import Path

PGBACKREST = shutil.which("pgbackrest")

_ROOT = Path(__file__).parents[2]
_MANUAL = _ROOT / "docs/hosting/several-machines.md"


class PgBackRest:
    """For one Postgres, whose socket is in `home`."""

    def __init__(self, home, cluster, port, repository):
        text = (_ROOT / "deploy/failover/pgbackrest.conf").read_text()
        text = text.replace("5432", str(port)).replace("/var/lib/pgbackrest", str(repository))
        text = text.replace("/var/lib/postgresql/15/main", str(cluster))
        folders = [f"{kind}-path={home}" for kind in ("log", "lock", "spool", "pg1-socket")]
        (file := home / "pgbackrest.conf").write_text(
            "\n".join([text, *folders, "pg1-user=postgres", ""])
        )
        self.command = (PGBACKREST, f"--config={file}")


def documented(command, moment=None):
    (line,) = re.findall(rf"(?m)^pgbackrest (.* {command})$", _MANUAL.read_text())
    return shlex.split(re.sub(r"'\d{4}-.*?'", f"'{moment}'", line))


def documented_settings(archive):
    """Postgres's."""
    found = re.findall(r"(?m)^(archive_\w+) = '?(.*?)'?$", _MANUAL.read_text())
    return {name: value.replace("pgbackrest", shlex.join(archive.command)) for name, value in found}


def let_the_backup_age():
    """It goes by whole seconds, and will not go back to the one in which a backup ended."""
    time.sleep(2)
