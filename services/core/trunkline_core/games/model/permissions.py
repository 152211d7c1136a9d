"""Who may see a game, and who may act in it now."""

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict, Forbidden, NotFound
from trunkline_core.games.model.game import Game, GameStatus, SeatStatus
from trunkline_engine.seats import Seat


def require_visible(game: Game | None, account_id: str | None) -> Game:
    if game is None or not game.is_visible_to(account_id):
        raise NotFound("visible_game")
    return game


def require_unsealed(game: Game) -> Game:
    if game.is_sealed:
        raise Conflict("game_sealed")
    return game


def require_running(game: Game) -> None:
    if game.status is not GameStatus.RUNNING:
        is_open = game.status is GameStatus.OPEN
        raise Conflict("game_not_running.open" if is_open else "game_not_running.over")


def require_call(game: Game, seat: Seat, version: int) -> None:
    """Refuse unless the seat is awaited, and has not acted or been called on since `version`."""
    require_running(game)
    if not game.seats[seat].fresh_from <= version <= game.version:
        raise Conflict("stale_version", version=game.version)
    if not game.seats[seat].awaited:
        raise Conflict("not_your_turn")


def require_seat(game: Game, account: Account) -> Seat:
    seat = game.seat_of(account.id)
    if seat is None:
        raise Forbidden("no_seat")
    return seat


def require_playing(game: Game, account: Account) -> Seat:
    """The caller's seat in a running game that they have not left."""
    seat = require_seat(game, account)
    require_running(game)
    if game.seats[seat].departure:
        has_resigned = game.seats[seat].status is SeatStatus.RESIGNED
        raise Conflict("left_game.resigned" if has_resigned else "left_game.forfeited")
    return seat
