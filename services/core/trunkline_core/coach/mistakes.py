"""Trying again from one of the costly turns in one's own review."""

from typing import Any

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import NotFound
from trunkline_core.coach.attempts import (
    Attempt,
    Documents,
    Exercise,
    Question,
    find_attempt,
    try_turn,
)
from trunkline_core.coach.reviews import stored_players
from trunkline_core.games.model.permissions import require_seat
from trunkline_core.games.queries.history import state_at
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend


def read_mistake(backend: Backend, account: Account, game_id: str, version: int) -> Exercise:
    with backend.statements() as sql:
        return _question(sql, account, game_id, version).as_exercise()


def try_again(
    backend: Backend, account: Account, game_id: str, version: int, actions: Documents
) -> Attempt:
    with backend.statements() as sql:
        question = _question(sql, account, game_id, version)
    return try_turn(backend, account.id, question, actions)


def read_attempt(
    backend: Backend, account: Account, game_id: str, version: int, attempt_id: str
) -> Attempt:
    with backend.statements() as sql:
        return find_attempt(sql, _question(sql, account, game_id, version), attempt_id)


def _question(sql: Sql, account: Account, game_id: str, version: int) -> Question:
    game = watched_game(sql, account.id, game_id)
    seat, players = require_seat(game, account), stored_players(sql, game)
    costliest: list[dict[str, Any]] = players[seat]["costliest"] if players else []
    turn = next((turn for turn in costliest if turn["version"] == version), None)
    if turn is None:
        raise NotFound("mistake")
    return Question(
        of_id=game.id,
        version=version,
        url=f"/v1/games/{game.id}/review/mistakes/{version}",
        title=game.title,
        map_edition=game.map_edition,
        rules=game.rules,
        state=state_at(sql, game, version),
        seat=seat,
        best=turn["better"],
        played=turn["played"],
    )
