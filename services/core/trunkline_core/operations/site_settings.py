"""Showing and changing the server's own settings."""

from collections.abc import Mapping
from typing import Annotated

from msgspec.structs import asdict

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.base.refusals import Conflict
from trunkline_core.postgres.sql import as_json
from trunkline_core.site.settings import SiteSettings, read_site
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class Server(SiteSettings, frozen=True, kw_only=True):
    """What a client needs to know of this server before anyone signs in."""

    registration_is_fixed: Annotated[bool, doc("The host has set it, and admins cannot.")]


_CHANGE = "UPDATE site SET settings = (settings::jsonb || %(changes)s::jsonb)::json"


def describe_server(backend: Backend) -> Server:
    with backend.statements() as sql:
        site = read_site(sql, backend.settings)
    return Server(**asdict(site), registration_is_fixed=backend.settings.registration is not None)


def change_site(backend: Backend, by: Authority, changes: Mapping[str, object]) -> Server:
    fixed = backend.settings.registration
    if fixed and changes.get("registration", fixed) != fixed:
        raise Conflict("registration_is_fixed", registration=fixed)
    with backend.transaction() as tx:
        tx.execute(_CHANGE, changes=as_json(changes))
        by.record(tx, AdminAction.CHANGE_SITE, ", ".join(sorted(changes)))
    return describe_server(backend)
