"""Laying out a mail, in text and in HTML."""

from collections.abc import Sequence
from email.message import EmailMessage
from email.utils import formatdate
from typing import NamedTuple

import jinja2

from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.languages.wording import say
from trunkline_core.base.settings.mail import MailSettings, SmtpServer
from trunkline_engine.words import Words, in_context

_layouts = jinja2.Environment(
    loader=jinja2.PackageLoader("trunkline_core.outbound.mail", "layouts"),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=jinja2.pass_context(lambda context, text: say(text, context["language"])),
)


class Letter(NamedTuple):
    id: str
    # It must hold no user's text.
    subject: str
    paragraphs: Sequence[str] = ()
    # Its label, and its address.
    button: tuple[str, str] | None = None
    small_print: str | None = None
    unsubscribe_url: str | None = None
    links: Sequence[tuple[str, str]] = ()
    language: str = ENGLISH


def compose(settings: MailSettings, to: str, letter: Letter) -> EmailMessage:
    mail = EmailMessage()
    mail["From"] = settings.sender
    mail["To"] = to
    mail["Subject"] = say(letter.subject, letter.language)
    mail["Date"] = formatdate(usegmt=True)
    mail["Auto-Submitted"] = "auto-generated"
    # Set raw, since folding a long one would turn it into encoded words that no mailbox reads.
    mail.set_raw("Message-ID", f"<{letter.id}@{settings.sender.domain}>")
    if letter.unsubscribe_url:
        mail.set_raw("List-Unsubscribe", f"<{letter.unsubscribe_url}>")
        mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"

    text, html = (
        _layouts.get_template(name).render(letter._asdict(), **_around(settings.public_url))
        for name in ("letter.txt", "letter.html")
    )
    # In a folder the text stays as it is, so that its links can be copied.
    is_for_smtp = isinstance(settings.destination, SmtpServer)
    mail.set_content(text, cte="quoted-printable" if is_for_smtp else "8bit")
    mail.add_alternative(html, subtype="html", cte="quoted-printable")
    mail["Content-Language"] = letter.language
    return mail


def _around(server: str) -> dict[str, str]:
    """What the layouts say themselves."""
    return {
        "server": server,
        "sent_by": in_context("before a server's address", "Trunkline at"),
        "unsubscribe": Words("Unsubscribe"),
    }
