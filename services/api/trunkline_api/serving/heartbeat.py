"""Telling Postgres each second that players can reach the server. Only then do clocks run."""

import logging

from trunkline_api.serving.probing import start_probing
from trunkline_core.base.background_loops import keep_doing
from trunkline_core.postgres.failures import Reason
from trunkline_core.postgres.play_time import BEAT_SECONDS, beat
from trunkline_core.postgres.room import has_room
from trunkline_core.transactions.backend import Backend

# These can keep players out while beats still get through. The others stop the beats too, or can
# be brought about by one player for their own request.
_OUTAGES = (Reason.OVERLOADED, Reason.TOO_MANY_CONNECTIONS, Reason.OUT_OF_MEMORY)

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._has_refused = self._is_disk_full = False

    def start(self) -> None:
        keep_doing(self.write, BEAT_SECONDS, "Cannot write a heartbeat, so clocks stand still")
        start_probing(self._backend)

    def note_refusal(self, reason: str | None) -> None:
        """Of a request that may be a player's."""
        self._has_refused |= reason in _OUTAGES
        if reason == Reason.DISK_FULL and not self._is_disk_full:
            self._is_disk_full = True
            logger.warning("Postgres's disk is full. Clocks stand still until it has room.")

    def write(self) -> None:
        # Through the pool that requests use: if they cannot get a connection, clocks stop.
        with self._backend.statements() as sql:
            has_refused, self._has_refused = self._has_refused, False
            beat(sql, is_refusing=has_refused or self._is_disk_full)
            if self._is_disk_full and has_room(sql):
                self._is_disk_full = False
                logger.warning("Postgres's disk has room again.")
