from typing import Any

from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import (
    FeedQuery,
    Length,
    PageQuery,
    RequestSchema,
    about,
    cursor_field,
)
from trunkline_api.http.routing import Routes
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.moderation_schemas import AuditQuery, Suspension
from trunkline_core.accounts import audit_log
from trunkline_core.base.paging import Feed, Page
from trunkline_core.games.play.chat import ChatMessage
from trunkline_core.moderation import accounts, games, sanctioning
from trunkline_core.operations import parked_jobs

routes = Routes("admin", "For admins, from a signed-in device. Each deed is in the audit log.")

_ADMIN = "/v1/admin/admins/<username:username>"
_SUSPENSION = "/v1/admin/suspensions/<username:username>"
_GAME = "/v1/admin/games/<id:game_id>"
_LONGEST_KEY = 200


class Reason(RequestSchema):
    reason = text_field(1, audit_log.MAX_REASON_LENGTH, "For the audit log.", required=True)


class JobPageQuery(PageQuery):
    after = cursor_field(f".{{1,{_LONGEST_KEY}}}")


class JobRetry(RequestSchema):
    key = fields.String(
        load_default=None,
        validate=Length(1, _LONGEST_KEY),
        metadata=about("Leave it out to retry every parked job, up to 1,000."),
    )


_WITH_A_REASON: dict[str, Any] = {"body": Reason, "example": {"reason": "Abuse"}, "status": 204}


@routes.add("GET", "/v1/admin/admins", Access.ADMIN, query=PageQuery)
def list_admins(query: dict[str, Any]) -> Page[accounts.MarkedAccount]:
    """The admins"""
    return accounts.list_admins(caller.backend(), **query)


@routes.add("PUT", _ADMIN, Access.ADMIN, status=204)
def promote_account(username: str) -> None:
    """Make an account an admin"""
    accounts.set_admin(caller.backend(), caller.authority(), username, True)


@routes.add("DELETE", _ADMIN, Access.ADMIN, status=204)
def demote_account(username: str) -> None:
    """Make an admin an ordinary account"""
    accounts.set_admin(caller.backend(), caller.authority(), username, False)


@routes.add("GET", "/v1/admin/suspensions", Access.MODERATOR, query=PageQuery)
def list_suspensions(query: dict[str, Any]) -> Page[accounts.MarkedAccount]:
    """The suspended accounts"""
    return accounts.list_suspended(caller.backend(), **query)


@routes.add(
    "PUT", _SUSPENSION, Access.MODERATOR, body=Suspension, example={"reason": "Abuse"}, status=204
)
def suspend_account(body: dict[str, Any], username: str) -> None:
    """Suspend an account

    Every request of its but an export gets 403 `suspended`. It leaves its open tables, is paused in
    its ladders, and is withdrawn from its tournaments. Its running games are left to their clocks.
    """
    by = caller.authority(body.pop("reason"))
    sanctioning.suspend(caller.backend(), by, username, **body)


@routes.add("DELETE", _SUSPENSION, Access.MODERATOR, status=204)
def reinstate_account(username: str) -> None:
    """Lift a suspension, or undo a deletion whose time has not come"""
    sanctioning.reinstate(caller.backend(), caller.authority(), username)


@routes.add("GET", f"{_GAME}/messages", Access.ADMIN, query=FeedQuery)
def inspect_chat(query: dict[str, Any], game_id: str) -> Feed[ChatMessage]:
    """Read any game's chat

    The reading is itself in the audit log.
    """
    return games.read_chat(caller.backend(), caller.authority(), game_id, **query)


@routes.add(
    "POST", f"{_GAME}/messages/<number:message_id>/remove", Access.MODERATOR, **_WITH_A_REASON
)
def remove_message(body: dict[str, Any], game_id: str, message_id: int) -> None:
    """Remove a chat message for good"""
    games.remove_message(caller.backend(), caller.authority(**body), game_id, message_id)


@routes.add("POST", f"{_GAME}/end", Access.ADMIN, **_WITH_A_REASON)
def end_game(body: dict[str, Any], game_id: str) -> None:
    """End a running game on its scores

    The result counts in its ladder.
    """
    games.end_game(caller.backend(), caller.authority(**body), game_id)


@routes.add("POST", f"{_GAME}/annul", Access.ADMIN, **_WITH_A_REASON)
def annul_game(body: dict[str, Any], game_id: str) -> None:
    """Cancel a game, or strike out its result in a ladder

    Ratings become what they would be without it. The ladder shows everyone the reason.
    """
    games.annul_game(caller.backend(), caller.authority(**body), game_id)


@routes.add("GET", "/v1/admin/parked-jobs", Access.ADMIN, query=JobPageQuery)
def list_parked_jobs(query: dict[str, Any]) -> Page[parked_jobs.ParkedJob]:
    """The jobs that keep failing"""
    return parked_jobs.list_parked_jobs(caller.backend(), **query)


@routes.add("POST", "/v1/admin/parked-jobs/retry", Access.ADMIN, body=JobRetry, example={})
def retry_parked_jobs(body: dict[str, Any]) -> parked_jobs.RetriedJobs:
    """Try parked jobs again now"""
    return parked_jobs.retry_parked_jobs(caller.backend(), caller.authority(), body["key"])


@routes.add("GET", "/v1/admin/audit-log", Access.ADMIN, query=AuditQuery)
def read_audit_log(query: dict[str, Any]) -> Page[audit_log.AuditEntry]:
    """What admins and moderators have done, newest first

    It leaves out the reports about the caller, and the sanctions against them.
    """
    return audit_log.read_audit_log(caller.backend(), caller.authority(), **query)
