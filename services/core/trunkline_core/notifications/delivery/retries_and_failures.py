"""What one try at a delivery means for its channel."""

import logging
import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from trunkline_core.base.languages.storing import wording_of
from trunkline_core.jobs.runner import TryLater
from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.delivery.log import note_delivery
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.senders.courier import id_of
from trunkline_core.outbound.failure_kinds import (
    DeliveryFailed,
    DestinationGone,
    MessageRejected,
    ServerAtFault,
    Unconfirmed,
)
from trunkline_core.postgres.play_time import HOUR
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction

# With the back-off, this is about a day of failures.
MAX_FAILURES = 36
# The server's own failures back off only this far, and switch nothing off.
_MOST_FAILURES_OF_THE_SERVER = 10
_SLOW_SECONDS = 3
# So that channels which failed together do not all come back together.
_MOST_JITTER = 1.2

logger = logging.getLogger(__name__)


class Try(NamedTuple):
    messages: Sequence[Message]
    failure: DeliveryFailed | None
    seconds: float

    @property
    def error(self) -> str | None:
        return self.failure.reason if self.failure else None


_UNCHANGED = "WHERE id = %(id)s AND revision = %(revision)s"

_PASS = "UPDATE channels SET delivered_seq = greatest(delivered_seq, %(seq)s) WHERE id = %(id)s"

_SET_HEALTH = f"""
UPDATE channels
SET failures = %(failures)s, active = %(active)s, last_error = %(error)s, wording = %(wording)s,
    is_prompt = %(is_prompt)s
{_UNCHANGED}
"""

_SET_ERROR = "UPDATE channels SET last_error = %(error)s, wording = %(wording)s WHERE id = %(id)s"

_DROP = f"DELETE FROM channels {_UNCHANGED}"


def record(backend: Backend, channel: Destination, outcome: Try) -> None:
    """Raises `TryLater` if the channel must wait before it goes on."""
    failure, this = outcome.failure, {"id": channel.id, "revision": channel.revision}
    is_done_with = _is_done_with(channel, failure)
    failures = 0 if is_done_with else channel.failures + 1
    if isinstance(failure, ServerAtFault):
        failures = min(failures, _MOST_FAILURES_OF_THE_SERVER)
    is_gone = isinstance(failure, DestinationGone)
    health = {
        "failures": failures,
        "active": not is_gone and failures < MAX_FAILURES,
        "error": outcome.error,
        "wording": wording_of(outcome.error),
        "is_prompt": is_done_with and outcome.seconds < _SLOW_SECONDS,
    }
    with backend.transaction() as tx:
        _note(tx, channel, outcome)
        if passed := outcome.messages if is_done_with else _no_longer_timely(outcome):
            pass_through(tx, channel, passed[-1].seq)
        is_unchanged = tx.execute(
            _DROP if is_gone and channel.kind.is_push else _SET_HEALTH, **this, **health
        )
    if failure and not is_done_with and is_unchanged and health["active"]:
        raise TryLater(failure.for_the_log, _wait_after(failure, failures))
    _tell_the_host(channel, failure)


def record_test(backend: Backend, channel: Destination, outcome: Try) -> None:
    with backend.transaction() as tx:
        _note(tx, channel, outcome)
        tx.execute(
            _SET_ERROR, id=channel.id, error=outcome.error, wording=wording_of(outcome.error)
        )
    _tell_the_host(channel, outcome.failure)


def pass_through(sql: Sql, channel: Destination, seq: int) -> None:
    sql.execute(_PASS, id=channel.id, seq=seq)


def _is_done_with(channel: Destination, failure: DeliveryFailed | None) -> bool:
    if isinstance(failure, Unconfirmed):
        return channel.failures > 0 and channel.last_error == str(failure)
    return failure is None or isinstance(failure, MessageRejected)


def _no_longer_timely(outcome: Try) -> list[Message]:
    assert outcome.failure is not None
    now, limit = datetime.now(UTC), outcome.failure.patience.timely_seconds
    return [message for message in outcome.messages if (now - message.at).total_seconds() > limit]


def _wait_after(failure: DeliveryFailed, failures: int) -> timedelta:
    back_off = failure.patience.first_wait_seconds * 2 ** (failures - 1)
    jittered = min(back_off * random.uniform(1, _MOST_JITTER), HOUR)
    return timedelta(seconds=max(jittered, failure.retry_after_seconds))


def _note(tx: Transaction, channel: Destination, outcome: Try) -> None:
    message_id, first_type = id_of(outcome.messages), outcome.messages[0].type
    note_delivery(tx, channel.id, message_id, first_type, outcome.error, outcome.seconds)


def _tell_the_host(channel: Destination, failure: DeliveryFailed | None) -> None:
    """Of a failure that no postponed job will tell of."""
    if failure and failure.cause:
        logger.warning("A message by %s failed: %s", channel.kind, failure.for_the_log)
