"""How full the disks are that a worker can see: that of the backups, and a local Postgres's."""

import shutil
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
    # At the rate of the last three days. None if it is not filling, or it is too soon to tell.
    days_left: float | None

    @property
    def is_soon_full(self) -> bool:
        return self.days_left is not None and self.days_left < DAYS_OF_WARNING


# No row, for a user who may not know.
_DATABASE_FOLDER = "SELECT setting FROM pg_settings WHERE name = 'data_directory'"

_NOTE = """
DELETE FROM disk_readings WHERE at < now() - interval '3 days';
INSERT INTO disk_readings (free_bytes, total_bytes) VALUES (%(free)s, %(total)s)
"""

# Less than a day would mistake the daily backup for a trend. Another size is another disk.
_LATEST = """
SELECT free_bytes, total_bytes, CASE WHEN growth < 0 THEN free_bytes / -growth END AS days_left
FROM (SELECT * FROM disk_readings ORDER BY at DESC LIMIT 1) latest, LATERAL (
    SELECT CASE WHEN latest.at - min(at) > interval '1 day' THEN
        regr_slope(free_bytes, extract(epoch FROM at - latest.at) / 86400)
    END AS growth
    FROM disk_readings WHERE total_bytes = latest.total_bytes
) trend
"""

_ADMINS_TO_WARN = """
WITH told AS (
    UPDATE disk_readings SET was_told = true
    WHERE at = (SELECT max(at) FROM disk_readings) AND NOT EXISTS (
        SELECT FROM disk_readings WHERE was_told AND at > now() - interval '1 day'
    ) RETURNING at
)
SELECT id FROM accounts, told WHERE admin
"""


def measure_disks(backend: Backend, _job: BackUp) -> None:
    with backend.statements() as sql:
        folders = [backend.settings.backups.folder, *sql.column(_DATABASE_FOLDER)]
    sizes = []
    for folder in filter(None, folders):
        with suppress(OSError):  # It is on another machine.
            usage = shutil.disk_usage(folder)
            sizes.append((usage.free, usage.total))
    if sizes:
        note_reading(backend, *min(sizes))


def note_reading(backend: Backend, free: int, total: int) -> None:
    with backend.transaction() as tx:
        tx.defer(_NOTE, free=free, total=total)
        if (disk := fullest_disk(tx)) and disk.is_soon_full:
            for admin_id in tx.column(_ADMINS_TO_WARN):
                notify(tx, Notice(admin_id, "disk_filling"))


def fullest_disk(sql: Sql) -> Disk | None:
    return sql.first(Disk, _LATEST)
