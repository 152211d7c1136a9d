from typing import Any

from flask import Response

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes import joining_schemas as schemas
from trunkline_api.routes.accounts import export_file
from trunkline_api.routes.competition_schemas import NamedMember
from trunkline_api.routes.ladders import BOB
from trunkline_core.base.paging import Page
from trunkline_core.groups import entering, leaving, setting_up, views
from trunkline_core.groups.views import GroupMember, GroupView
from trunkline_core.joining import group_entries, wards
from trunkline_core.joining.cards import SignInCard
from trunkline_core.joining.places import Address, PlaceKind
from trunkline_core.personal_data.exporting import AccountExport
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("groups", "Families and classes. An admin can do nearly all that a leader can.")

_GROUP = "/v1/groups/<id:group_id>"
_MEMBER = f"{_GROUP}/members/<id:account_id>"
_WARD = f"{_GROUP}/wards/<id:account_id>"
_A_CLASS = {"name": "Class 4"}


@routes.add(
    "POST", "/v1/groups", Access.DEVICE, body=schemas.GroupName, example=_A_CLASS, status=201
)
def create_group(body: dict[str, Any]) -> Outcome[GroupView]:
    """Create a group, and lead it"""
    key = caller.idempotency_key()
    return setting_up.create_group(caller.backend(), caller.account(), body["name"], key)


@routes.add("GET", "/v1/groups", Access.DEVICE, query=PageQuery)
def list_groups(query: dict[str, Any]) -> Page[GroupView]:
    """The groups that the caller is in, or is invited to"""
    return views.list_groups(caller.backend(), caller.account(), **query)


@routes.add("GET", "/v1/admin/groups", Access.ADMIN, query=PageQuery)
def list_every_group(query: dict[str, Any]) -> Page[GroupView]:
    """Every group on the server"""
    return views.list_every_group(caller.backend(), caller.account(), **query)


@routes.add("GET", _GROUP, Access.DEVICE)
def get_group(group_id: str) -> GroupView:
    """A group"""
    return views.read_group(caller.backend(), caller.account(), group_id)


@routes.add("PATCH", _GROUP, Access.DEVICE, body=schemas.GroupName, example=_A_CLASS)
def rename_group(body: dict[str, Any], group_id: str) -> GroupView:
    """Rename a group"""
    return setting_up.rename_group(caller.backend(), caller.account(), group_id, body["name"])


@routes.add("DELETE", _GROUP, Access.DEVICE, status=204)
def delete_group(group_id: str) -> None:
    """Delete a group that has no account in its care"""
    leaving.delete_group(caller.backend(), caller.account(), group_id)


@routes.add("GET", f"{_GROUP}/members", Access.DEVICE, query=PageQuery)
def list_group_members(query: dict[str, Any], group_id: str) -> Page[GroupMember]:
    """A group's members"""
    return views.list_members(caller.backend(), caller.account(), group_id, **query)


@routes.add(
    "POST", f"{_GROUP}/invitations", Access.DEVICE, body=NamedMember, example=BOB, status=201
)
def invite_to_group(body: dict[str, Any], group_id: str) -> GroupMember:
    """Invite an account by name"""
    return entering.invite_to_group(caller.backend(), caller.account(), group_id, body["username"])


@routes.add("POST", f"{_GROUP}/join", Access.DEVICE)
def join_group(group_id: str) -> GroupView:
    """Accept an invitation by name"""
    return entering.accept_invitation(caller.backend(), caller.account(), group_id)


@routes.add(
    "PATCH", _MEMBER, Access.DEVICE, body=schemas.GroupMemberChanges, example={"leader": True}
)
def change_group_member(body: dict[str, Any], group_id: str, account_id: str) -> GroupMember:
    """Name a leader, switch kid mode, or rename an account"""
    return wards.change_member(caller.backend(), caller.account(), group_id, account_id, **body)


@routes.add("DELETE", _MEMBER, Access.DEVICE, status=204)
def remove_group_member(group_id: str, account_id: str) -> None:
    """Leave a group, or remove a member

    It also declines or withdraws an invitation. A guardian can take a child out of another group.
    """
    leaving.remove_member(caller.backend(), caller.account(), group_id, account_id)


@routes.add(
    "POST",
    f"{_GROUP}/wards",
    Access.DEVICE,
    body=schemas.NewWard,
    example={"username": "Pupil 12"},
    status=201,
)
def create_ward(body: dict[str, Any], group_id: str) -> Outcome[SignInCard]:
    """Make an account in the group's care

    Its password is shown only this once.
    """
    key = caller.idempotency_key()
    return wards.make_ward(caller.backend(), caller.account(), group_id, **body, key=key)


@routes.add("POST", f"{_WARD}/password", Access.DEVICE)
def reset_ward_password(group_id: str, account_id: str) -> SignInCard:
    """Give a new password to an account that the group made

    Its devices are signed out.
    """
    return wards.give_new_card(caller.backend(), caller.account(), group_id, account_id)


@routes.add("GET", f"{_WARD}/export", Access.DEVICE, file_type=AccountExport)
def export_ward(group_id: str, account_id: str) -> Response:
    """The data of an account that the group made, for a leader

    It leaves out the account's reports, and the secrets and turns of its unfinished games.
    """
    return export_file(wards.export_ward(caller.backend(), caller.account(), group_id, account_id))


@routes.add("DELETE", _WARD, Access.DEVICE, status=204)
def delete_ward(group_id: str, account_id: str) -> None:
    """Delete an account that the group made, for good"""
    wards.delete_ward(caller.backend(), caller.account(), group_id, account_id)


@routes.add(
    "POST",
    f"{_GROUP}/entries",
    Access.DEVICE,
    body=schemas.NewGroupEntry,
    example={"to": "ladder", "to_id": "0641f3a2b7c9d0a1b2c3d4e5f6"},
)
def enter_group(body: dict[str, Any], group_id: str) -> group_entries.GroupEntry:
    """Enter a group into a competition that the caller organises

    The accounts in its care are entered, and its other members are invited. It is safe to repeat.
    """
    at = Address(PlaceKind(body["to"]), body["to_id"])
    return group_entries.enter_group(caller.backend(), caller.account(), group_id, at)
