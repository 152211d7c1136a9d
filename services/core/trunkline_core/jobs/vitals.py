"""How a kind of background work has lately fared, for the health page."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias

from trunkline_core.base.redacting import redacted
from trunkline_core.postgres.sql import Sql

Part: TypeAlias = Literal["mail", "push", "backups"]

_LONGEST_ERROR = 300


@dataclass(frozen=True)
class Vital:
    worked_at: datetime | None = None
    # Since then.
    failures: int = 0
    # The latest of those that only the host can mend.
    error: str | None = None


# So that a busy server's deliveries do not queue for this one row.
_WORKED = """
INSERT INTO vitals (part, worked_at, failures) SELECT %(part)s, now(), 0 WHERE NOT EXISTS (
    SELECT FROM vitals
    WHERE part = %(part)s AND failures = 0 AND worked_at > now() - interval '1 min'
)
ON CONFLICT (part) DO UPDATE SET worked_at = now(), failures = 0, error = NULL
"""

_FAILED = """
INSERT INTO vitals (part, failures, error) VALUES (%(part)s, 1, %(error)s)
ON CONFLICT (part) DO UPDATE
SET failures = vitals.failures + 1, error = coalesce(excluded.error, vitals.error)
"""

_READ = "SELECT worked_at, failures, error FROM vitals WHERE part = %(part)s"


def note_success(sql: Sql, part: Part) -> None:
    sql.execute(_WORKED, part=part)


def note_failure(sql: Sql, part: Part, error: str | None) -> None:
    """With no error if the fault may be the recipient's."""
    sql.execute(_FAILED, part=part, error=error and in_brief(error))


def in_brief(error: str) -> str:
    return "".join(filter(str.isprintable, " ".join(redacted(error).split())))[:_LONGEST_ERROR]


def read_vital(sql: Sql, part: Part) -> Vital:
    return sql.first(Vital, _READ, part=part) or Vital()
