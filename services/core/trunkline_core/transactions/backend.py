"""What every use case runs against."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from psycopg2.errors import ReadOnlySqlTransaction

from trunkline_core.base.limits import Allowance, Guesses
from trunkline_core.base.settings import Settings
from trunkline_core.postgres.connecting import Connection
from trunkline_core.postgres.pool import Pool
from trunkline_core.postgres.replica import Replica
from trunkline_core.postgres.revisions import Schema, state_of_schema
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.allowances import count_attempt, used_up
from trunkline_core.transactions.broker import Broker
from trunkline_core.transactions.inbox_writer import write_notices
from trunkline_core.transactions.notice_caps import drop_pestering
from trunkline_core.transactions.queueing import write_alarms, write_jobs
from trunkline_core.transactions.transaction import Transaction


class Backend:
    """Connects on first use, so it may be made before a process forks."""

    def __init__(self, settings: Settings, tells_redis: bool = True) -> None:
        self.settings = settings
        self._tells_redis = tells_redis
        self.broker = Broker(settings.redis_url)
        self._pool = Pool(settings.database_url)
        url = settings.replica_url
        self._replica = Replica(url, self.statements) if url else None

    @contextmanager
    def statements(self, may_use_replica: bool = False) -> Iterator[Sql]:
        """For statements that each stand alone."""
        with self._connection(may_use_replica) as connection:
            yield Sql(connection)

    @contextmanager
    def snapshot(self, may_use_replica: bool = False) -> Iterator[Sql]:
        """For reads that must agree with each other."""
        with self._connection(may_use_replica) as connection:
            try:
                yield Transaction(connection, "ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            except ReadOnlySqlTransaction as error:  # Our bug, which must not pass for a standby.
                raise RuntimeError("A snapshot cannot write.") from error

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Commits on leaving, and only then tells streams and workers of any news."""
        with self._connection() as connection:
            transaction = Transaction(connection)
            yield transaction
            write_alarms(transaction)
            write_jobs(transaction, transaction.outbox.jobs)
            if self.settings.rate_limits:
                drop_pestering(transaction)
            write_notices(transaction)
            transaction.commit()
        if self._tells_redis:
            self.broker.announce_soon(transaction.outbox.topics)
            self.broker.nudge_soon(transaction.nudges)

    def spend(self, allowance: Allowance, who: str) -> None:
        if seconds := self.wait_after_spending(allowance, who):
            raise used_up(allowance, seconds)

    def wait_after_spending(self, allowance: Allowance, who: str) -> int:
        if not (self.settings.rate_limits or isinstance(allowance, Guesses)):
            return 0
        with self.statements() as sql:
            return count_attempt(sql, allowance, who)

    @property
    def demand_for_connections(self) -> int:
        """How many callers have one, or wait for one."""
        return self._pool.demand

    def schema(self) -> Schema:
        with self._connection() as connection:
            return state_of_schema(connection.cursor())

    def close(self) -> None:
        self._pool.close()
        if self._replica:
            self._replica.close()

    def _connection(self, may_use_replica: bool = False) -> AbstractContextManager[Connection]:
        if may_use_replica and self._replica:
            return self._either_connection(self._replica)
        return self._pool.connection(self.settings.limits.pool_wait_seconds)

    @contextmanager
    def _either_connection(self, replica: Replica) -> Iterator[Connection]:
        with replica.connection_if_caught_up() as connection:
            if connection:
                yield connection
                return
        with self._connection() as connection:
            yield connection
