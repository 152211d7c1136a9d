"""Reports, as staff read them."""

from typing import Annotated, Any

import msgspec
from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import require_account
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.moderation.evidence import CopiedCompetition, CopiedMessage, Evidence
from trunkline_core.moderation.ranks import MAY_READ_REPORT
from trunkline_core.personal_data.moderation_records import ReportOutcome
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class Report(Struct, frozen=True):
    """A complaint about a player, with copies of what it is about."""

    id: str
    account_id: str
    username: Annotated[str, doc("Of the player reported, as it was.")]
    current_username: Annotated[str | None, doc("Null if the account has been deleted.")]
    is_staff: Annotated[bool, doc("The player is an admin or a moderator.")]
    reporter_username: Annotated[str | None, doc("Never pass it on to the player.")]
    reason: Annotated[str, doc("The reporter's words. Each repeat adds a line.")]
    game_id: str | None
    messages: Annotated[list[CopiedMessage], doc("By game, and oldest first.")]
    sealed_messages: Annotated[int, doc("How many more show once their round has ended.")]
    competition: CopiedCompetition | None
    earlier_sanctions: Annotated[int, doc("How many the player has had.")]
    other_reports: Annotated[int, doc("How many more there are about the player, open or not.")]
    outcome: Annotated[ReportOutcome | None, doc("Null while it is open.")]
    closed_by_username: str | None
    closed_at: Timestamp | None
    created_at: Timestamp
    expires_at: Annotated[Timestamp, doc("When it is deleted, with its evidence.")]


READABLE = f"""
reports JOIN accounts reported ON reported.id = reports.account_id
WHERE expires_at > now() AND (%(reader_id)s IS NULL OR EXISTS (
    SELECT FROM accounts reader WHERE reader.id = %(reader_id)s AND {MAY_READ_REPORT}
))
"""

# Whoever runs the host's commands may be the admin whom a report is about.
_SELECT = f"""
SELECT reports.id, account_id, reports.username, reason, game_id, evidence, outcome, closed_at,
    reports.created_at, expires_at, reported.admin OR reported.moderator AS is_staff,
    CASE WHEN reported.deleted_at IS NULL THEN reported.username END AS current_username,
    CASE WHEN %(reader_id)s IS NOT NULL OR NOT reported.admin THEN
        (SELECT username FROM accounts WHERE id = reporter_id)
    END AS reporter_username,
    (SELECT username FROM accounts WHERE id = closed_by) AS closed_by_username,
    (SELECT count(*) FROM sanctions WHERE account_id = reported.id) AS earlier_sanctions,
    (SELECT count(*) - 1 FROM reports WHERE account_id = reported.id) AS other_reports,
    ARRAY(SELECT id::text FROM games WHERE sealed AND id = ANY(ARRAY(
        SELECT message->>'game_id' FROM json_array_elements(evidence->'messages') message
    )::id[])) AS sealed_games
FROM {READABLE}
"""

_ONE = f"{_SELECT} AND reports.id = %(id)s"

_PAGE = f"{_SELECT} AND (%(account_id)s IS NULL OR account_id = %(account_id)s) AND"

_PAGES = {
    "open": f"{_PAGE} outcome IS NULL AND reports.id > coalesce(%(after)s, '') ORDER BY reports.id",
    "closed": f"""
{_PAGE} outcome IS NOT NULL AND (%(after)s IS NULL OR reports.id < %(after)s)
ORDER BY reports.id DESC
""",
}

_READ_BEFORE = f"""
SELECT subject FROM audit_log WHERE subject = ANY(%(ids)s) AND action = '{AdminAction.READ_REPORT}'
    AND admin_id IS NOT DISTINCT FROM %(reader_id)s
"""


def list_reports(
    backend: Backend,
    by: Authority,
    after: str | None,
    limit: int,
    status: str = "open",
    username: str | None = None,
) -> Page[Report]:
    """Open ones come oldest first, and closed ones newest first. A first reading is logged."""
    with backend.transaction() as tx:
        wanted = {"account_id": username and require_account(tx, username).id, "after": after}
        query = f"{_PAGES[status]} LIMIT %(limit)s"
        found = tx.rows(_report, query, **wanted, reader_id=by.admin_id, limit=limit + 1)
        ids = [report.id for report in found]
        read_before = set(tx.column(_READ_BEFORE, ids=ids, reader_id=by.admin_id))
        for report in found[:limit]:
            if report.id not in read_before:
                by.record(tx, AdminAction.READ_REPORT, report.id, hidden_from=report.account_id)
    return Page(found[:limit], cursor_after(ids, limit))


def require_report(sql: Sql, by: Authority, report_id: str) -> Report:
    report = sql.first(_report, _ONE, id=report_id, reader_id=by.admin_id)
    if report is None:
        raise NotFound("report")
    return report


def _report(evidence: msgspec.Raw, sealed_games: list[str], **row: Any) -> Report:
    """A sealed game's players may speak of cards that a moderator holds at another table."""
    kept = msgspec.json.decode(evidence, type=Evidence)
    shown = [message for message in kept.messages if message.game_id not in sealed_games]
    withheld = len(kept.messages) - len(shown)
    return Report(**row, messages=shown, sealed_messages=withheld, competition=kept.competition)
