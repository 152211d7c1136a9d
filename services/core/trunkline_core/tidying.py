"""Deleting what has expired. Nothing depends on it but the size of the database."""

from trunkline_core.backend import Backend
from trunkline_core.idempotency import KEPT_FOR
from trunkline_core.jobs.kinds import TidyUp

_BATCH = 10_000

_EXPIRED = {
    "idempotency_keys": "created_at < now() - %(keys_kept_for)s",
    "attempts": "resets_at < now()",
    "account_mails": "expires_at < now()",
    "tokens": "expires_at < now()",
}

_DELETE = """
DELETE FROM {table} WHERE ctid = ANY(ARRAY(
    SELECT ctid FROM {table} WHERE {expired} LIMIT %(batch)s FOR UPDATE SKIP LOCKED
))
"""


def tidy_up(backend: Backend, _job: TidyUp) -> None:
    with backend.statements() as sql:
        for table, expired in _EXPIRED.items():
            statement = _DELETE.format(table=table, expired=expired)
            while sql.execute(statement, keys_kept_for=KEPT_FOR, batch=_BATCH):
                pass
