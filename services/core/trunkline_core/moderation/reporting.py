"""Making a report, and calling the staff to it."""

from datetime import timedelta
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Struct

from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.accounts.identity.house_bots import is_house_bot
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.moderation.evidence import Evidence
from trunkline_core.moderation.gathering import Complaint, Finding, gather
from trunkline_core.moderation.ranks import MAY_READ_REPORT
from trunkline_core.postgres.sql import as_json
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.allowances import count_attempt
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import (
    IdempotencyKey,
    Outcome,
    earlier_resource,
    point_key_at,
)
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc

KEPT_FOR = timedelta(days=90)
MAX_REASON_LENGTH = 1000
_REPEATS_JOIN_FOR = timedelta(days=7)
_LONGEST_REASONS = 4 * MAX_REASON_LENGTH


class ReportReceipt(Struct, frozen=True):
    """A report has been taken. The caller's inbox will say when it is dealt with."""

    id: Annotated[str, doc("A repeat joins the open report, and has its id.")]
    expires_at: Annotated[Timestamp, doc("When it is deleted, with its evidence.")]
    reaches_staff: Annotated[bool, doc("False if only the host can read it. Then also write.")]
    contact: Annotated[str, doc("Whom to write to, in the host's words. It may be empty.")]


class _Earlier(NamedTuple):
    id: str
    reason: str
    evidence: msgspec.Raw


_EARLIER = """
SELECT id, reason, evidence FROM reports
WHERE reporter_id = %(reporter_id)s AND account_id = %(account_id)s AND outcome IS NULL
    AND (game_id, competition_id) IS NOT DISTINCT FROM (%(game_id)s::id, %(competition_id)s::id)
    AND created_at > now() - %(lately)s
FOR NO KEY UPDATE
"""

_JOIN = "UPDATE reports SET reason = %(reason)s, evidence = %(evidence)s WHERE id = %(id)s"

_COUNT_OPEN = "SELECT count(*) FROM reports WHERE reporter_id = %(id)s AND outcome IS NULL"

_STORE = """
INSERT INTO reports
    (id, reporter_id, account_id, username, reason, game_id, competition_id, evidence, expires_at)
VALUES (%(id)s, %(reporter_id)s, %(account_id)s, %(username)s, %(reason)s, %(game_id)s,
        %(competition_id)s, %(evidence)s, now() + %(life)s)
"""

_STORED = "SELECT account_id, expires_at FROM reports WHERE id = %(id)s"

# Each with whether another report waits for them already.
_READERS = f"""
SELECT reader.id, EXISTS (
    SELECT FROM reports JOIN accounts reported ON reported.id = account_id
    WHERE outcome IS NULL AND reports.id <> %(id)s AND {MAY_READ_REPORT}
)
FROM accounts reader, accounts reported
WHERE (reader.admin OR reader.moderator) AND reader.suspended_at IS NULL
    AND reported.id = %(account_id)s AND {MAY_READ_REPORT}
ORDER BY reader.id
"""


def report(
    backend: Backend,
    reporter: Account,
    address: str,
    complaint: Complaint,
    key: IdempotencyKey | None = None,
) -> Outcome[ReportReceipt]:
    backend.spend(backend.settings.limits.reports, reporter.id)
    backend.spend(backend.settings.limits.reports_from_an_address, address)
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, new_id()):
            return Outcome(_receipt(backend, tx, earlier_id), replayed=True)
        lock_account(tx, reporter.id)
        finding = gather(tx, reporter, complaint)
        if finding.account_id == reporter.id:
            raise Conflict("cannot_report_yourself")
        if is_house_bot(tx, finding.account_id):
            raise Conflict("house_bot")
        report_id = _store(backend, tx, reporter, complaint, finding)
        point_key_at(tx, key, report_id)
        return Outcome(_receipt(backend, tx, report_id))


def _store(
    backend: Backend, tx: Transaction, reporter: Account, complaint: Complaint, finding: Finding
) -> str:
    about = {
        "reporter_id": reporter.id,
        "account_id": finding.account_id,
        "game_id": complaint.game_id,
        "competition_id": complaint.competition_id,
    }
    if earlier := tx.first(_Earlier, _EARLIER, **about, lately=_REPEATS_JOIN_FOR):
        _join(tx, earlier, complaint.reason, finding.evidence)
        return earlier.id
    if tx.column(_COUNT_OPEN, id=reporter.id)[0] >= (
        most := backend.settings.limits.max_open_reports
    ):
        raise Conflict("too_many_reports", most=most)
    evidence = as_json(Evidence().joined_by(finding.evidence))
    said = {"username": finding.username, "reason": complaint.reason, "evidence": evidence}
    tx.execute(_STORE, id=(report_id := new_id()), **about, **said, life=KEPT_FOR)
    for reader_id, has_others in tx.pairs(_READERS, id=report_id, account_id=finding.account_id):
        was_just_called = count_attempt(tx, backend.settings.limits.calls_to_reports, reader_id)
        if not (has_others and was_just_called):
            notify(tx, Notice(reader_id, "report_made"))
    return report_id


def _join(tx: Transaction, earlier: _Earlier, reason: str, more: Evidence) -> None:
    evidence = msgspec.json.decode(earlier.evidence, type=Evidence).joined_by(more)
    reasons = earlier.reason if reason in earlier.reason else f"{earlier.reason}\n{reason}"
    tx.execute(_JOIN, id=earlier.id, reason=reasons[:_LONGEST_REASONS], evidence=as_json(evidence))


def _receipt(backend: Backend, tx: Transaction, report_id: str) -> ReportReceipt:
    for account_id, expires_at in tx.pairs(_STORED, id=report_id):
        has_readers = bool(tx.execute(_READERS, id=report_id, account_id=account_id))
        return ReportReceipt(
            report_id, expires_at, has_readers, read_site(tx, backend.settings).contact
        )
    raise NotFound("report")
