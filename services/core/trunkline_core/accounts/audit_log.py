"""The audit log, which is written in the same transaction as each deed, and never pruned."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Struct

from trunkline_core.accounts.identity.account import require_account
from trunkline_core.base.ids import new_id
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

MAX_REASON_LENGTH = 500


class AdminAction(StrEnum):
    """What an admin or a moderator did."""

    PROMOTE = "promote"
    DEMOTE = "demote"
    SUSPEND = "suspend"
    REINSTATE = "reinstate"
    NAME_MODERATOR = "name_moderator"
    DROP_MODERATOR = "drop_moderator"
    WARN = "warn"
    MUTE = "mute"
    UNMUTE = "unmute"
    RENAME = "rename"
    DELETE_ACCOUNT = "delete_account"
    CLEAR_WORDING = "clear_wording"
    READ_REPORT = "read_report"
    UPHOLD_REPORT = "uphold_report"
    DISMISS_REPORT = "dismiss_report"
    FIND_BY_EMAIL = "find_by_email"
    CHANGE_WORDS = "change_words"
    CLEAR_SECOND_FACTOR = "clear_second_factor"
    RESET_PASSWORD = "reset_password"
    SET_KID_MODE = "set_kid_mode"
    LIFT_KID_MODE = "lift_kid_mode"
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
    CHANGE_DOCUMENT = "change_document"
    ANNOUNCE = "announce"
    END_ANNOUNCEMENT = "end_announcement"
    BACK_UP = "back_up"
    SEND_TEST_MAIL = "send_test_mail"
    RETRY_JOB = "retry_job"


class Authority(NamedTuple):
    """Who acts, and why."""

    # None for a command on the host.
    admin_id: str | None
    reason: str | None = None

    def record(
        self, tx: Transaction, action: AdminAction, subject: str, hidden_from: str | None = None
    ) -> None:
        """Even an admin must not learn that they were reported, or who dealt with them."""
        deed = {"action": action, "subject": subject, "hidden_from": hidden_from}
        tx.execute(_RECORD, id=new_id(), **deed, **self._asdict())


class AuditEntry(Struct, frozen=True):
    """One deed."""

    id: str
    admin_id: Annotated[str | None, doc("Null for a command on the host.")]
    admin_username: str | None
    action: AdminAction
    subject: Annotated[
        str,
        doc("The id of an account, game, competition or report, `GAME/MESSAGE`, or a job's key."),
    ]
    subject_username: Annotated[str | None, doc("Of the account that it concerns, if one.")]
    subject_name: Annotated[str | None, doc("If the subject is a ladder or a tournament.")]
    reason: str | None
    at: Timestamp


_RECORD = """
INSERT INTO audit_log (id, admin_id, action, subject, reason, hidden_from)
VALUES (%(id)s, %(admin_id)s, %(action)s, %(subject)s, %(reason)s, %(hidden_from)s)
"""

# Names are looked up, so that a deleted account's is not kept here.
_NEWEST_FIRST = """
SELECT id, admin_id, action, subject, reason, at,
       (SELECT username FROM accounts WHERE id = admin_id) AS admin_username,
       (SELECT settings->>'name' FROM competitions WHERE id = subject::id) AS subject_name,
       (SELECT username FROM accounts WHERE id = coalesce(hidden_from, subject::id))
           AS subject_username
FROM audit_log
WHERE (%(after)s IS NULL OR id < %(after)s) AND (hidden_from = %(reader_id)s) IS NOT TRUE
    AND (%(action)s IS NULL OR action = %(action)s) AND (%(by)s IS NULL OR admin_id = %(by)s)
    AND (%(about)s IS NULL OR subject = %(about)s OR hidden_from = %(about)s)
ORDER BY id DESC LIMIT %(limit)s
"""


def read_audit_log(
    backend: Backend,
    reader: Authority,
    after: str | None,
    limit: int,
    action: AdminAction | None = None,
    by: str | None = None,
    about: str | None = None,
) -> Page[AuditEntry]:
    """`by` and `about` are usernames."""
    with backend.statements() as sql:
        by_id, about_id = (name and require_account(sql, name).id for name in (by, about))
        wanted = {"reader_id": reader.admin_id, "action": action, "by": by_id, "about": about_id}
        found = sql.rows(AuditEntry, _NEWEST_FIRST, **wanted, after=after, limit=limit + 1)
    return Page(found[:limit], cursor_after([entry.id for entry in found], limit))
