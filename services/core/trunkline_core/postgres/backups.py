"""A backup: a zip file with a manifest, and each table in the text format of Postgres's COPY.

Unlike pg_dump it needs no program of the server's version, which the image would have to carry.
"""

import io
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple

import msgspec
from psycopg2 import DataError
from psycopg2.extensions import cursor as Cursor  # noqa: N812
from psycopg2.sql import SQL, Composed, Identifier

from trunkline_core.base.syncing import move_into_place
from trunkline_core.postgres.connecting import BULK_SILENCE_SECONDS, connect
from trunkline_core.postgres.failures import failures_told_apart
from trunkline_core.postgres.pool import NO_TIME_LIMITS
from trunkline_core.postgres.revisions import Schema, state_of_schema

_MANIFEST = "manifest.json"
_LARGEST_MANIFEST = 1_000_000
_FORMAT_VERSION = 1
_BYTES_AT_ONCE = 1 << 20
_READ_AND_DROP = "FROM STDIN WHERE false"

# So that what one server writes, another reads the same.
EXACT_TEXT = f"""
SET LOCAL datestyle = 'ISO'; SET LOCAL timezone = 'UTC'; SET LOCAL extra_float_digits = 3;
{NO_TIME_LIMITS}
"""

# Unlogged tables hold only what may be lost.
_TABLES = """
SELECT relname::text, ARRAY(
    SELECT attname::text FROM pg_attribute
    WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum
)
FROM pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
    AND relpersistence = 'p' AND relname <> 'alembic_version'
ORDER BY relname
"""

# The passwords on sign-in cards must outlast a crash, but are too readable for a backup.
_LEFT_OUT = {("import_rows", "password")}

# The planner's estimate, as counting would take as long as the backup.
_LIKELY_ROWS = """
SELECT sum(greatest(reltuples, 0))::bigint FROM pg_class WHERE oid = ANY(%s::regclass[])
"""


class BadBackup(Exception):
    pass


class SavedTable(msgspec.Struct):
    columns: list[str]
    rows: int


class Manifest(msgspec.Struct):
    format: Literal["trunkline-backup"]
    format_version: int
    # The last migration that the database had had.
    revision: str
    created_at: datetime
    tables: dict[str, SavedTable]
    # They are among the rows of `accounts`.
    house_bots: int = 0


class Backup(NamedTuple):
    archive: zipfile.ZipFile
    manifest: Manifest


# It is told how many rows are saved, and about how many there are.
Reporter = Callable[[int, int], object]


class _CountedRows(io.RawIOBase):
    """A member of the archive. COPY writes a row to a line."""

    def __init__(self, member: IO[bytes], count: Callable[[int], None]) -> None:
        self._member, self._count = member, count

    def writable(self) -> bool:
        return True

    def write(self, lines: Any) -> int:
        self._count(bytes(lines).count(b"\n"))
        return self._member.write(lines)


