"""The server's own settings, which admins change while it runs."""

from typing import Annotated

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.base.settings import Settings
from trunkline_core.base.settings.registration import Registration
from trunkline_core.postgres.sql import Sql
from trunkline_engine.described import doc


class SiteSettings(Struct, frozen=True, kw_only=True):
    """What the host has decided for the whole server."""

    name: str = "Trunkline"
    contact: Annotated[str, doc("Whom to write to, in the host's words. It may be empty.")] = ""
    registration: Registration = Registration.OPEN
    guests: Annotated[bool, doc("Whether people may play without signing up.")] = True
    private: Annotated[bool, doc("It shows nothing to anyone who is not signed in.")] = False
    chat: Annotated[bool, doc("False switches chat off at every table.")] = True
    bot_ladders: Annotated[bool, doc("False archives the public ladders for bots.")] = True


IS_PRIVATE = "(SELECT coalesce((settings->>'private')::boolean, false) FROM site)"

_READ = "SELECT settings FROM site WHERE is_the_one"


def is_private(sql: Sql) -> bool:
    return bool(sql.column(f"SELECT {IS_PRIVATE}")[0])


def lock_site(sql: Sql) -> None:
    sql.execute("SELECT FROM site FOR UPDATE")


def read_site(sql: Sql, settings: Settings) -> SiteSettings:
    """As they hold now. Nothing caches them, so a change holds in every process at once."""
    site = msgspec.json.decode(sql.column(_READ)[0], type=SiteSettings)
    return replace(site, registration=settings.registration or site.registration)
