"""Who may call a route. Every route names one of these rules."""

from enum import Enum, auto

from trunkline_api.http import caller
from trunkline_api.http.rate_limits import count_caller
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.base.refusals import Forbidden, Unauthenticated
from trunkline_core.site.settings import is_private


class Access(Enum):
    # The ways in, which a private server too must leave open.
    EVEN_OUTSIDERS = auto()
    # With no token, unless the server is private.
    ANYONE = auto()
    # Anyone may call, and a token that may read adds what its account may see.
    VIEWER = auto()
    ANY_TOKEN = auto()
    READ = auto()
    PLAY = auto()
    ORGANISE = auto()
    # The inbox and the overview, which hold no secret of a game.
    NEWS = auto()
    CHANNELS = auto()
    # Signed in, and so not by an app or a personal token.
    DEVICE = auto()
    # A moderator's or an admin's signed-in device.
    MODERATOR = auto()
    # An admin's signed-in device.
    ADMIN = auto()


WITH_NO_TOKEN = (Access.EVEN_OUTSIDERS, Access.ANYONE)
ON_A_DEVICE = (Access.DEVICE, Access.MODERATOR, Access.ADMIN)
SCOPES_THAT_ADMIT = {
    Access.VIEWER: (Scope.PUBLIC, Scope.READ),
    Access.READ: (Scope.READ,),
    Access.PLAY: (Scope.PLAY,),
    Access.ORGANISE: (Scope.ORGANISE,),
    Access.NEWS: (Scope.READ, Scope.NOTIFY),
    Access.CHANNELS: (Scope.NOTIFY, Scope.PLAY, Scope.ORGANISE),
}


def admit(access: Access) -> None:
    is_nobody = access in WITH_NO_TOKEN or (access is Access.VIEWER and not caller.has_token())
    count_caller(needs_a_token=not is_nobody)
    if is_nobody:
        if access is not Access.EVEN_OUTSIDERS:
            _keep_outsiders_out()
        return
    bearer = caller.bearer()
    # A guest can still sign up, and export or delete their account.
    if bearer.is_shut_out and access not in (Access.ANY_TOKEN, Access.DEVICE):
        raise Forbidden("guest_on_a_private_server")
    if access is Access.ADMIN and not bearer.account.admin:
        raise Forbidden("not_an_admin")
    if access is Access.MODERATOR and not bearer.account.is_staff:
        raise Forbidden("not_a_moderator")
    if access in ON_A_DEVICE:
        bearer.require_device()
    elif access is not Access.ANY_TOKEN:
        bearer.require(*SCOPES_THAT_ADMIT[access])
    if access is Access.VIEWER and not bearer.may(Scope.READ):
        bearer.account.refuse_if_a_child("use_a_watchers_token")


def _keep_outsiders_out() -> None:
    with caller.backend().statements() as sql:
        if not is_private(sql):
            return
    if not caller.has_token():
        raise Unauthenticated("private_server")
    if caller.bearer().is_shut_out:
        raise Forbidden("guest_on_a_private_server")
