"""Running a Celery worker."""

import gc
import os
import sys
import warnings
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from celery.exceptions import CPendingDeprecationWarning, SecurityWarning
from celery.signals import setup_logging

from trunkline_core.base.settings import Settings
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import Queue
from trunkline_worker.giving_way import give_way
from trunkline_worker.readying_experts import prepare_to_search
from trunkline_worker.tasks import register_tasks

# These wait on the network and the database. The others compute, and need a process each.
_THREADED_QUEUES = {Queue.LADDERS, Queue.NOTIFICATIONS, Queue.MAINTENANCE}
_ALIVE_SECONDS = 2


def run_worker(
    settings: Settings, queues: Collection[Queue], concurrency: int, alive_file: Path | None = None
) -> NoReturn:
    backend = Backend(settings)
    # Running as root is the host's choice, and the warning advises a flag that we do not have.
    warnings.filterwarnings("ignore", "You're running the worker with superuser", SecurityWarning)
    give_way(queues)
    prepare_to_search(queues)
    register_tasks(backend, queues)
    # With any listener here, Celery leaves the logging as it is.
    setup_logging.connect(lambda **_: None, weak=False)
    # Celery says farewell on standard output, which would be the one line in the log not in JSON.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    celery = backend.broker.celery
    celery.conf.update(
        # A busy worker must leave waiting tasks to an idle one.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        # By default a worker gives up on Redis after 100 tries.
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        worker_enable_remote_control=False,
        worker_redirect_stdouts=False,
    )
    if _THREADED_QUEUES.issuperset(queues):
        pool = "threads"
    else:
        pool = "solo" if concurrency == 1 else "prefork"
    worker = celery.Worker(
        queues=list(queues),
        pool=pool,
        concurrency=concurrency,
        hostname=f"{'+'.join(queues)}-{os.getpid()}@%h",
        quiet=True,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    # Jobs are safe to run twice, so neither choice that this warning offers matters. Only now,
    # since making the worker switches it on.
    warnings.filterwarnings("ignore", category=CPendingDeprecationWarning)
    # Celery's own timer, which stops if its loop hangs.
    timer: Any = worker.timer
    timer.call_repeatedly(_ALIVE_SECONDS, backend.broker.beat, (queues,))
    if alive_file:
        timer.call_repeatedly(_ALIVE_SECONDS, alive_file.touch)
    gc.freeze()  # Or a collection in each process of a pool would copy the pages that they share.
    worker.start()
    sys.exit(worker.exitcode or 0)
