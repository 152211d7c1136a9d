"""Short-lived stand-ins for a token, since a browser can give a stream nothing but its URL."""

import secrets
from datetime import timedelta
from typing import Annotated, Any

from msgspec import Struct

from trunkline_core.accounts.identity.sanctions import refuse_if_suspended
from trunkline_core.accounts.tokens.bearers import (
    BEARER_COLUMNS,
    IS_LIVE,
    Bearer,
    bearer_from,
    digest_of,
)
from trunkline_core.base.refusals import Unauthenticated
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc

_LIFE = timedelta(seconds=60)


class StreamTicket(Struct, frozen=True):
    """Opens the caller's streams, and nothing else."""

    ticket: Annotated[str, doc("Send as the `ticket` parameter of a stream.")]
    expires_at: Annotated[Timestamp, doc("A stream that is open by then stays open.")]


_ISSUE = """
DELETE FROM stream_tickets WHERE digest IN (
    SELECT digest FROM stream_tickets WHERE expires_at < now() LIMIT 100 FOR UPDATE SKIP LOCKED
);
INSERT INTO stream_tickets (digest, token_id, expires_at)
VALUES (%(digest)s, %(token_id)s, now() + %(life)s) RETURNING expires_at
"""

_OWNER = f"""
SELECT {BEARER_COLUMNS}, scopes
FROM stream_tickets JOIN tokens ON tokens.id = token_id
JOIN accounts ON accounts.id = account_id
WHERE stream_tickets.digest = %(digest)s AND stream_tickets.expires_at > now() AND {IS_LIVE}
"""


def issue_ticket(backend: Backend, bearer: Bearer) -> StreamTicket:
    ticket = f"tls_{secrets.token_urlsafe(32)}"
    with backend.statements() as sql:
        (expires_at,) = sql.column(
            _ISSUE, digest=digest_of(ticket), token_id=bearer.token_id, life=_LIFE
        )
    return StreamTicket(ticket, expires_at)


def redeem_ticket(backend: Backend, ticket: str) -> Bearer:
    with backend.statements() as sql:
        row = sql.first(dict[str, Any], _OWNER, digest=digest_of(ticket))
        if row is None:
            raise Unauthenticated("ticket")
        if row.pop("is_suspended"):
            refuse_if_suspended(sql, backend.settings, row["id"])
    return bearer_from(**row)
