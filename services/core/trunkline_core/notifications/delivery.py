"""Sending a channel what it has not yet had: in order, and at least once. A worker runs it."""

import logging
import time
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import timedelta
from typing import NamedTuple

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction
from trunkline_core.jobs.kinds import DeliverNotifications, SendTest
from trunkline_core.jobs.queueing import enqueue, set_alarm
from trunkline_core.jobs.running import TryLater
from trunkline_core.notifications.channels import ChannelKind
from trunkline_core.notifications.counting import counted
from trunkline_core.notifications.destinations import Destination, find_destination
from trunkline_core.notifications.failures import (
    DeliveryFailed,
    DestinationGone,
    MessageRejected,
    ServerAtFault,
)
from trunkline_core.notifications.history import note_delivery
from trunkline_core.notifications.lanes import slow_lane
from trunkline_core.notifications.messages import Message, pending_messages, trial_message
from trunkline_core.notifications.senders.courier import Courier, courier_of, id_of
from trunkline_core.play_time import HOUR, read_now
from trunkline_core.refusals import Unavailable

# With the back-off, this is about a day of failures.
MAX_FAILURES = 36
GATHERING_SECONDS = 60
# The server's own failures back off to about eight minutes, and switch nothing off.
_MOST_FAILURES_OF_THE_SERVER = 10
_MOST_IN_A_MAIL = 200
# A run starts no message after this, so that it ends within its lease and lets others have a go.
_RUN_SECONDS = 5
_SLOW_SECONDS = 3

logger = logging.getLogger(__name__)


class _Try(NamedTuple):
    messages: Sequence[Message]
    failure: DeliveryFailed | None
    seconds: float

    @property
    def error(self) -> str | None:
        return str(self.failure) if self.failure else None

    def note(self, tx: Transaction, channel: Destination) -> None:
        message_id, first_type = id_of(self.messages), self.messages[0].type
        note_delivery(tx, channel.id, message_id, first_type, self.error, self.seconds)


_UNCHANGED = "WHERE id = %(id)s AND revision = %(revision)s"

_PASS = "UPDATE channels SET delivered_seq = greatest(delivered_seq, %(seq)s) WHERE id = %(id)s"

_SET_HEALTH = f"""
UPDATE channels
SET failures = %(failures)s, active = %(active)s, last_error = %(error)s,
    is_prompt = %(is_prompt)s
{_UNCHANGED}
"""

_SET_ERROR = "UPDATE channels SET last_error = %(error)s WHERE id = %(id)s"

_DROP = f"DELETE FROM channels {_UNCHANGED}"

_GATHER = """
UPDATE channels SET gathering_seq = %(seq)s, gathering_until = %(until)s WHERE id = %(id)s
"""


def deliver(backend: Backend, job: DeliverNotifications, courier: Courier | None = None) -> None:
    courier, stop_at = courier or courier_of(backend), time.monotonic() + _RUN_SECONDS
    # One at a time, so that each is sent only if it is news at that moment.
    while _deliver_next(backend, job, courier):
        if time.monotonic() > stop_at:
            with backend.transaction() as tx:
                enqueue(tx, job)
            return


def send_test(backend: Backend, job: SendTest) -> None:
    """Once, whether the channel is on or off, and it stays that way."""
    with backend.statements() as sql:
        channel = find_destination(sql, job.channel_id)
    if channel:
        with slow_lane(channel.account_id):
            message = trial_message(channel, job.message_id)
            outcome = _send(courier_of(backend), channel, [message])
        with backend.transaction() as tx:
            outcome.note(tx, channel)
            tx.execute(_SET_ERROR, id=channel.id, error=outcome.error)


def _deliver_next(backend: Backend, job: DeliverNotifications, courier: Courier) -> bool:
    """Whether there may be more."""
    with backend.statements() as sql:
        channel = find_destination(sql, job.channel_id)
        if not (channel and channel.active and channel.delivered_seq < channel.last_seq):
            return False
        is_mail = channel.kind is ChannelKind.EMAIL
        messages = pending_messages(sql, channel, _MOST_IN_A_MAIL if is_mail else 1)
        if not messages:
            sql.execute(_PASS, id=channel.id, seq=channel.last_seq)
            return False
    if is_mail and _is_gathering(backend, job, channel, messages[0]):
        return False
    with nullcontext() if channel.is_prompt else slow_lane(channel.account_id):
        outcome = _send(courier, channel, messages)
    return _record(backend, channel, outcome)


def _is_gathering(
    backend: Backend, job: DeliverNotifications, channel: Destination, first: Message
) -> bool:
    """Mail waits for more news. It waits afresh once its first is stale: the player is playing."""
    with backend.transaction() as tx:
        now, until = read_now(tx), channel.gathering_until
        if until is None or channel.gathering_seq != first.seq:
            until = now.time + GATHERING_SECONDS
            tx.execute(_GATHER, id=channel.id, seq=first.seq, until=until)
        if is_early := not now.has_reached(until):
            set_alarm(tx, job, until)
    return is_early


def _send(courier: Courier, channel: Destination, messages: Sequence[Message]) -> _Try:
    failure, began = None, time.monotonic()
    try:
        with counted(channel.kind):
            courier.send(channel, messages)
    except DeliveryFailed as raised:
        failure = raised
    except Unavailable:
        raise
    except Exception:  # Even so, it must back off, show in the history and end in time.
        logger.exception("A sender failed in a way that it should have foreseen.")
        failure = DeliveryFailed("This server could not send it. Tell its host.")
    return _Try(messages, failure, time.monotonic() - began)


def _record(backend: Backend, channel: Destination, outcome: _Try) -> bool:
    """Whether to go on. Raises `TryLater` to wait first."""
    failure, this = outcome.failure, {"id": channel.id, "revision": channel.revision}
    is_done_with = failure is None or isinstance(failure, MessageRejected)
    failures = 0 if is_done_with else channel.failures + 1
    if isinstance(failure, ServerAtFault):
        failures = min(failures, _MOST_FAILURES_OF_THE_SERVER)
    is_gone = isinstance(failure, DestinationGone)
    health = {
        "failures": failures,
        "active": not is_gone and failures < MAX_FAILURES,
        "error": outcome.error,
        "is_prompt": is_done_with and outcome.seconds < _SLOW_SECONDS,
    }
    with backend.transaction() as tx:
        outcome.note(tx, channel)
        if is_done_with:
            tx.execute(_PASS, id=channel.id, seq=outcome.messages[-1].seq)
        is_unchanged = tx.execute(
            _DROP if is_gone and channel.kind.is_push else _SET_HEALTH, **this, **health
        )
    if failure and not is_done_with and is_unchanged and health["active"]:
        wait = max(min(2 ** (failures - 1), HOUR), failure.retry_after_seconds)
        reason = failure.for_the_log if isinstance(failure, ServerAtFault) else str(failure)
        raise TryLater(reason, timedelta(seconds=wait))
    return True
