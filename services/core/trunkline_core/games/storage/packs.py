"""An old game's turns and events, compressed into one row.

A pack holds the rows themselves, and the usual queries read it in place of the tables. So packing
changes no answer, whatever becomes of the rules' code. A game is packed once, and never unpacked.
Its later events are rows again.
"""

import gzip
import re
from collections.abc import Callable, Mapping

import msgspec

from trunkline_core.postgres.sql import RowT, Sql
from trunkline_core.transactions.transaction import Transaction


class BadPack(Exception):
    pass


# Other statements look for these two among all games, or as a game is loaded.
_GOES_IN_A_PACK = "type NOT IN ('seat_declined', 'game_cancelled')"

_ROWS_TO_PACK = f"""
SELECT (SELECT json_agg(turns ORDER BY version) FROM turns WHERE game_id = %(game_id)s), (
    SELECT json_agg(events ORDER BY seq) FROM events
    WHERE game_id = %(game_id)s AND {_GOES_IN_A_PACK}
)
"""

_REPLACE_ROWS = f"""
INSERT INTO packed_games (game_id, turns, events) VALUES (%(game_id)s, %(turns)s, %(events)s);
DELETE FROM turns WHERE game_id = %(game_id)s;
DELETE FROM events WHERE game_id = %(game_id)s AND {_GOES_IN_A_PACK};
UPDATE games SET packed = true WHERE id = %(game_id)s;
UPDATE compatibility SET oldest_revision = '0008' WHERE oldest_revision < '0008'
"""

_WHOLE_LOG = """
SELECT turns::text AS row FROM turns WHERE game_id = %(game_id)s
UNION ALL SELECT events::text FROM events WHERE game_id = %(game_id)s
"""

_TABLE = re.compile(r"(?:FROM|JOIN) (turns|events)\b")

_FIND = "SELECT {tables} FROM packed_games WHERE game_id = %(game_id)s"

# Inside its own definition, the name still means the table.
_WITH_ITS_PACK = """
{table} AS (
    SELECT * FROM json_populate_recordset(NULL::{table}, %(packed_{table})s)
    UNION ALL SELECT * FROM {table} WHERE game_id = %(game_id)s
)
"""

_STORE_EVENTS = "UPDATE packed_games SET events = %(events)s WHERE game_id = %(game_id)s"


def rows_with_pack(
    sql: Sql, row: Callable[..., RowT], query: str, game_id: str, **parameters: object
) -> list[RowT]:
    """Run a query on one game's `turns` and `events`, whether or not it has been packed."""
    found = sql.rows(row, query, game_id=game_id, **parameters)
    # Only now, or the game might be packed between the look and the query.
    with_pack = rows_if_packed(sql, row, query, game_id, **parameters)
    return found if with_pack is None else with_pack


def rows_if_packed(
    sql: Sql, row: Callable[..., RowT], query: str, game_id: str, **parameters: object
) -> list[RowT] | None:
    tables = set(_TABLE.findall(query))
    pack = sql.first(dict[str, memoryview], _FIND.format(tables=", ".join(tables)), game_id=game_id)
    if pack is None:
        return None
    parameters |= {f"packed_{table}": gzip.decompress(pack[table]).decode() for table in tables}
    stand_ins = ", ".join(_WITH_ITS_PACK.format(table=table) for table in tables)
    return sql.rows(row, f"WITH {stand_ins} {query}", game_id=game_id, **parameters)


def pack(tx: Transaction, game_id: str) -> None:
    """The caller holds the game's lock. A `BadPack` must undo the transaction."""
    before = _whole_log(tx, game_id)
    ((turns, events),) = tx.pairs(_ROWS_TO_PACK, game_id=game_id)
    tx.defer(_REPLACE_ROWS, game_id=game_id, turns=_squeezed(turns), events=_squeezed(events))
    if _whole_log(tx, game_id) != before:
        raise BadPack("The pack does not read back as the rows did.")


def rewrite_afterwards(tx: Transaction, game_id: str, by_seq: Mapping[int, object]) -> None:
    """In the game's pack, if it has one. The caller holds the game's lock."""
    for stored in tx.column(_FIND.format(tables="events"), game_id=game_id):
        # Raw, so that all else stays the same to the byte.
        events = msgspec.json.decode(gzip.decompress(stored), type=list[dict[str, msgspec.Raw]])
        rewritten = [
            {**event, "afterwards": by_seq.get(int(bytes(event["seq"])), event["afterwards"])}
            for event in events
        ]
        tx.execute(_STORE_EVENTS, game_id=game_id, events=_squeezed(msgspec.json.encode(rewritten)))


def _whole_log(sql: Sql, game_id: str) -> set[str]:
    return set(rows_with_pack(sql, lambda row: str(row), _WHOLE_LOG, game_id))


def _squeezed(rows: bytes | msgspec.Raw | None) -> bytes:
    return gzip.compress(bytes(rows or b"[]"))
