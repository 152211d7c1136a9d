"""Mail about an account itself, and the one-time links in it."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from trunkline_core.accounts.account import lock_account
from trunkline_core.accounts.tokens import digest_of
from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql, Transaction
from trunkline_core.ids import new_id
from trunkline_core.jobs.kinds import SendAccountMail
from trunkline_core.jobs.queueing import enqueue
from trunkline_core.refusals import Conflict
from trunkline_engine.errors import InvalidInput


class Purpose(StrEnum):
    VERIFY = "verify"
    RESET = "reset"
    PASSWORD_CHANGED = "password_changed"
    EMAIL_CHANGED = "email_changed"


@dataclass(frozen=True)
class Link:
    account_id: str
    username: str
    address: str


_QUEUE = """
INSERT INTO account_mails (id, account_id, purpose, address, expires_at)
VALUES (%(id)s, %(account_id)s, %(purpose)s, %(address)s, now() + %(life)s)
"""

_LINK = """
SELECT account_id, username, address FROM account_mails JOIN accounts ON accounts.id = account_id
WHERE digest = %(digest)s AND purpose = %(purpose)s AND expires_at > now()
    AND (address = email OR (purpose = 'verify' AND address = pending_email))
"""

_VOID = (
    "DELETE FROM account_mails WHERE account_id = %(account_id)s AND purpose = ANY(%(purposes)s)"
)


def require_mail(backend: Backend) -> None:
    if backend.settings.mail is None:
        detail = "This server sends no mail. Its host can set TRUNKLINE_SMTP_URL."
        raise Conflict("mail_unavailable", detail)


def queue_mail(tx: Transaction, account_id: str, purpose: Purpose, address: str) -> None:
    mail_id, life = new_id(), timedelta(hours=1 if purpose is Purpose.RESET else 24)
    whose = {"account_id": account_id, "address": address}
    tx.execute(_QUEUE, id=mail_id, **whose, purpose=purpose, life=life)
    enqueue(tx, SendAccountMail(mail_id))


def find_link(sql: Sql, purpose: Purpose, code: str) -> Link:
    link = sql.first(Link, _LINK, digest=digest_of(code.strip()), purpose=purpose)
    if link is None:
        raise InvalidInput({"code": "Unknown, used or expired. Ask for a new mail."})
    return link


def read_link(backend: Backend, purpose: Purpose, code: str) -> Link:
    with backend.statements() as sql:
        return find_link(sql, purpose, code)


def lock_link(tx: Transaction, purpose: Purpose, code: str) -> Link:
    lock_account(tx, find_link(tx, purpose, code).account_id)
    return find_link(tx, purpose, code)  # Whoever held the lock may have used it.


def void_mails(tx: Transaction, account_id: str, *purposes: Purpose) -> None:
    tx.execute(_VOID, account_id=account_id, purposes=list(purposes))
