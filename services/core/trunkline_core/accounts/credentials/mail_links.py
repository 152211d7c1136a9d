"""Mail about an account itself, and the one-time links in it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.identity.account import lock_account
from trunkline_core.accounts.tokens.bearers import digest_of
from trunkline_core.base.ids import new_id
from trunkline_core.base.languages.storing import wording_of
from trunkline_core.base.refusals import Conflict
from trunkline_core.outbound.mail.folder import MailDelivery, mail_delivery
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import SendAccountMail
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.described import doc
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

UNDO_PERIOD = timedelta(days=7)
WELCOME_PERIOD = timedelta(days=14)


class Purpose(StrEnum):
    VERIFY = "verify"
    RESET = "reset"
    WELCOME = "welcome"
    PASSWORD_CHANGED = "password_changed"
    EMAIL_CHANGED = "email_changed"
    SECOND_FACTOR_ON = "second_factor_on"
    SANCTION = "sanction"


# Their links undo what an intruder may have done, and work wherever the account's address now is.
UNDOING = (Purpose.EMAIL_CHANGED, Purpose.SECOND_FACTOR_ON)

_LIVES = {
    Purpose.RESET: timedelta(hours=1),
    Purpose.WELCOME: WELCOME_PERIOD,
    **dict.fromkeys(UNDOING, UNDO_PERIOD),
}


class MailNotice(Struct, frozen=True):
    """What becomes of mail that was asked for."""

    delivery: MailDelivery
    detail: Annotated[str, doc("What to tell the person.")]


@dataclass(frozen=True)
class Link:
    account_id: str
    username: str
    address: str
    purpose: str
    created_at: datetime


_QUEUE = """
INSERT INTO account_mails (id, account_id, purpose, address, words, wording, expires_at)
VALUES (%(id)s, %(account_id)s, %(purpose)s, %(address)s, %(words)s, %(wording)s, now() + %(life)s)
"""

_LINK = """
SELECT account_id, username, address, purpose, account_mails.created_at
FROM account_mails JOIN accounts ON accounts.id = account_id
WHERE (digest = %(digest)s OR earlier_digests @> ARRAY[%(digest)s])
    AND purpose = ANY(%(purposes)s) AND expires_at > now() AND (
        address = email OR (purpose = 'verify' AND address = pending_email)
        OR purpose IN ('email_changed', 'second_factor_on')
    )
"""

_USE = """
DELETE FROM account_mails WHERE digest = %(digest)s OR earlier_digests @> ARRAY[%(digest)s]
"""

_VOID = (
    "DELETE FROM account_mails WHERE account_id = %(account_id)s AND purpose = ANY(%(purposes)s)"
)


def require_mail(backend: Backend) -> MailNotice:
    delivery = mail_delivery(backend.settings.mail)
    if delivery is MailDelivery.NONE:
        raise Conflict("mail_unavailable")
    if delivery is MailDelivery.KEPT_FOR_HOST:
        return MailNotice(delivery, Words("This server sends no mail. Ask its host for the link."))
    return MailNotice(delivery, Words("The link comes by mail."))


def queue_mail(
    tx: Transaction, account_id: str, purpose: Purpose, address: str, words: str | None = None
) -> None:
    mail_id, life = new_id(), _LIVES.get(purpose, timedelta(days=1))
    whose = {"account_id": account_id, "address": address}
    tx.execute(
        _QUEUE,
        id=mail_id,
        **whose,
        purpose=purpose,
        words=words,
        wording=wording_of(words),
        life=life,
    )
    enqueue(tx, SendAccountMail(mail_id))


def read_link(backend: Backend, code: str, *purposes: Purpose) -> Link:
    with backend.statements() as sql:
        return _find_link(sql, code, *purposes)


def lock_link(tx: Transaction, code: str, *purposes: Purpose) -> Link:
    lock_account(tx, _find_link(tx, code, *purposes).account_id)
    return _find_link(tx, code, *purposes)  # Whoever held the lock may have used it.


def use_link(tx: Transaction, code: str, *purposes: Purpose) -> Link:
    link = lock_link(tx, code, *purposes)
    tx.execute(_USE, digest=digest_of(code.strip()))
    return link


def void_mails(tx: Transaction, account_id: str, *purposes: Purpose) -> None:
    tx.execute(_VOID, account_id=account_id, purposes=list(purposes))


def _find_link(sql: Sql, code: str, *purposes: Purpose) -> Link:
    link = sql.first(Link, _LINK, digest=digest_of(code.strip()), purposes=list(purposes))
    if link is None:
        raise InvalidInput(
            {"code": Fault("unknown_code", "Unknown, used or expired. Ask for a new mail.")}
        )
    return link
