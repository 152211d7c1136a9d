"""Setting a stored game before an expert, as one seat saw it."""

import time
from dataclasses import replace

from trunkline_core.games.model.game import Game
from trunkline_core.games.queries.history import state_at
from trunkline_core.games.storage import turn_log
from trunkline_core.postgres.sql import Sql
from trunkline_engine.bots.situation import LONGEST_HISTORY, AnySituation, situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.seats import Seat

# Of the processor's time, so that a busy machine does not change what a seed plays.
THINKING_SECONDS = 1.5


def situation_at(sql: Sql, game: Game, version: int, seat: Seat, seed: Seed) -> AnySituation:
    """The time to think starts now."""
    state = game.state if version == game.version else state_at(sql, game, version)
    history = turn_log.public_history(sql, game, version, LONGEST_HISTORY)
    return with_time_to_think(situation_of(game.rules, state, seat, seed, history))


def with_time_to_think(seen: AnySituation) -> AnySituation:
    stop_at = time.process_time() + THINKING_SECONDS
    return replace(seen, is_late=lambda: time.process_time() > stop_at)
