"""A moment before which nothing more will be written.

A transaction notes the time of a change, and commits later. So a reader who goes on from the last
time that they saw, or from the present, passes over whatever had yet to commit.
"""

from datetime import datetime

from trunkline_core.postgres.sql import Sql

# A transaction has an id from its first lock or write, and notes its times only after that.
_HORIZON = """
SELECT least(statement_timestamp(), min(xact_start)) FROM pg_stat_activity
WHERE datname = current_database() AND backend_type = 'client backend' AND backend_xid IS NOT NULL
"""


def read_horizon(sql: Sql) -> datetime:
    """Every later statement sees all changes that bear an earlier time. Not in a transaction."""
    horizon: datetime = sql.column(_HORIZON)[0]
    return horizon
