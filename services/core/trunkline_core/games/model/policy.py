"""What a table allows, whatever is played at it. Each game stores its own."""

from msgspec import Struct


class Policy(Struct, frozen=True):
    time_outs_to_forfeit: int = 3
    allows_hints: bool = True
    allows_take_backs: bool = True
    allows_cancelling: bool = True
    allows_chat: bool = True
    bots_agree_to_cancel: bool = True
    # A casual game against bots is not worth days that a real one may need.
    spends_vacation_against_bots: bool = False
    # If it is adjudicated before anyone has moved.
    is_dropped_if_unplayed: bool = False


CASUAL = Policy()
COMPETITIVE = Policy(
    time_outs_to_forfeit=1,
    allows_hints=False,
    allows_take_backs=False,
    bots_agree_to_cancel=False,
    spends_vacation_against_bots=True,
    is_dropped_if_unplayed=True,
)
