"""A line of text for a Discord webhook."""

import re
from importlib.metadata import version

import httpx
import msgspec

from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.channels.webhook_formats import is_at_discord
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.senders.webhooks import chat_line, signed
from trunkline_core.outbound.failure_kinds import DeliveryFailed, DestinationGone, MessageRejected
from trunkline_core.outbound.http_posts import Answer, Poster
from trunkline_engine.words import Words

# Discord takes a backslash before any of these, and all of its markup is made of them.
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_SUPPRESS_EMBEDS = 1 << 2
_VERSION = version("trunkline")
_WEBHOOK = re.compile(r"/api(?:/v\d+)?(/webhooks/\d+/[\w-]+)(?:/slack|/github)?/?")
# In these versions, and with none, Discord gives its waits in milliseconds.
_OLD_API = re.compile(r"/api(/v[67])?/webhooks/")
# By Discord's error code. It answers each with 400, and would answer every later message alike.
_LASTING_REFUSALS = {
    10003: Words("Discord knows no such channel or thread. Check the address's thread_id."),
    220001: Words(
        "It is a forum channel. Add the address again, with ?thread_id= and a post's id."
    ),
}


class _Error(msgspec.Struct):
    code: int = 0
    retry_after: float = 0


def send_to_discord(
    poster: Poster, url: str, channel: Destination, message: Message, public_url: str | None
) -> None:
    payload = {
        "content": _PUNCTUATION.sub(r"\\\g<0>", chat_line(message)),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }
    headers, body = signed(channel, message, payload)
    # Discord may block a caller that names itself in any other form.
    headers["user-agent"] = f"DiscordBot ({public_url or 'Trunkline'}, {_VERSION}) Trunkline"
    target = _target(url)
    answer = poster.post(str(target), headers, body)
    if not answer.is_success:
        raise _failure_from(answer, target)


def _target(url: str) -> httpx.URL:
    # Without this, Discord answers before it has saved the message.
    target = httpx.URL(url).copy_set_param("wait", "true")
    # A proxy or a look-alike service may know only the path that it gave out.
    if is_at_discord(url) and (webhook := _WEBHOOK.fullmatch(target.path)):
        return target.copy_with(path=f"/api/v10{webhook[1]}")
    return target


def _failure_from(answer: Answer, target: httpx.URL) -> DeliveryFailed:
    error = answer.parsed(_Error) or _Error()
    # Discord bars the whole server's address for repeating these.
    if answer.status in (401, 403, 404, 410):
        reason = Words(
            "Discord answered {status}: the webhook is deleted, or may not post there.",
            status=answer.status,
        )
        return DestinationGone(reason)
    if error.code in _LASTING_REFUSALS:
        return DestinationGone(_LASTING_REFUSALS[error.code])
    if answer.status == 400:
        return MessageRejected(Words("Discord refused the message, with 400."))
    if error.retry_after and _OLD_API.match(target.path):
        return answer.waiting(error.retry_after / 1000).as_failure()
    return answer.waiting(max(answer.retry_after_seconds, error.retry_after)).as_failure()
