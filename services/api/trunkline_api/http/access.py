"""Who may call a route. Every route names one of these rules."""

from enum import Enum, auto

from trunkline_api.http import caller
from trunkline_api.http.rate_limits import count_caller
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.base.refusals import Forbidden


class Access(Enum):
    ANYONE = auto()
    # Anyone may call, and a token that may read adds what its account may see.
    VIEWER = auto()
    ANY_TOKEN = auto()
    READ = auto()
    PLAY = auto()
    ORGANISE = auto()
    PLAY_OR_ORGANISE = auto()
    # Signed in, and so not by a personal token.
    DEVICE = auto()
    # A moderator's or an admin's signed-in device.
    MODERATOR = auto()
    # An admin's signed-in device.
    ADMIN = auto()


ON_A_DEVICE = (Access.DEVICE, Access.MODERATOR, Access.ADMIN)
SCOPES_THAT_ADMIT = {
    Access.VIEWER: (Scope.PUBLIC, Scope.READ),
    Access.READ: (Scope.READ,),
    Access.PLAY: (Scope.PLAY,),
    Access.ORGANISE: (Scope.ORGANISE,),
    Access.PLAY_OR_ORGANISE: (Scope.PLAY, Scope.ORGANISE),
}


def admit(access: Access) -> None:
    is_nobody = access is Access.ANYONE or (access is Access.VIEWER and not caller.has_token())
    count_caller(needs_a_token=not is_nobody)
    if is_nobody:
        return
    bearer = caller.bearer()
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
