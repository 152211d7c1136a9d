"""Sitting down at an open table, and getting up again."""

from trunkline_core.accounts.blocks import who_blocks
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.games.lobby.caps import require_within_caps
from trunkline_core.games.lobby.new_games import start_if_full
from trunkline_core.games.lobby.seating import after_seating, forget_child, may_sit_together
from trunkline_core.games.model import changes
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.events import SeatDeclined, SeatTaken
from trunkline_core.games.model.game import Actor, Game, GameSeat, GameStatus, SeatStatus
from trunkline_core.games.model.permissions import require_visible
from trunkline_core.games.model.views import GameView, view_game
from trunkline_core.games.storage.loading import lock_game, select_games
from trunkline_core.games.storage.saving import save
from trunkline_core.games.storage.watching import as_watched
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Event


def join_game(
    backend: Backend, account: Account, game_id: str, key: IdempotencyKey | None = None
) -> Outcome[GameView]:
    with backend.transaction() as tx:
        is_repeat = earlier_resource(tx, key, game_id) is not None
        game = lock_game(tx, game_id)
        if game is None or not as_watched(tx, game, account.id):
            raise NotFound("visible_game")
        if not is_repeat:
            game = sit_down(backend, tx, game, account)
    return Outcome(view_game(game, account.id), replayed=is_repeat)


def read_linked_table(backend: Backend, viewer: Account | None, code: str) -> GameView:
    """A link shows its table to anyone who could sit there, but only until the game starts."""
    account_id = viewer.id if viewer else None
    with backend.statements() as sql:
        game = _linked(sql, code, viewer)
        if game.status is not GameStatus.OPEN and not as_watched(sql, game, account_id):
            raise NotFound("link_closed")
    return view_game(game, account_id)


def join_by_link(
    backend: Backend, account: Account, code: str, key: IdempotencyKey | None = None
) -> Outcome[GameView]:
    with backend.transaction() as tx:
        game = _linked(tx, code, account)
        if is_repeat := earlier_resource(tx, key, game.id) is not None:
            game = require_visible(lock_game(tx, game.id), account.id)
        else:
            game = sit_down(backend, tx, lock_game(tx, game.id) or game, account)
    return Outcome(view_game(game, account.id), replayed=is_repeat)


def give_up_seat(
    backend: Backend, account: Account, game_id: str, key: IdempotencyKey | None = None
) -> Outcome[None]:
    """Decline an invitation, or leave a table before it starts."""
    with backend.transaction() as tx:
        if earlier_resource(tx, key, game_id):
            return Outcome(None, replayed=True)
        game = require_visible(lock_game(tx, game_id), account.id)
        seat = game.seat_kept_for(account.id)
        if seat is None:
            raise Forbidden("no_seat_or_invitation")
        if game.status is not GameStatus.OPEN:
            raise Conflict("game_not_open.over" if game.is_over else "game_not_open.resign")
        unseat(tx, game, seat, account.id)
    return Outcome(None)


def sit_down(backend: Backend, tx: Transaction, game: Game, account: Account) -> Game:
    if game.status is GameStatus.CANCELLED:
        raise Conflict("game_not_open.cancelled")
    if game.seat_of(account.id) is not None:
        raise Conflict("already_seated")
    open_seats = (seat for seat in game.seats if seat.status is SeatStatus.OPEN)
    free = game.seat_kept_for(account.id) or next(open_seats, None)
    if free is None:
        raise Conflict("game_full")
    if free.status is SeatStatus.OPEN and who_blocks(tx, account.id, among=[game.creator_id or ""]):
        raise Forbidden("blocked_by_the_creator")
    if not may_sit_together(tx, game, account.id):
        raise Forbidden("among_strangers")
    if game.creator_id:
        tx.outbox.answered.add((game.creator_id, account.id))
    seated = game.seating(GameSeat.of(account, free.seat, SeatStatus.PLAYING))
    change = start_if_full(tx, seated, [Event(free.seat, SeatTaken(account.id))])
    game = after_seating(tx, save(tx, game, change, Actor.PLAYER))
    require_within_caps(backend, tx, account)
    return game


def unseat(tx: Transaction, game: Game, seat: GameSeat, account_id: str) -> None:
    """Every way of leaving an open table comes here."""
    save(tx, game, _without_seat(game, seat, account_id), Actor.PLAYER)
    if account_id in game.company.child_ids and game.join_code:
        forget_child(tx, game.id, account_id)


def _without_seat(game: Game, seat: GameSeat, account_id: str) -> Change:
    if account_id == game.creator_id:
        return changes.cancel(game, "called_off")
    if game.join_code:
        change = Change(game.seating(GameSeat(seat.seat, SeatStatus.OPEN)))
    else:  # The creator wanted these people, so the seat is not offered to strangers.
        change = changes.cancel(game.changing(seat.seat, status=SeatStatus.DECLINED), "declined")
    return change.after(Event(seat.seat, SeatDeclined(account_id)))


def _linked(sql: Sql, code: str, viewer: Account | None) -> Game:
    found = select_games(sql, "WHERE join_code = %(code)s", code=code)
    if not found:
        raise NotFound("link")
    game = found[0]
    if viewer and (game.seat_kept_for(viewer.id) or may_sit_together(sql, game, viewer.id)):
        return game
    if viewer and viewer.kid:
        raise Forbidden("among_strangers")
    if game.company.child_ids:  # A stranger is not told that a child is there.
        raise NotFound("link")
    return game
