"""What a person does at a table: sit down, and take turns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from trunkline_core.accounts.account import Account
from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction
from trunkline_core.games.facts import SeatTaken
from trunkline_core.games.game import Actor, Game, GameSeat, SeatStatus
from trunkline_core.games.loading import lock_game, require_visible
from trunkline_core.games.progress import play_turn, save_seating
from trunkline_core.games.views import GameView, view_game
from trunkline_core.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.refusals import Conflict, Forbidden
from trunkline_engine.actions import read_actions
from trunkline_engine.events import Event


def join_game(
    backend: Backend, account: Account, game_id: str, key: IdempotencyKey | None = None
) -> Outcome[GameView]:
    def sit_down(tx: Transaction, game: Game) -> Game:
        if game.seat_of(account.id) is not None:
            raise Conflict("already_seated", "You already have a seat in this game.")
        open_seats = (seat for seat in game.seats if seat.status is SeatStatus.OPEN)
        free = game.seat_kept_for(account.id) or next(open_seats, None)
        if free is None:
            raise Conflict("game_full", "Every seat is taken or kept. Try /v1/games?status=open.")
        taken = GameSeat(free.seat, SeatStatus.PLAYING, account.id, account.username)
        seated = replace(game, seats=tuple(taken if seat is free else seat for seat in game.seats))
        return save_seating(tx, game, seated, [Event(taken.seat, SeatTaken(account.id))])

    return _change_once(backend, account, game_id, key, sit_down)


def take_turn(
    backend: Backend,
    account: Account,
    game_id: str,
    version: int,
    actions: Sequence[Mapping[str, object]],
    key: IdempotencyKey | None = None,
) -> Outcome[GameView]:
    def play(tx: Transaction, game: Game) -> Game:
        seat = game.seat_of(account.id)
        if seat is None:
            raise Forbidden("You have no seat in this game.")
        turn = read_actions(game.title.action_types, actions)
        return play_turn(tx, game, seat, version, turn, Actor.PLAYER)

    return _change_once(backend, account, game_id, key, play)


def _change_once(
    backend: Backend,
    account: Account,
    game_id: str,
    key: IdempotencyKey | None,
    change: Callable[[Transaction, Game], Game],
) -> Outcome[GameView]:
    with backend.transaction() as tx:
        is_repeat = earlier_resource(tx, key, game_id) is not None
        game = require_visible(lock_game(tx, game_id), account.id)
        if not is_repeat:
            game = change(tx, game)
    return Outcome(view_game(game, account.id), replayed=is_repeat)
