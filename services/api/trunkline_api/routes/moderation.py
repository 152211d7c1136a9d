from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes import moderation_schemas as schemas
from trunkline_core.accounts.audit_log import Authority
from trunkline_core.base.paging import Page
from trunkline_core.moderation import (
    accounts,
    closing,
    directory,
    reports,
    sanctioning,
    wording,
    words,
)
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("moderation", "For moderators and admins. Each deed is in the audit log.")

Given = dict[str, Any]

_ACCOUNT = "/v1/admin/accounts/<username:username>"
_MODERATOR = "/v1/admin/moderators/<username:username>"
_MUTE = {"sanction": "mute", "seconds": 86400, "message": "No insults, please."}


def _authority(body: Given) -> Authority:
    return caller.authority(body.pop("reason", None))


@routes.add("GET", "/v1/admin/reports", Access.MODERATOR, query=schemas.ReportQuery)
def list_reports(query: Given) -> Page[reports.Report]:
    """Open reports, oldest first, each with its messages as they stood

    Closed ones come newest first. Nobody is shown a report about themselves.
    """
    return reports.list_reports(caller.backend(), caller.authority(), **query)


@routes.add(
    "POST",
    "/v1/admin/reports/<id:report_id>/close",
    Access.MODERATOR,
    body=schemas.ReportDecision,
    example={"outcome": "upheld", **_MUTE},
    status=204,
)
def close_report(body: Given, report_id: str) -> Outcome[None]:
    """Act on a report and close it, or dismiss it

    All of it is done, or none. The reporter is told the outcome, and nothing more.
    """
    by, key = _authority(body), caller.idempotency_key()
    messages = [(one["game_id"], int(one["id"])) for one in body.pop("remove_messages", [])]
    decision = closing.Decision(**body, remove_messages=messages)
    return closing.close_report(caller.backend(), by, report_id, decision, key)


@routes.add("GET", "/v1/admin/accounts", Access.MODERATOR, query=schemas.AccountQuery)
def find_accounts(query: Given) -> Page[directory.ListedAccount]:
    """Accounts, newest first

    In a search by name, those that begin with it come first.
    """
    return directory.find_accounts(caller.backend(), caller.authority(), **query)


@routes.add("GET", _ACCOUNT, Access.MODERATOR)
def inspect_account(username: str) -> directory.ListedAccount:
    """One account"""
    return directory.describe_account(caller.backend(), caller.authority(), username)


@routes.add("GET", f"{_ACCOUNT}/sanctions", Access.MODERATOR, query=PageQuery)
def list_sanctions(query: Given, username: str) -> Page[directory.SanctionOnFile]:
    """An account's sanctions, newest first"""
    return directory.list_sanctions(caller.backend(), caller.authority(), username, **query)


@routes.add(
    "POST",
    f"{_ACCOUNT}/sanctions",
    Access.MODERATOR,
    body=schemas.NewSanction,
    example=_MUTE,
    status=204,
)
def sanction_account(body: Given, username: str) -> Outcome[None]:
    """Warn, mute, suspend, rename or delete an account

    A deletion is a suspension for 14 days first, and lifting that undoes it.
    """
    by, key = _authority(body), caller.idempotency_key()
    return sanctioning.sanction_account(caller.backend(), by, username, body["order"], key)


@routes.add("DELETE", f"{_ACCOUNT}/mute", Access.MODERATOR, status=204)
def unmute_account(username: str) -> None:
    """End a mute early"""
    sanctioning.unmute(caller.backend(), caller.authority(), username)


@routes.add(
    "POST",
    "/v1/admin/competitions/<id:competition_id>/clear",
    Access.MODERATOR,
    body=schemas.Clearing,
    example={"clear": ["name"], "message": "That name insults another player."},
    status=204,
)
def clear_competition(body: Given, competition_id: str) -> Outcome[None]:
    """Take down a ladder's or tournament's name, description or announcements

    Its organiser is told why.
    """
    by, key = _authority(body), caller.idempotency_key()
    return wording.clear_competition(caller.backend(), by, competition_id, **body, key=key)


@routes.add("PUT", _MODERATOR, Access.ADMIN, status=204)
def name_moderator(username: str) -> None:
    """Make an account a moderator"""
    accounts.set_moderator(caller.backend(), caller.authority(), username, True)


@routes.add("DELETE", _MODERATOR, Access.ADMIN, status=204)
def drop_moderator(username: str) -> None:
    """Make a moderator an ordinary account"""
    accounts.set_moderator(caller.backend(), caller.authority(), username, False)


@routes.add("GET", "/v1/admin/words", Access.ADMIN)
def get_words() -> words.WordList:
    """The words that names and messages may not hold"""
    return words.read_words(caller.backend())


@routes.add(
    "PUT", "/v1/admin/words", Access.ADMIN, body=schemas.Words, example={"words": ["idiot*"]}
)
def replace_words(body: Given) -> words.WordList:
    """Replace the list of words

    What has been written already stays.
    """
    return words.replace_words(caller.backend(), caller.authority(), **body)


@routes.add(
    "POST", "/v1/admin/words/try", Access.ADMIN, body=schemas.Sample, example={"text": "1d10ts"}
)
def try_words(body: Given) -> words.WordVerdict:
    """Whether the list would refuse a text"""
    return words.try_words(caller.backend(), **body)
