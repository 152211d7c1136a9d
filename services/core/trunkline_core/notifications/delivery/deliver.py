"""Sending a channel what it has not yet had: in order, and at least once. A worker runs it."""

import logging
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from trunkline_core.base.refusals import Unavailable
from trunkline_core.jobs.leases import lease_kept
from trunkline_core.notifications.channels.destinations import Destination, find_destination
from trunkline_core.notifications.channels.stored_channels import ChannelKind
from trunkline_core.notifications.delivery.retries_and_failures import (
    Try,
    pass_through,
    record,
    record_test,
)
from trunkline_core.notifications.messages import Message, pending_messages, trial_message
from trunkline_core.notifications.senders.courier import Courier, courier_of
from trunkline_core.outbound.failure_kinds import DeliveryFailed
from trunkline_core.outbound.metrics import counted
from trunkline_core.outbound.thread_limits import NEWS_MAILS, SLOW_CHANNELS
from trunkline_core.postgres.play_time import read_now
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import DeliverNotifications, SendTest
from trunkline_core.transactions.queueing import enqueue, set_alarm
from trunkline_engine.words import Words

GATHERING_SECONDS = 60
_MOST_IN_A_MAIL = 200

logger = logging.getLogger(__name__)

_GATHER = """
UPDATE channels SET gathering_seq = %(seq)s, gathering_until = %(until)s WHERE id = %(id)s
"""


def deliver(backend: Backend, job: DeliverNotifications, courier: Courier | None = None) -> None:
    courier = courier or courier_of(backend)
    stop_at = time.monotonic() + backend.settings.limits.delivery_run_seconds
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
        with _place_for(backend, channel, is_prompt=False), lease_kept(backend):
            message = trial_message(channel, job.message_id)
            outcome = _send(courier_of(backend), channel, [message])
        record_test(backend, channel, outcome)


def _deliver_next(backend: Backend, job: DeliverNotifications, courier: Courier) -> bool:
    """Whether there may be more."""
    with backend.statements() as sql:
        channel = find_destination(sql, job.channel_id)
        if not (channel and channel.active and channel.delivered_seq < channel.last_seq):
            return False
        is_mail = channel.kind is ChannelKind.EMAIL
        messages = pending_messages(sql, channel, _MOST_IN_A_MAIL if is_mail else 1)
        if not messages:
            pass_through(sql, channel, channel.last_seq)
            return False
    if is_mail and _is_gathering(backend, job, channel, messages[0]):
        return False
    with _place_for(backend, channel, channel.is_prompt), lease_kept(backend):
        outcome = _send(courier, channel, messages)
    record(backend, channel, outcome)
    return True


def _place_for(backend: Backend, to: Destination, is_prompt: bool) -> AbstractContextManager[None]:
    lane = NEWS_MAILS if to.kind is ChannelKind.EMAIL else None if is_prompt else SLOW_CHANNELS
    return lane.place_for(to.account_id, backend.settings.limits) if lane else nullcontext()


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


def _send(courier: Courier, channel: Destination, messages: Sequence[Message]) -> Try:
    failure, began = None, time.monotonic()
    try:
        with counted(courier.backend, channel.kind):
            courier.send(channel, messages)
    except DeliveryFailed as raised:
        failure = raised
    except Unavailable:
        raise
    except Exception:  # Even so, it must back off, show in the history and end in time.
        logger.exception("A sender failed in a way that it should have foreseen.")
        failure = DeliveryFailed(Words("This server could not send it. Tell its host."))
    return Try(messages, failure, time.monotonic() - began)
