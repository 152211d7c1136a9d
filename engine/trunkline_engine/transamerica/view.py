"""What a seat or a watcher may see."""

from typing import Annotated, Self

from msgspec.structs import replace

from trunkline_engine.described import doc
from trunkline_engine.rules import Secrets, View
from trunkline_engine.seats import Seat
from trunkline_engine.transamerica.board import Point
from trunkline_engine.transamerica.state import Hand, Phase, Rail, ScoredRound, State

_CITIES_ARE_SHOWN = (Phase.COMPLETING, Phase.SCORING, Phase.CONFIRMING, Phase.OVER)


class TransAmericaView(View, frozen=True, tag="transamerica"):
    """A game of TransAmerica, as the caller may see it."""

    phase: Phase
    round: Annotated[int, doc("From 1.")]
    first_seat: Annotated[Seat, doc("Who began this round.")]
    scores: Annotated[tuple[int, ...], doc("By seat.")]
    ending_score: Annotated[int, doc("The game ends when anyone has this many points or fewer.")]
    markers: Annotated[tuple[Point | None, ...], doc("By seat; null until placed.")]
    rails: Annotated[tuple[Rail, ...], doc("In the order laid.")]
    completion_rails: Annotated[tuple[Rail, ...], doc("Laid so far in a manual completion.")]
    budget: Annotated[int, doc("What the current turn has left; 0 outside `building`.")]
    my_cities: Annotated[Hand, doc("The caller's city ids; empty for a watcher.")]
    cities: Annotated[tuple[Hand, ...] | None, doc("By seat; null until the round has ended.")]
    last_round: ScoredRound | None

    def halted(self) -> Self:
        return replace(self, phase=Phase.OVER, budget=0)


class TransAmericaSecrets(Secrets, frozen=True, tag="transamerica"):
    """All that is hidden in a position of TransAmerica."""

    cities: Annotated[tuple[Hand, ...], doc("By seat.")]


def view(state: State, viewer: Seat | None) -> TransAmericaView:
    return TransAmericaView(
        phase=state.phase,
        round=state.round,
        first_seat=state.first_seat,
        scores=state.scores,
        ending_score=state.ending_score,
        markers=state.markers,
        rails=state.rails,
        completion_rails=state.completion_rails,
        budget=state.budget,
        my_cities=() if viewer is None else state.hands[viewer],
        cities=state.hands if state.phase in _CITIES_ARE_SHOWN else None,
        last_round=state.last_round,
    )
