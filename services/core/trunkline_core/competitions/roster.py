"""Where someone stands with a competition, and storing that."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Generic, Self, TypeVar

import msgspec
from msgspec import Struct

from trunkline_core.accounts.circles import name_in, stand_in_for
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput

_BATCH = 5000


class MemberStatus(StrEnum):
    """Only a ladder has `paused` members, and only a tournament has a `waiting` list."""

    INVITED = "invited"
    WAITING = "waiting"
    ACTIVE = "active"
    PAUSED = "paused"
    LEFT = "left"
    REMOVED = "removed"


class BaseMember(Struct, frozen=True):
    competition_id: str = msgspec.field(name="ladder_id")
    account_id: str
    username: str
    status: MemberStatus
    bot_level: str | None = None
    bot_account: bool = False
    # Invited back after a removal, which stands unless they accept.
    was_removed: bool | None = None

    @classmethod
    def newcomer(cls, competition_id: str, account: Account) -> Self:
        who = (account.id, account.username)
        return cls(competition_id, *who, MemberStatus.LEFT, bot_account=account.bot)

    @property
    def is_listed(self) -> bool:
        return self.status in (MemberStatus.ACTIVE, MemberStatus.PAUSED)

    @property
    def has_joined(self) -> bool:
        return self.is_listed or self.status is MemberStatus.WAITING

    @property
    def can_enter(self) -> bool:
        return True

    def status_on_going(self, is_removed: bool) -> MemberStatus:
        is_barred = self.was_removed if self.status is MemberStatus.INVITED else is_removed
        return MemberStatus.REMOVED if is_barred else MemberStatus.LEFT

    def require_status(self, expected: MemberStatus | None) -> None:
        """For a request that makes sense only if the membership is as its caller last saw it."""
        if expected and self.status is not expected:
            raise Conflict("membership_changed", status=self.status)


M = TypeVar("M", bound=BaseMember)

_SELECT = f"""
SELECT to_json(member) FROM (
    SELECT {{columns}}, {name_in("members.ladder_id", "members.account_id")} AS username
    FROM members {{clauses}}
) member
"""

_STORE = """
INSERT INTO members ({columns})
SELECT {columns} FROM json_populate_recordset(NULL::members, %(members)s)
ON CONFLICT (ladder_id, account_id) DO UPDATE SET {updates}
"""

_BY_IDS = "WHERE ladder_id = %(id)s AND account_id = ANY(%(ids)s)"

_BY_USERNAME = """
WHERE ladder_id = %(id)s AND account_id = (SELECT id FROM accounts WHERE username_key = %(key)s)
"""

_HOUSE_BOTS = (
    "WHERE ladder_id = %(id)s AND bot_level IS NOT NULL AND status IN ('active', 'waiting')"
)

_COUNT = "UPDATE competitions SET member_count = member_count + %(change)s WHERE id = %(id)s"


class Roster(Generic[M]):
    """The table of members, read and written as one kind of competition has them."""

    def __init__(self, member_type: type[M]) -> None:
        self.member_type = member_type
        self._decoder = msgspec.json.Decoder(member_type)
        stored = [name for name in member_type.__struct_encode_fields__ if name != "username"]
        self._columns = ", ".join(stored)
        updates = ", ".join(f"{name} = excluded.{name}" for name in stored if name != "ladder_id")
        self._store = _STORE.format(columns=self._columns, updates=updates)

    def select(self, sql: Sql, clauses: str, /, **parameters: object) -> list[M]:
        """`clauses` follow `FROM members`."""
        query = _SELECT.format(columns=self._columns, clauses=clauses)
        return list(map(self._decoder.decode, sql.column(query, **parameters)))

    def by_id(self, sql: Sql, competition_id: str, account_ids: Collection[str]) -> dict[str, M]:
        found = self.select(sql, _BY_IDS, id=competition_id, ids=list(account_ids))
        return {member.account_id: member for member in found}

    def find(self, sql: Sql, competition_id: str, account_id: str | None) -> M | None:
        return self.by_id(sql, competition_id, [account_id]).get(account_id) if account_id else None

    def named(self, sql: Sql, competition_id: str, username: str) -> M | None:
        """A child whose name is not shown is not found by it either."""
        found = self.select(sql, _BY_USERNAME, id=competition_id, key=username_key(username))
        return next((one for one in found if one.username != stand_in_for(one.account_id)), None)

    def require_named(self, sql: Sql, competition_id: str, username: str) -> M:
        if (member := self.named(sql, competition_id, username)) is None:
            raise NotFound("member")
        return member

    def listed_named(self, sql: Sql, competition_id: str, username: str, field: str) -> M:
        """`field` is where the request names them."""
        member = self.named(sql, competition_id, username)
        if member is None or not member.is_listed:
            raise InvalidInput({field: Fault("no_such_member", "No member has this username.")})
        return member

    def house_bots(self, sql: Sql, competition_id: str) -> list[M]:
        return self.select(sql, _HOUSE_BOTS, id=competition_id)

    def store(self, tx: Transaction, members: Sequence[M]) -> None:
        """The caller holds the competition's lock, and has read them under it."""
        for first in range(0, len(members), _BATCH):
            tx.execute(self._store, members=as_json(members[first : first + _BATCH]))


def change_member_count(tx: Transaction, competition_id: str, change: int) -> None:
    tx.execute(_COUNT, id=competition_id, change=change)
