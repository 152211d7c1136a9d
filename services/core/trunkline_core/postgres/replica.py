"""Reading from a replica, but only once it has everything that the primary has acknowledged.

So nobody sees a game as it was before their own turn, or what has just been made private.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from trunkline_core.base.background_loops import Complaint
from trunkline_core.base.metrics import REPLICA_READS
from trunkline_core.postgres.connecting import Connection, of_a_standby
from trunkline_core.postgres.pool import SIZE, Pool
from trunkline_core.postgres.sql import Sql

_LOOKS, _SECONDS_BETWEEN_LOOKS = 4, 0.005
_WAIT_SECONDS = 1
_REST_IF_BEHIND, _REST_IF_DOWN = 1, 10

_POSITION = "SELECT pg_current_wal_flush_lsn(), beat_at FROM heartbeat"

# A server with another history may be further on in its log, but cannot have the same heartbeat.
_HAS_REACHED = """
SELECT pg_last_wal_replay_lsn() >= %(position)s AND beat_at = %(beat_at)s FROM heartbeat
"""

# Its connections outlive that, and only new ones would find another replica.
_WAS_PROMOTED = "SELECT NOT pg_is_in_recovery()"


class Replica:
    def __init__(self, url: str, primary: Callable[[], AbstractContextManager[Sql]]) -> None:
        self._pool, self._primary = Pool(of_a_standby(url)), primary
        self._complaint = Complaint("Cannot use the replica, so the primary answers")
        self._resting_until = 0.0

    @contextmanager
    def connection_if_caught_up(self) -> Iterator[Connection | None]:
        with ExitStack() as held:
            is_free = time.monotonic() >= self._resting_until and self._pool.demand < SIZE
            connection = self._try(held) if is_free else None
            REPLICA_READS.labels("replica" if connection else "primary").inc()
            yield connection

    def close(self) -> None:
        self._pool.close()

    def _try(self, held: ExitStack) -> Connection | None:
        with self._primary() as sql:
            ((position, beat_at),) = sql.pairs(_POSITION)
        with self._complaint.on_failure(), ExitStack() as trying:
            connection = trying.enter_context(self._pool.connection(_WAIT_SECONDS))
            for _ in range(_LOOKS):
                if Sql(connection).column(_HAS_REACHED, position=position, beat_at=beat_at)[0]:
                    held.push(trying.pop_all())
                    return connection
                time.sleep(_SECONDS_BETWEEN_LOOKS)
            if Sql(connection).column(_WAS_PROMOTED)[0]:
                connection.close()
                self._pool.close()
        rest = _REST_IF_DOWN if self._complaint.is_standing else _REST_IF_BEHIND
        self._resting_until = time.monotonic() + rest
        return None
