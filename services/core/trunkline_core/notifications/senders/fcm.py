"""A message to an Android or iOS app, through Firebase Cloud Messaging's HTTP v1 API."""

import logging
import threading
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any
from urllib.parse import quote

import msgspec
from google.auth.exceptions import GoogleAuthError
from google.oauth2.service_account import Credentials

from trunkline_core.notifications.failures import (
    DeliveryFailed,
    DestinationGone,
    MessageRejected,
    ServerAtFault,
)
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.posting import Answer, Poster
from trunkline_core.settings.fcm import FcmSettings

_SCOPE = "https://www.googleapis.com/auth/firebase.messaging"
_UNREACHABLE = "This server cannot reach Firebase just now."
_LEAST_WAIT_OVER_QUOTA = 60

logger = logging.getLogger(__name__)


class _Detail(msgspec.Struct, rename="camel"):
    error_code: str | None = None


class _Error(msgspec.Struct):
    details: list[_Detail] = []


class _ErrorReply(msgspec.Struct):
    error: _Error


class Fcm:
    """Keeps one access token for all of a worker's threads."""

    def __init__(self, settings: FcmSettings) -> None:
        project = quote(settings.service_account["project_id"], safe="")
        self._url = f"{settings.url}/v1/projects/{project}/messages:send"
        self._credentials = Credentials.from_service_account_info(  # type: ignore[no-untyped-call]
            settings.service_account, scopes=[_SCOPE]
        )
        self._refreshing = threading.Lock()
        # The host chose these addresses, and no user can.
        self._poster = Poster(allow_private=True, bytes_to_read=64 * 1024)

    def send(self, device_token: str, message: Message) -> None:
        body = msgspec.json.encode({"message": _for_device(device_token, message)})
        try:
            bearer = f"Bearer {self._access_token()}"
            headers = {"content-type": "application/json", "authorization": bearer}
            answer = self._poster.post(self._url, headers, body)
        except (DeliveryFailed, GoogleAuthError) as error:
            raise ServerAtFault(_UNREACHABLE, str(error)) from error
        if answer.status == 401:
            self._credentials.token = None
        if not answer.is_success:
            raise _failure_from(answer)

    def _access_token(self) -> str:
        if not self._refreshing.acquire(timeout=self._poster.seconds_allowed):
            raise DeliveryFailed("The exchange of tokens is taking too long.")
        try:
            if not self._credentials.valid:
                self._credentials.refresh(self._transport)
            return str(self._credentials.token)
        finally:
            self._refreshing.release()

    def _transport(self, url: str, body: bytes, headers: Mapping[str, str], **_: Any) -> object:
        """In the shape that google-auth calls."""
        answer = self._poster.post(url, headers, body)
        return SimpleNamespace(status=answer.status, data=answer.body, headers={})


def _for_device(device_token: str, message: Message) -> dict[str, object]:
    entry = msgspec.to_builtins(message.data)
    # FCM takes only strings here.
    data = {name: str(value) for name, value in entry.items() if value is not None}
    data.pop("read", None)
    return {
        "token": device_token,
        "notification": {"title": message.heading, "body": message.detail},
        "data": data,
        # A repeat then replaces the first copy on the screen.
        "android": {"notification": {"tag": message.id}},
        "apns": {"headers": {"apns-collapse-id": message.id}},
    }


def _failure_from(answer: Answer) -> DeliveryFailed:
    try:
        details = msgspec.json.decode(answer.body, type=_ErrorReply).error.details
    except msgspec.DecodeError:
        details = []
    codes = {detail.error_code for detail in details}
    said = f"It answered {answer.status}: {answer.body[:500]!r}"
    # A bare 404 could be a wrong project or address, which must not cost everyone their channel.
    if "UNREGISTERED" in codes:
        return DestinationGone("The app is no longer registered on this device.")
    if "SENDER_ID_MISMATCH" in codes:
        return DeliveryFailed("This token is of another Firebase project than the server's.")
    if answer.status == 400:
        logger.warning("Firebase refused a message. %s", said)
        return MessageRejected("Firebase refused the message, with 400. The token may be wrong.")
    least = _LEAST_WAIT_OVER_QUOTA if answer.status == 429 else 0
    return ServerAtFault(_UNREACHABLE, said, max(least, answer.retry_after_seconds))
