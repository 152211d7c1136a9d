"""Bots' turns. Each thinks on a copy, then locks the game and checks again."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from trunkline_core.base.metrics import BOT_SECONDS
from trunkline_core.base.refusals import Conflict
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.model.permissions import require_call
from trunkline_core.games.play.apply_turn import play_turn
from trunkline_core.games.queries.bot_situation import situation_at
from trunkline_core.games.storage.loading import find_game, lock_game
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import PlayBotTurn, PlayExpertTurn
from trunkline_engine.actions import Action
from trunkline_engine.bots.roster import BOTS
from trunkline_engine.bots.situation import Situation, situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.seats import Seat

logger = logging.getLogger(__name__)


def play_bot_turn(backend: Backend, job: PlayBotTurn | PlayExpertTurn) -> None:
    with backend.statements() as sql:
        game = find_game(sql, job.game_id)
    if game is None or (level := game.seats[job.seat].bot_in_charge) is None:
        return
    # A conflict means that the call has been answered, by an earlier run of this job.
    with suppress(Conflict):
        require_call(game, job.seat, job.version)
        seed = game.seed.derive(f"bot:{job.seat}:{job.version}")
        actions = None
        if isinstance(job, PlayExpertTurn):
            actions = _experts_turn(backend, game, job.seat, level, seed)
        elif game.needs_an_expert(job.seat):
            logger.warning("No expert has moved in game %s, so `normal` does.", game.id)
        if not actions:
            seen = situation_of(game.rules, game.state, job.seat, seed)
            actions = _think(game, "normal" if level in game.title.trained_levels else level, seen)
        with backend.transaction() as tx:
            if game := lock_game(tx, job.game_id):
                actor = Actor.TIMEOUT if game.seats[job.seat].covered else Actor.BOT
                play_turn(tx, game, job.seat, job.version, actions, actor)


def _experts_turn(
    backend: Backend, game: Game, seat: Seat, level: str, seed: Seed
) -> Sequence[Action] | None:
    with backend.statements() as sql:
        seen = situation_at(sql, game, game.version, seat, seed)
    try:
        turn = _think(game, level, seen)
        game.rules.play(game.state, seat, turn)
    except Exception:  # Whatever went wrong, the game must go on.
        logger.exception("The expert failed in game %s, so `normal` moves.", game.id)
        return None
    return turn


def _think(game: Game, level: str, seen: Situation[Any, Any, Any]) -> Sequence[Action]:
    with BOT_SECONDS.labels(game.title.key, level).time():
        return BOTS[game.title.key][level](seen)
