"""A stored game, secrets included. Only `views` turns one into a reply."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from msgspec import Struct

from trunkline_engine.chance import Seed
from trunkline_engine.rules import AnyRules
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title


class GameStatus(StrEnum):
    """A game is `open` until its last seat is filled."""

    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Visibility(StrEnum):
    """Anyone may watch a public game. A private one exists only for those seated or invited."""

    PUBLIC = "public"
    PRIVATE = "private"


class SeatStatus(StrEnum):
    """Whether a seat is filled."""

    OPEN = "open"
    INVITED = "invited"
    PLAYING = "playing"


class Actor(StrEnum):
    """Who brought something about."""

    PLAYER = "player"
    BOT = "bot"
    SERVER = "server"


class GameSeat(Struct, frozen=True):
    seat: Seat
    status: SeatStatus
    account_id: str | None = None
    username: str | None = None
    bot_level: str | None = None
    awaited: bool = False
    # The version at which the seat last acted or was called on. An older one is stale.
    fresh_from: int = 0
    last_turn_seq: int = 0


@dataclass(frozen=True)
class Game:
    id: str
    title: Title
    rules_version: int
    rules: AnyRules
    map_edition: str
    visibility: Visibility
    seed: Seed
    seeded: bool
    status: GameStatus
    version: int
    last_event_seq: int
    # The title's own type; None until the game starts.
    state: Any
    seats: tuple[GameSeat, ...]
    created_at: datetime
    updated_at: datetime

    def seat_kept_for(self, account_id: str | None) -> GameSeat | None:
        """The seat that the account holds, or is invited to."""
        return next((s for s in self.seats if account_id and s.account_id == account_id), None)

    def seat_of(self, account_id: str | None) -> Seat | None:
        kept = self.seat_kept_for(account_id)
        return kept.seat if kept and kept.status is SeatStatus.PLAYING else None

    def is_visible_to(self, account_id: str | None) -> bool:
        return self.visibility is Visibility.PUBLIC or self.seat_kept_for(account_id) is not None

    @property
    def is_full(self) -> bool:
        return all(seat.status is SeatStatus.PLAYING for seat in self.seats)
