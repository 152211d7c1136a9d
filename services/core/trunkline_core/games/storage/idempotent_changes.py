"""What every request that changes a game has in common."""

from collections.abc import Callable

from trunkline_core.accounts.identity.account import Account
from trunkline_core.games.model.game import Game
from trunkline_core.games.model.permissions import require_visible
from trunkline_core.games.model.views import GameView, view_game
from trunkline_core.games.storage.loading import lock_game_under_key, with_its_company
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import (
    IdempotencyKey,
    Outcome,
    earlier_resource,
    point_key_at,
)
from trunkline_core.transactions.transaction import Transaction


def change_once(
    backend: Backend,
    account: Account,
    game_id: str,
    key: IdempotencyKey | None,
    change: Callable[[Transaction, Game], Game],
) -> Outcome[GameView]:
    with backend.transaction() as tx:
        found, is_repeat = lock_game_under_key(tx, game_id, key)
        game = require_visible(found, account.id)
        if not is_repeat:
            game = change(tx, game)
    return Outcome(view_game(game, account.id), replayed=is_repeat)


def start_once(
    backend: Backend,
    account: Account,
    source_id: str,
    key: IdempotencyKey | None,
    start: Callable[[Transaction], Game],
) -> Outcome[GameView]:
    """For a request to a ladder, or to an earlier game, whose reply is another game."""
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, source_id):
            game = watched_game(tx, account.id, earlier_id)
        else:
            game = with_its_company(tx, start(tx))
            point_key_at(tx, key, game.id)
    return Outcome(view_game(game, account.id), replayed=earlier_id is not None)
