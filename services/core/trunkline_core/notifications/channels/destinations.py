"""A channel as a worker sees it, secrets included."""

from dataclasses import dataclass, field
from typing import Any

from trunkline_core.accounts.identity.account import READS
from trunkline_core.notifications.channels.stored_channels import (
    TOKEN_LIVES,
    ChannelKind,
    WebhookFormat,
)
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql


@dataclass(frozen=True)
class Destination:
    id: str
    account_id: str
    # Of the ladder or tournament whose feed it sends.
    ladder_id: str | None
    kind: ChannelKind
    # None for email, while the account has no verified address.
    address: str | None = field(repr=False)
    is_fid: bool
    format: WebhookFormat | None
    types: list[str] | None
    secret: str = field(repr=False)
    old_secret: str | None = field(repr=False)
    active: bool
    revision: int
    delivered_seq: int
    # Of its inbox or feed.
    last_seq: int
    gathering_seq: int | None
    gathering_until: PlayTime | None
    failures: int
    last_error: str | None
    is_prompt: bool
    language: str


_FIND = f"""
SELECT channels.id, account_id, ladder_id, kind, format, types, secret, active, revision,
       delivered_seq, gathering_seq, gathering_until, failures, last_error, is_prompt, is_fid,
       coalesce(channels.language, {READS}) AS language,
       CASE WHEN kind <> 'email' THEN address WHEN email_verified THEN email END AS address,
       CASE WHEN old_secret_until > now() THEN old_secret END AS old_secret,
       coalesce((SELECT last_feed_seq FROM competitions WHERE id = ladder_id), last_seq) AS last_seq
FROM channels JOIN accounts ON accounts.id = account_id JOIN inboxes USING (account_id)
WHERE channels.id = %(id)s AND {TOKEN_LIVES}
"""


def find_destination(sql: Sql, channel_id: str) -> Destination | None:
    return sql.first(_destination_from, _FIND, id=channel_id)


def _destination_from(kind: str, **row: Any) -> Destination:
    return Destination(kind=ChannelKind(kind), **row)
