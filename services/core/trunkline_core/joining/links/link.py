"""A stored invitation link, and whether it still works."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.sanctions import SanctionKind, sanction_in_force
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.base.settings.registration import Registration
from trunkline_core.joining.making_accounts import in_good_standing
from trunkline_core.joining.places import Address, Place, PlaceKind, find_place, lock_place
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction


class LinkStatus(StrEnum):
    """Only an `active` link lets anyone new in."""

    ACTIVE = "active"
    USED_UP = "used_up"
    EXPIRED = "expired"
    MAKER_GONE = "maker_gone"
    CLOSED = "closed"


@dataclass(frozen=True)
class Link:
    id: str
    code: str
    maker_id: str
    maker_username: str
    place_kind: str
    place_id: str | None
    for_children: bool
    max_uses: int
    uses: int
    created_at: datetime
    expires_at: datetime
    has_expired: bool

    @property
    def address(self) -> Address:
        return Address(PlaceKind(self.place_kind), self.place_id)


class Invitation(NamedTuple):
    """A link, with how things stand for it now."""

    link: Link
    place: Place
    # None if they may no longer invite people to the place.
    maker: Account | None
    maker_is_muted: bool

    @property
    def status(self) -> LinkStatus:
        if self.link.has_expired:
            return LinkStatus.EXPIRED
        if self.maker is None:
            return LinkStatus.MAKER_GONE
        if self.place.is_over:
            return LinkStatus.CLOSED
        return LinkStatus.USED_UP if self.link.uses >= self.link.max_uses else LinkStatus.ACTIVE

    def admits_newcomers(self, registration: Registration) -> bool:
        if registration is Registration.OPEN:
            return True
        if self.maker_is_muted:  # They would follow it themselves, to an account that can speak.
            return False
        return registration is not Registration.CLOSED or bool(self.maker and self.maker.admin)

    def require_in_force(self) -> None:
        """One that is used up still serves those who have used it."""
        match self.status:
            case LinkStatus.EXPIRED:
                raise Conflict("invitation_ended.expired")
            case LinkStatus.MAKER_GONE:
                raise Conflict("invitation_ended.maker_gone")
            case LinkStatus.CLOSED:
                raise Conflict("invitation_ended.closed")


SELECT_LINKS = """
SELECT id, code, maker_id, place_kind, place_id, for_children, max_uses, uses, created_at,
       expires_at, expires_at <= now() AS has_expired,
       (SELECT username FROM accounts WHERE id = maker_id) AS maker_username
FROM invitation_links
"""

_BY_CODE = f"{SELECT_LINKS} WHERE code = %(code)s"

_NOTE_USE = """
INSERT INTO invitation_uses (link_id, account_id) VALUES (%(id)s, %(account_id)s)
ON CONFLICT DO NOTHING
"""

_COUNT_USE = "UPDATE invitation_links SET uses = uses + 1 WHERE id = %(id)s AND uses < max_uses"


def find_invitation(backend: Backend, sql: Sql, code: str) -> Invitation:
    link = _by_code(sql, _BY_CODE, code)
    return invitation_of(sql, link, find_place(backend, sql, link.address))


def lock_invitation(backend: Backend, tx: Transaction, code: str) -> Invitation:
    """Its place, and then the link itself."""
    place = lock_place(backend, tx, _by_code(tx, _BY_CODE, code).address)
    return invitation_of(tx, _by_code(tx, f"{_BY_CODE} FOR NO KEY UPDATE", code), place)


def invitation_of(sql: Sql, link: Link, place: Place) -> Invitation:
    try:
        if maker := in_good_standing(sql, link.maker_id):
            place.require_runner(sql, maker)
    except (Forbidden, NotFound):
        maker = None
    is_muted = sanction_in_force(sql, link.maker_id, SanctionKind.MUTE) is not None
    return Invitation(link, place, maker, is_muted)


def spend_use(tx: Transaction, link: Link, account_id: str) -> None:
    """An account spends one, however often it comes."""
    is_first = tx.execute(_NOTE_USE, id=link.id, account_id=account_id)
    if is_first and not tx.execute(_COUNT_USE, id=link.id):
        raise Conflict("invitation_ended.used_up")


def _by_code(sql: Sql, query: str, code: str) -> Link:
    link = sql.first(Link, query, code=code)
    if link is None:
        raise NotFound("invitation")
    return link
