"""Playing one deal once from each seat, so that its luck falls on every entrant alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import msgspec

from trunkline_engine.actions import Action
from trunkline_engine.arena.log import GameLog, Turn
from trunkline_engine.bots.roster import BOTS, Bot
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.errors import IllegalAction, InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.rules import Table
from trunkline_engine.scorers import SCORERS
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title

# Far more than the longest game that the options allow takes with any sense.
MOST_TURNS = 50_000


class BotFailed(Exception):
    pass


class OutOfTime(Exception):
    """An account raises it to forfeit. As on a server, `normal` then has its seat."""


class Entrant(NamedTuple):
    name: str
    # Called for each game, so that a bot may keep notes within one.
    new_bot: Callable[[], Bot]


class AccountEntrant(NamedTuple):
    """A program that plays as it would with an account on a server."""

    name: str
    # Called for each game. It must pass on to the program only what the seat may see.
    sit_down: Callable[[GameLog, Seat], Callable[[], Sequence[Action]]]


class Showing(NamedTuple):
    """How one entrant did in one game."""

    # Those who tie for first share the win.
    win: float
    # Its score, less the mean of the others'.
    lead: float
    rounds: int
    turn_seconds: list[float]
    has_forfeited: bool = False


# By game, and then by entrant.
DealResult: TypeAlias = list[list[Showing]]


@dataclass(frozen=True)
class Match:
    title: Title
    table: Table[Any, Any]
    entrants: Sequence[Entrant | AccountEntrant]
    seed: Seed
    # The engine has no clock of its own. These read the processor's time, and the time of day.
    seconds: Callable[[], float]
    now: Callable[[], float] = float

    def play_deal(self, number: int) -> DealResult:
        return result_of(self.play_games(number))

    def play_games(self, deal: int) -> list[GameLog]:
        """In the first, the entrants sit in order. After each, they all move on by one seat."""
        return [self.play_game(deal, shift) for shift in range(len(self.entrants))]

    def play_game(self, deal: int, shift: int) -> GameLog:
        seed, size = self.seed.derive(f"deal:{deal}"), len(self.entrants)
        rules = self.title.rules_versions[self.title.rules_version](self.table, seed)
        seated = [self.entrants[(seat - shift) % size] for seat in range(size)]
        log = GameLog(
            number=deal * size + shift + 1,
            rules=rules,
            seed=seed,
            names=[entrant.name for entrant in seated],
            accounts=[seat for seat in range(size) if isinstance(seated[seat], AccountEntrant)],
            turns=[Turn(None, None, rules.start(), self.now())],
        )
        try:
            self._play(log, seated)
        except BotFailed as failure:
            raise BotFailed(f"In game {log.number}, {failure}") from failure.__cause__
        return log

    def _play(self, log: GameLog, seated: Sequence[Entrant | AccountEntrant]) -> None:
        rules, history = log.rules, list[Event](log.turns[0].step.events)

        def house_bot(bot: Bot, seat: Seat) -> Callable[[], Sequence[Action]]:
            def take_turn() -> Sequence[Action]:
                seed = log.seed.derive(f"bot:{seat}:{log.version}")
                return bot(situation_of(rules, log.state, seat, seed, history))

            return take_turn

        players = [
            house_bot(one.new_bot(), seat) if isinstance(one, Entrant) else one.sit_down(log, seat)
            for seat, one in enumerate(seated)
        ]
        while not log.result:
            if log.version == MOST_TURNS:
                raise BotFailed(f"play had not ended after {MOST_TURNS:,} turns.")
            if rules.awaits_scorer(log.state):
                scoring = SCORERS[self.title.key].solve(self.table, log.state)
                turn = Turn(None, scoring, rules.settle(log.state, scoring), self.now())
            else:
                seat = rules.waiting_on(log.state)[0]
                try:
                    turn = self._turn_of(log, seat, players[seat])
                except OutOfTime:
                    log.forfeits[seat] = log.version
                    players[seat] = house_bot(BOTS[self.title.key]["normal"], seat)
                    continue
            log.turns.append(turn)
            history += turn.step.events

    def _turn_of(self, log: GameLog, seat: Seat, player: Callable[[], Sequence[Action]]) -> Turn:
        is_timed = seat not in log.forfeits and len(log.rules.legal_actions(log.state, seat)) > 1
        began, actions = self.seconds(), None
        try:
            actions = player()
            if is_timed:
                log.turn_seconds.setdefault(seat, []).append(self.seconds() - began)
            return Turn(seat, actions, log.rules.play(log.state, seat, actions), self.now())
        except (IllegalAction, InvalidInput) as refusal:
            said = f"{log.names[seat]} was refused at turn {log.version}: {refusal}"
            sent = f" It sent {msgspec.json.encode(actions).decode():.500}" if actions else ""
            raise BotFailed(said + sent) from None


def result_of(games: Sequence[GameLog]) -> DealResult:
    """Of a deal's games, in the order that they were played."""
    size = len(games)
    return [
        [_showing(log, (entrant + shift) % size) for entrant in range(size)]
        for shift, log in enumerate(games)
    ]


def _showing(log: GameLog, seat: Seat) -> Showing:
    result = log.result
    assert result is not None
    ranks, scores = result.ranks, result.scores
    return Showing(
        win=(ranks[seat] == 1) / ranks.count(1),
        lead=scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1),
        rounds=log.rules.deal_number(log.state),
        turn_seconds=log.turn_seconds.get(seat, []),
        has_forfeited=seat in log.forfeits,
    )
