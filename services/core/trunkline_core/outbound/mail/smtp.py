"""One conversation with the host's SMTP server."""

import re
import smtplib
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from ipaddress import ip_address

from trunkline_core.base.settings.mail import SmtpServer
from trunkline_core.outbound.failure_kinds import DeliveryFailed, Unconfirmed
from trunkline_core.outbound.mail import smtp_refusals
from trunkline_engine.words import Words

# As RFC 5321 asks, in 4.5.3.2. To give up early on the last answer is to send a second copy.
_SECONDS_A_STEP = 5 * 60
_SECONDS_TO_ACCEPT = 10 * 60
_SECONDS_TO_QUIT = 2
_GO_AHEAD = 354
_UNCONFIRMED = Words("The mail server did not say whether it took the mail.")


def submit(server: SmtpServer, own_name: str | None, sender: str, to: str, mail: bytes) -> None:
    """`mail` ends with CRLF. Raises `DeliveryFailed`, or an `OSError` if nothing was sent."""
    try:
        with closing(_connect(server, own_name)) as smtp:
            _introduce(smtp, server)
            _require(smtp.mail(sender), smtp_refusals.refusal_of_the_server)
            _require(smtp.rcpt(to), smtp_refusals.refusal_of_the_recipient)
            _hand_over(smtp, mail)
            with suppress(OSError):  # The mail is taken, and must not be sent again.
                _allow(smtp, _SECONDS_TO_QUIT)
                smtp.quit()
    except smtplib.SMTPResponseException as error:
        raise smtp_refusals.refusal_of_the_server(
            error.smtp_code, _text(error.smtp_error)
        ) from error


def _connect(server: SmtpServer, own_name: str | None) -> smtplib.SMTP:
    place = (server.host, server.port, own_name)
    if server.starts_in_tls:
        return smtplib.SMTP_SSL(*place, timeout=_SECONDS_A_STEP, context=_tls())
    return smtplib.SMTP(*place, timeout=_SECONDS_A_STEP)


def _introduce(smtp: smtplib.SMTP, server: SmtpServer) -> None:
    smtp.ehlo_or_helo_if_needed()
    if not server.starts_in_tls and _needs_tls(smtp, server):
        smtp.starttls(context=_tls())  # It fails if not offered, so no password goes in clear.
        smtp.ehlo_or_helo_if_needed()
    if server.username:
        smtp.login(server.username, server.password)


def _needs_tls(smtp: smtplib.SMTP, server: SmtpServer) -> bool:
    if not _is_this_machine(smtp):
        return bool(server.username) or smtp.has_extn("starttls")
    # A relay on this machine seldom has a certificate for its name, and needs none.
    return bool(server.username) and not smtp.has_extn("auth") and smtp.has_extn("starttls")


def _hand_over(smtp: smtplib.SMTP, mail: bytes) -> None:
    """Not by `smtp.data`, whose errors do not tell whether the whole mail had gone."""
    code, reply = smtp.docmd("DATA")
    if code != _GO_AHEAD:
        raise smtp_refusals.refusal_of_the_mail(code, _text(reply))
    smtp.send(re.sub(rb"(?m)^\.", b"..", mail) + b".\r\n")
    _allow(smtp, _SECONDS_TO_ACCEPT)
    try:
        answer = smtp.getreply()
    except OSError as error:
        raise Unconfirmed(_UNCONFIRMED, repr(error)) from error
    _require(answer, smtp_refusals.refusal_of_the_mail)


def _require(answer: tuple[int, bytes], refusal: Callable[[int, str], DeliveryFailed]) -> None:
    code, reply = answer
    if not 200 <= code < 300:
        raise refusal(code, _text(reply))


def _allow(smtp: smtplib.SMTP, seconds: float) -> None:
    assert smtp.sock is not None
    smtp.sock.settimeout(seconds)


def _text(reply: bytes | str) -> str:
    return reply if isinstance(reply, str) else reply.decode(errors="replace")


def _is_this_machine(smtp: smtplib.SMTP) -> bool:
    return smtp.sock is not None and ip_address(smtp.sock.getpeername()[0]).is_loopback


def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
