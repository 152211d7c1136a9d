"""One check for each part of the server."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from humanize import naturalsize
from msgspec import Struct

from trunkline_core.base.settings import Settings
from trunkline_core.jobs.parked import IS_PARKED
from trunkline_core.jobs.vitals import Part, read_vital
from trunkline_core.operations.daily_backups import BackupFile, list_backups
from trunkline_core.operations.disks import Disk, measured_disks
from trunkline_core.operations.health.findings import Finding, finding
from trunkline_core.outbound.mail.folder import MailDelivery, mail_delivery
from trunkline_core.postgres.public_url import IS_UNREACHED
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.broker import SCHEDULER, BrokerDown
from trunkline_core.transactions.job_kinds import Queue
from trunkline_engine.described import doc

_LONG_WAIT_MINUTES = 5
# Fewer could be one player's dead phone or full mailbox.
_MANY_FAILURES = 20
_OVERDUE = timedelta(hours=26)
_FULL_BYTES, _LOW_BYTES = 1_000_000_000, 5_000_000_000


class HealthReport(Struct, frozen=True):
    """How each part of the server is, and what to do about those that are not well."""

    findings: list[Finding]
    backups: Annotated[list[BackupFile], doc("Newest first.")]


# Maintenance waits behind a long backup, and nobody waits for it.
_BEHIND = f"""
SELECT DISTINCT queue FROM jobs
WHERE run_at < now() - interval '{_LONG_WAIT_MINUTES} min' AND queue <> 'maintenance' ORDER BY queue
"""


def check_health(backend: Backend) -> HealthReport:
    settings = backend.settings
    processes = _processes(backend)
    with backend.statements() as sql:
        backups = list_backups(sql)
        findings = [
            processes or _backlog(sql),
            _backups(sql, settings, backups),
            _disk(sql),
            _mail(sql, settings),
            _push(sql, settings),
            _address(sql, settings),
        ]
    return HealthReport(findings, backups)


def _processes(backend: Backend) -> Finding | None:
    try:
        silent = backend.broker.silent_among([*Queue, SCHEDULER])
    except BrokerDown:
        return finding("workers", "no_redis")
    return finding("workers", "silent", names=", ".join(silent)) if silent else None


def _backlog(sql: Sql) -> Finding:
    if behind := sql.column(_BEHIND):
        return finding("workers", "behind", minutes=_LONG_WAIT_MINUTES, names=", ".join(behind))
    (parked,) = sql.column(f"SELECT count(*) FROM jobs WHERE {IS_PARKED}")
    return finding("workers", "parked" if parked else "well", count=parked)


def _backups(sql: Sql, settings: Settings, backups: list[BackupFile]) -> Finding:
    folder, kept = settings.backups.folder, settings.backups.kept
    if not (folder and kept):
        return finding("backups", "off")
    if error := read_vital(sql, "backups").error:
        return finding("backups", "failing", error=error, folder=folder)
    if not backups:
        return finding("backups", "none_yet")
    if (age := datetime.now(UTC) - backups[0].made_at) > _OVERDUE:
        return finding("backups", "overdue", hours=age // timedelta(hours=1))
    return finding("backups", "well", days=kept, folder=folder)


def _disk(sql: Sql) -> Finding:
    (database,) = sql.column("SELECT pg_database_size(current_database())")
    if not (disks := measured_disks(sql)):
        return finding("disk", "unknown", database=naturalsize(database))
    fullest, fastest = disks[0], min(disks, key=lambda disk: disk.days_left)

    def about(disk: Disk, code: str, **facts: object) -> Finding:
        sizes = {"free": disk.free_bytes, "total": disk.total_bytes, "database": database}
        return finding("disk", code, **facts, **{name: naturalsize(n) for name, n in sizes.items()})

    if fullest.free_bytes < _FULL_BYTES:
        return about(fullest, "full")
    if fastest.is_soon_full:
        return about(fastest, "soon_full", days=int(fastest.days_left))
    is_low = fullest.free_bytes < max(database, min(_LOW_BYTES, fullest.total_bytes // 5))
    return about(fullest, "low" if is_low else "well")


def _mail(sql: Sql, settings: Settings) -> Finding:
    if mail_delivery(settings.mail) is not MailDelivery.SENT:
        return finding("mail", "not_set_up")
    return _deliveries(sql, "mail")


def _push(sql: Sql, settings: Settings) -> Finding:
    found = _deliveries(sql, "push")
    is_https = (settings.public_url or "").startswith("https:")
    return finding("push", "needs_https") if found.code == "untried" and not is_https else found


def _deliveries(sql: Sql, part: Part) -> Finding:
    vital = read_vital(sql, part)
    if vital.error:
        return finding(part, "failing", error=vital.error)
    if vital.failures >= _MANY_FAILURES:
        return finding(part, "refused", count=vital.failures)
    return finding(part, "well" if vital.worked_at else "untried")


def _address(sql: Sql, settings: Settings) -> Finding:
    if (url := settings.shareable_url) is None:
        return finding("address", "local")
    if sql.column(f"SELECT {IS_UNREACHED} FROM heartbeat")[0]:
        return finding("address", "unreached", url=url)
    return finding("address", "well" if url.startswith("https:") else "plain", url=url)
