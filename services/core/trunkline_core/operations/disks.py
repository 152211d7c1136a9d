"""How full the disks are that a worker can see: that of the backups, and a local Postgres's."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import BackUp
from trunkline_core.transactions.outbox import Notice

DAYS_OF_WARNING = 14


class Disk(NamedTuple):
    free_bytes: int
    total_bytes: int
    # At the rate of the last three days. Infinite if it is not filling, or it is too soon to tell.
    days_left: float

    @property
    def is_soon_full(self) -> bool:
        return self.days_left < DAYS_OF_WARNING


# No row, for a user who may not know.
_DATABASE_FOLDER = "SELECT setting FROM pg_settings WHERE name = 'data_directory'"

_FORGET = "DELETE FROM disk_readings WHERE at < now() - interval '3 days'"

_NOTE = """
INSERT INTO disk_readings (folder, free_bytes, total_bytes) VALUES (%(folder)s, %(free)s, %(total)s)
"""

# Less than a day would mistake the daily backup for a trend.
_LATEST = """
SELECT free_bytes, total_bytes,
       CASE WHEN growth < 0 THEN free_bytes / -growth ELSE 'infinity' END AS days_left
FROM disk_readings latest, LATERAL (
    SELECT CASE WHEN latest.at - min(at) > interval '1 day' THEN
        regr_slope(free_bytes, extract(epoch FROM at - latest.at) / 86400)
    END AS growth
    FROM disk_readings WHERE folder = latest.folder
) trend
WHERE latest.at = (SELECT max(at) FROM disk_readings) ORDER BY free_bytes
"""

_ADMINS_TO_WARN = """
WITH told AS (
    UPDATE disk_readings SET was_told = true
    WHERE at = (SELECT max(at) FROM disk_readings) AND NOT EXISTS (
        SELECT FROM disk_readings WHERE was_told AND at > now() - interval '1 day'
    ) RETURNING at
)
SELECT id FROM accounts WHERE admin AND EXISTS (SELECT FROM told)
"""


def measure_disks(backend: Backend, _job: BackUp) -> None:
    with backend.statements() as sql:
        folders = [backend.settings.backups.folder, *sql.column(_DATABASE_FOLDER)]
    sizes = {}
    for folder in filter(None, folders):
        with suppress(OSError):  # It is on another machine.
            usage = shutil.disk_usage(folder)
            sizes[str(folder)] = usage.free, usage.total
    note_readings(backend, sizes)


def note_readings(backend: Backend, sizes: Mapping[str, tuple[int, int]]) -> None:
    """For each folder, the bytes that are free on its disk, and those in all."""
    with backend.transaction() as tx:
        tx.defer(_FORGET)
        for folder, (free, total) in sizes.items():
            tx.defer(_NOTE, folder=folder, free=free, total=total)
        if any(disk.is_soon_full for disk in measured_disks(tx)):
            for admin_id in tx.column(_ADMINS_TO_WARN):
                notify(tx, Notice(admin_id, "disk_filling"))


def measured_disks(sql: Sql) -> list[Disk]:
    """The fullest first."""
    return sql.rows(Disk, _LATEST)
