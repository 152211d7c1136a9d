"""What runs by the clock. It talks to Postgres itself, so nothing piles up while workers rest."""

import signal
import threading
import time
from pathlib import Path

from trunkline_core.base.background_loops import Complaint
from trunkline_core.base.settings import Settings
from trunkline_core.jobs.sweeper import BATCH, ring_alarms, sweep
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.broker import SCHEDULER
from trunkline_core.transactions.job_kinds import BackUp, PackGames, PruneInboxes, TidyUp
from trunkline_core.transactions.queueing import enqueue

_SWEEP_SECONDS = 1
_MAINTENANCE_SECONDS = 3600
_HOURLY = (TidyUp(), PruneInboxes(after_id=""), PackGames(), BackUp(is_asked_for=False))


def run_scheduler(settings: Settings, alive_file: Path | None = None) -> None:
    """Any number may run at once."""
    backend, stop = Backend(settings), threading.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: stop.set())
    next_maintenance = time.monotonic()
    complaint = Complaint("Cannot sweep for jobs, and will keep trying")
    while not stop.is_set():
        is_behind = False
        with complaint.on_failure():
            if time.monotonic() >= next_maintenance:
                with backend.transaction() as tx:
                    for job in _HOURLY:
                        enqueue(tx, job)
                next_maintenance = time.monotonic() + _MAINTENANCE_SECONDS
            is_behind = BATCH in (ring_alarms(backend), sweep(backend))
        backend.broker.beat([SCHEDULER])
        if alive_file:
            alive_file.touch()
        stop.wait(0 if is_behind else _SWEEP_SECONDS)
