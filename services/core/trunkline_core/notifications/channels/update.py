"""Changing a channel: its preferences, whether it is on, and its secret."""

import base64
import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from msgspec.structs import asdict, replace

from trunkline_core.accounts.tokens.bearers import Bearer, lock_bearer
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.competitions.competition import lock_competition
from trunkline_core.ladders.model.events import LADDER_FACT_TYPES
from trunkline_core.notifications.channels.stored_channels import (
    Channel,
    ChannelKind,
    NewChannel,
    WebhookFormat,
    mail_notice,
    require_channel,
)
from trunkline_core.notifications.channels.webhook_formats import is_at_discord
from trunkline_core.tournaments.model.events import TOURNAMENT_FACT_TYPES
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import DeliverNotifications
from trunkline_core.transactions.notice_types import HEADINGS
from trunkline_core.transactions.queueing import enqueue_without_back_off
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput, not_one_of

OLD_SECRET_LIFE = timedelta(hours=24)
LADDER_TYPES = [fact.type for fact in LADDER_FACT_TYPES]
TOURNAMENT_TYPES = [fact.type for fact in TOURNAMENT_FACT_TYPES]

_ADJUST = """
UPDATE channels SET types = %(types)s, format = %(format)s, active = %(active)s,
    language = %(language)s, revision = revision + 1
WHERE id = %(id)s
"""

# Under the lock of its inbox or feed, each piece of news either comes before the channel is on,
# or finds it on and asks for its delivery.
_LOCK_INBOX = "SELECT FROM inboxes WHERE account_id = %(account_id)s FOR NO KEY UPDATE"

# A program wants what it missed. A person does not want a flood of old news.
_SWITCH_ON = """
UPDATE channels SET failures = 0, last_error = NULL, delivered_seq = coalesce(
    CASE WHEN active OR format = 'standard' THEN delivered_seq END,
    (SELECT last_feed_seq FROM competitions WHERE id = ladder_id),
    (SELECT last_seq FROM inboxes WHERE account_id = channels.account_id)
)
WHERE id = %(id)s
"""

_REPLACE_SECRET = """
UPDATE channels SET secret = %(secret)s, old_secret = secret, old_secret_until = now() + %(life)s,
    secret_shown_to = %(token_id)s
WHERE id = %(id)s
"""

_SWITCH_OFF = "UPDATE channels SET failures = 0 WHERE id = %(id)s"

_UNSUBSCRIBE = """
UPDATE channels SET active = false, failures = 0, revision = revision + 1
WHERE kind = 'email' AND secret = %(code)s
"""


def change_channel(
    backend: Backend, bearer: Bearer, channel_id: str, changes: Mapping[str, Any]
) -> Channel:
    with backend.transaction() as tx:
        if competition_id := require_channel(tx, bearer, channel_id).competition_id:
            lock_competition(tx, competition_id)
        return adjust(tx, bearer, channel_id, changes)


def adjust(tx: Transaction, bearer: Bearer, channel_id: str, changes: Mapping[str, Any]) -> Channel:
    """The caller holds the lock of the channel's competition, if it has one."""
    channel = replace(require_channel(tx, bearer, channel_id, lock=True), **changes)
    _check(channel)
    if channel.format and is_at_discord(channel.url or ""):
        channel = replace(channel, format=WebhookFormat.DISCORD)
    if changes.get("active"):
        if not channel.competition_id:
            tx.execute(_LOCK_INBOX, account_id=bearer.account.id)
        tx.execute(_SWITCH_ON, id=channel_id)
        enqueue_without_back_off(tx, DeliverNotifications(channel_id))
    elif "active" in changes:
        tx.execute(_SWITCH_OFF, id=channel_id)
    tx.execute(_ADJUST, **asdict(channel))
    return require_channel(tx, bearer, channel_id)


def rotate_secret(backend: Backend, bearer: Bearer, channel_id: str) -> NewChannel:
    with backend.transaction() as tx:
        lock_bearer(tx, bearer)
        channel = require_channel(tx, bearer, channel_id, lock=True)
        if channel.kind != ChannelKind.WEBHOOK:
            raise Conflict("not_a_webhook")
        replace_secret(tx, bearer, channel_id, secret := new_secret())
    return as_new(backend, channel, secret)


def unsubscribe(backend: Backend, code: str) -> None:
    with backend.statements() as sql:
        if not sql.execute(_UNSUBSCRIBE, code=code):
            raise NotFound("subscription")


def new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def replace_secret(tx: Transaction, shown_to: Bearer, channel_id: str, secret: str) -> None:
    shown = {"secret": secret, "token_id": shown_to.token_id}
    tx.execute(_REPLACE_SECRET, id=channel_id, **shown, life=OLD_SECRET_LIFE)


def as_new(backend: Backend, channel: Channel, secret: str) -> NewChannel:
    shown = secret if channel.kind == ChannelKind.WEBHOOK else None
    return NewChannel(**asdict(channel), secret=shown, mail=mail_notice(backend, channel))


def _check(channel: Channel) -> None:
    if channel.format and channel.kind != ChannelKind.WEBHOOK:
        raise InvalidInput({"format": Fault("not_applicable", "Only for a webhook.")})
    of_a_feed = LADDER_TYPES if channel.ladder_id else TOURNAMENT_TYPES
    known = of_a_feed if channel.competition_id else list(HEADINGS)
    for index, wanted in enumerate(channel.types or ()):
        if wanted not in known:
            raise InvalidInput({f"types.{index}": not_one_of(known)})
