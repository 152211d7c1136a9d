"""Showing and changing the server's own settings."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Annotated

from msgspec.structs import asdict

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.base.refusals import Conflict
from trunkline_core.hosting.announcements import SiteAnnouncement, showing_announcements
from trunkline_core.hosting.capabilities import Feature, ServerLimits, features_of, limits_of
from trunkline_core.hosting.documents import DocumentName, written_documents
from trunkline_core.ladders.organising.bot_ladders import switch_bot_ladders
from trunkline_core.postgres.sql import as_json
from trunkline_core.site.settings import SiteSettings, lock_site, read_site
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class Server(SiteSettings, frozen=True, kw_only=True):
    """What a client needs to know of this server before anyone signs in."""

    version: Annotated[str, doc("Of Trunkline.")]
    features: Annotated[list[Feature], doc("Those that work here now.")]
    limits: ServerLimits
    registration_is_fixed: Annotated[bool, doc("The host has set it, and admins cannot.")]
    documents: Annotated[list[DocumentName], doc("Those that the host has written.")]
    announcements: Annotated[
        list[SiteAnnouncement], doc("Newest first. A private server has none for outsiders.")
    ]


_VERSION = version("trunkline")

_CHANGE = "UPDATE site SET settings = (settings::jsonb || %(changes)s::jsonb)::json"


def describe_server(backend: Backend, is_signed_in: bool) -> Server:
    with backend.statements() as sql:
        site = read_site(sql, backend.settings)
        return Server(
            **asdict(site),
            version=_VERSION,
            features=features_of(backend.settings, site),
            limits=limits_of(backend.settings),
            registration_is_fixed=backend.settings.registration is not None,
            documents=written_documents(sql),
            announcements=showing_announcements(sql) if is_signed_in or not site.private else [],
        )


def change_site(backend: Backend, by: Authority, changes: Mapping[str, object]) -> Server:
    fixed = backend.settings.registration
    if fixed and changes.get("registration", fixed) != fixed:
        raise Conflict("registration_is_fixed", registration=fixed)
    with backend.transaction() as tx:
        lock_site(tx)
        before = asdict(read_site(tx, backend.settings))
        if changes.get("private", before["private"]):  # Or anyone could look in, as a guest.
            changes = {**changes, "guests": False}
        tx.execute(_CHANGE, changes=as_json(changes))
        after = asdict(read_site(tx, backend.settings))
        if after["bot_ladders"] != before["bot_ladders"]:
            switch_bot_ladders(tx, after["bot_ladders"])
        if changed := [
            f"{name}: {as_json(now)}" for name, now in after.items() if now != before[name]
        ]:
            by._replace(reason=", ".join(changed)).record(tx, AdminAction.CHANGE_SITE, "server")
    return describe_server(backend, is_signed_in=True)
