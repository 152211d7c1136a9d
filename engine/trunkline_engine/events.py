"""What a game tells its players and watchers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from msgspec import Struct

from trunkline_engine.seats import Seat


class Fact(Struct, frozen=True):
    """The data of one kind of event."""

    type: ClassVar[str]
    # Whether every player's inbox hears of it.
    announced: ClassVar[bool] = False
    # If it shows something that was hidden, the sentence that refuses to take it back.
    reveals: ClassVar[str | None] = None


class Move(Fact, frozen=True):
    """A fact that a seat chose, as opposed to one that the rules brought about."""


def facts_in(namespace: Mapping[str, object]) -> tuple[type[Fact], ...]:
    """Those that a module defines, in order, given its `globals()`."""
    kinds = (kind for kind in namespace.values() if isinstance(kind, type))
    return tuple(k for k in kinds if issubclass(k, Fact) and k.__module__ == namespace["__name__"])


class TurnBegan(Fact, frozen=True):
    """The seat is called on. Its turn may take several requests."""

    type = "turn_began"
    phase: str


@dataclass(frozen=True, slots=True)
class Event:
    """Everyone learns of every event. `private` is a fuller account for `seat` alone."""

    seat: Seat | None
    public: Fact
    private: Fact | None = None

    def seen_by(self, viewer: Seat | None) -> Fact:
        if self.private is not None and viewer is not None and viewer == self.seat:
            return self.private
        return self.public
