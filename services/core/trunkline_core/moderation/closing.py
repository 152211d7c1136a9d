"""Dealing with a report: all that is done about it, and its closing, in one step."""

from collections.abc import Collection
from dataclasses import dataclass

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.sanctions import SanctionKind
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.competition import lock_competition
from trunkline_core.moderation.games import take_down_message
from trunkline_core.moderation.ranks import lock_unless_deleted
from trunkline_core.moderation.reports import Report, require_report
from trunkline_core.moderation.sanctioning import Order, impose
from trunkline_core.moderation.wording import Wording, clear_wording
from trunkline_core.personal_data.moderation_records import ReportOutcome
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput


@dataclass(frozen=True)
class Decision:
    outcome: ReportOutcome
    # If things are only taken down, it is of the kind `removal`.
    order: Order | None = None
    # Each is a game's id, and a message's.
    remove_messages: Collection[tuple[str, int]] = ()
    clear: Collection[Wording] = ()


_CLOSE = """
UPDATE reports SET outcome = %(outcome)s, closed_by = %(admin_id)s, closed_at = now()
WHERE id = %(id)s AND outcome IS NULL RETURNING reporter_id
"""

_ENDINGS = {
    ReportOutcome.UPHELD: ("report_upheld", AdminAction.UPHOLD_REPORT),
    ReportOutcome.DISMISSED: ("report_dismissed", AdminAction.DISMISS_REPORT),
}


def close_report(
    backend: Backend,
    by: Authority,
    report_id: str,
    decision: Decision,
    key: IdempotencyKey | None = None,
) -> Outcome[None]:
    """Of two moderators who do it at once, the second changes nothing."""
    with backend.transaction() as tx:
        if earlier_resource(tx, key, report_id):
            return Outcome(None, replayed=True)
        report = require_report(tx, by, report_id)
        _take_down(tx, by, report, decision)
        if order := decision.order:
            if account := lock_unless_deleted(tx, report.account_id):
                impose(backend, tx, by, account, order)
            elif order.kind is not SanctionKind.REMOVAL:
                raise Conflict("account_deleted")
        closing = {"outcome": decision.outcome, "admin_id": by.admin_id}
        if not (reporters := tx.column(_CLOSE, id=report_id, **closing)):
            raise Conflict("report_closed")
        notice_type, deed = _ENDINGS[decision.outcome]
        notify(tx, Notice(reporters[0], notice_type))
        by.record(tx, deed, report_id, hidden_from=report.account_id)
    return Outcome(None)


def _take_down(tx: Transaction, by: Authority, report: Report, decision: Decision) -> None:
    theirs = {(m.game_id, int(m.id)) for m in report.messages if m.account_id == report.account_id}
    if not theirs.issuperset(decision.remove_messages):
        raise InvalidInput(
            {
                "remove_messages": Fault(
                    "not_in_the_report", "Each must be the player's, and in this report."
                )
            }
        )
    if decision.clear:
        if report.competition is None:
            raise InvalidInput(
                {
                    "clear": Fault(
                        "not_in_the_report", "This report is not about a ladder or a tournament."
                    )
                }
            )
        competition = lock_competition(tx, report.competition.id)
        clear_wording(tx, by, competition, report.account_id, decision.clear)
    for game_id, message_id in sorted(decision.remove_messages):
        take_down_message(tx, by, game_id, message_id)
