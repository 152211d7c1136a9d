"""What a client needs in order to offer notifications on this server."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.notifications.channels.push_keys import read_vapid_key
from trunkline_core.notifications.channels.stored_channels import ChannelKind
from trunkline_core.notifications.channels.update import LADDER_TYPES, TOURNAMENT_TYPES
from trunkline_core.outbound.mail.folder import MailDelivery, mail_delivery
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.notice_types import HEADINGS
from trunkline_engine.described import doc
from trunkline_engine.words import looked_up


class NotificationOptions(Struct, frozen=True):
    """What this server can send, and how."""

    kinds: Annotated[list[ChannelKind], doc("Those that its host has set up.")]
    types: Annotated[dict[str, str], doc("The inbox's types, each with its heading.")]
    ladder_types: Annotated[list[str], doc("The types in a ladder's feed.")]
    tournament_types: Annotated[list[str], doc("The types in a tournament's feed.")]
    vapid_public_key: Annotated[str, doc("The `applicationServerKey` to subscribe with.")]
    mail: MailDelivery


def read_options(backend: Backend) -> NotificationOptions:
    set_up = {ChannelKind.EMAIL: backend.settings.mail, ChannelKind.FCM: backend.settings.fcm}
    kinds = [kind for kind in ChannelKind if set_up.get(kind, True)]
    with backend.statements() as sql:
        key = read_vapid_key(sql).public_key
    mail = mail_delivery(backend.settings.mail)
    types: dict[str, str] = {type: looked_up(heading) for type, heading in HEADINGS.items()}
    return NotificationOptions(kinds, types, LADDER_TYPES, TOURNAMENT_TYPES, key, mail)
