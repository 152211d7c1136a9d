"""Entering a whole group into a ladder or a tournament."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Struct

from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.base.paging import every_page
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound, Unauthenticated, sentence_of
from trunkline_core.groups.group import find_group, require_own_leader
from trunkline_core.groups.views import GroupMember, list_members
from trunkline_core.joining.places import Address, find_place, lock_place
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.errors import InvalidInput
from trunkline_engine.words import joined


class LeftOut(Struct, frozen=True):
    """A member who could be neither entered nor invited."""

    username: str
    detail: Annotated[str, doc("Why, for people.")]


class GroupEntry(Struct, frozen=True):
    """What became of a group's members, other than the caller."""

    entered: Annotated[int, doc("With those who were in already.")]
    invited: int
    left_out: list[LeftOut]


def enter_group(backend: Backend, leader: Account, group_id: str, at: Address) -> GroupEntry:
    """One at a time, so that the competition's lock is never held for long. Safe to repeat."""
    with backend.statements() as sql:
        require_own_leader(sql, find_group(sql, group_id), leader)
        (place := find_place(backend, sql, at)).require_runner(sql, leader)
    if place.is_over:
        raise Conflict("invitation_ended.closed")
    backend.spend(backend.settings.limits.group_entries, leader.id)
    counts, left_out = {"entered": 0, "invited": 0}, []
    for members in every_page(partial(list_members, backend, leader, group_id)):
        for member in members:
            if member.role == "invited" or member.account_id == leader.id:
                continue
            try:
                counts[_bring_in(backend, leader, at, member)] += 1
            except (Conflict, Forbidden, NotFound, Unauthenticated) as refusal:
                left_out.append(LeftOut(member.username, sentence_of(refusal)))
            except InvalidInput as error:
                left_out.append(LeftOut(member.username, joined(*error.problems.values())))
    return GroupEntry(**counts, left_out=left_out)


def _bring_in(
    backend: Backend, leader: Account, at: Address, member: GroupMember
) -> Literal["entered", "invited"]:
    with backend.transaction() as tx:
        (place := lock_place(backend, tx, at)).require_runner(tx, leader)
        account = lock_account(tx, member.account_id)
        if place.has_removed(tx, account):
            raise Conflict("was_removed")
        if member.role == "in_care":
            place.admit(tx, account)
        if place.has(tx, account):
            return "entered"
    place.invite(leader, account.username)
    return "invited"
