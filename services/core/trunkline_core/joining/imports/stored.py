"""An import and its rows, as they are stored and shown."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.base.languages.storing import with_wording
from trunkline_core.base.refusals import NotFound, Refusal, sentence_of
from trunkline_core.joining.places import Address, PlaceKind
from trunkline_core.postgres.sql import Sql
from trunkline_engine.described import doc
from trunkline_engine.errors import InvalidInput

# From its last step. Its cards' passwords go with it.
KEPT_FOR = timedelta(days=1)


class ImportStatus(StrEnum):
    """Nothing changes before it is `running`."""

    CHECKING = "checking"
    READY = "ready"
    RUNNING = "running"
    DONE = "done"


class Wish(StrEnum):
    """What to do with a row. With `invite`, a name that nobody has gets a new account."""

    CREATE = "create"
    INVITE = "invite"
    SKIP = "skip"


class RowPlan(StrEnum):
    """What a row does. `rename` makes an account under another name, as its own will not do."""

    CREATE = "create"
    RENAME = "rename"
    INVITE = "invite"
    MEMBER = "member"
    SKIP = "skip"
    PROBLEM = "problem"


class ImportRow(Struct, frozen=True):
    """One row of a member list."""

    number: Annotated[int, doc("As a spreadsheet shows it.")]
    name: str
    email: str | None
    wish: Wish
    plan: Annotated[RowPlan | None, doc("Null until it has been checked.")]
    username: Annotated[str | None, doc("Of the account that is made or invited.")]
    by_mail: Annotated[bool, doc("A new account gets a mail, and not a card.")]
    code: Annotated[str | None, doc("The cause of a `problem` or a `rename`.")]
    detail: Annotated[str | None, doc("The same, for people.")]
    is_done: bool


@dataclass(frozen=True)
class Import:
    id: str
    maker_id: str
    place_kind: str
    place_id: str | None
    kid_mode: bool
    heading_row: int | None
    status: str
    revision: int
    created_at: datetime
    expires_at: datetime

    @property
    def address(self) -> Address:
        return Address(PlaceKind(self.place_kind), self.place_id)


SELECT_IMPORTS = """
SELECT id, maker_id, place_kind, place_id, kid_mode, heading_row, status, revision, created_at,
       expires_at
FROM imports WHERE expires_at > now()
"""

SELECT_ROWS = """
SELECT number, name, email, wish, plan, username, by_mail, code, detail, wording, is_done
FROM import_rows WHERE import_id = %(id)s
"""

row_from = with_wording(ImportRow, "detail")

# On a row of `import_rows`.
HAS_WORK = "plan IN ('create', 'rename', 'invite')"

_SET_STATUS = """
UPDATE imports SET status = %(status)s, expires_at = now() + %(kept_for)s,
    revision = revision + (%(status)s = 'checking')::integer
WHERE id = %(id)s
"""


def find_import(sql: Sql, import_id: str, lock: bool = False) -> Import:
    query = f"{SELECT_IMPORTS} AND id = %(id)s {'FOR NO KEY UPDATE' if lock else ''}"
    found = sql.first(Import, query, id=import_id)
    if found is None:
        raise NotFound("import")
    return found


def set_status(sql: Sql, import_id: str, status: ImportStatus) -> None:
    sql.execute(_SET_STATUS, id=import_id, status=status, kept_for=KEPT_FOR)


def cause_of(error: Refusal | InvalidInput) -> dict[str, str]:
    """A row's `code` and `detail`."""
    if isinstance(error, Refusal):
        return {"code": error.code, "detail": sentence_of(error)}
    why = next(iter(error.problems.values()))
    return {"code": why.code, "detail": why}