def write_backup(
    database_url: str, file: IO[bytes], report: Reporter = lambda *_: None
) -> Manifest:
    """Of one moment, while the server goes on playing, whichever release it is."""
    with (
        failures_told_apart(),
        closing(connect(database_url, BULK_SILENCE_SECONDS)) as connection,
    ):
        cursor = connection.cursor()
        if state_of_schema(cursor) is Schema.EMPTY:
            raise BadBackup("The database is empty.")
        cursor.execute(f"BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; {EXACT_TEXT}")
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
            manifest = _save_tables(cursor, archive, report)
            archive.writestr(_MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


@contextmanager
def written_whole(file: Path) -> Iterator[IO[bytes]]:
    """Only its owner can read it. An older file of that name lasts until this is on the disk."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("w+b") as output:
            yield output
        move_into_place(draft, file)


def check_backup(database_url: str, file: IO[bytes]) -> None:
    """Have Postgres read every row of a fresh backup, and store none, so that it needs no room."""
    with (
        opened_backup(file) as (archive, manifest),
        failures_told_apart(),
        closing(connect(database_url, BULK_SILENCE_SECONDS)) as connection,
    ):
        cursor = connection.cursor()
        cursor.execute(f"BEGIN; {EXACT_TEXT}")
        for table, saved in manifest.tables.items():
            cursor.execute(SQL("CREATE TEMP TABLE {0} (LIKE {0})").format(Identifier(table)))
            with archive.open(f"{table}.tsv") as member:
                rows = sum(1 for _ in member)
                member.seek(0)
                try:
                    cursor.copy_expert(copy_statement(table, saved.columns, _READ_AND_DROP), member)
                except DataError:  # It would quote the row.
                    raise BadBackup(f"Postgres cannot read the backup of {table}.") from None
            if rows != saved.rows:
                raise BadBackup(f"The backup has {rows} of {saved.rows} rows of {table}.")


@contextmanager
def opened_backup(file: IO[bytes]) -> Iterator[Backup]:
    """Read through once, so that a damaged file is refused before any database is made for it."""
    with ExitStack() as held:
        try:
            archive = held.enter_context(zipfile.ZipFile(file))
            manifest = _manifest_of(archive)
            if damaged := archive.testzip():
                raise zipfile.BadZipFile(f"{damaged} is damaged.")
            for table in manifest.tables:
                archive.getinfo(f"{table}.tsv")
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, msgspec.DecodeError) as error:
            raise BadBackup(f"This is not a whole Trunkline backup: {error}") from error
        except RuntimeError as error:  # A password, or a compression that Python lacks.
            raise BadBackup(f"Another program has zipped the backup again: {error}.") from error
        yield Backup(archive, manifest)


def _save_tables(cursor: Cursor, archive: zipfile.ZipFile, report: Reporter) -> Manifest:
    cursor.execute("SELECT version_num FROM alembic_version")
    ((revision,),), began, saved = cursor.fetchall(), datetime.now(UTC), {}
    tables = all_tables(cursor)
    # To this snapshot, a table that a migration rewrote meanwhile would seem empty.
    cursor.execute(SQL("LOCK {} IN ACCESS SHARE MODE").format(listed(tables)))
    cursor.execute(_LIKELY_ROWS, (list(tables),))
    ((likely,),), done = cursor.fetchall(), 0

    def count(rows: int) -> None:
        nonlocal done
        done += rows
        report(done, max(done, likely))

    for table, all_columns in tables.items():
        columns = [column for column in all_columns if (table, column) not in _LEFT_OUT]
        with (
            archive.open(f"{table}.tsv", "w", force_zip64=True) as member,
            io.BufferedWriter(_CountedRows(member, count), _BYTES_AT_ONCE) as rows,
        ):
            cursor.copy_expert(copy_statement(table, columns, "TO STDOUT"), rows)
        saved[table] = SavedTable(columns, cursor.rowcount)
    cursor.execute("SELECT count(*) FROM accounts WHERE bot_level IS NOT NULL")
    (house_bots,) = next(iter(cursor))
    return Manifest("trunkline-backup", _FORMAT_VERSION, revision, began, saved, house_bots)


def _manifest_of(archive: zipfile.ZipFile) -> Manifest:
    with archive.open(_MANIFEST) as member:
        manifest = msgspec.json.decode(member.read(_LARGEST_MANIFEST), type=Manifest)
    if manifest.format_version > _FORMAT_VERSION:
        raise BadBackup("A newer Trunkline made this backup. Upgrade to restore it.")
    return manifest


def all_tables(cursor: Cursor) -> dict[str, list[str]]:
    cursor.execute(_TABLES)
    return dict(cursor.fetchall())


def copy_statement(table: str, columns: list[str], direction: str) -> Composed:
    return SQL("COPY {} ({}) {}").format(Identifier(table), listed(columns), SQL(direction))


def listed(names: Iterable[str]) -> Composed:
    return SQL(", ").join(map(Identifier, names))
