"""Taking turns back: how far a game can return, and what its players are told when it does."""

from collections.abc import Collection
from functools import cache
from typing import Any, Self

from msgspec import UNSET, Struct, defstruct
from msgspec.structs import asdict, replace

from trunkline_engine.events import Event, Fact, TurnBegan
from trunkline_engine.rules import AnyRules, Step, View
from trunkline_engine.seats import Seat

# Reasons for a horizon, besides the type of a fact that `reveals`.
BOT_ACTED = "bot_acted"
SCORING = "scoring"


class TakeBack(Struct, frozen=True):
    """An entry of the log, by which the game returned to an earlier position."""

    to_version: int


class Horizon(Struct, frozen=True):
    """The earliest version that a game can return to, with nobody the wiser about what is hidden.

    It goes by who had which kind of event, which everyone knows. So a refusal tells nothing.
    """

    version: int = 1
    reason: str | None = None
    # By bots, with the version of each. Nobody learns from one until that bot next moves.
    unseen_draws: tuple[tuple[Seat, int], ...] = ()

    def after(
        self,
        rules: AnyRules,
        step: Step[Any],
        version: int,
        mover: Seat | None,
        people: Collection[Seat],
    ) -> "Horizon":
        """`step` led to `version`. `people` includes leavers, who still see their hands."""
        revealing = [event for event in step.events if event.public.reveals]
        for event in revealing:
            if event.private is None or event.seat in people:
                return Horizon(version, event.public.type)
        if not rules.waiting_on(step.state):
            return Horizon(version, SCORING)
        draws, horizon = dict(self.unseen_draws), self
        if mover is not None and (drawn_at := draws.pop(mover, 0)) > self.version:
            horizon = Horizon(drawn_at, BOT_ACTED)
        draws |= {event.seat: version for event in revealing if event.seat is not None}
        return replace(horizon, unseen_draws=tuple(draws.items()))

    def after_return(self, to_version: int) -> Self:
        draws = tuple(draw for draw in self.unseen_draws if draw[1] <= to_version)
        return replace(self, unseen_draws=draws)


def return_to(rules: AnyRules, then: Any, now: Any, people: Collection[Seat]) -> Step[Any]:
    """The turn begins again, by an event that has every field of the view that has gone back.

    An event is private to one seat. So any other person whose own fields go back gets one first.
    """
    (mover,) = rules.waiting_on(then)

    def as_seen_by(viewer: Seat | None) -> Fact:
        before, after = asdict(rules.view(now, viewer)), rules.view(then, viewer)
        changed = {k: v for k, v in asdict(after).items() if k == "phase" or v != before[k]}
        told: Fact = _turn_began_with_fields_of(type(after))(**changed)
        return told

    public = as_seen_by(None)
    seen = {seat: as_seen_by(seat) for seat in sorted({*people, mover})}
    told = [*(seat for seat, own in seen.items() if seat != mover and own != public), mover]
    return Step(then, tuple(Event(seat, public, seen[seat]) for seat in told))


@cache
def _turn_began_with_fields_of(view: type[View]) -> Any:
    names = (name for name in view.__struct_fields__ if name not in TurnBegan.__struct_fields__)
    return defstruct("TurnBeganAgain", [(name, Any, UNSET) for name in names], bases=(TurnBegan,))
