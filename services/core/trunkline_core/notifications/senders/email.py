"""Any number of notifications, as one mail."""

from collections.abc import Sequence

from trunkline_core.base.settings.mail import MailSettings
from trunkline_core.notifications.channels.destinations import Destination
from trunkline_core.notifications.messages import Message
from trunkline_core.outbound.mail.composing import Letter
from trunkline_core.outbound.mail.sending import send_mail
from trunkline_engine.words import counted


def send_news(
    settings: MailSettings, to: str, channel: Destination, message_id: str, news: Sequence[Message]
) -> None:
    letter = Letter(
        id=message_id,
        subject=_subject(news),
        # Ten messages at one table are one line.
        links=list(dict.fromkeys((m.line, settings.public_url + m.page) for m in news)),
        unsubscribe_url=f"{settings.public_url}/mail/unsubscribe/{channel.secret}",
        language=channel.language,
    )
    send_mail(settings, channel.account_id, to, letter)


def _subject(news: Sequence[Message]) -> str:
    turns = [message for message in news if message.type == "your_turn"]
    if len(turns) > 1:
        return counted("Your turn in {count} game", "Your turn in {count} games", len(turns))
    return (turns or news)[-1].heading
