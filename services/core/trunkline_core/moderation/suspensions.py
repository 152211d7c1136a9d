"""The start and the end of a suspension. Its end goes by the wall clock."""

from trunkline_core.accounts.identity.sanctions import (
    SHUTTING_OUT,
    Sanction,
    SanctionKind,
    is_suspended,
    sanction_in_force,
)
from trunkline_core.moderation.ranks import lock_unless_deleted
from trunkline_core.personal_data.deleting import remove_account
from trunkline_core.postgres.play_time import read_now
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import EndSuspension, WithdrawAccount
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue, set_wall_alarm
from trunkline_core.transactions.transaction import Transaction

_SHUT_OUT = """
UPDATE accounts SET suspended_at = coalesce(suspended_at, now()), suspended_until = %(until)s
WHERE id = %(id)s
"""

_LET_BACK_IN = """
UPDATE accounts SET suspended_at = NULL, suspended_until = NULL
WHERE id = %(id)s AND suspended_at IS NOT NULL
"""

_HAS_NO_END = """
SELECT suspended_at IS NOT NULL AND suspended_until IS NULL FROM accounts WHERE id = %(id)s
"""


def shut_out(tx: Transaction, account_id: str, sanction: Sanction) -> None:
    """Its tokens are kept, as a guest has no other way back in, or to their data."""
    until = None if sanction.kind == SanctionKind.DELETION else sanction.until
    tx.execute(_SHUT_OUT, id=account_id, until=until)
    enqueue(tx, WithdrawAccount(account_id))
    if sanction.until:
        set_wall_alarm(tx, EndSuspension(account_id), sanction.until)


def let_back_in(tx: Transaction, account_id: str) -> None:
    if tx.execute(_LET_BACK_IN, id=account_id):
        notify(tx, Notice(account_id, "reinstated"))


def has_no_end(sql: Sql, account_id: str) -> bool:
    return sql.column(_HAS_NO_END, id=account_id) == [True]


def end_suspension(backend: Backend, job: EndSuspension) -> None:
    """A worker runs it."""
    with backend.transaction() as tx:
        if lock_unless_deleted(tx, job.account_id) is None:
            return
        sanction = sanction_in_force(tx, job.account_id, *SHUTTING_OUT)
        if not is_suspended(tx, job.account_id):
            let_back_in(tx, job.account_id)
        elif sanction and sanction.until and sanction.until > read_now(tx).wall:
            set_wall_alarm(tx, job, sanction.until)
        elif sanction and sanction.kind == SanctionKind.DELETION:
            remove_account(tx, job.account_id)
        elif sanction and sanction.until:  # It has run out since this transaction began.
            let_back_in(tx, job.account_id)
