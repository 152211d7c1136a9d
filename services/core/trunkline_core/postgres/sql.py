"""Parameterised SQL in, typed rows out."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
import psycopg2.extras
from psycopg2.extensions import TRANSACTION_STATUS_IDLE

from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import in_json
from trunkline_core.postgres.connecting import Connection
from trunkline_core.postgres.prepared import Prepared

RowT = TypeVar("RowT")

_PREPARE_ONCE = "SELECT prepare_once(%s, %s);"

# A json column arrives unparsed: its reader knows its type, or passes it on as it is.
psycopg2.extras.register_default_json(globally=True, loads=msgspec.Raw)


def as_json(value: object) -> str:
    return in_json(value, ENGLISH).decode()


class Sql:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._cursor = connection.cursor()
        self._deferred: list[bytes] = []

    def execute(self, statement: str, /, **parameters: object) -> int:
        """The number of rows affected."""
        batch, self._deferred = [*self._deferred, self._bound(statement, parameters)], []
        if self._connection.get_transaction_status() == TRANSACTION_STATUS_IDLE:
            batch[:0] = self._connection.preface
        self._cursor.execute(b";\n".join(batch))
        return self._cursor.rowcount

    def rows(self, row: Callable[..., RowT], query: str, /, **parameters: object) -> list[RowT]:
        """`row` is called with each row's columns, by name."""
        self.execute(query, **parameters)
        names = [column.name for column in self._cursor.description or ()]
        return [row(**dict(zip(names, values, strict=True))) for values in self._cursor]

    def first(self, row: Callable[..., RowT], query: str, /, **parameters: object) -> RowT | None:
        return next(iter(self.rows(row, query, **parameters)), None)

    def column(self, query: str, /, **parameters: object) -> list[Any]:
        self.execute(query, **parameters)
        return [value for (value,) in self._cursor]

    def pairs(self, query: str, /, **parameters: object) -> list[tuple[Any, Any]]:
        self.execute(query, **parameters)
        return [(key, value) for key, value in self._cursor]

    def _bound(self, statement: str, parameters: dict[str, object]) -> bytes:
        bind, connection = self._cursor.mogrify, self._connection
        if not isinstance(statement, Prepared):
            return bind(statement, parameters)
        call = bind(statement.call, parameters)
        if not connection.has_own_session:
            return bind(_PREPARE_ONCE, (statement.name, statement.definition)) + call
        if statement.definition not in connection.definitions:
            self._cursor.execute(statement.definition)
            connection.definitions.add(statement.definition)
        return call
