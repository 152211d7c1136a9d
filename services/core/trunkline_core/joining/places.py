"""What people are brought into: the server, a ladder, a tournament or a group."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Forbidden
from trunkline_core.competitions import admission
from trunkline_core.competitions.competition import Competition
from trunkline_core.competitions.kind import AnyKind
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.competitions.sight import require_sight
from trunkline_core.groups import entering
from trunkline_core.groups.group import Group, find_group, is_member, lock_group, require_leader
from trunkline_core.ladders.organising.kind import LADDERS
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import read_site
from trunkline_core.tournaments.organising.kind import TOURNAMENTS
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.transaction import Transaction


class PlaceKind(StrEnum):
    """What people are brought into."""

    SERVER = "server"
    LADDER = "ladder"
    TOURNAMENT = "tournament"
    GROUP = "group"


class Address(NamedTuple):
    kind: PlaceKind
    # None for the server.
    id: str | None = None


class Place(ABC):
    """As it was when it was read. Whoever passes a transaction has read it under its lock."""

    name: str
    is_over = False
    # Its members are few enough that a listed name which is one of theirs means them.
    is_a_circle = True

    @abstractmethod
    def require_runner(self, sql: Sql, account: Account) -> None:
        """Refuse anyone who may not bring people in."""

    @abstractmethod
    def has(self, sql: Sql, account: Account) -> bool: ...

    @abstractmethod
    def has_removed(self, sql: Sql, account: Account) -> bool: ...

    @abstractmethod
    def admit(self, tx: Transaction, account: Account) -> bool:
        """As one who was invited and has accepted. False if they were in already."""

    @abstractmethod
    def invite(self, inviter: Account, username: str) -> None:
        """In a transaction of its own."""

    def room(self, sql: Sql) -> int | None:
        """How many more it takes. None if it sets no limit of its own to an import."""
        return None

    def shows_cards_to(self, runner: Account) -> bool:
        return True

    def audit(self, tx: Transaction, account: Account, deed: AdminAction) -> None:
        """If it is only as an admin that they may do it."""
        return


@dataclass
class _Server(Place):
    name: str
    is_a_circle = False

    def require_runner(self, sql: Sql, account: Account) -> None:
        if not account.admin:
            raise Forbidden("not_an_admin")

    def has(self, sql: Sql, account: Account) -> bool:
        return not account.guest

    def has_removed(self, sql: Sql, account: Account) -> bool:
        return False

    def admit(self, tx: Transaction, account: Account) -> bool:
        return False

    def invite(self, inviter: Account, username: str) -> None:
        """Whoever has an account is in."""

    def audit(self, tx: Transaction, account: Account, deed: AdminAction) -> None:
        Authority(account.id).record(tx, deed, PlaceKind.SERVER)


class _Group(Place):
    def __init__(self, backend: Backend, group: Group) -> None:
        self._backend, self._group, self.name = backend, group, group.name

    def require_runner(self, sql: Sql, account: Account) -> None:
        require_leader(sql, self._group, account)

    def has(self, sql: Sql, account: Account) -> bool:
        return is_member(sql, self._group.id, account.id)

    def has_removed(self, sql: Sql, account: Account) -> bool:
        return entering.is_barred(sql, self._group.id, account.id)

    def admit(self, tx: Transaction, account: Account) -> bool:
        return entering.add_member(tx, self._backend.settings.limits, self._group.id, account)

    def invite(self, inviter: Account, username: str) -> None:
        entering.invite_to_group(self._backend, inviter, self._group.id, username)

    def room(self, sql: Sql) -> int:
        return entering.room_in(sql, self._backend.settings.limits, self._group.id)

    def shows_cards_to(self, runner: Account) -> bool:
        """Not to an admin as such, who could then sign in as any child, unnoticed."""
        return runner.id in self._group.leader_ids

    def audit(self, tx: Transaction, account: Account, deed: AdminAction) -> None:
        if account.id not in self._group.leader_ids:
            Authority(account.id).record(tx, deed, self._group.id)


class _Competition(Place):
    def __init__(self, backend: Backend, kind: AnyKind, competition: Competition) -> None:
        self._backend, self._kind, self._competition = backend, kind, competition
        self.name, self.is_over = competition.settings.name, competition.archived_at is not None

    def require_runner(self, sql: Sql, account: Account) -> None:
        require_sight(sql, account.id, self._competition.kind, self._competition.id)
        require_organiser(self._competition, account)
        if account.kid:
            raise Forbidden("child_following")

    def has(self, sql: Sql, account: Account) -> bool:
        member = self._kind.roster.find(sql, self._competition.id, account.id)
        return bool(member and member.has_joined)

    def has_removed(self, sql: Sql, account: Account) -> bool:
        member = self._kind.roster.find(sql, self._competition.id, account.id)
        return bool(member and member.status is MemberStatus.REMOVED)

    def admit(self, tx: Transaction, account: Account) -> bool:
        # Afresh, as it may have taken someone else in this transaction.
        competition, roster = self._kind.find(tx, self._competition.id), self._kind.roster
        member = roster.find(tx, competition.id, account.id)
        member = member or roster.member_type.newcomer(competition.id, account)
        if member.has_joined:
            return False
        competition.require_open()
        is_outside = member.status is MemberStatus.LEFT
        as_invited = replace(member, status=MemberStatus.INVITED) if is_outside else member
        admission.require_admitted(tx, competition, account, as_invited)
        # Not as invited, or a link would fill the waiting list after entries have closed.
        self._kind.enter(tx, competition, member)
        return True

    def invite(self, inviter: Account, username: str) -> None:
        admission.invite(self._backend, self._kind, inviter, self._competition.id, username)


_KINDS: dict[PlaceKind, AnyKind] = {PlaceKind.LADDER: LADDERS, PlaceKind.TOURNAMENT: TOURNAMENTS}


def find_place(backend: Backend, sql: Sql, at: Address) -> Place:
    """Whoever is looking."""
    if at.id is None:
        return _Server(read_site(sql, backend.settings).name)
    if at.kind == PlaceKind.GROUP:
        return _Group(backend, find_group(sql, at.id))
    return _Competition(backend, _KINDS[at.kind], _KINDS[at.kind].find(sql, at.id))


def lock_place(backend: Backend, tx: Transaction, at: Address) -> Place:
    if at.id is None:
        return find_place(backend, tx, at)
    if at.kind == PlaceKind.GROUP:
        return _Group(backend, lock_group(tx, at.id))
    return _Competition(backend, _KINDS[at.kind], _KINDS[at.kind].lock(tx, at.id))
