"""A Web Push message: encrypted for the browser (RFC 8291), and signed by this server (8292)."""

import time

import http_ece
import httpx
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid import Vapid02

from trunkline_core.backend import Backend
from trunkline_core.notifications.destinations import Destination
from trunkline_core.notifications.failures import DestinationGone, MessageRejected
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.posting import Poster
from trunkline_core.notifications.push_keys import point_and_auth, read_vapid_key
from trunkline_core.play_time import DAY, HOUR
from trunkline_core.settings import Settings

# How long a push service keeps a message for a device that is switched off.
KEPT_SECONDS = 3 * DAY


def send_web_push(
    backend: Backend, poster: Poster, url: str, channel: Destination, message: Message
) -> None:
    payload = {
        "id": message.id,
        "type": message.type,
        "title": message.heading,
        "body": message.detail,
        "page": message.page,
        "data": message.data,
    }
    point, auth = point_and_auth(channel.secret)
    body = http_ece.encrypt(
        msgspec.json.encode(payload),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=point,
        auth_secret=auth,
    )
    headers = {
        "content-type": "application/octet-stream",
        "content-encoding": "aes128gcm",
        "ttl": str(KEPT_SECONDS),
    }
    answer = poster.post(url, headers | _authorisation(backend, httpx.URL(url)), body)
    if answer.status in (404, 410):
        raise DestinationGone(f"The answer was {answer.status}: the subscription has ended.")
    if answer.status in (400, 413):
        raise MessageRejected(f"The push service refused the message, with {answer.status}.")
    if not answer.is_success:
        raise answer.as_failure()


def _authorisation(backend: Backend, url: httpx.URL) -> dict[str, str]:
    with backend.statements() as sql:
        vapid = Vapid02.from_raw(read_vapid_key(sql).private_key.encode())
    vapid.conf = {"no-strict": True}  # Its check of `sub` refuses a URL with a port or a path.
    claims = {
        "aud": f"{url.scheme}://{url.netloc.decode('ascii')}",
        "sub": _contact(backend.settings),
        "exp": int(time.time()) + 12 * HOUR,
    }
    return dict(vapid.sign(claims))


def _contact(settings: Settings) -> str:
    """For a push service that has a complaint."""
    if settings.public_url and settings.public_url.startswith("https:"):
        return settings.public_url
    return f"mailto:{settings.mail.sender.addr_spec if settings.mail else 'trunkline@localhost'}"
