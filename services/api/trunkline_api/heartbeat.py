"""Telling Postgres each second that players can reach the server. Only then do clocks run."""

import logging
import threading
import time

from trunkline_core.backend import Backend
from trunkline_core.play_time import BEAT_SECONDS, beat

logger = logging.getLogger(__name__)


def start_heartbeat(backend: Backend) -> None:
    threading.Thread(target=_keep_beating, args=[backend], name="heartbeat", daemon=True).start()


def _keep_beating(backend: Backend) -> None:
    was_failing = False
    while True:
        try:
            # Through the pool that requests use: if they cannot get a connection, clocks stop.
            with backend.statements() as sql:
                beat(sql)
            was_failing = False
        except Exception as error:  # Whatever went wrong, this thread must live on.
            if not was_failing:
                logger.warning("Cannot write a heartbeat, so clocks stand still: %s", error)
            was_failing = True
        time.sleep(BEAT_SECONDS)
