"""Sending a channel what it has not yet had: in order, and at least once."""

import time
from dataclasses import dataclass

from trunkline_core.backend import Backend
from trunkline_core.jobs.kinds import DeliverNotifications
from trunkline_core.jobs.queueing import enqueue
from trunkline_core.jobs.running import TryLater
from trunkline_core.notifications.inbox import notifications_after
from trunkline_core.notifications.webhooks import DeliveryFailed, WebhookSender

# With the job's back-off, this is about a day of failures.
MAX_FAILURES = 36
_BATCH = 50
# A run starts no message after this, so that it ends within its lease and lets others have a go.
_RUN_SECONDS = 15


@dataclass(frozen=True)
class _Destination:
    account_id: str
    address: str
    secret: str
    delivered_seq: int


_DESTINATION = """
SELECT account_id, address, secret, delivered_seq FROM channels WHERE id = %(id)s AND active
"""

_RECORD_SUCCESS = """
UPDATE channels
SET delivered_seq = greatest(delivered_seq, %(seq)s), failures = 0, last_error = NULL
WHERE id = %(id)s AND secret = %(secret)s
"""

_RECORD_FAILURE = """
UPDATE channels
SET failures = failures + 1, last_error = %(error)s, active = failures + 1 < %(most)s
WHERE id = %(id)s AND secret = %(secret)s
"""


def deliver(backend: Backend, job: DeliverNotifications, sender: WebhookSender) -> None:
    with backend.statements() as sql:
        channel = sql.first(_Destination, _DESTINATION, id=job.channel_id)
        if channel is None:
            return
        pending = notifications_after(sql, channel.account_id, channel.delivered_seq, _BATCH)
    this_channel = {"id": job.channel_id, "secret": channel.secret}
    stop_at = time.monotonic() + _RUN_SECONDS

    delivered = 0
    for notification in pending:
        try:
            sender.send(channel.address, channel.secret, notification)
        except DeliveryFailed as failure:
            with backend.statements() as sql:
                sql.execute(_RECORD_FAILURE, **this_channel, error=str(failure), most=MAX_FAILURES)
            if delivered:  # The endpoint lives, so its back-off starts afresh.
                break
            raise TryLater(str(failure)) from failure
        with backend.statements() as sql:
            if not sql.execute(_RECORD_SUCCESS, **this_channel, seq=int(notification.id)):
                return  # Its owner has deleted it, or registered it again.
        delivered += 1
        if time.monotonic() > stop_at:
            break

    if delivered < len(pending) or len(pending) == _BATCH:
        with backend.transaction() as tx:
            enqueue(tx, job)
