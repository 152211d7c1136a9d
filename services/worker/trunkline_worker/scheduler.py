"""What runs by the clock. It talks to Postgres itself, so nothing piles up while workers rest."""

import logging
import threading
import time

from trunkline_core.backend import Backend
from trunkline_core.jobs.broker import BrokerDown
from trunkline_core.jobs.kinds import TidyUp
from trunkline_core.jobs.queueing import enqueue
from trunkline_core.jobs.sweeper import ring_alarms, sweep
from trunkline_core.refusals import Unavailable

_SWEEP_SECONDS = 1
_MAINTENANCE_SECONDS = 3600

logger = logging.getLogger(__name__)


def run_scheduler(backend: Backend, stop: threading.Event) -> None:
    """Any number may run at once."""
    next_maintenance = time.monotonic()
    was_failing = False
    while not stop.is_set():
        try:
            if time.monotonic() >= next_maintenance:
                with backend.transaction() as tx:
                    enqueue(tx, TidyUp())
                next_maintenance = time.monotonic() + _MAINTENANCE_SECONDS
            ring_alarms(backend)
            sweep(backend)
            was_failing = False
        except (BrokerDown, Unavailable) as error:
            if not was_failing:
                logger.warning("Cannot sweep for jobs, and will keep trying: %s", error)
            was_failing = True
        stop.wait(_SWEEP_SECONDS)
