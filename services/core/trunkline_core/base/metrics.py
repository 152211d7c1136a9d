"""What each process counts. No label takes a value that a user chooses."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

COUNTS = CollectorRegistry()

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

REQUESTS = Counter(
    "trunkline_requests", "Requests answered.", ["operation", "status"], registry=COUNTS
)
REQUEST_SECONDS = Histogram(
    "trunkline_request_seconds",
    "Time to the start of the reply.",
    ["operation"],
    buckets=_SECONDS,
    registry=COUNTS,
)
JOBS = Counter("trunkline_jobs", "Runs of jobs.", ["kind", "outcome"], registry=COUNTS)
JOB_SECONDS = Histogram(
    "trunkline_job_seconds", "Time that a job ran for.", ["kind"], buckets=_SECONDS, registry=COUNTS
)
BOT_SECONDS = Histogram(
    "trunkline_bot_seconds",
    "Time that a bot thought for.",
    ["title", "level"],
    buckets=_SECONDS,
    registry=COUNTS,
)
DELIVERIES = Counter(
    "trunkline_deliveries", "Tries at sending a message.", ["kind", "outcome"], registry=COUNTS
)
REPLICA_READS = Counter(
    "trunkline_replica_reads", "Reads that a replica may answer.", ["answered_by"], registry=COUNTS
)

# Kept apart, as it goes with its process and a count does not.
STREAMS = Gauge("streams", "This process's.", registry=None)
