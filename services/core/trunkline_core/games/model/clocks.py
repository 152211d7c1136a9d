"""A game's clock, and each seat's time on it."""

from typing import Annotated, Self

from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.postgres.play_time import DAY, Now, PlayTime, Seconds
from trunkline_engine.described import doc

SHORTEST_BANK = 5
LONGEST_BANK = 30 * DAY


class Clock(Struct, frozen=True):
    """How long each player has."""

    bank_seconds: Annotated[int, doc("What each seat starts with.")]
    increment_seconds: Annotated[int, doc("Added after each whole turn.")]
    max_seconds: Annotated[int, doc("A bank never holds more.")]

    @property
    def is_slow(self) -> bool:
        return self.bank_seconds >= DAY


DEFAULT_CLOCK = Clock(bank_seconds=3 * DAY, increment_seconds=DAY, max_seconds=3 * DAY)


class SeatClock(Struct, frozen=True):
    # While the clock runs, what it held when the turn began.
    bank: Seconds = 0
    deadline: PlayTime | None = None
    # The clock stands still until then, which `deadline` already allows for.
    away_until: PlayTime = 0
    reminded: bool = False
    time_outs: int = 0
    # In a competition.
    first_move_due: PlayTime | None = None
    # What was spent of the increments of turns since taken back. It comes out of the next ones.
    owed: Seconds = 0
    # By an organiser.
    is_paused: bool = False

    def started(self, now: Now) -> Self:
        if self.is_paused:
            return self
        return replace(self, deadline=max(now.time, self.away_until) + self.bank, reminded=False)

    def stopped(self, now: Now) -> Self:
        return replace(self, bank=self._left(now.time), deadline=None)

    def after_turn(self, clock: Clock, now: Now) -> Self:
        if self.deadline is None:
            return self
        repaid = min(self.owed, clock.increment_seconds)
        left = self._left(now.time)  # More than a bank holds, if an organiser has added time.
        refilled = self._refilled(clock, left + clock.increment_seconds - repaid, most=left)
        return replace(refilled, owed=self.owed - repaid)

    def without_turn(self, had: Seconds, gained: Seconds) -> Self:
        """For a stopped clock, which `had` so much when a turn was made and `gained` by it."""
        bank = min(self.bank, had)
        return replace(self, bank=bank, owed=max(0, self.owed + gained - (self.bank - bank)))

    @property
    def balance(self) -> Seconds:
        return self.bank - self.owed

    def after_running_out(self, clock: Clock) -> Self:
        """With no increment, an empty bank would bring the next time-out at once."""
        return self._refilled(clock, max(clock.increment_seconds, clock.bank_seconds / 3))

    def given_back(self, since: PlayTime, now: Now) -> Self:
        """As if the clock had stood still since then."""
        if self.is_paused:
            return self
        return replace(self, deadline=max(now.time, self.away_until) + self._left(since))

    def with_more(self, seconds: Seconds) -> Self:
        deadline = self.deadline and self.deadline + seconds
        return replace(self, bank=self.bank + seconds, deadline=deadline, reminded=False)

    def with_vacation(self, away_until: PlayTime, now: Now) -> Self:
        moved = max(now.time, away_until) + self._left(now.time)
        return replace(self, away_until=away_until, deadline=self.deadline and moved)

    def _left(self, at: PlayTime) -> Seconds:
        if self.deadline is None:
            return self.bank
        return min(max(0, self.deadline - max(at, self.away_until)), self.bank)

    def _refilled(self, clock: Clock, bank: Seconds, most: Seconds = 0) -> Self:
        most = max(most, clock.max_seconds)
        return replace(self, bank=min(max(bank, SHORTEST_BANK), most), deadline=None)
