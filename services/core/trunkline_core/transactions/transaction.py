"""Statements that are committed together, with their outbox."""

import msgspec
from psycopg2.extensions import TRANSACTION_STATUS_INERROR

from trunkline_core.postgres.connecting import Connection
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.job_kinds import Nudge
from trunkline_core.transactions.outbox import Outbox

# Only the last statement of a round trip can answer, and that is to be the commit. So statements
# that write jobs note the new ones in a setting, which is read just after it.
_NEW_JOBS = "trunkline.new_jobs"
_nudges = msgspec.json.Decoder(list[Nudge])


def noting_new_jobs(written: str) -> str:
    """The end of a statement for `defer_jobs`. Its `written` rows have a key, queue and xmax."""
    # xmax is zero in a row that was inserted rather than updated.
    return f"""
    SELECT set_config('{_NEW_JOBS}', (
        current_setting('{_NEW_JOBS}')::jsonb || jsonb_agg(jsonb_build_array(key, queue))
    )::text, false) FROM {written} WHERE {written}.xmax = 0 HAVING count(*) > 0
    """


class Transaction(Sql):
    """Locks are taken in one order.

    It is: idempotency key, ladder, games by age, account, vacation, channel, and then the outbox's:
    alarms, jobs, inboxes by account id, and their delivery jobs.
    """

    def __init__(self, connection: Connection, mode: str = "") -> None:
        super().__init__(connection)
        self.outbox = Outbox()
        self.nudges: list[Nudge] = []
        self._may_have_new_jobs = False
        self.defer(f"BEGIN {mode}")

    def defer(self, statement: str, /, **parameters: object) -> None:
        """Save a round trip: this is sent ahead of the next statement, and fails with it."""
        self._deferred.append(self._bound(statement, parameters))

    def defer_jobs(self, statement: str, /, **parameters: object) -> None:
        """The commit adds its new jobs to `nudges`."""
        if not self._may_have_new_jobs:
            self._may_have_new_jobs = True
            self.defer(f"SET {_NEW_JOBS} = '[]'")
        self.defer(statement, **parameters)

    def flush(self) -> None:
        """For a transaction that its connection's owner will commit."""
        self.execute("SELECT")

    def commit(self) -> None:
        # Postgres would roll back with no error, and a turn would be acknowledged but not stored.
        if self._connection.get_transaction_status() == TRANSACTION_STATUS_INERROR:
            raise RuntimeError("A statement's failure was ignored, so Postgres has rolled back.")
        if self._may_have_new_jobs:
            self.defer("COMMIT")
            self.nudges += _nudges.decode(self.column(f"SHOW {_NEW_JOBS}")[0])
        else:
            self.execute("COMMIT")
