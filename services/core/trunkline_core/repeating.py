"""Work that a process repeats for as long as it lives."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WORKED_FOR_A_WHILE = 60

logger = logging.getLogger(__name__)


class Complaint:
    """Logged, with the error, once for each run of failures."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.is_standing = False

    @contextmanager
    def on_failure(self) -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
            self.is_standing = False
        except Exception as error:  # Whatever went wrong, the caller's loop must go on.
            if not self.is_standing or time.monotonic() > began + _WORKED_FOR_A_WHILE:
                logger.warning("%s: %s", self._text, error.__cause__ or error)
            self.is_standing = True


def keep_doing(task: Callable[[], None], pause_seconds: float, complaint: str) -> None:
    """In the background."""

    def repeat() -> None:
        complaining = Complaint(complaint)
        while True:
            with complaining.on_failure():
                task()
            time.sleep(pause_seconds)

    threading.Thread(target=repeat, name=task.__name__, daemon=True).start()
