"""Work that a process repeats in the background for as long as it lives."""

import logging
import threading
import time
from collections.abc import Callable

_WORKED_FOR_A_WHILE = 60

logger = logging.getLogger(__name__)


def keep_doing(task: Callable[[], None], pause_seconds: float, complaint: str) -> None:
    """`complaint` is logged, with the error, once for each run of failures."""

    def repeat() -> None:
        was_failing = False
        while True:
            began = time.monotonic()
            try:
                task()
                was_failing = False
            except Exception as error:  # Whatever went wrong, this thread must live on.
                if not was_failing or time.monotonic() > began + _WORKED_FOR_A_WHILE:
                    logger.warning("%s: %s", complaint, error)
                was_failing = True
            time.sleep(pause_seconds)

    threading.Thread(target=repeat, name=task.__name__, daemon=True).start()
