"""A mail that an admin sends to see whether mail works. It is tried once."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.credentials.mail_links import require_mail
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import NotFound
from trunkline_core.jobs.leases import lease_kept
from trunkline_core.jobs.vitals import in_brief
from trunkline_core.outbound.failure_kinds import DeliveryFailed
from trunkline_core.outbound.mail.composing import Letter
from trunkline_core.outbound.mail.folder import mail_delivery
from trunkline_core.outbound.mail.sending import send_mail
from trunkline_core.outbound.metrics import counted
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import SendTestMail
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.described import doc


class TrialStatus(StrEnum):
    """`sent` means that the mail server took it. `kept_for_host` means that there is none."""

    PENDING = "pending"
    SENT = "sent"
    KEPT_FOR_HOST = "kept_for_host"
    FAILED = "failed"


class MailTrial(Struct, frozen=True):
    """A test mail, and what became of it."""

    id: str
    url: Annotated[str, doc("Ask here until it is no longer pending.")]
    address: str
    status: TrialStatus
    error: Annotated[str | None, doc("What the mail server said, or why it was not reached.")]


_ASK = "INSERT INTO test_mails (id, address) VALUES (%(id)s, %(address)s)"

_READ = """
SELECT id, '/v1/admin/test-mails/' || id AS url, address, status, error FROM test_mails
WHERE id = %(id)s
"""

_SETTLE = "UPDATE test_mails SET status = %(status)s, error = %(error)s WHERE id = %(id)s"


def ask_for_test_mail(backend: Backend, by: Authority, address: str) -> MailTrial:
    require_mail(backend)
    backend.spend(backend.settings.limits.test_messages, by.admin_id or "")
    with backend.transaction() as tx:
        tx.execute(_ASK, id=(mail_id := new_id()), address=address)
        enqueue(tx, SendTestMail(mail_id))
        by.record(tx, AdminAction.SEND_TEST_MAIL, "server")
        return tx.rows(MailTrial, _READ, id=mail_id)[0]


def read_test_mail(backend: Backend, mail_id: str) -> MailTrial:
    with backend.statements() as sql:
        if trial := sql.first(MailTrial, _READ, id=mail_id):
            return trial
    raise NotFound("test_mail")


def send_test_mail(backend: Backend, job: SendTestMail) -> None:
    with backend.statements() as sql:
        trial = sql.first(MailTrial, _READ, id=job.mail_id)
    if not (trial and trial.status == TrialStatus.PENDING):
        return
    settings = backend.settings.mail
    status, error = TrialStatus.FAILED, "The workers have no mail settings, though the API has."
    text = "An admin sent this to test the server's mail. Since you are reading it, mail works."
    try:
        if settings:
            with lease_kept(backend), counted(backend, "email"):
                send_mail(settings, trial.id, trial.address, Letter(trial.id, "A test", [text]))
            status, error = TrialStatus(mail_delivery(settings)), ""
    except DeliveryFailed as failure:
        error = failure.cause or str(failure)
    with backend.statements() as sql:
        sql.execute(_SETTLE, id=trial.id, status=status, error=in_brief(error) or None)
