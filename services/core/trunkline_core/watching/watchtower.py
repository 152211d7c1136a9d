"""Waking those who wait in this process. Redis makes that quick, and Postgres makes it sure."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from trunkline_core.accounts.tokens import Bearer, still_valid
from trunkline_core.backend import Backend
from trunkline_core.refusals import RateLimited
from trunkline_core.repeating import keep_doing

MOST_WATCHES_AN_ACCOUNT = 100
POLL_SECONDS = 2

# A topic is a game's id or an account's.
_LATEST = """
SELECT id, last_event_seq FROM games WHERE id = ANY(%(topics)s::id[])
UNION ALL SELECT account_id, last_seq FROM inboxes WHERE account_id = ANY(%(topics)s::id[])
"""


@dataclass(eq=False, slots=True)
class Watch:
    topic: str
    bearer: Bearer | None
    # The number of the last item that the watcher has had.
    seen: int
    is_revoked: bool = False
    alarm: threading.Event = field(default_factory=threading.Event)


class Watchtower:
    """It has one subscription however many watch, and starts with the first of them."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._lock = threading.Lock()
        self._by_topic: dict[str, set[Watch]] = {}
        self._by_account: Counter[str] = Counter()
        self._has_started = False

    def require_room(self, bearer: Bearer | None) -> None:
        held = self._by_account[bearer.account.id] if bearer else 0
        if self._backend.settings.rate_limits and held >= MOST_WATCHES_AN_ACCOUNT:
            detail = f"An account can hold {MOST_WATCHES_AN_ACCOUNT} streams and long polls open."
            raise RateLimited(f"{detail} /v1/me/stream tells of all of its games.", 15)

    @contextmanager
    def watching(self, topic: str, bearer: Bearer | None, seen: int) -> Iterator[Watch]:
        watch, account_id = Watch(topic, bearer, seen), bearer.account.id if bearer else ""
        with self._lock:
            self._by_topic.setdefault(topic, set()).add(watch)
            self._by_account[account_id] += 1
            if not self._has_started:
                self._has_started = True
                keep_doing(self._listen, POLL_SECONDS, "Cannot hear Redis, so streams are slower")
                keep_doing(self._poll, POLL_SECONDS, "Cannot look for news in Postgres")
        try:
            yield watch
        finally:
            with self._lock:
                self._by_topic[topic].remove(watch)
                if not self._by_topic[topic]:
                    del self._by_topic[topic]
                self._by_account[account_id] -= 1
                if not self._by_account[account_id]:
                    del self._by_account[account_id]

    def _listen(self) -> None:
        with closing(self._backend.broker.announcements()) as announcements:
            for topics in announcements:
                with self._lock:
                    for watch in (w for topic in topics for w in self._by_topic.get(topic, ())):
                        watch.alarm.set()

    def _poll(self) -> None:
        """Always, since an announcement is also lost when its process dies just after a commit."""
        with self._lock:
            topics = list(self._by_topic)
            watches = [watch for watching in self._by_topic.values() for watch in watching]
        if not watches:
            return
        with self._backend.statements() as sql:
            latest = dict(sql.pairs(_LATEST, topics=topics))
            valid = still_valid(sql, {watch.bearer.digest for watch in watches if watch.bearer})
        for watch in watches:
            watch.is_revoked = watch.bearer is not None and watch.bearer.digest not in valid
            if watch.is_revoked or latest.get(watch.topic, 0) > watch.seen:
                watch.alarm.set()
