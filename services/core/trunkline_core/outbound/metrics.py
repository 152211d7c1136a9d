"""Counting each try at a delivery, for the metrics and the health page."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from trunkline_core.base.metrics import DELIVERIES
from trunkline_core.base.refusals import Unavailable
from trunkline_core.jobs.vitals import Part, note_failure, note_success
from trunkline_core.outbound.failure_kinds import DestinationGone, ServerAtFault
from trunkline_core.outbound.mail.folder import MailDelivery, mail_delivery
from trunkline_core.transactions.backend import Backend

_PARTS: dict[str, Part] = {"email": "mail", "web_push": "push", "fcm": "push"}


@contextmanager
def counted(backend: Backend, kind: str) -> Iterator[None]:
    try:
        yield
    except Unavailable:  # Nothing was tried.
        raise
    except Exception as error:
        outcome = "server_fault" if isinstance(error, ServerAtFault) else "failed"
        DELIVERIES.labels(kind, outcome).inc()
        _note(backend, kind, error)
        raise
    DELIVERIES.labels(kind, "delivered").inc()
    _note(backend, kind, None)


def _note(backend: Backend, kind: str, error: Exception | None) -> None:
    if kind not in _PARTS or isinstance(error, DestinationGone):
        return
    if kind == "email" and mail_delivery(backend.settings.mail) is not MailDelivery.SENT:
        return
    # What has been sent must not be sent again for want of this.
    with suppress(Unavailable), backend.statements() as sql:
        if error is None:
            note_success(sql, _PARTS[kind])
        elif isinstance(error, ServerAtFault):
            note_failure(sql, _PARTS[kind], error.cause or str(error))
        else:
            note_failure(sql, _PARTS[kind], None)
