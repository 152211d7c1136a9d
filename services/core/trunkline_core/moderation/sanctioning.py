"""Warning, muting, suspending, renaming and deleting an account, and telling its owner."""

from dataclasses import dataclass
from datetime import timedelta

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.credentials.mail_links import Purpose, queue_mail
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.renaming import give_neutral_name
from trunkline_core.accounts.identity.sanctions import (
    IN_FORCE,
    SANCTION_COLUMNS,
    SHUTTING_OUT,
    Sanction,
    SanctionKind,
    in_words,
    is_suspended,
)
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict
from trunkline_core.moderation import suspensions
from trunkline_core.moderation.ranks import lock_person, require_another
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.words import Words, joined

LONGEST = timedelta(days=365)
GRACE_BEFORE_DELETION = timedelta(days=14)


@dataclass(frozen=True)
class Order:
    kind: SanctionKind
    # What the person is told. The authority's `reason` never is.
    message: str | None = None
    # Of a mute or a suspension.
    seconds: int | None = None
    may_choose_name: bool = True

    @property
    def length(self) -> timedelta | None:
        if self.kind is SanctionKind.DELETION:
            return GRACE_BEFORE_DELETION
        return timedelta(seconds=self.seconds) if self.seconds else None

    @property
    def replaces(self) -> tuple[SanctionKind, ...]:
        return SHUTTING_OUT if self.kind in SHUTTING_OUT else (self.kind,)

    @property
    def lasts(self) -> bool:
        if self.kind is SanctionKind.RENAME:
            return self.may_choose_name
        return self.kind in (SanctionKind.MUTE, *SHUTTING_OUT)


_NOTICE_TYPES = {
    SanctionKind.WARNING: "warned",
    SanctionKind.MUTE: "muted",
    SanctionKind.SUSPENSION: "suspended",
    SanctionKind.RENAME: "renamed",
    SanctionKind.DELETION: "suspended",
    SanctionKind.REMOVAL: "content_removed",
}

# A removal is logged by whatever removes.
_DEEDS = {
    SanctionKind.WARNING: AdminAction.WARN,
    SanctionKind.MUTE: AdminAction.MUTE,
    SanctionKind.SUSPENSION: AdminAction.SUSPEND,
    SanctionKind.RENAME: AdminAction.RENAME,
    SanctionKind.DELETION: AdminAction.DELETE_ACCOUNT,
}

_STORE = f"""
INSERT INTO sanctions (id, account_id, kind, message, reason, by_id, until, ended_at, earlier_key)
VALUES (%(id)s, %(account_id)s, %(kind)s, %(message)s, %(reason)s, %(admin_id)s,
        now() + %(length)s::interval, CASE WHEN NOT %(lasts)s THEN now() END, %(earlier_key)s)
RETURNING {SANCTION_COLUMNS}
"""

_END = f"""
UPDATE sanctions SET ended_at = now()
WHERE account_id = %(id)s AND kind = ANY(%(kinds)s) AND {IN_FORCE}
"""


def sanction_account(
    backend: Backend, by: Authority, username: str, order: Order, key: IdempotencyKey | None = None
) -> Outcome[None]:
    with backend.transaction() as tx:
        if earlier_resource(tx, key, new_id()):
            return Outcome(None, replayed=True)
        impose(backend, tx, by, lock_person(tx, username), order)
    return Outcome(None)


def suspend(
    backend: Backend,
    by: Authority,
    username: str,
    message: str | None = None,
    seconds: int | None = None,
) -> None:
    """With nothing new to say, doing it twice changes nothing."""
    order = Order(SanctionKind.SUSPENSION, message, seconds)
    with backend.transaction() as tx:
        account = lock_person(tx, username)
        if message or seconds or not suspensions.has_no_end(tx, account.id):
            impose(backend, tx, by, account, order)


def impose(
    backend: Backend, tx: Transaction, by: Authority, account: Account, order: Order
) -> None:
    """It takes the place of an earlier one of its kind. The caller holds the account's lock."""
    if account.admin and order.kind in SHUTTING_OUT:
        raise Conflict("account_is_admin")
    require_another(tx, by, account.id)
    tx.execute(_END, id=account.id, kinds=list(order.replaces))
    is_a_rename = order.kind is SanctionKind.RENAME
    (sanction,) = tx.rows(
        Sanction,
        _STORE,
        id=new_id(),
        account_id=account.id,
        kind=order.kind,
        message=order.message,
        length=order.length,
        lasts=order.lasts,
        earlier_key=username_key(account.username) if is_a_rename else None,
        **by._asdict(),
    )
    if order.kind in SHUTTING_OUT:
        suspensions.shut_out(tx, account.id, sanction)
    words = in_words(
        order.kind, order.message, sanction.until, read_site(tx, backend.settings).contact
    )
    if is_a_rename:
        name = give_neutral_name(tx, account)
        words = joined(Words("You are now {username}.", username=name), words)
    notify(tx, Notice(account.id, _NOTICE_TYPES[order.kind], words=words))
    if account.verified_email:
        queue_mail(tx, account.id, Purpose.SANCTION, account.verified_email, words)
    if deed := _DEEDS.get(order.kind):
        by.record(tx, deed, account.id, hidden_from=account.id)


def unmute(backend: Backend, by: Authority, username: str) -> None:
    with backend.transaction() as tx:
        account = lock_person(tx, username)
        require_another(tx, by, account.id)
        if tx.execute(_END, id=account.id, kinds=[SanctionKind.MUTE]):
            notify(tx, Notice(account.id, "unmuted"))
            by.record(tx, AdminAction.UNMUTE, account.id, hidden_from=account.id)


def reinstate(backend: Backend, by: Authority, username: str) -> None:
    """It also undoes a deletion whose time has not come."""
    with backend.transaction() as tx:
        account = lock_person(tx, username)
        if not is_suspended(tx, account.id):
            return
        require_another(tx, by, account.id)
        tx.execute(_END, id=account.id, kinds=list(SHUTTING_OUT))
        suspensions.let_back_in(tx, account.id)
        if account.verified_email:
            words = Words("It is no longer suspended, and you can sign in again.")
            queue_mail(tx, account.id, Purpose.SANCTION, account.verified_email, words)
        by.record(tx, AdminAction.REINSTATE, account.id, hidden_from=account.id)
