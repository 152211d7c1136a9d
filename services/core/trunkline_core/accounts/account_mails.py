"""Sending a mail about an account itself. A worker runs it."""

import logging
import secrets
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from trunkline_core.accounts.mail_links import Purpose
from trunkline_core.accounts.tokens import digest_of
from trunkline_core.backend import Backend
from trunkline_core.ids import new_id
from trunkline_core.jobs.kinds import SendAccountMail
from trunkline_core.jobs.running import TryLater
from trunkline_core.mail.composing import Letter
from trunkline_core.mail.sending import send_mail
from trunkline_core.notifications.channels import ChannelKind
from trunkline_core.notifications.counting import counted
from trunkline_core.notifications.failures import DeliveryFailed, ServerAtFault

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Waiting:
    purpose: str
    address: str
    username: str
    age: timedelta


# The code is made only now, so that no table or queue ever holds it.
_TAKE = """
UPDATE account_mails SET digest = %(digest)s FROM accounts
WHERE account_mails.id = %(id)s AND NOT sent AND expires_at > now() AND accounts.id = account_id
RETURNING purpose, address, username, now() - account_mails.created_at AS age
"""

_MARK_SENT = "UPDATE account_mails SET sent = true WHERE id = %(id)s"


def send_account_mail(backend: Backend, job: SendAccountMail) -> None:
    settings, code = backend.settings.mail, secrets.token_hex(16)
    if settings is None:
        return
    with backend.statements() as sql:
        waiting = sql.first(_Waiting, _TAKE, id=job.mail_id, digest=digest_of(code))
    if waiting is None:
        return
    try:
        with counted(ChannelKind.EMAIL):
            send_mail(settings, waiting.address, _letter(waiting, settings.public_url, code))
    except ServerAtFault as failure:
        raise TryLater(
            failure.for_the_log, wait=waiting.age / 2 + timedelta(seconds=1)
        ) from failure
    except DeliveryFailed as failure:
        logger.warning("An account's `%s` mail is given up: %s", waiting.purpose, failure)
    with backend.statements() as sql:
        sql.execute(_MARK_SENT, id=job.mail_id)


def _letter(mail: _Waiting, public_url: str, code: str) -> Letter:
    link, yours = f"{public_url}/mail/{mail.purpose}/{code}", f"your account, {mail.username}"
    for_apps = f"If it was not you, ignore this mail. If an app asks for a code, it is {code}"
    # A new id for each try, or a mailbox could keep only the copy whose code is void.
    letter = partial(Letter, new_id())
    match Purpose(mail.purpose):
        case Purpose.VERIFY:
            # Anyone can have this sent to anyone, so it holds nothing that they chose.
            text = "Someone gave this address for a Trunkline account. The link works for a day."
            return letter("Confirm your email address", [text], ("Confirm", link), for_apps)
        case Purpose.RESET:
            text = f"Someone asked to reset the password of {yours}. The link works for an hour."
            return letter("Reset your password", [text], ("Choose a new password", link), for_apps)
        case Purpose.PASSWORD_CHANGED:
            text = f"The password of {yours}, was changed. If it was not you, reset it now."
            return letter("Your password was changed", [text])
        case Purpose.EMAIL_CHANGED:
            text = f"Someone with the password is changing the address of {yours}."
            advice = "If it was not you, reset the password now. If you cannot, tell the host."
            return letter("Your email address is being changed", [text, advice])
