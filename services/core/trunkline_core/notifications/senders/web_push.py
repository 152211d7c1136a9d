"""A Web Push message (RFC 8030), encrypted for the browser (RFC 8291)."""

import base64
import hmac
import re

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec

from trunkline_core.base.languages.wording import in_json
from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.channels.push_keys import point_and_auth
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.senders.vapid import authorisation, contact_of
from trunkline_core.outbound.failure_kinds import (
    DeliveryFailed,
    DestinationGone,
    MessageRejected,
    ServerRejected,
)
from trunkline_core.outbound.http_posts import Answer, Poster
from trunkline_core.postgres.play_time import DAY
from trunkline_core.transactions.backend import Backend
from trunkline_engine.words import Words

# How long a push service keeps a message for a device that is switched off.
KEPT_SECONDS = 3 * DAY

# Someone waits for an answer, so these wake a phone that is saving its battery.
_URGENT = {"invited", "your_turn", "deadline_near", "plan_stopped", "test"}
# Each of these makes an earlier one about its game out of date. Chat must not replace a turn.
_SUPERSEDING = _URGENT | {"game_finished", "game_cancelled"}
# In Apple's, Mozilla's and Google's words.
_OTHER_KEY = re.compile(rb"VapidPkHashMismatch|public key mismatch|do(es)? not correspond to")


def send_web_push(
    backend: Backend, poster: Poster, url: str, channel: Destination, message: Message
) -> None:
    endpoint, body = httpx.URL(url), _encrypted(channel, message)
    headers = {
        "authorization": authorisation(backend, endpoint),
        "content-type": "application/octet-stream",
        "content-encoding": "aes128gcm",
        "ttl": str(KEPT_SECONDS),
        "urgency": "high" if message.type in _URGENT else "normal",
    }
    topic = {"topic": _topic(channel, message)} if message.type in _SUPERSEDING else {}
    answer = poster.post(url, headers | topic, body)
    if topic and b"BadWebPushTopic" in answer.body:  # Apple is stricter than the RFC.
        answer = poster.post(url, headers, body)
    # Anyone can register an endpoint, so only Apple's own word raises the host's alarm.
    if b"BadJwtToken" in answer.body and endpoint.raw_host.endswith(b".push.apple.com"):
        advice = f"Check this machine's clock, and the contact {contact_of(backend.settings)}."
        raise ServerRejected(Words("Apple refused this server's signature. Tell its host."), advice)
    if not answer.is_success:
        raise _failure_from(answer)


def _encrypted(channel: Destination, message: Message) -> bytes:
    payload = {
        "id": message.id,
        "type": message.type,
        "title": message.heading,
        "body": message.detail,
        "page": message.page,
        "data": message.data,
    }
    point, auth = point_and_auth(channel.secret)
    body: bytes = http_ece.encrypt(
        in_json(payload, channel.language),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=point,
        auth_secret=auth,
    )
    return body


def _topic(channel: Destination, message: Message) -> str:
    """32 characters of base64url. Keyed, or the push service could tell who plays with whom."""
    digest = hmac.digest(channel.secret.encode(), message.page.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()


def _failure_from(answer: Answer) -> DeliveryFailed:
    if answer.status in (404, 410):
        return DestinationGone(
            Words("The answer was {status}: the subscription has ended.", status=answer.status)
        )
    if _OTHER_KEY.search(answer.body):
        return DestinationGone(
            Words("The subscription was made with another key than this server's.")
        )
    if answer.status in (400, 413):
        return MessageRejected(
            Words("The push service refused the message, with {status}.", status=answer.status)
        )
    return answer.as_failure()
