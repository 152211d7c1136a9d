"""Moving a game on. People, bots and the scorer all come through here, holding the game's lock."""

from collections.abc import Sequence

import msgspec

from trunkline_core.games.model.changes import advance
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.model.permissions import require_call
from trunkline_core.games.storage.saving import save
from trunkline_core.games.storage.turn_log import log_turn
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.actions import Action
from trunkline_engine.seats import Seat


def play_turn(
    tx: Transaction,
    game: Game,
    seat: Seat,
    version: int,
    actions: Sequence[Action],
    actor: Actor,
    planned: bool = False,
) -> Game:
    require_call(game, seat, version)
    step = game.rules.play(game.state, seat, actions)
    game = save(tx, game, advance(game, step, seat, is_late=actor is Actor.TIMEOUT), actor, planned)
    log_turn(tx, game, seat, actor, actions)
    return game


def settle_scoring(tx: Transaction, game: Game, scoring: msgspec.Struct) -> Game:
    step = game.rules.settle(game.state, scoring)
    game = save(tx, game, advance(game, step, None))
    log_turn(tx, game, None, Actor.SERVER, scoring)
    return game
