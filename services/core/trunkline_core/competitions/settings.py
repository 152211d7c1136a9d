"""What the organiser of any competition decides."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.games.model.clocks import DEFAULT_CLOCK, Clock
from trunkline_engine.described import doc


class LadderAccess(StrEnum):
    """Who may join a ladder or a tournament. Anyone may look, unless it is `private`."""

    OPEN = "open"
    INVITATION = "invitation"


class CompetitionSettings(Struct, frozen=True, kw_only=True):
    name: str
    description: str = ""
    access: LadderAccess = LadderAccess.OPEN
    private: Annotated[bool, doc("Only members, invitees and organisers know of it.")] = False
    chat: Annotated[bool, doc("False switches chat off in its games, running ones too.")] = True
    clock: Clock = DEFAULT_CLOCK
    allow_vacation: bool = True
    allow_take_backs: Annotated[bool, doc("Whether players may agree to take turns back.")] = False
    allow_bots: Annotated[bool, doc("Whether accounts marked as bots may join.")] = False
    review_pairings: Annotated[bool, doc("New pairings wait until an organiser starts them.")] = (
        False
    )
