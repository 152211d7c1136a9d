"""A semaphore with a fair and bounded queue."""

import threading
from collections import deque


class FairQueue:
    """A place that comes free is handed to whoever has waited longest, and never to a newcomer."""

    def __init__(self, places: int, most_waiting: int) -> None:
        self._places = self._free = places
        self._most_waiting = most_waiting
        self._waiting: deque[threading.Event] = deque()
        self._lock = threading.Lock()

    @property
    def demand(self) -> int:
        """How many have a place, or wait for one."""
        return self._places - self._free + len(self._waiting)

    def enter(self, seconds: float) -> bool:
        """False after waiting so long, or at once if the queue is full."""
        with self._lock:
            if self._free:
                self._free -= 1
                return True
            if len(self._waiting) >= self._most_waiting:
                return False
            self._waiting.append(admitted := threading.Event())
        try:
            admitted.wait(seconds)
        except BaseException:  # A greenlet can be killed while it waits.
            if self._stop_waiting(admitted):
                self.leave()
            raise
        return self._stop_waiting(admitted)

    def leave(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1

    def _stop_waiting(self, admitted: threading.Event) -> bool:
        with self._lock:
            if not admitted.is_set():
                self._waiting.remove(admitted)
            return admitted.is_set()
