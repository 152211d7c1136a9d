"""Making, listing and revoking invitation links."""

import secrets
from contextlib import suppress
from datetime import timedelta
from typing import Annotated, NamedTuple

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.base.ids import new_id
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.joining.links.link import SELECT_LINKS, Link, LinkStatus, invitation_of
from trunkline_core.joining.places import Address, PlaceKind, find_place, lock_place
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import read_site
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_engine.described import doc


class LinkRequest(NamedTuple):
    at: Address
    life: timedelta
    max_uses: int
    for_children: bool


class InvitationLink(Struct, frozen=True):
    """An invitation link, as those who run what it leads to see it."""

    id: str
    code: Annotated[str, doc("A secret, with which anyone can use the link.")]
    url: Annotated[str, doc("Its page in the browser client.")]
    to: PlaceKind
    to_id: Annotated[str | None, doc("Null for the server.")]
    name: Annotated[str, doc("Of what it leads to.")]
    made_by: Annotated[str, doc("A username.")]
    for_children: Annotated[bool, doc("It puts an account in kid mode, in the group's care.")]
    status: LinkStatus
    admits_newcomers: Annotated[bool, doc("On a closed server, only an admin's link does.")]
    uses: int
    max_uses: int
    created_at: Timestamp
    expires_at: Timestamp


_CREATE = """
INSERT INTO invitation_links
    (id, code, maker_id, place_kind, place_id, for_children, max_uses, expires_at)
VALUES (%(id)s, %(code)s, %(maker_id)s, %(kind)s, %(place_id)s, %(for_children)s, %(max_uses)s,
        now() + %(life)s)
"""

_COUNT = "SELECT count(*) FROM invitation_links WHERE maker_id = %(id)s AND expires_at > now()"

_ONE = f"{SELECT_LINKS} WHERE id = %(id)s"

_NEWEST_FIRST = f"""
{SELECT_LINKS}
WHERE (%(everywhere)s OR place_id = %(place_id)s OR (place_id IS NULL AND %(place_id)s IS NULL))
    AND (%(after)s IS NULL OR id < %(after)s)
ORDER BY id DESC LIMIT %(limit)s
"""

_REVOKE = "DELETE FROM invitation_links WHERE id = %(id)s"


def create_link(
    backend: Backend, maker: Account, wanted: LinkRequest, site_url: str, key: IdempotencyKey | None
) -> Outcome[InvitationLink]:
    with backend.transaction() as tx:
        earlier_id = earlier_resource(tx, key, link_id := new_id())
        (place := lock_place(backend, tx, wanted.at)).require_runner(tx, maker)
        if not earlier_id:
            if place.is_over:
                raise Conflict("invitation_ended.closed")
            lock_account(tx, maker.id)
            most = backend.settings.limits.max_invitation_links
            if tx.column(_COUNT, id=maker.id)[0] >= most:
                raise Conflict("too_many_links", most=most)
            where = {"kind": wanted.at.kind, "place_id": wanted.at.id}
            # No punctuation, which a chat or a mail may take for the end of the link.
            code = secrets.token_hex(12)
            tx.execute(
                _CREATE, id=link_id, code=code, maker_id=maker.id, **where, **wanted._asdict()
            )
            place.audit(tx, maker, AdminAction.MAKE_INVITATION)
        link = _view(backend, tx, _by_id(tx, earlier_id or link_id), site_url)
    return Outcome(link, replayed=bool(earlier_id))


def list_links(
    backend: Backend,
    viewer: Account,
    at: Address | None,
    site_url: str,
    after: str | None,
    limit: int,
) -> Page[InvitationLink]:
    """With no address, every link on the server."""
    with backend.statements() as sql:
        find_place(backend, sql, at or Address(PlaceKind.SERVER)).require_runner(sql, viewer)
        where = {"everywhere": at is None, "place_id": at and at.id}
        found = sql.rows(Link, _NEWEST_FIRST, **where, after=after, limit=limit + 1)
        views = []
        for link in found[:limit]:
            with suppress(NotFound):  # Its ladder has been removed.
                views.append(_view(backend, sql, link, site_url))
    return Page(views, cursor_after([link.id for link in found], limit))


def revoke_link(backend: Backend, caller: Account, link_id: str) -> None:
    """By its maker, by anyone who runs what it leads to, or by an admin."""
    with backend.transaction() as tx:
        link = _by_id(tx, link_id)
        if caller.admin and (caller.id != link.maker_id or link.place_id is None):
            Authority(caller.id).record(tx, AdminAction.REVOKE_INVITATION, link.maker_id)
        elif caller.id != link.maker_id:
            try:
                find_place(backend, tx, link.address).require_runner(tx, caller)
            except (Forbidden, NotFound) as refusal:
                raise NotFound("invitation") from refusal
        tx.execute(_REVOKE, id=link_id)


def page_of(site_url: str, code: str) -> str:
    return f"{site_url}/invitation/{code}"


def _by_id(sql: Sql, link_id: str) -> Link:
    link = sql.first(Link, _ONE, id=link_id)
    if link is None:
        raise NotFound("invitation")
    return link


def _view(backend: Backend, sql: Sql, link: Link, site_url: str) -> InvitationLink:
    invitation = invitation_of(sql, link, find_place(backend, sql, link.address))
    return InvitationLink(
        id=link.id,
        code=link.code,
        url=page_of(site_url, link.code),
        to=link.address.kind,
        to_id=link.place_id,
        name=invitation.place.name,
        made_by=link.maker_username,
        for_children=link.for_children,
        status=invitation.status,
        admits_newcomers=invitation.admits_newcomers(read_site(sql, backend.settings).registration),
        uses=link.uses,
        max_uses=link.max_uses,
        created_at=link.created_at,
        expires_at=link.expires_at,
    )
