"""The whole server's metrics, in Prometheus's text format."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec
from prometheus_client import Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.samples import Sample

from trunkline_core.base.metrics import COUNTS
from trunkline_core.jobs.parked import IS_PARKED
from trunkline_core.operations.disks import measured_disks
from trunkline_core.operations.metrics_reporter import REPORT_SECONDS
from trunkline_core.postgres.play_time import DAY, SELECT_NOW
from trunkline_core.postgres.public_url import IS_UNREACHED
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import Queue

_COUNTS = "SELECT series, value FROM metric_counts ORDER BY series"

# For each gauge, its help and how to work it out from a queue's jobs.
_BY_QUEUE = {
    "trunkline_jobs_due": (
        "Jobs that wait for a worker.",
        "count(*) FILTER (WHERE run_at <= now())",
    ),
    "trunkline_job_age_seconds": (
        "How long the oldest of those has waited.",
        "greatest(0, extract(epoch FROM now() - min(run_at)))",
    ),
    "trunkline_jobs_parked": ("Jobs that keep failing.", f"count(*) FILTER (WHERE {IS_PARKED})"),
}

# Each has its help and its query.
_OF_THE_SERVER = {
    "trunkline_streams": (
        "Streams and long polls that are open.",
        f"SELECT sum(count) FROM open_streams WHERE at > now() - interval '{4 * REPORT_SECONDS} s'",
    ),
    "trunkline_alarm_lateness_seconds": (
        "How long the oldest deadline has waited for a scheduler.",
        f"SELECT greatest(0, proven - (SELECT min(at) FROM alarms)) FROM ({SELECT_NOW}) now",
    ),
    "trunkline_public_url_unreached": (
        "Whether the server is failing to reach itself at its public URL.",
        f"SELECT count(*) FROM heartbeat WHERE {IS_UNREACHED}",
    ),
    "trunkline_database_bytes": (
        "The size of the database.",
        "SELECT pg_database_size(current_database())",
    ),
}


class _Families(Collector):
    def __init__(self, families: Iterable[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


class _Series(NamedTuple):
    family: str
    name: str
    labels: dict[str, str]


def metrics_text(backend: Backend) -> bytes:
    with backend.statements() as sql:
        families = [*_counts(sql), *_gauges(sql)]
    is_up = backend.broker.is_reachable()
    families.append(GaugeMetricFamily("trunkline_redis_up", "Whether Redis answers.", is_up))
    return generate_latest(_Families(families))


def _counts(sql: Sql) -> Iterable[Metric]:
    families = {own.name: Metric(own.name, own.documentation, own.type) for own in COUNTS.collect()}
    for stored, value in sql.pairs(_COUNTS):
        series = msgspec.json.decode(stored, type=_Series)
        if series.family in families:  # Another release may count other things.
            families[series.family].add_sample(series.name, series.labels, value)
    for family in families.values():
        family.samples.sort(key=_with_buckets_in_order)
    return families.values()


def _with_buckets_in_order(sample: Sample) -> tuple[list[str], str, float]:
    others = [value for name, value in sample.labels.items() if name != "le"]
    return others, sample.name, float(sample.labels.get("le", 0))


def _gauges(sql: Sql) -> Iterator[Metric]:
    for name, (description, aggregate) in _BY_QUEUE.items():
        found = dict(sql.pairs(f"SELECT queue, {aggregate} FROM jobs GROUP BY queue"))
        family = GaugeMetricFamily(name, description, labels=["queue"])
        for queue in Queue:
            family.add_metric([queue], float(found.get(queue, 0)))
        yield family
    for name, (description, query) in _OF_THE_SERVER.items():
        yield GaugeMetricFamily(name, description, float(sql.column(query)[0] or 0))
    days = min((disk.days_left for disk in measured_disks(sql)), default=math.inf)
    about = "How soon the disk will be full, at the rate of the last three days."
    yield GaugeMetricFamily("trunkline_disk_left_seconds", about, days * DAY)
