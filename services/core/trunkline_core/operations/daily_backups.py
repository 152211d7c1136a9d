"""A checked backup each day, of which the last few are kept."""

import fcntl
import logging
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.base.refusals import Conflict, with_its_cause
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.jobs.leases import lease_kept
from trunkline_core.jobs.runner import TryLater
from trunkline_core.jobs.vitals import note_failure, note_success, read_vital
from trunkline_core.postgres.backups import BadBackup, check_backup, write_backup, written_whole
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import BackUp
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.described import doc

# The job looks hourly, so a whole day would make each backup an hour later than the last.
_DUE_AFTER = timedelta(hours=23, minutes=30)

logger = logging.getLogger(__name__)


class BackupFile(Struct, frozen=True):
    """A backup that the server has made and checked. No route gives its content."""

    name: Annotated[str, doc("In the host's folder of backups.")]
    bytes: int
    made_at: Timestamp


_NEWEST_FIRST = "SELECT name, bytes, made_at FROM backups ORDER BY made_at DESC"

_RECORD = "INSERT INTO backups (name, bytes, made_at) VALUES (%(name)s, %(bytes)s, %(made_at)s)"

# If the clock has been set back. Or none would be due, and these would push out the newer ones.
_REDATE = """
UPDATE backups SET made_at = made_at - (SELECT max(made_at) - %(now)s FROM backups)
WHERE made_at > %(now)s
"""

_FORGET = "DELETE FROM backups WHERE name = %(name)s"

_DATABASE_BYTES = "SELECT pg_database_size(current_database())"


def list_backups(sql: Sql) -> list[BackupFile]:
    return sql.rows(BackupFile, _NEWEST_FIRST)


def ask_for_backup(backend: Backend, by: Authority) -> None:
    if not (backend.settings.backups.folder and backend.settings.backups.kept):
        raise Conflict("backups_are_off")
    backend.spend(backend.settings.limits.backups_asked_for, "")
    with backend.transaction() as tx:
        enqueue(tx, BackUp(is_asked_for=True))
        by.record(tx, AdminAction.BACK_UP, "server")


def back_up(backend: Backend, job: BackUp) -> None:
    """A failure is tried again in an hour, since each try may read the whole database."""
    folder, kept = backend.settings.backups.folder, backend.settings.backups.kept
    if not (folder and kept):
        return
    try:
        with lease_kept(backend), _claimed(folder):
            with backend.statements() as sql:
                sql.execute(_REDATE, now=datetime.now(UTC))
            earlier = _still_there(backend, folder)
            newest = earlier[0] if earlier else None
            if job.is_asked_for or _is_due(backend, newest):
                _require_room(backend, folder, newest)
                for old in _surplus([_make(backend, folder), *earlier], kept):
                    (folder / old.name).unlink(missing_ok=True)
                _still_there(backend, folder)
            with backend.statements() as sql:
                note_success(sql, "backups")
    except TryLater:
        raise
    except Exception as error:  # Whatever it is, the health page must show it.
        logger.warning("The daily backup has failed: %s", with_its_cause(error))
        with backend.statements() as sql:
            note_failure(sql, "backups", with_its_cause(error))


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TryLater("Another backup is under way.", timedelta(seconds=10)) from None
        for draft in folder.glob(".backup-*"):
            if time.time() - draft.stat().st_mtime > _DUE_AFTER.total_seconds():  # A crash left it.
                shutil.rmtree(draft)
        yield


def _still_there(backend: Backend, folder: Path) -> list[BackupFile]:
    with backend.statements() as sql:
        for backup in list_backups(sql):
            if not (folder / backup.name).is_file():
                sql.execute(_FORGET, name=backup.name)
        return list_backups(sql)


def _is_due(backend: Backend, newest: BackupFile | None) -> bool:
    with backend.statements() as sql:
        has_failed = bool(read_vital(sql, "backups").failures)
    return has_failed or not newest or datetime.now(UTC) - newest.made_at > _DUE_AFTER


def _require_room(backend: Backend, folder: Path, last: BackupFile | None) -> None:
    """A full disk would stop Postgres, and so every game."""
    with backend.statements() as sql:
        likely = 2 * last.bytes if last else sql.column(_DATABASE_BYTES)[0] // 2
    if shutil.disk_usage(folder).free < likely + backend.settings.limits.bytes_left_by_a_backup:
        raise BadBackup("There is too little room on the disk for another backup.")


def _make(backend: Backend, folder: Path) -> BackupFile:
    now, url = datetime.now(UTC), backend.settings.database_url
    file = folder / f"trunkline-{now:%Y-%m-%d-%H%M%S}-{now.microsecond // 1000:03}.zip"
    with written_whole(file) as output:
        write_backup(url, output)
        check_backup(url, output)
    made = BackupFile(file.name, file.stat().st_size, now)
    with backend.statements() as sql:
        sql.execute(_RECORD, name=made.name, bytes=made.bytes, made_at=now)
    return made


def _surplus(newest_first: list[BackupFile], kept: int) -> list[BackupFile]:
    """One is kept for each day, so that asking for more cannot push out the earlier days."""
    last_of_each_day = {backup.made_at.date(): backup for backup in reversed(newest_first)}
    keep = {*list(last_of_each_day.values())[-kept:], *newest_first[: min(kept, 2)]}
    return [backup for backup in newest_first if backup not in keep]
