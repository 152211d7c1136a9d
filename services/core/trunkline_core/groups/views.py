"""Groups and their members, as those in them see them."""

from typing import Annotated, Literal

import msgspec
from msgspec import Struct

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.groups.group import CAN_LEAD, find_group, is_member
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class GroupView(Struct, frozen=True):
    """A family, a class or the like."""

    id: str
    name: str
    leaders: Annotated[list[str], doc("Their usernames.")]
    member_count: int
    role: Annotated[
        Literal["leader", "member", "in_care", "invited"] | None,
        doc("The caller's. Null for an admin who is not in it."),
    ]
    created_at: Timestamp


class NamedGroup(Struct, frozen=True):
    """A group, by name."""

    id: str
    name: str


class Care(Struct, frozen=True):
    """How a group looks after an account."""

    kid: bool
    full: Annotated[bool, doc("Leaders may also rename, reset, export and delete it.")]
    other_groups: list[NamedGroup]


class GroupMember(Struct, frozen=True):
    """Someone who is in a group or, to its leaders, is invited to it."""

    account_id: str
    username: str
    role: Literal["leader", "member", "in_care", "invited"]
    care: Annotated[Care | None, doc("Only to leaders, of an account in this group's care.")]


# On a row of `accounts` that is in a group's care.
IS_IN_FULL_CARE = "(made_by_guardians AND NOT (admin OR moderator OR email_verified))"

# An invitation from before kid mode would show a child a stranger's text.
_ROLES = f"""(
    SELECT group_id, account_id, CASE WHEN {CAN_LEAD} THEN 'leader'
        WHEN guardian_group = group_id THEN 'in_care' ELSE 'member' END AS role
    FROM group_members JOIN accounts ON id = account_id WHERE deleted_at IS NULL
    UNION ALL
    SELECT group_id, account_id, 'invited' FROM group_outsiders JOIN accounts ON id = account_id
    WHERE is_invited AND NOT kid
) roles"""

_GROUPS = f"""
SELECT id, name, created_at, ARRAY(
    SELECT username FROM group_members JOIN accounts ON accounts.id = account_id
    WHERE group_id = groups.id AND {CAN_LEAD} ORDER BY account_id
) AS leaders, (
    SELECT count(*) FROM {_ROLES} WHERE group_id = groups.id AND role <> 'invited'
) AS member_count, (
    SELECT role FROM {_ROLES} WHERE group_id = groups.id AND account_id = %(account_id)s
) AS role
FROM groups
"""

_ONE = f"{_GROUPS} WHERE id = %(id)s"

_ALL = f"{_GROUPS} WHERE id > %(after)s ORDER BY id LIMIT %(limit)s"

_MINE = f"""
{_GROUPS} WHERE id IN (SELECT group_id FROM {_ROLES} WHERE account_id = %(account_id)s)
    AND id > %(after)s
ORDER BY id LIMIT %(limit)s
"""

_MEMBERS = f"""
SELECT to_json(member) FROM (
    SELECT account_id, username, role, CASE WHEN %(as_leader)s AND role = 'in_care' THEN
        json_build_object('kid', kid, 'full', {IS_IN_FULL_CARE}, 'other_groups', ARRAY(
            SELECT json_build_object('id', groups.id, 'name', name)
            FROM group_members other JOIN groups ON groups.id = other.group_id
            WHERE other.account_id = accounts.id AND other.group_id <> %(id)s ORDER BY groups.id
        )) END AS care
    FROM {_ROLES} JOIN accounts ON accounts.id = account_id
    WHERE group_id = %(id)s AND (%(as_leader)s OR role <> 'invited') AND {{which}}
    ORDER BY account_id LIMIT %(limit)s
) member
"""


def view_group(sql: Sql, viewer: Account, group_id: str) -> GroupView:
    group = sql.first(GroupView, _ONE, id=group_id, account_id=viewer.id)
    if group is None or not (group.role or viewer.admin):
        raise NotFound("group")
    return group


def read_group(backend: Backend, viewer: Account, group_id: str) -> GroupView:
    with backend.statements() as sql:
        return view_group(sql, viewer, group_id)


def list_groups(
    backend: Backend, viewer: Account, after: str | None, limit: int
) -> Page[GroupView]:
    return _page(backend, _MINE, viewer, after, limit)


def list_every_group(
    backend: Backend, admin: Account, after: str | None, limit: int
) -> Page[GroupView]:
    return _page(backend, _ALL, admin, after, limit)


def list_members(
    backend: Backend, viewer: Account, group_id: str, after: str | None, limit: int
) -> Page[GroupMember]:
    with backend.statements() as sql:
        as_leader = viewer.id in find_group(sql, group_id).leader_ids or viewer.admin
        if not (as_leader or is_member(sql, group_id, viewer.id)):
            raise NotFound("group")
        found = _members(sql, "account_id > %(key)s", group_id, after or "", as_leader, limit + 1)
    return Page(found[:limit], cursor_after([member.account_id for member in found], limit))


def find_member(sql: Sql, group_id: str, account_id: str) -> GroupMember | None:
    """As a leader sees them."""
    return next(iter(_members(sql, "account_id = %(key)s", group_id, account_id, True, 1)), None)


def require_member(sql: Sql, group_id: str, account_id: str) -> GroupMember:
    if (member := find_member(sql, group_id, account_id)) is None:
        raise NotFound("group_member")
    return member


def _page(
    backend: Backend, query: str, viewer: Account, after: str | None, limit: int
) -> Page[GroupView]:
    with backend.statements() as sql:
        found = sql.rows(GroupView, query, account_id=viewer.id, after=after or "", limit=limit + 1)
    return Page(found[:limit], cursor_after([group.id for group in found], limit))


def _members(
    sql: Sql, which: str, group_id: str, key: str, as_leader: bool, limit: int
) -> list[GroupMember]:
    query = _MEMBERS.format(which=which)
    found = sql.column(query, id=group_id, key=key, as_leader=as_leader, limit=limit)
    return [msgspec.json.decode(member, type=GroupMember) for member in found]
