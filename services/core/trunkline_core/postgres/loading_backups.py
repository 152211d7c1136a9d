"""Loading a backup. It is apart, so that a process which only writes them need not load Alembic."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import TopologicalSorter
from typing import Any

from psycopg2.extensions import cursor as Cursor  # noqa: N812
from psycopg2.sql import SQL, Identifier

from trunkline_core.postgres.backups import (
    EXACT_TEXT,
    Backup,
    BadBackup,
    Manifest,
    all_tables,
    copy_statement,
    listed,
)
from trunkline_core.postgres.connecting import Connection
from trunkline_core.postgres.migrate import migrating, upgrade_to
from trunkline_core.postgres.revisions import OUR_REVISION

_REFERENCES = """
SELECT conrelid::regclass::text, confrelid::regclass::text FROM pg_constraint
WHERE contype = 'f' AND conrelid <> confrelid AND connamespace = current_schema()::regnamespace
"""

_IDENTITIES = """
SELECT table_name, column_name FROM information_schema.columns
WHERE is_identity = 'YES' AND table_schema = current_schema()
"""


@contextmanager
def restored(database_url: str, backup: Backup) -> Iterator[Connection]:
    """Into an empty database, and through any newer migrations. It is committed on leaving."""
    with migrating(database_url) as connection, connection.begin():
        cursor: Any = connection.connection.cursor()
        if all_tables(cursor):
            raise BadBackup(
                "The database is not empty, and nothing in it has been touched. "
                "Restore into a new database, or a new --data folder."
            )
        upgrade_to(connection, backup.manifest.revision)
        _load_tables(cursor, *backup)
        upgrade_to(connection, OUR_REVISION)
        cursor.execute("ANALYZE")
        yield cursor.connection


def _load_tables(cursor: Cursor, archive: zipfile.ZipFile, manifest: Manifest) -> None:
    tables = all_tables(cursor)
    if missing := sorted(tables.keys() - manifest.tables.keys()):
        raise BadBackup(f"The backup lacks the table {missing[0]}.")
    order = TopologicalSorter[str](dict.fromkeys(tables, ()))
    cursor.execute(f"{EXACT_TEXT}; {_REFERENCES}")
    for table, referenced in cursor.fetchall():
        order.add(table, referenced)
    # Migrations write a few rows of their own.
    cursor.execute(SQL("TRUNCATE {}").format(listed(tables)))
    for table in order.static_order():
        saved = manifest.tables[table]
        with archive.open(f"{table}.tsv") as member:
            cursor.copy_expert(copy_statement(table, saved.columns, "FROM STDIN"), member)
        if cursor.rowcount != saved.rows:
            raise BadBackup(f"The backup has {cursor.rowcount} of {saved.rows} rows of {table}.")
    cursor.execute(_IDENTITIES)
    for table, column in cursor.fetchall():
        resume = SQL("SELECT setval(pg_get_serial_sequence(%s, %s), max({})) FROM {}")
        cursor.execute(resume.format(Identifier(column), Identifier(table)), (table, column))
