"""A line of text for a Slack webhook."""

from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.messages import Message
from trunkline_core.notifications.senders.webhooks import chat_line, signed
from trunkline_core.outbound.failure_kinds import DestinationGone, MessageRejected
from trunkline_core.outbound.http_posts import Poster
from trunkline_engine.words import Words

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def send_to_slack(poster: Poster, url: str, channel: Destination, message: Message) -> None:
    text = chat_line(message).translate(_ESCAPES)
    plain = {"type": "plain_text", "text": text, "emoji": False}
    payload = {
        "text": text,  # For the phone's notification.
        "blocks": [{"type": "section", "text": plain}],
        "mrkdwn": False,
        "unfurl_links": False,
    }
    answer = poster.post(url, *signed(channel, message, payload))
    if answer.status in (401, 403, 404, 410) or answer.body.strip() == b"invalid_token":
        raise DestinationGone(
            Words(
                "Slack answered {status}: the webhook is revoked, or its channel is closed.",
                status=answer.status,
            )
        )
    if answer.status == 400:
        raise MessageRejected(Words("Slack refused the message, with 400."))
    if not answer.is_success:
        raise answer.as_failure()
