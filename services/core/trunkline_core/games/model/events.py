"""The events of a table, whatever is played at it."""

from typing import Annotated, Literal, TypeAlias

from trunkline_core.base.timestamps import Timestamp
from trunkline_engine.described import doc
from trunkline_engine.events import Fact, Move, facts_in
from trunkline_engine.result import Result

CancelReason: TypeAlias = Literal[
    "agreed",
    "annulled",
    "called_off",
    "declined",
    "expired",
    "ladder_deleted",
    "reseated",
    "unplayed",
]
Ruling: TypeAlias = Literal[
    "clocks_paused",
    "clocks_resumed",
    "time_added",
    "game_ended",
    "player_forfeited",
    "player_substituted",
    "table_reseated",
    "result_corrected",
]


class SeatInvited(Fact, frozen=True):
    """The seat is kept for an account."""

    type = "seat_invited"
    account_id: str


class SeatTaken(Move, frozen=True):
    """An account sat down."""

    type = "seat_taken"
    account_id: str


class SeatDeclined(Move, frozen=True):
    """An account turned down its invitation, or got up before the start."""

    type = "seat_declined"
    announced = True
    account_id: str


class SeatMoved(Fact, frozen=True):
    """This account now holds the seat: its guest has signed in, or it is a substitute's."""

    type = "seat_moved"
    account_id: str


class GameStarted(Fact, frozen=True):
    """The last seat is filled."""

    type = "game_started"


class TimedOut(Fact, frozen=True):
    """The seat's clock ran out."""

    type = "timed_out"
    time_outs: Annotated[int, doc("The seat's, with this one.")]


class Resigned(Move, frozen=True):
    """The player gave up, and a bot has the seat."""

    type = "resigned"
    announced = True


class Forfeited(Fact, frozen=True):
    """The player has timed out once too often, or is ruled absent. A bot has the seat."""

    type = "forfeited"
    announced = True


class VacationChanged(Fact, frozen=True):
    """The seat's player has gone away, or has come back early."""

    type = "vacation_changed"
    away_until: Timestamp | None
    deadline: Timestamp | None


class CancelOffered(Move, frozen=True):
    """The player agrees to cancel the game."""

    type = "cancel_offered"
    announced = True


class CancelWithdrawn(Move, frozen=True):
    """The player no longer agrees to cancel the game."""

    type = "cancel_withdrawn"


class CancelLapsed(Fact, frozen=True):
    """Someone has left, or played on without agreeing to cancel, so nobody's agreement stands."""

    type = "cancel_lapsed"


class CancelDeclined(Move, frozen=True):
    """The player refuses to cancel the game, so nobody's agreement stands."""

    type = "cancel_declined"
    announced = True


class TakeBackAsked(Move, frozen=True):
    """The player asks to take back their last turn, and so to undo all turns since."""

    type = "take_back_asked"
    announced = True
    to_version: Annotated[int, doc("Of the position in which that turn began.")]


class TakeBackAgreed(Move, frozen=True):
    """The player agrees to the take-back that is asked for."""

    type = "take_back_agreed"


class TakeBackWithdrawn(Move, frozen=True):
    """The player no longer wants the take-back, so the request is gone."""

    type = "take_back_withdrawn"


class TakeBackDeclined(Move, frozen=True):
    """The player refuses the take-back, so the request is gone."""

    type = "take_back_declined"
    announced = True


class TakeBackLapsed(Fact, frozen=True):
    """Someone has left or played on, or the turn can no longer be taken back."""

    type = "take_back_lapsed"


class TurnsTakenBack(Move, frozen=True):
    """The seat's last turn is undone, with all since. The game is as it was at `to_version`."""

    type = "turns_taken_back"
    announced = True
    to_version: Annotated[int, doc("Turns above it, and below this event's version, are undone.")]


class MessageSent(Move, frozen=True):
    """There is a new message at the table. Its id is this event's `seq`."""

    type = "message_sent"


class MessageRemoved(Fact, frozen=True):
    """An admin has removed a message. Stop showing it."""

    type = "message_removed"
    message_id: str


class GameFinished(Fact, frozen=True, omit_defaults=True):
    """The game is over, and its seed is shown."""

    type = "game_finished"
    announced = True
    result: Result
    seed: Annotated[str, doc("Empty in a sealed game, until `game_unsealed`.")]
    annulled_reason: Annotated[str | None, doc("Added once the result is annulled.")] = None


class GameCancelled(Fact, frozen=True, omit_defaults=True):
    """The game is over, with no result."""

    type = "game_cancelled"
    announced = True
    reason: CancelReason
    seed: Annotated[str | None, doc("If the game had started, and is not sealed.")] = None


class GameAnnulled(Fact, frozen=True):
    """The game's result is struck out, and counts for nothing."""

    type = "game_annulled"
    reason: str


class OrganiserRuled(Fact, frozen=True):
    """An organiser of the game's ladder or tournament has stepped in."""

    type = "organiser_ruled"
    ruling: Ruling
    reason: str


class GameUnsealed(Fact, frozen=True):
    """The last table of the game's duplicate round has ended, so the game is open to all."""

    type = "game_unsealed"
    seed: str


class RematchOffered(Move, frozen=True):
    """There is a new table for the same players."""

    type = "rematch_offered"
    game_id: str


class GameRestored(Fact, frozen=True):
    """The server has gone back to a backup. Drop events past `last_seq`, and fetch the game."""

    type = "game_restored"
    last_seq: int


TABLE_FACT_TYPES = facts_in(globals())
