"""How full the disks are that a worker can see: that of the backups, and a local Postgres's."""

import shutil
from contextlib import suppress
from typing import NamedTuple

from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import BackUp


class Disk(NamedTuple):
    free_bytes: int
    total_bytes: int


# No row, for a user who may not know.
_DATABASE_FOLDER = "SELECT setting FROM pg_settings WHERE name = 'data_directory'"

_NOTE = """
INSERT INTO fullest_disk (free_bytes, total_bytes) VALUES (%(free_bytes)s, %(total_bytes)s)
ON CONFLICT (is_the_one) DO UPDATE
SET free_bytes = excluded.free_bytes, total_bytes = excluded.total_bytes
"""


def measure_disks(backend: Backend, _job: BackUp) -> None:
    with backend.statements() as sql:
        disks = []
        for folder in filter(
            None, (backend.settings.backups.folder, *sql.column(_DATABASE_FOLDER))
        ):
            with suppress(OSError):  # It is on another machine.
                usage = shutil.disk_usage(folder)
                disks.append(Disk(usage.free, usage.total))
        if disks:
            sql.execute(_NOTE, **min(disks)._asdict())


def fullest_disk(sql: Sql) -> Disk | None:
    return sql.first(Disk, "SELECT free_bytes, total_bytes FROM fullest_disk")
