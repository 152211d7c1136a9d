"""Adding a channel, or updating the one that has the same address."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from trunkline_core.accounts.credentials.mail_links import require_mail
from trunkline_core.accounts.tokens.bearers import Bearer, Scope, lock_bearer
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.competitions.sight import require_sight
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.ladders.model.ladder import lock_ladder
from trunkline_core.notifications.channels import update
from trunkline_core.notifications.channels.push_keys import Subscription, stored_keys
from trunkline_core.notifications.channels.stored_channels import (
    TOKEN_LIVES,
    ChannelKind,
    NewChannel,
)
from trunkline_core.notifications.channels.webhook_formats import first_format
from trunkline_core.outbound.address_checks import webhook_url
from trunkline_core.tournaments.model.tournament import lock_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput


@dataclass(frozen=True)
class ChannelRequest:
    kind: ChannelKind
    url: str = ""
    subscription: Subscription | None = None
    token: str = ""
    fid: str = ""
    ladder_id: str | None = None
    tournament_id: str | None = None
    # `format`, `types` and `language`, if given. A known channel keeps those that were not.
    preferences: dict[str, Any] = field(default_factory=dict)


# An app that gives its token with its installation id keeps the channel that the token had.
_SIBLINGS = f"""
SELECT id, kind = %(kind)s AND address IN (%(address)s, %(token)s)
           AND personal_token_id IS NOT DISTINCT FROM %(personal_token_id)s AS is_the_same
FROM channels WHERE account_id = %(account_id)s AND ladder_id IS NOT DISTINCT FROM %(ladder_id)s
    AND {TOKEN_LIVES}
ORDER BY address <> %(address)s
"""

# It starts switched off, so that switching it on finds where the news begins.
_INSERT = """
INSERT INTO channels (id, account_id, ladder_id, personal_token_id, kind, address, format, secret,
                      secret_shown_to, active)
VALUES (%(id)s, %(account_id)s, %(ladder_id)s, %(personal_token_id)s, %(kind)s, %(address)s,
        %(format)s, %(secret)s, %(shown_to)s, false)
"""

# What its owner has switched off stays off, since apps register at every launch.
_AWAITS_SWITCHING_ON = """
SELECT NOT active AND (failures > 0 OR delivered_seq IS NULL) FROM channels WHERE id = %(id)s
FOR NO KEY UPDATE
"""

_TIE_TO_DEVICE = """
UPDATE channels SET device_id = %(device_id)s, secret = %(secret)s, address = %(address)s,
    is_fid = %(is_fid)s
WHERE id = %(id)s
"""


def register_channel(backend: Backend, bearer: Bearer, wanted: ChannelRequest) -> NewChannel:
    competition_id = wanted.ladder_id or wanted.tournament_id
    bearer.require(Scope.ORGANISE if competition_id else Scope.NOTIFY)
    if is_webhook := wanted.kind is ChannelKind.WEBHOOK:
        bearer.account.refuse_if_a_child("add_a_webhook")
    address, secret = _address_and_secret(backend, bearer, wanted)
    identity = {
        "account_id": bearer.account.id,
        "ladder_id": competition_id,
        "personal_token_id": bearer.personal_token_id,
        "kind": wanted.kind,
        "address": address,
    }
    with backend.transaction() as tx:
        if competition_id:
            kind = CompetitionKind.LADDER if wanted.ladder_id else CompetitionKind.TOURNAMENT
            require_sight(tx, bearer.account.id, kind, competition_id, bearer.is_an_admins_app)
            lock = lock_ladder if wanted.ladder_id else lock_tournament
            require_organiser(lock(tx, competition_id), bearer.account)
        lock_bearer(tx, bearer)
        if not (channel_id := _known_channel(backend, tx, identity | {"token": wanted.token})):
            channel_id = new_id()
            its_format = first_format(address) if is_webhook else None
            signing = {"secret": secret, "shown_to": bearer.token_id if is_webhook else None}
            tx.execute(_INSERT, id=channel_id, **identity, format=its_format, **signing)
        elif is_webhook:
            update.replace_secret(tx, bearer, channel_id, secret)
        if wanted.kind.is_push:  # So that a phone which is signed out falls silent.
            target = {"address": address, "secret": secret, "is_fid": bool(wanted.fid)}
            tx.execute(_TIE_TO_DEVICE, id=channel_id, device_id=bearer.token_id, **target)
        switch = {"active": True} if any(tx.column(_AWAITS_SWITCHING_ON, id=channel_id)) else {}
        channel = update.adjust(tx, bearer, channel_id, wanted.preferences | switch)
    return update.as_new(backend, channel, secret)


def _known_channel(backend: Backend, tx: Transaction, identity: dict[str, Any]) -> str | None:
    """Refuses if there is none, and no room for one."""
    siblings = tx.pairs(_SIBLINGS, **identity)
    known: str | None = next((found for found, is_the_same in siblings if is_the_same), None)
    limits, is_a_ladders = backend.settings.limits, identity["ladder_id"] is not None
    most = limits.max_channels_of_a_ladder if is_a_ladders else limits.max_channels
    if not known and len(siblings) >= most:
        why = "too_many_channels.ladder" if is_a_ladders else "too_many_channels.account"
        raise Conflict(why, most=most)
    return known


def _address_and_secret(
    backend: Backend, bearer: Bearer, wanted: ChannelRequest
) -> tuple[str, str]:
    allow_private = backend.settings.allow_private_webhooks
    match wanted.kind:
        case ChannelKind.WEBHOOK:
            return webhook_url(wanted.url, allow_private), update.new_secret()
        case ChannelKind.EMAIL:
            bearer.require_device()
            require_mail(backend)
            if not bearer.account.email_verified:
                raise Conflict("email_not_verified")
            return "", secrets.token_hex(16)
        case ChannelKind.WEB_PUSH:
            assert wanted.subscription is not None
            url = webhook_url(wanted.subscription.endpoint, allow_private, "subscription.endpoint")
            if "[" in url or not (allow_private or url.startswith("https:")):
                raise InvalidInput(
                    {
                        "subscription.endpoint": Fault(
                            "not_a_url", "Must be https://, with a host name."
                        )
                    }
                )
            return url, stored_keys(wanted.subscription)
        case ChannelKind.FCM:
            if backend.settings.fcm is None:
                raise Conflict("fcm_unavailable")
            return wanted.fid or wanted.token, ""
