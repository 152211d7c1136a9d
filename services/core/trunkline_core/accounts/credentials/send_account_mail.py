"""Sending a mail about an account itself. A worker runs it."""

import logging
import secrets
from datetime import timedelta

from trunkline_core.accounts.credentials.letters import WaitingMail, letter_for
from trunkline_core.accounts.identity.account import READS
from trunkline_core.accounts.tokens.bearers import digest_of
from trunkline_core.base.languages.storing import with_wording
from trunkline_core.jobs.leases import lease_kept
from trunkline_core.jobs.runner import TryLater
from trunkline_core.outbound.failure_kinds import (
    DeliveryFailed,
    DestinationGone,
    MessageRejected,
    Unconfirmed,
)
from trunkline_core.outbound.mail.sending import send_mail
from trunkline_core.outbound.metrics import counted
from trunkline_core.outbound.thread_limits import ACCOUNT_MAILS
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import SendAccountMail

logger = logging.getLogger(__name__)


# The code is made only now, so that no table or queue ever holds it. Those of earlier tries
# stay valid, since a copy can arrive though its sender never hears so.
_TAKE = f"""
UPDATE account_mails SET digest = %(digest)s,
    earlier_digests = array_remove(earlier_digests || digest, NULL)
FROM accounts
WHERE account_mails.id = %(id)s AND NOT sent AND expires_at > now() AND accounts.id = account_id
RETURNING account_id, purpose, address, username, words, now() - account_mails.created_at AS age,
    address IS DISTINCT FROM email AS is_dropped, wording, {READS} AS language,
    (SELECT content FROM revocations WHERE account_id = accounts.id) AS revocation
"""

_MARK_SENT = "UPDATE account_mails SET sent = true WHERE id = %(id)s"

# The second such copy is the last.
_MARK_UNCONFIRMED = """
UPDATE account_mails SET sent = unconfirmed, unconfirmed = true WHERE id = %(id)s
"""


def send_account_mail(backend: Backend, job: SendAccountMail) -> None:
    with ACCOUNT_MAILS.place_for(job.mail_id, backend.settings.limits), lease_kept(backend):
        _send(backend, job)


def _send(backend: Backend, job: SendAccountMail) -> None:
    settings, code = backend.settings.mail, secrets.token_hex(16)
    if settings is None:
        return
    with backend.statements() as sql:
        waiting = sql.first(
            with_wording(WaitingMail, "words"), _TAKE, id=job.mail_id, digest=digest_of(code)
        )
    if waiting is None:
        return
    try:
        with counted(backend, "email"):
            letter = letter_for(waiting, settings.public_url, code)
            send_mail(settings, waiting.account_id, waiting.address, letter)
    except (MessageRejected, DestinationGone) as failure:
        reason = failure.for_the_log
        logger.warning("An account's `%s` mail is given up: %s", waiting.purpose, reason)
    except DeliveryFailed as failure:
        if isinstance(failure, Unconfirmed):
            with backend.statements() as sql:
                sql.execute(_MARK_UNCONFIRMED, id=job.mail_id)
        raise TryLater(
            failure.for_the_log, wait=waiting.age / 2 + timedelta(seconds=1)
        ) from failure
    with backend.statements() as sql:
        sql.execute(_MARK_SENT, id=job.mail_id)
