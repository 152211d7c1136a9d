"""Playing one deal once from each seat, so that its luck falls on every entrant alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from trunkline_engine.bots.roster import Bot
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.errors import IllegalAction, InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.rules import AnyRules, Table
from trunkline_engine.scorers import SCORERS
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title

# Far more than the longest game that the options allow takes with any sense.
MOST_TURNS = 50_000


class BotFailed(Exception):
    pass


class Entrant(NamedTuple):
    name: str
    # Called for each game, so that a bot may keep notes within one.
    new_bot: Callable[[], Bot]


class Showing(NamedTuple):
    """How one entrant did in one game."""

    # Those who tie for first share the win.
    win: float
    # Its score, less the mean of the others'.
    lead: float
    rounds: int
    turn_seconds: list[float]


# By game, and then by entrant.
DealResult: TypeAlias = list[list[Showing]]


@dataclass(frozen=True)
class Match:
    title: Title
    table: Table[Any, Any]
    entrants: Sequence[Entrant]
    seed: Seed
    # The engine has no clock of its own.
    seconds: Callable[[], float]

    def play_deal(self, number: int) -> DealResult:
        return [self._play_game(number, shift) for shift in range(len(self.entrants))]

    def _play_game(self, deal: int, shift: int) -> list[Showing]:
        seed, size = self.seed.derive(f"deal:{deal}"), len(self.entrants)
        rules = self.title.rules_versions[self.title.rules_version](self.table, seed)
        seats = [(entrant + shift) % size for entrant in range(size)]
        seated = dict(zip(seats, self.entrants, strict=True))
        try:
            state, times = self._play(rules, seed, seated)
        except BotFailed as failure:
            raise BotFailed(f"In game {deal * size + shift + 1}, {failure}") from failure.__cause__
        result = rules.result(state)
        assert result is not None
        ranks, scores = result.ranks, result.scores
        return [
            Showing(
                win=(ranks[seat] == 1) / ranks.count(1),
                lead=scores[seat] - (sum(scores) - scores[seat]) / (size - 1),
                rounds=rules.deal_number(state),
                turn_seconds=times[seat],
            )
            for seat in seats
        ]

    def _play(
        self, rules: AnyRules, seed: Seed, seated: Mapping[Seat, Entrant]
    ) -> tuple[Any, dict[Seat, list[float]]]:
        bots = {seat: entrant.new_bot() for seat, entrant in seated.items()}
        times: dict[Seat, list[float]] = {seat: [] for seat in seated}
        step, history = rules.start(), list[Event]()
        for version in range(1, MOST_TURNS):
            state = step.state
            history += step.events
            if rules.result(state):
                return state, times
            if rules.awaits_scorer(state):
                step = rules.settle(state, SCORERS[self.title.key].solve(self.table, state))
                continue
            seat = rules.waiting_on(state)[0]
            seen = situation_of(rules, state, seat, seed.derive(f"bot:{seat}:{version}"), history)
            began = self.seconds()
            try:
                turn = bots[seat](seen)
                if len(seen.legal_actions) > 1:
                    times[seat].append(self.seconds() - began)
                step = rules.play(state, seat, turn)
            except (IllegalAction, InvalidInput) as refusal:
                said = f"{seated[seat].name} was refused at turn {version}: {refusal}"
                raise BotFailed(said) from None
        raise BotFailed(f"play had not ended after {MOST_TURNS:,} turns.")
