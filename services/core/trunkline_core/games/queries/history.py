"""A game as it stood after any turn."""

from typing import Any

import msgspec

from trunkline_core.base.refusals import NotFound
from trunkline_core.games.model.game import Game
from trunkline_core.games.model.views import Position, Scene, view_position, view_scene
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.replay import LoggedTurn, replay


def read_position(backend: Backend, account_id: str | None, game_id: str, version: int) -> Position:
    with backend.statements(may_use_replica=True) as sql:
        game = watched_game(sql, account_id, game_id)
        state = state_at(sql, game, version)
    return view_position(game, account_id, version, state)


def read_scene(
    backend: Backend,
    account_id: str | None,
    game_id: str,
    version: int | None,
    shows_secrets: bool = False,
) -> Scene:
    with backend.statements(may_use_replica=True) as sql:
        game = watched_game(sql, account_id, game_id)
        state = game.state if version is None else state_at(sql, game, version)
    return view_scene(game, account_id if shows_secrets else None, version or game.version, state)


def state_at(sql: Sql, game: Game, version: int) -> Any:
    if not 1 <= version <= game.version:
        raise NotFound("version" if game.version else "unstarted", last=game.version)
    if (checkpoint := turn_log.last_checkpoint(sql, game, version)) and checkpoint.state:
        after = checkpoint.version
        state = msgspec.json.decode(checkpoint.state, type=game.title.state_type)
    else:
        after, state = 1, game.rules.start().state
    turns = turn_log.turns_of(sql, game, after, limit=version - after)
    return replay(game.title, game.rules, state, [LoggedTurn(t.seat, t.content) for t in turns])
