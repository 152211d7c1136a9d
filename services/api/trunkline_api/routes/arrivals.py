"""What the routes share that give a new device its token."""

from flask import request

from trunkline_api.http import caller, token_cookie
from trunkline_api.http.languages import accepted_language
from trunkline_core.accounts.credentials.door import UNINVITED, Door
from trunkline_core.accounts.credentials.signing_in import Visitor
from trunkline_core.accounts.identity.account import Credentials
from trunkline_core.accounts.tokens.issued_tokens import MAX_NAME_LENGTH
from trunkline_core.joining.links.following import InvitedDoor


def visitor_on(device: str) -> Visitor:
    agent = "".join(filter(str.isprintable, request.user_agent.string))[:MAX_NAME_LENGTH]
    return Visitor(
        caller.origin(), device or agent or "Unknown device", language=accepted_language()
    )


def door_for(invitation: str | None) -> Door:
    return InvitedDoor(caller.backend(), invitation) if invitation else UNINVITED


def given(credentials: Credentials, remember: bool) -> Credentials:
    if remember:
        token_cookie.keep(credentials.token)
    return credentials
