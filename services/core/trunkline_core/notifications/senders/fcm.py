"""A message to an Android or iOS app, through Firebase Cloud Messaging's HTTP v1 API."""

import threading
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any, Literal
from urllib.parse import quote

import msgspec
from google.auth.exceptions import GoogleAuthError
from google.oauth2.service_account import Credentials

from trunkline_core.base.languages.wording import in_json
from trunkline_core.base.settings.fcm import FcmSettings
from trunkline_core.notifications.messages import Message
from trunkline_core.outbound.failure_kinds import (
    DeliveryFailed,
    DestinationGone,
    MessageRejected,
    Patience,
    ServerAtFault,
    ServerRejected,
)
from trunkline_core.outbound.http_posts import Answer, Poster
from trunkline_core.postgres.play_time import HOUR
from trunkline_engine.words import Words

_SCOPE = "https://www.googleapis.com/auth/firebase.messaging"
_UNREACHABLE = Words("This server cannot reach Firebase just now.")
# As Google asks of those who retry.
_USUAL = Patience(first_wait_seconds=10, timely_seconds=HOUR)
_OVER_QUOTA = _USUAL._replace(first_wait_seconds=60)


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

    def send(self, field: Literal["fid", "token"], address: str, message: Message) -> None:
        body = msgspec.json.encode({"message": {field: address, **_content(message)}})
        try:
            token, is_fresh = self._access_token()
            headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
            answer = self._poster.post(self._url, headers, body)
        except (DeliveryFailed, GoogleAuthError) as error:
            raise ServerAtFault(_UNREACHABLE, str(error), patience=_USUAL) from error
        # The other 401 is about the project's key for Apple, which a new token would not mend.
        if answer.status == 401 and "THIRD_PARTY_AUTH_ERROR" not in _codes_in(answer):
            self._credentials.token = None
            if not is_fresh:
                raise ServerAtFault(_UNREACHABLE, _said(answer), patience=_USUAL)
        if not answer.is_success:
            raise _failure_from(answer)

    def _access_token(self) -> tuple[str, bool]:
        """With whether it was granted just now."""
        if not self._refreshing.acquire(timeout=self._poster.seconds_allowed):
            raise DeliveryFailed(Words("The exchange of tokens is taking too long."))
        try:
            if is_fresh := not self._credentials.valid:
                self._credentials.refresh(self._transport)
            return str(self._credentials.token), is_fresh
        finally:
            self._refreshing.release()

    def _transport(self, url: str, body: bytes, headers: Mapping[str, str], **_: Any) -> object:
        """In the shape that google-auth calls."""
        answer = self._poster.post(url, headers, body)
        return SimpleNamespace(status=answer.status, data=answer.body, headers={})


def _content(message: Message) -> dict[str, object]:
    entry = msgspec.json.decode(in_json(message.data, message.language))
    # FCM takes only strings here.
    data = {name: str(value) for name, value in entry.items() if value is not None}
    data.pop("read", None)
    return {
        "notification": {"title": message.heading, "body": message.detail},
        "data": data,
        # A repeat then replaces the first copy on the screen.
        "android": {"notification": {"tag": message.id}},
        "apns": {"headers": {"apns-collapse-id": message.id}},
    }


def _failure_from(answer: Answer) -> DeliveryFailed:
    codes, said = _codes_in(answer), _said(answer)
    # A bare 404 could be a wrong project or address, which must not cost everyone their channel.
    if "UNREGISTERED" in codes:
        return DestinationGone(Words("The app is no longer registered on this device."))
    # Either the app or the host may have the wrong project, so both are told.
    if "SENDER_ID_MISMATCH" in codes:
        return MessageRejected(
            Words("The app is of another Firebase project than the server's."), said
        )
    if answer.status == 400:
        reason = Words("Firebase refused the message, with 400. The fid or token may be wrong.")
        return MessageRejected(reason, said)
    if answer.status in (401, 403, 404):
        return ServerRejected(
            Words("Firebase refuses this server's messages. Tell its host."), said
        )
    patience = _OVER_QUOTA if answer.status == 429 else _USUAL
    return ServerAtFault(_UNREACHABLE, said, answer.retry_after_seconds, patience)


def _codes_in(answer: Answer) -> set[str | None]:
    reply = answer.parsed(_ErrorReply)
    return {detail.error_code for detail in reply.error.details} if reply else set()


def _said(answer: Answer) -> str:
    return f"It answered {answer.status}: {answer.body[:500]!r}"
