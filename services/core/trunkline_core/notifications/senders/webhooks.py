"""A signed POST, as Standard Webhooks specifies, for a program or for a chat service."""

import re
from datetime import UTC, datetime

from standardwebhooks import Webhook

from trunkline_core.database.sql import as_json
from trunkline_core.notifications.channels import WebhookFormat
from trunkline_core.notifications.destinations import Destination
from trunkline_core.notifications.failures import DestinationGone, MessageRejected
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.posting import Poster

# Discord takes a backslash before any of these, and all of its markup is made of them.
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Even if every character is escaped, this is within Discord's 2,000 and Slack's 3,000.
_LONGEST_LINE = 590
_SUPPRESS_EMBEDS = 1 << 2
_SLACK_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def send_webhook(poster: Poster, url: str, channel: Destination, message: Message) -> None:
    body, now = as_json(_payload(channel.format, message)), datetime.now(UTC)
    # While both sign, the receiver can change over whenever it likes.
    secrets = filter(None, (channel.secret, channel.old_secret))
    headers = {
        "content-type": "application/json",
        "webhook-id": message.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(Webhook(key).sign(message.id, now, body) for key in secrets),
    }
    answer = poster.post(url, headers, body.encode())
    if answer.status == 410:
        raise DestinationGone("The answer was 410, which asks for no more.")
    if answer.status == 400 and channel.format != WebhookFormat.STANDARD:
        raise MessageRejected("The chat service refused the message, with 400.")
    if not answer.is_success:
        raise answer.as_failure()


def _payload(webhook_format: WebhookFormat | None, message: Message) -> dict[str, object]:
    line = message.line[:_LONGEST_LINE] + "…" * (len(message.line) > _LONGEST_LINE)
    match webhook_format:
        case WebhookFormat.DISCORD:
            return {
                "content": _PUNCTUATION.sub(r"\\\g<0>", line),
                "allowed_mentions": {"parse": []},
                "flags": _SUPPRESS_EMBEDS,
            }
        case WebhookFormat.SLACK:
            text = line.translate(_SLACK_ESCAPES)
            plain = {"type": "plain_text", "text": text, "emoji": False}
            return {
                "text": text,  # For the phone's notification.
                "blocks": [{"type": "section", "text": plain}],
                "mrkdwn": False,
                "unfurl_links": False,
            }
    return {"type": message.type, "timestamp": message.at, "data": message.data}
