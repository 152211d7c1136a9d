"""The audit log, which is written in the same transaction as each deed, and never pruned."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Struct

from trunkline_core.base.ids import new_id
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

MAX_REASON_LENGTH = 500


class AdminAction(StrEnum):
    """What an admin did."""

    PROMOTE = "promote"
    DEMOTE = "demote"
    SUSPEND = "suspend"
    REINSTATE = "reinstate"
    RESET_PASSWORD = "reset_password"
    READ_CHAT = "read_chat"
    REMOVE_MESSAGE = "remove_message"
    END_GAME = "end_game"
    ANNUL_GAME = "annul_game"
    MAKE_INVITATION = "make_invitation"
    REVOKE_INVITATION = "revoke_invitation"
    IMPORT_MEMBERS = "import_members"
    READ_CARDS = "read_cards"
    CHANGE_GROUP = "change_group"
    DELETE_GROUP = "delete_group"
    CHANGE_GROUP_MEMBER = "change_group_member"
    DELETE_WARD = "delete_ward"
    CHANGE_LADDER = "change_ladder"
    HAND_OVER_LADDER = "hand_over_ladder"
    DELETE_LADDER = "delete_ladder"
    CHANGE_TOURNAMENT = "change_tournament"
    HAND_OVER_TOURNAMENT = "hand_over_tournament"
    CANCEL_TOURNAMENT = "cancel_tournament"
    CHANGE_SITE = "change_site"
    RETRY_JOB = "retry_job"


class Authority(NamedTuple):
    """Who acts, and why."""

    # None for a command on the host.
    admin_id: str | None
    reason: str | None = None

    def record(self, tx: Transaction, action: AdminAction, subject: str) -> None:
        tx.execute(_RECORD, id=new_id(), action=action, subject=subject, **self._asdict())


class AuditEntry(Struct, frozen=True):
    """One deed."""

    id: str
    admin_id: Annotated[str | None, doc("Null for a command on the host.")]
    admin_username: str | None
    action: AdminAction
    subject: Annotated[
        str, doc("The id of an account, game or competition, `GAME/MESSAGE`, or a job's key.")
    ]
    subject_username: Annotated[str | None, doc("If the subject is an account.")]
    reason: str | None
    at: Timestamp


_RECORD = """
INSERT INTO audit_log (id, admin_id, action, subject, reason)
VALUES (%(id)s, %(admin_id)s, %(action)s, %(subject)s, %(reason)s)
"""

# Names are looked up, so that a deleted account's is not kept here.
_NEWEST_FIRST = """
SELECT id, admin_id, action, subject, reason, at,
       (SELECT username FROM accounts WHERE id = admin_id) AS admin_username,
       (SELECT username FROM accounts WHERE id = subject) AS subject_username
FROM audit_log WHERE %(after)s IS NULL OR id < %(after)s ORDER BY id DESC LIMIT %(limit)s
"""


def read_audit_log(backend: Backend, after: str | None, limit: int) -> Page[AuditEntry]:
    with backend.statements() as sql:
        found = sql.rows(AuditEntry, _NEWEST_FIRST, after=after, limit=limit + 1)
    return Page(found[:limit], cursor_after([entry.id for entry in found], limit))
