"""Train the network that guesses at a rival's tickets in First Journey, and write its weights.

./run exec python -m training.first_journey_reader
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from training.experience import Judgements, joined
from training.first_journey_games import all_tables
from training.learning import Pass, optimiser_for, randomise, train
from trunkline_engine.actions import Action
from trunkline_engine.arena.deals import Entrant, Match
from trunkline_engine.arena.log import GameLog
from trunkline_engine.bots.compiled import generator_from, new_record
from trunkline_engine.bots.first_journey import instinct, normal
from trunkline_engine.bots.first_journey.clues import clues_to
from trunkline_engine.bots.first_journey.reader import READER, WEIGHTS_FILE
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.events import Event
from trunkline_engine.first_journey.title import FIRST_JOURNEY

GAMES, STEPS_A_GAME, POSITIONS_A_STEP = 8000, 2, 256
LEARNING_RATE = 0.004
# Of a game's positions, which are much alike.
_SHARE_KEPT = 0.3
# Against the policy's scores.
_WHIM = 3.0


def _loosely(seen: normal.Seen) -> list[Action]:
    """People and searches often leave the policy's favourite for another sensible move."""
    if instinct.is_obvious(seen):
        return [seen.legal_actions[0]]
    doubts, rng = instinct.liked_moves(seen), generator_from(seen.seed)
    move = min(doubts, key=lambda move: doubts[move] - rng.gumbel(scale=_WHIM))
    return [instinct.actions_by_move(seen)[move]]


_PLAYERS = (
    Entrant("normal", lambda: normal.choose_turn),
    Entrant("strong", lambda: instinct.choose_turn),
    *[Entrant("loose", lambda: _loosely)] * 2,
)


def _game(number: int, rng: np.random.Generator) -> GameLog:
    table = all_tables()[rng.integers(len(all_tables()))]
    players = [_PLAYERS[drawn] for drawn in rng.integers(len(_PLAYERS), size=table.seat_count)]
    return Match(FIRST_JOURNEY, table, players, Seed.from_text("reader"), float).play_game(
        number, 0
    )


def _lessons(log: GameLog, rng: np.random.Generator) -> Iterator[Judgements]:
    """The clues that a mover had to one rival's tickets, and which of them that rival held."""
    history, seats = list[Event](), log.rules.table.seat_count
    tickets = np.array(list(log.rules.table.board.tickets))
    for turn in log.turns:
        history += turn.step.events
        state = turn.step.state
        if state.waiting_on and not state.offered and rng.random() < _SHARE_KEPT:
            rival = int(state.mover + rng.integers(1, seats)) % seats
            clues = clues_to(situation_of(log.rules, state, state.mover, log.seed, history), rival)
            is_held = np.isin(tickets[clues.tickets], state.players[rival].tickets)
            if len(is_held):
                yield Judgements(clues.shared[None], clues.by_ticket, [len(is_held)], is_held)


def main(games: int, file: Path) -> None:
    rng, reader = np.random.default_rng(1), new_record(READER)
    lessons = [lesson for number in range(games) for lesson in _lessons(_game(number, rng), rng)]
    randomise(reader, rng)
    climb = optimiser_for(reader)

    def step(share_left: float) -> str:
        drawn = rng.integers(len(lessons), size=POSITIONS_A_STEP)
        batch = Judgements(*joined(lessons[number] for number in drawn))
        read = Pass(reader, batch)
        errors = batch.targets - (1 + np.tanh(read.scores / 2)) / 2
        climb(read.gradient(errors), LEARNING_RATE * share_left)
        return f"a ticket's chance errs by {errors.std():.3f}"

    train(reader, games * STEPS_A_GAME, step, file)


if __name__ == "__main__":
    main(*((int(sys.argv[1]), Path(sys.argv[2])) if sys.argv[1:] else (GAMES, WEIGHTS_FILE)))
