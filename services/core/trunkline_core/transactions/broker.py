"""Nudging workers, and waking streams, through Redis. What is lost there costs only seconds."""

import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable
from contextlib import suppress
from functools import partial

from kombu.exceptions import OperationalError
from redis import RedisError

from trunkline_core.base.background_loops import Complaint
from trunkline_core.transactions.job_kinds import Nudge
from trunkline_core.transactions.redis_clients import celery_at, redis_at

RUN_JOB = "trunkline.run_job"
SCHEDULER = "scheduler"

_ALIVE = "trunkline.alive.{}"
# A worker with one process does not beat during a job, and none of those takes as long.
_ALIVE_FOR_SECONDS = 45
_NEWS_CHANNEL = "trunkline.news"
_QUIET_SECONDS = 15
# After an announcement. Each is a round trip to Redis, and wakes every API process.
_GATHERING_SECONDS = 0.01
_MOST_WAITING_NUDGES = 10_000
_MOST_WAITING_TOPICS = 100_000


class BrokerDown(ConnectionError):
    pass


class Broker:
    def __init__(self, redis_url: str) -> None:
        self.celery, self._redis = celery_at(redis_url), redis_at(redis_url)
        self._waiting: queue.Queue[Callable[[], object]] = queue.Queue(_MOST_WAITING_NUDGES)
        self._topics: deque[str] = deque(maxlen=_MOST_WAITING_TOPICS)
        self._sender_started = threading.Lock()

    def nudge(self, nudge: Nudge) -> None:
        try:
            self.celery.send_task(RUN_JOB, [nudge.key], queue=nudge.queue, ignore_result=True)
        except (OperationalError, RedisError, OSError) as error:
            raise BrokerDown(str(error)) from error

    def is_reachable(self) -> bool:
        try:
            return bool(self._redis.ping())
        except (RedisError, OSError):
            return False

    def beat(self, parts: Iterable[str]) -> None:
        """Say that a worker of these queues, or the scheduler, is alive."""
        with suppress(RedisError, OSError):
            for part in parts:
                self._redis.set(_ALIVE.format(part), 1, ex=_ALIVE_FOR_SECONDS)

    def silent_among(self, parts: Iterable[str]) -> list[str]:
        try:
            return [part for part in parts if not self._redis.exists(_ALIVE.format(part))]
        except (RedisError, OSError) as error:
            raise BrokerDown(str(error)) from error

    def nudge_soon(self, nudges: Iterable[Nudge]) -> None:
        """Returns at once and never fails, so a dead or hung Redis cannot stall a turn."""
        for nudge in nudges:
            self._send_soon(partial(self.nudge, nudge))

    def announce_soon(self, topics: Collection[str]) -> None:
        """Under load, the news of several transactions goes out as one message."""
        if topics:
            self._topics.extend(topics)
            self._send_soon(self._announce)

    def announcements(self) -> Generator[list[str], None, None]:
        """The topics of each, from every process, until the connection fails."""
        with self._redis.pubsub(ignore_subscribe_messages=True) as news:
            news.subscribe(_NEWS_CHANNEL)
            last_heard = time.monotonic()
            # A connection that died with no goodbye would otherwise be trusted for hours.
            while time.monotonic() < last_heard + 3 * _QUIET_SECONDS:
                if (message := news.get_message(timeout=_QUIET_SECONDS)) is None:
                    news.ping()
                    continue
                last_heard = time.monotonic()
                if message["type"] == "message":
                    yield message["data"].decode().split()
        raise BrokerDown("Redis has stopped answering.")

    def _announce(self) -> None:
        if topics := {self._topics.popleft() for _ in range(len(self._topics))}:
            self._redis.publish(_NEWS_CHANNEL, " ".join(topics))
            time.sleep(_GATHERING_SECONDS)

    def _send_soon(self, send: Callable[[], object]) -> None:
        if self._sender_started.acquire(blocking=False):
            threading.Thread(target=self._send_waiting, name="nudges", daemon=True).start()
        with suppress(queue.Full):
            self._waiting.put_nowait(send)

    def _send_waiting(self) -> None:
        complaint = Complaint("Cannot reach Redis, so jobs wait for the sweeper")
        while True:
            send = self._waiting.get()
            with complaint.on_failure():
                send()
            # Each would wait out its own time-out, and hold up fresh ones once Redis is back.
            while complaint.is_standing and not self._waiting.empty():
                self._waiting.get_nowait()
