"""Running a worker in a fork of this process, with which it shares its libraries.

Workers that each loaded their own would take much more memory, and longer to start.
"""

import gc
import importlib
import os
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from multiprocessing.context import ForkProcess
from pathlib import Path

from trunkline_cli.stack.processes import STOP_SIGNALS
from trunkline_core.transactions.broker import Broker
from trunkline_worker.readying_experts import share_experts
from trunkline_worker.tasks import USE_CASES, use_cases_of

# What several workers need.
_SHARED = (
    "billiard.pool",
    "celery.app.control",
    "celery.app.events",
    "celery.app.log",
    "celery.apps.worker",
    "celery.backends.base",
    "celery.concurrency.thread",
    "celery.events.state",
    "celery.worker.autoscale",
    "celery.worker.components",
    "celery.worker.consumer",
    "celery.worker.strategy",
    "kombu.transport.redis",
    "numba",
)


@cache
def _load_what_is_shared() -> None:
    gc.disable()  # It would leave holes in shared pages, and a child would copy each that it fills.
    for module in _SHARED:
        importlib.import_module(module)
    for kind in USE_CASES:
        use_cases_of(kind)
    # Making the first clients fills caches all over their libraries. Neither connects.
    Broker("redis://").celery.amqp  # noqa: B018
    share_experts()
    gc.freeze()
    gc.enable()


def fork(name: str, run: Callable[[], None], environment: Mapping[str, str]) -> ForkProcess:
    """The child leads a session of its own."""
    _load_what_is_shared()
    gc.freeze()  # A collection would write to every shared page, and so copy it.
    child = ForkProcess(target=_run_apart, args=(name, run, environment))
    # Until the child has dropped our handlers, a signal would make it stop the whole stack.
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        child.start()
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    return child


def _run_apart(name: str, run: Callable[[], None], environment: Mapping[str, str]) -> None:
    os.setsid()
    nowhere = os.open(os.devnull, os.O_RDWR)
    # Above all the folder's lock and the API's port, which must be free once their owners die.
    for descriptor in [int(entry.name) for entry in Path("/dev/fd").iterdir()]:
        if descriptor != sys.stderr.fileno():
            os.dup2(nowhere, descriptor)
    for signal_number in STOP_SIGNALS:
        signal.signal(signal_number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    with suppress(OSError):  # What `top` shows, on Linux.
        Path("/proc/self/comm").write_text(name)
    os.environ.update(environment)
    run()
