"""Waking those who wait in this process. Redis makes that quick, and Postgres makes it sure."""

import threading
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import Any

from trunkline_core.accounts.tokens.bearers import Bearer, still_valid
from trunkline_core.base.background_loops import keep_doing
from trunkline_core.base.metrics import STREAMS
from trunkline_core.base.refusals import (
    Forbidden,
    RateLimited,
    Refusal,
    Unauthenticated,
    Unavailable,
)
from trunkline_core.site.settings import is_private
from trunkline_core.transactions.backend import Backend

POLL_SECONDS = 2
# Of the pool's ten connections, so that a crowd of watchers cannot keep turns waiting.
_READS_AT_ONCE = 3

# A topic is a game's id or an account's. An inbox that pruning has emptied has nothing to read.
_LATEST = """
SELECT id, last_event_seq FROM games WHERE id = ANY(%(topics)s::id[])
UNION ALL SELECT account_id, last_seq FROM inboxes WHERE account_id = ANY(%(topics)s::id[])
    AND EXISTS (SELECT FROM notifications WHERE account_id = inboxes.account_id)
"""


@dataclass(eq=False, slots=True)
class Watch:
    topic: str
    bearer: Bearer | None
    # The number of the last item that the watcher has had.
    seen: int
    ended_by: Refusal | None = None
    alarm: threading.Event = field(default_factory=threading.Event)
    # Pages read since the alarm rang, for all whom it woke together.
    shared: dict[object, Any] = field(default_factory=dict)

    def end(self, refusal: Refusal) -> None:
        self.ended_by = refusal
        self.alarm.set()


class Subscriptions:
    """It has one subscription however many watch, and starts with the first of them."""

    def __init__(self, backend: Backend) -> None:
        self.reading = threading.Semaphore(_READS_AT_ONCE)
        self._backend = backend
        self._lock = threading.Lock()
        # As sets that keep the oldest first.
        self._by_topic: dict[str, dict[Watch, None]] = {}
        self._by_holder: dict[str, dict[Watch, None]] = {}
        self._has_started = False

    @contextmanager
    def watching(
        self, topic: str, bearer: Bearer | None, address: str, seen: int
    ) -> Iterator[Watch]:
        watch = Watch(topic, bearer, seen)
        # Personal tokens are counted apart, so that none can end its owner's own streams.
        holder = f"{bearer.account.id} {bearer.kind}" if bearer else address
        places = [(self._by_topic, topic), (self._by_holder, holder)]
        with self._lock:
            for index, key in places:
                index.setdefault(key, {})[watch] = None
            if self._backend.settings.rate_limits:
                _make_room(self._backend, self._by_holder[holder], is_an_account=bearer is not None)
            if not self._has_started:
                self._has_started = True
                keep_doing(self._listen, POLL_SECONDS, "Cannot hear Redis, so streams are slower")
                keep_doing(self._poll, POLL_SECONDS, "Cannot look for news in Postgres")
        try:
            with STREAMS.track_inprogress():
                yield watch
        finally:
            with self._lock:
                for index, key in places:
                    del index[key][watch]
                    if not index[key]:
                        del index[key]

    def dismiss_all(self) -> None:
        """Their clients reconnect, to a process that is not about to stop."""
        for watch in self._watches():
            watch.end(Unavailable("restarting"))

    def _watches(self) -> list[Watch]:
        with self._lock:
            return [watch for watching in self._by_topic.values() for watch in watching]

    def _listen(self) -> None:
        with closing(self._backend.broker.announcements()) as announcements:
            for topics in announcements:
                with self._lock:
                    for topic in self._by_topic.keys() & topics:
                        _ring(self._by_topic[topic])

    def _poll(self) -> None:
        """Always, since an announcement is also lost when its process dies just after a commit."""
        if not (watches := self._watches()):
            return
        with self._backend.statements() as sql:
            latest = dict(sql.pairs(_LATEST, topics=list({watch.topic for watch in watches})))
            valid = still_valid(sql, {watch.bearer.token_id for watch in watches if watch.bearer})
            keeps_outsiders_out = is_private(sql)
        for watch in watches:
            if watch.bearer and watch.bearer.token_id not in valid:
                watch.end(Unauthenticated("revoked"))
            elif keeps_outsiders_out and not watch.bearer:
                watch.end(Unauthenticated("private_server"))
            elif keeps_outsiders_out and watch.bearer and watch.bearer.account.guest:
                watch.end(Forbidden("guest_on_a_private_server"))
        _ring(watch for watch in watches if latest.get(watch.topic, 0) > watch.seen)


def _ring(watches: Iterable[Watch]) -> None:
    shared: dict[object, Any] = {}
    for watch in watches:
        watch.shared = shared
        watch.alarm.set()


def _make_room(backend: Backend, watches: Collection[Watch], is_an_account: bool) -> None:
    """The oldest go, as a client that has hung up is noticed only at the next write."""
    limits = backend.settings.limits
    most = limits.max_streams_an_account if is_an_account else limits.max_streams_an_address
    why = "streams_of_an_account" if is_an_account else "streams_of_an_address"
    for watch in list(watches)[:-most]:
        watch.end(RateLimited(why, 15, most=most))
