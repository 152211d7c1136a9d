"""A signed POST, as Standard Webhooks specifies, for a program or for a chat service."""

from collections.abc import Mapping
from datetime import UTC, datetime

from standardwebhooks import Webhook

from trunkline_core.base.languages.wording import in_json
from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.messages import Message
from trunkline_core.outbound.failure_kinds import DestinationGone
from trunkline_core.outbound.http_posts import Poster
from trunkline_engine.words import Words

# Even if every character is escaped, this is within Discord's 2,000 and Slack's 3,000.
_LONGEST_LINE = 590


def send_to_program(poster: Poster, url: str, channel: Destination, message: Message) -> None:
    payload = {"type": message.type, "timestamp": message.at, "data": message.data}
    answer = poster.post(url, *signed(channel, message, payload))
    if answer.status == 410:
        raise DestinationGone(Words("The answer was 410, which asks for no more."))
    if not answer.is_success:
        raise answer.as_failure()


def signed(
    channel: Destination, message: Message, payload: Mapping[str, object]
) -> tuple[dict[str, str], bytes]:
    """The headers and the body."""
    body, now = in_json(payload, channel.language).decode(), datetime.now(UTC)
    # While both sign, the receiver can change over whenever it likes.
    secrets = filter(None, (channel.secret, channel.old_secret))
    headers = {
        "content-type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(Webhook(key).sign(message.id, now, body) for key in secrets),
    }
    return headers, body.encode()


def chat_line(message: Message) -> str:
    return message.line[:_LONGEST_LINE] + "…" * (len(message.line) > _LONGEST_LINE)
