"""Bringing a database up to date, while an older release goes on serving from it."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

import psycopg2
import sqlalchemy
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from psycopg2.errors import DeadlockDetected, LockNotAvailable

from trunkline_core.base.limits import Limits
from trunkline_core.base.redacting import redacted
from trunkline_core.postgres.connecting import BULK_SILENCE_SECONDS, connect
from trunkline_core.postgres.pool import NO_TIME_LIMITS
from trunkline_core.postgres.revisions import MIGRATIONS, OUR_REVISION, Schema, state_of_schema

# For each transaction, since a pooler may give the next one another session.
_TAKE_THE_LOCK = f"""
{NO_TIME_LIMITS}; SET LOCAL lock_timeout = 0;
SELECT pg_advisory_xact_lock(hashtext('trunkline migrations'))
"""

_IN_THE_WAY = """
SELECT string_agg(pid::text, ', ') FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND xact_start < clock_timestamp() - %s * interval '1 ms'
"""

logger = logging.getLogger(__name__)


class CannotMigrate(Exception):
    pass


@contextmanager
def migrating(database_url: str) -> Iterator[sqlalchemy.Connection]:
    """Nobody else migrates during a transaction on it. What is not committed is undone."""
    try:
        with closing(connect(database_url, BULK_SILENCE_SECONDS)) as raw:
            if raw.get_parameter_status("server_encoding") != "UTF8":
                raise CannotMigrate("The database must be created with ENCODING 'UTF8'.")
            raw.autocommit = False
            engine = sqlalchemy.create_engine(
                "postgresql+psycopg2://", creator=lambda: raw, poolclass=sqlalchemy.NullPool
            )
            sqlalchemy.event.listen(engine, "begin", lambda _: raw.cursor().execute(_TAKE_THE_LOCK))
            with engine.connect() as connection:
                yield connection
    except (sqlalchemy.exc.DBAPIError, psycopg2.Error) as error:
        said = redacted(str(getattr(error, "orig", error))).strip()
        raise CannotMigrate(f"Postgres said: {said}") from error


def upgrade_schema(connection: sqlalchemy.Connection, limits: Limits) -> Schema:
    """All or nothing, and a newer schema is left as it is.

    It returns in a transaction, so the schema stays as it says until `migrating` ends.
    """
    tries = 0
    while (found := _begin_and_look(connection)) in (Schema.EMPTY, Schema.OLDER):
        _try_between_turns(connection, limits, tries)
        tries += 1
    if found is Schema.TOO_NEW:
        raise CannotMigrate(
            "A newer Trunkline has changed this database in ways that this one cannot work with. "
            "Run the newer one, or restore a backup from before the upgrade."
        )
    return found


def upgrade_to(connection: sqlalchemy.Connection, revision: str) -> None:
    if revision > OUR_REVISION:
        raise CannotMigrate("A newer Trunkline has used this database. Upgrade to open it.")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise CannotMigrate(f"No release of Trunkline made this database. {error}") from error


def _begin_and_look(connection: sqlalchemy.Connection) -> Schema:
    connection.begin()
    return state_of_schema(connection.connection.cursor())  # type: ignore[arg-type]


def _try_between_turns(connection: sqlalchemy.Connection, limits: Limits, tries: int) -> None:
    waits = limits.migration_lock_waits_ms
    if tries == len(waits):
        pids = connection.exec_driver_sql(_IN_THE_WAY, (waits[-1],)).scalar()
        raise CannotMigrate(
            "A table stayed in use, as it does during a backup, and nothing was changed. "
            f"Try again. Postgres's processes with a long transaction: {pids or 'none'}."
        )
    try:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {waits[tries]}")
        upgrade_to(connection, OUR_REVISION)
        connection.commit()
    except sqlalchemy.exc.OperationalError as error:
        if not isinstance(error.orig, LockNotAvailable | DeadlockDetected):
            raise
        connection.rollback()
        if not tries:
            logger.warning("A table is in use, so the migration gives way and tries again.")
        time.sleep(limits.migration_pause_seconds)
