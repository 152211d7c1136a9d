"""Whether a full disk has room again. A row can often be changed when none can be added."""

from psycopg2.errors import DiskFull, InsufficientPrivilege

from trunkline_core.postgres.sql import Sql

# About 4 MB, so that the few pages which come free now and then do not count.
_TRY = "CREATE TEMPORARY TABLE room ON COMMIT DROP AS SELECT generate_series(1, 100000)"


def has_room(sql: Sql) -> bool:
    try:
        sql.execute(_TRY)
    except DiskFull:
        return False
    except InsufficientPrivilege:  # Then only the next refusal can tell.
        pass
    return True
