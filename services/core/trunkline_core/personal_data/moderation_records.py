"""What becomes of a person's reports and sanctions when they export, merge or delete an account."""

import hashlib
from datetime import timedelta
from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

# From when the message was written.
DIGESTS_KEPT_FOR = timedelta(days=14)


class ReportOutcome(StrEnum):
    """Whether the moderators acted on a report."""

    UPHELD = "upheld"
    DISMISSED = "dismissed"


class OwnReport(Struct, frozen=True):
    """A report, as the one who made it sees it."""

    id: str
    username: Annotated[str, doc("Of the player reported, as it was.")]
    reason: str
    game_id: str | None
    competition_id: str | None
    outcome: Annotated[ReportOutcome | None, doc("Null until it is dealt with.")]
    created_at: Timestamp
    expires_at: Annotated[Timestamp, doc("When it is deleted, with its evidence.")]


OWN_REPORT_COLUMNS = (
    "id, username, reason, game_id, competition_id, outcome, created_at, expires_at"
)

_MADE_BY = f"SELECT {OWN_REPORT_COLUMNS} FROM reports WHERE reporter_id = %(id)s ORDER BY id"

_PASS_ON = """
UPDATE sanctions SET account_id = %(heir_id)s WHERE account_id = %(guest_id)s;
UPDATE reports SET account_id = %(heir_id)s WHERE account_id = %(guest_id)s;
UPDATE reports SET reporter_id = %(heir_id)s WHERE reporter_id = %(guest_id)s
"""

# As `digest_of_message` has it.
_KEEP_DIGESTS = """
INSERT INTO message_digests (game_id, seq, account_id, at, digest)
SELECT game_id, seq, account_id, at,
       sha256(convert_to(concat_ws('/', game_id, seq, username, text), 'UTF8'))
FROM messages JOIN accounts ON accounts.id = account_id
WHERE account_id = %(id)s AND at > now() - %(kept_for)s ON CONFLICT DO NOTHING
"""


def reports_made_by(sql: Sql, account_id: str) -> list[OwnReport]:
    """Those about the account are never its to see, as they would tell who made them."""
    return sql.rows(OwnReport, _MADE_BY, id=account_id)


def pass_on_records(tx: Transaction, guest_id: str, heir_id: str) -> None:
    """Or signing in would be a way out of a mute."""
    tx.execute(_PASS_ON, guest_id=guest_id, heir_id=heir_id)


def keep_message_digests(tx: Transaction, account_id: str) -> None:
    """Before the name and the messages go. Whoever has read one can then still prove it."""
    tx.execute(_KEEP_DIGESTS, id=account_id, kept_for=DIGESTS_KEPT_FOR)


def digest_of_message(game_id: str, seq: int, username: str, text: str) -> bytes:
    return hashlib.sha256(f"{game_id}/{seq}/{username}/{text}".encode()).digest()
