"""What this server can do, and how much of it, for an app that talks to many."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.base.limits import Allowance
from trunkline_core.base.settings import Settings
from trunkline_core.base.settings.registration import Registration
from trunkline_core.outbound.mail.folder import MailDelivery, mail_delivery
from trunkline_core.site.settings import SiteSettings
from trunkline_engine.described import doc


class Feature(StrEnum):
    """Something that not every server or release has."""

    OAUTH = "oauth"
    WEBHOOKS = "webhooks"
    WEB_PUSH = "web_push"
    LADDERS = "ladders"
    TOURNAMENTS = "tournaments"
    PLAYER_SEARCH = "player_search"
    BOARD_PNG = "board_png"
    BULK_EXPORT = "bulk_export"
    MAIL = "mail"
    FCM = "fcm"
    SIGN_UP = "sign_up"
    GUESTS = "guests"
    CHAT = "chat"
    EMBEDS = "embeds"


class Rate(Struct, frozen=True):
    """So many in so long."""

    most: int
    seconds: int


class Rates(Struct, frozen=True):
    """The rates that an app is likely to meet."""

    requests_as_an_account: Rate
    requests_with_tokens_from_an_address: Rate
    requests_to_a_route_as_nobody: Rate
    requests_watching_as_nobody: Rate
    new_accounts: Rate
    hints: Rate
    reviews: Rate
    attempts: Rate
    player_searches: Rate
    new_pictures: Rate
    bulk_exports: Rate


class ServerLimits(Struct, frozen=True):
    """The limits that an app is likely to meet. A cap is for one account, unless it says."""

    rates: Annotated[Rates | None, doc("Null if the host has switched rate limits off.")]
    max_games: Annotated[int, doc("Open or running.")]
    max_open_tables: int
    max_devices: int
    max_personal_tokens: int
    max_channels: int
    max_blocks: int
    max_streams_an_account: int
    max_streams_an_address: int
    max_messages_a_minute: int
    max_messages_in_a_game: int
    max_games_in_an_export: int
    days_between_renamings: int


def features_of(settings: Settings, site: SiteSettings) -> list[Feature]:
    is_open = site.registration is Registration.OPEN
    is_on = {
        Feature.MAIL: mail_delivery(settings.mail) is MailDelivery.SENT,
        Feature.FCM: settings.fcm is not None,
        Feature.SIGN_UP: is_open,
        Feature.GUESTS: is_open and site.guests and not site.private,
        Feature.CHAT: site.chat,
        Feature.EMBEDS: not site.private,
    }
    return [feature for feature in Feature if is_on.get(feature, True)]


def limits_of(settings: Settings) -> ServerLimits:
    """Each field bears the name of the limit that it shows."""
    limits = vars(settings.limits)
    rates = Rates(*(_as_a_rate(limits[name]) for name in Rates.__struct_fields__))
    caps = {name: limits[name] for name in ServerLimits.__struct_fields__ if name != "rates"}
    return ServerLimits(rates if settings.rate_limits else None, **caps)


def _as_a_rate(limit: Allowance | int) -> Rate:
    return Rate(limit, 60) if isinstance(limit, int) else Rate(limit.most, 60 * limit.minutes)
