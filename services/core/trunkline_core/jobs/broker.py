"""Nudging workers through Celery and Redis. A lost nudge costs seconds: the sweeper repeats it."""

import logging
import queue
import threading
from collections.abc import Iterable

from celery import Celery
from kombu.exceptions import OperationalError
from redis import RedisError

from trunkline_core.jobs.kinds import Nudge

RUN_JOB = "trunkline.run_job"

_SOCKET_SECONDS = 2
_MOST_WAITING_NUDGES = 10_000

logger = logging.getLogger(__name__)


class BrokerDown(Exception):
    pass


class Broker:
    def __init__(self, redis_url: str) -> None:
        self.celery = Celery("trunkline", broker=redis_url, set_as_current=False)
        self.celery.conf.update(
            task_ignore_result=True,
            # By default sockets have no time-out, and a first connection can retry for ever.
            task_publish_retry=False,
            broker_connection_timeout=_SOCKET_SECONDS,
            broker_transport_options={
                "max_retries": 0,
                "socket_timeout": _SOCKET_SECONDS,
                "socket_connect_timeout": _SOCKET_SECONDS,
                "socket_keepalive": True,
            },
        )
        self._waiting: queue.Queue[Nudge] = queue.Queue(_MOST_WAITING_NUDGES)
        self._sender_started = threading.Lock()

    def nudge(self, nudge: Nudge) -> None:
        try:
            self.celery.send_task(RUN_JOB, [nudge.key], queue=nudge.queue, ignore_result=True)
        except (OperationalError, RedisError, OSError) as error:
            raise BrokerDown(str(error)) from error

    def nudge_soon(self, nudges: Iterable[Nudge]) -> None:
        """Returns at once and never fails, so a dead or hung Redis cannot stall a turn."""
        for nudge in nudges:
            if self._sender_started.acquire(blocking=False):
                threading.Thread(target=self._send_waiting, name="nudges", daemon=True).start()
            try:
                self._waiting.put_nowait(nudge)
            except queue.Full:
                return

    def _send_waiting(self) -> None:
        was_down = False
        while True:
            try:
                self.nudge(self._waiting.get())
                was_down = False
            except Exception as error:  # Whatever went wrong, this thread must live on.
                if not was_down:
                    logger.warning("Cannot reach Redis, so jobs wait for the sweeper: %s", error)
                was_down = True
                # Each would wait out its own time-out, and hold up fresh ones once Redis is back.
                while not self._waiting.empty():
                    self._waiting.get_nowait()
