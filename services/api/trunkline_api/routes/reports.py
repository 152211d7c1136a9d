from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.routing import Routes
from trunkline_api.routes import moderation_schemas as schemas
from trunkline_core.accounts.identity.account import Account
from trunkline_core.moderation import conduct, reporting
from trunkline_core.moderation.gathering import Complaint
from trunkline_core.profiles import names
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("reports", "Reporting a player, and what the moderators have done to the caller.")

_REPORT = {"username": "bob", "reason": "Insults in the chat"}


@routes.add("POST", "/v1/reports", Access.PLAY, body=schemas.NewReport, example=_REPORT, status=201)
def create_report(body: dict[str, Any]) -> Outcome[reporting.ReportReceipt]:
    """Report a player, a message, a name or a competition

    A copy of the evidence is kept for 90 days. The player is never told who reported them.
    """
    message_id = body.pop("message_id", None)
    complaint = Complaint(**body, message_id=None if message_id is None else int(message_id))
    reporter = (caller.account(), caller.address())
    return reporting.report(caller.backend(), *reporter, complaint, caller.idempotency_key())


@routes.add("GET", "/v1/me/conduct", Access.READ)
def get_conduct() -> conduct.Conduct:
    """The caller's warnings, mutes and other sanctions"""
    return conduct.read_conduct(caller.backend(), caller.account().id)


@routes.add(
    "PUT", "/v1/me/username", Access.DEVICE, body=schemas.NewUsername, example={"username": "grace"}
)
def choose_username(body: dict[str, Any]) -> Account:
    """Change the caller's username

    Once in 30 days, and for that long nobody else can take the old one. An account that moderators
    have renamed has only the one choice that they may leave.
    """
    return names.choose_name(caller.backend(), caller.bearer(), **body)
