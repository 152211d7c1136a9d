"""The format. People keep these files, so every version of it must stay readable."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from trunkline_engine.described import doc
from trunkline_engine.result import Result
from trunkline_engine.seats import Seat

FORMAT: Literal["trunkline-game-record"] = "trunkline-game-record"
# Version 2 adds take-backs. A game with none is written as 1, which every release can check.
FORMAT_VERSION = 2


class RecordedSeat(Struct, frozen=True):
    """Who played."""

    username: str | None
    bot_level: str | None


class RecordedLeaver(Struct, frozen=True):
    """A person who left, and whose seat a bot took."""

    seat: Seat
    how: Literal["resigned", "forfeited"]
    version: Annotated[int, doc("The game's, when they left.")]


class RecordedEvent(Struct, frozen=True):
    """An event of the title's rules, with its secrets."""

    type: str
    seat: Seat | None
    data: Raw


class RecordedTurn(Struct, frozen=True):
    """One entry of the log, and the events that it caused."""

    version: int
    seat: Annotated[Seat | None, doc("Null for the scorer's turn, and for a take-back.")]
    by: Literal["player", "bot", "timeout", "server"]
    at: str
    content: Annotated[Raw, doc("The seat's actions, the scorer's answer, or `{to_version}`.")]
    events: list[RecordedEvent]


class GameRecord(Struct, frozen=True):
    """A game that is over, whole. `trunkline replay` checks it."""

    format: Literal["trunkline-game-record"]
    format_version: Annotated[int, Meta(ge=1)]
    id: str
    title: str
    rules_version: int
    options: Annotated[Raw, doc("As in the game.")]
    map: Annotated[Raw, doc("As at the game's `map_url`.")]
    seats: list[RecordedSeat]
    seeded: bool
    seed: str
    seed_hash: str
    opening: Annotated[list[RecordedEvent], doc("The events of the first deal.")]
    turns: list[RecordedTurn]
    result: Result
    leavers: Annotated[tuple[RecordedLeaver, ...], doc("In the order that they left.")] = ()
    annulled_reason: Annotated[str | None, doc("If the result has been struck out.")] = None
