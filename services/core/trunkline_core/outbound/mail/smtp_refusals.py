"""Whose fault a mail server's refusal is, and whether the mail is worth another try."""

import re

from trunkline_core.outbound.failure_kinds import (
    DeliveryFailed,
    DestinationGone,
    MessageRejected,
    Patience,
    ServerAtFault,
    ServerRejected,
)
from trunkline_core.postgres.play_time import DAY
from trunkline_engine.words import Words

CANNOT_SEND = Words("This server cannot send mail just now.")

# Postfix and Exim keep back what they have against the sender until the recipient is named, and
# Postfix then gives it a recipient's code. So the words count as well as the codes (RFC 3463).
_BAD_SENDER = re.compile(r"^[45]\.1\.[78]\b|\bsender\b", re.I)
_BAD_SET_UP = re.compile(
    r"^5\.4\.5\b|\b(relay(ing)?|authenticat\w+|starttls|helo|ehlo|client host)\b", re.I
)
_NO_MAILBOX = re.compile(r"[45]\.(1\.([1-46]|10)|2\.1)\b")
_OTHER_MAILBOX_TROUBLE = re.compile(r"5\.1\.0\b|[45]\.2\.2\b")
_ENHANCED_CODE = re.compile(r"[45]\.\d+\.\d+")
_MAILBOX_CODES = (550, 551, 552, 553)
# Players choose their addresses, so no word in one may count.
_ADDRESS = re.compile(r"\S*@\S*")

# Every mail would be refused alike, so none waits behind this one, and the host has time to mend.
_WHILE_THE_HOST_MENDS = Patience(timely_seconds=DAY)


def refusal_of_the_server(code: int, reply: str) -> DeliveryFailed:
    """At the greeting, the login or the sender."""
    patience = _WHILE_THE_HOST_MENDS if _is_permanent(code) else Patience()
    return ServerAtFault(CANNOT_SEND, _said(code, reply), patience=patience)


def refusal_of_the_recipient(code: int, reply: str) -> DeliveryFailed:
    words = _ADDRESS.sub("", reply)
    if _BAD_SENDER.search(words):
        return refusal_of_the_server(code, reply)
    known = _NO_MAILBOX.match(words) or _OTHER_MAILBOX_TROUBLE.match(words)
    is_bare = code in _MAILBOX_CODES and not _ENHANCED_CODE.match(words)
    if not (known or (is_bare and not _BAD_SET_UP.search(words))):
        return refusal_of_the_mail(code, reply)
    reason = Words(
        "The mail server refused the address: {cause}.", cause=known[0] if known else code
    )
    if not _is_permanent(code):
        return DeliveryFailed(reason, _said(code, reply))
    verdict = DestinationGone if _NO_MAILBOX.match(words) else MessageRejected
    return verdict(reason, _said(code, reply))


def refusal_of_the_mail(code: int, reply: str) -> DeliveryFailed:
    words = _ADDRESS.sub("", reply)
    if not _is_permanent(code) or _BAD_SENDER.search(words) or _BAD_SET_UP.search(words):
        return refusal_of_the_server(code, reply)
    return ServerRejected(
        Words("The mail server refused the mail, with {code}.", code=code), _said(code, reply)
    )


def _is_permanent(code: int) -> bool:
    return code >= 500


def _said(code: int, reply: str) -> str:
    return f"The answer was {code} {reply[:500]!r}."
