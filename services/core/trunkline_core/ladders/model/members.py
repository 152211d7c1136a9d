"""A stored member of a ladder."""

from collections.abc import Collection, Sequence
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.skill import Skill
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput

MOST_GAMES_AT_ONCE = 50
_BATCH = 5000


class Member(Struct, frozen=True):
    ladder_id: str
    account_id: str
    username: str
    status: MemberStatus
    bot_level: str | None = None
    sort_key: float = -Skill().rating
    mu: float = Skill().mu
    sigma: float = Skill().sigma
    games: int = 0
    wins: int = 0
    max_games: int = 1
    running_games: int = 0
    # In the future for one who is made to rest.
    waiting_since: PlayTime = 0
    # One entry for each meeting in the last few games, the oldest first.
    recent_opponents: tuple[str, ...] = ()
    sinks_at: PlayTime | None = None
    bot_account: bool = False
    # Invited back after a removal, which stands unless they accept.
    was_removed: bool | None = None

    @classmethod
    def newcomer(cls, ladder_id: str, account: Account) -> Self:
        return cls(
            ladder_id, account.id, account.username, MemberStatus.LEFT, bot_account=account.bot
        )

    @property
    def is_listed(self) -> bool:
        return self.status in (MemberStatus.ACTIVE, MemberStatus.PAUSED)

    def waiting_from(self, moment: PlayTime) -> Self:
        """Nothing that a member does cuts a rest short."""
        return replace(self, waiting_since=max(self.waiting_since, moment))

    @property
    def rating(self) -> int:
        return round(Skill(self.mu, self.sigma).rating)


# Each matches the index `members_in_order`.
LISTED = "ladder_id = %(ladder_id)s AND status IN ('active', 'paused')"
PLACE = "(sort_key, members.account_id)"
GIVEN_PLACE = "(%(sort_key)s::float8, %(account_id)s)"

_STORED = [name for name in Member.__struct_fields__ if name != "username"]
_COLUMNS = ", ".join(_STORED)

_SELECT_MEMBERS = f"""
SELECT to_json(member) FROM (
    SELECT {_COLUMNS}, (SELECT username FROM accounts WHERE id = members.account_id)
    FROM members {{}}
) member
"""

_STORE = f"""
INSERT INTO members ({_COLUMNS})
SELECT {_COLUMNS} FROM json_populate_recordset(NULL::members, %(members)s)
ON CONFLICT (ladder_id, account_id)
DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _STORED if name != "ladder_id")}
"""

_BY_IDS = "WHERE ladder_id = %(ladder_id)s AND account_id = ANY(%(ids)s)"

_BY_USERNAME = """
WHERE ladder_id = %(ladder_id)s
    AND account_id = (SELECT id FROM accounts WHERE username_key = %(key)s)
"""

_HOUSE_BOTS = "WHERE ladder_id = %(ladder_id)s AND bot_level IS NOT NULL AND status = 'active'"

# The order keeps Postgres on the index.
_COUNT = f"""
SELECT count(*) FROM (
    SELECT FROM members WHERE {LISTED} AND {PLACE} {{}} {GIVEN_PLACE} ORDER BY sort_key
) counted
"""

# Counted from whichever end looks nearer.
_POSITION = f"""
SELECT CASE WHEN 2 * %(sort_key)s < min(sort_key) + max(sort_key) THEN ({_COUNT.format("<=")})
       ELSE (SELECT member_count FROM ladders WHERE id = %(ladder_id)s) - ({_COUNT.format(">")}) END
FROM members WHERE {LISTED}
"""

_members = msgspec.json.Decoder(Member)


def select_members(sql: Sql, clauses: str, /, **parameters: object) -> list[Member]:
    """`clauses` follow `FROM members`."""
    return list(map(_members.decode, sql.column(_SELECT_MEMBERS.format(clauses), **parameters)))


def members_by_id(sql: Sql, ladder_id: str, account_ids: Collection[str]) -> dict[str, Member]:
    found = select_members(sql, _BY_IDS, ladder_id=ladder_id, ids=list(account_ids))
    return {member.account_id: member for member in found}


def find_member(sql: Sql, ladder_id: str, account_id: str | None) -> Member | None:
    return members_by_id(sql, ladder_id, [account_id]).get(account_id) if account_id else None


def _member_named(sql: Sql, ladder_id: str, username: str) -> Member | None:
    found = select_members(sql, _BY_USERNAME, ladder_id=ladder_id, key=username_key(username))
    return next(iter(found), None)


def listed_member_named(sql: Sql, ladder_id: str, username: str, field: str) -> Member:
    """`field` is where the request names them."""
    member = _member_named(sql, ladder_id, username)
    if member is None or not member.is_listed:
        why = "No member of this ladder has this username."
        raise InvalidInput({field: Fault("no_such_member", why)})
    return member


def require_member_named(sql: Sql, ladder_id: str, username: str) -> Member:
    member = _member_named(sql, ladder_id, username)
    if member is None:
        raise NotFound("member")
    return member


def require_status(member: Member, expected: MemberStatus | None) -> None:
    """For a caller whose request makes sense only if the membership is as they last saw it."""
    if expected and member.status is not expected:
        raise Conflict("membership_changed", status=member.status)


def house_bots(sql: Sql, ladder_id: str) -> list[Member]:
    return select_members(sql, _HOUSE_BOTS, ladder_id=ladder_id)


def store_members(tx: Transaction, members: Sequence[Member]) -> None:
    """The caller holds the ladder's lock, and has read them under it."""
    for first in range(0, len(members), _BATCH):
        tx.execute(_STORE, members=as_json(members[first : first + _BATCH]))


def place_of(member: Member) -> dict[str, object]:
    """The parameters of `LISTED` and `GIVEN_PLACE`."""
    return {name: getattr(member, name) for name in ("ladder_id", "sort_key", "account_id")}


def position_of(sql: Sql, member: Member) -> int:
    position: int = sql.column(_POSITION, **place_of(member))[0]
    return position
