"""How a game changes at the word of its competition. Nothing here is stored yet."""

from collections.abc import Iterable

from msgspec.structs import replace

from trunkline_core.games.model.changes import Change, let_lapse
from trunkline_core.games.model.events import GameUnsealed, SeatMoved
from trunkline_core.games.model.game import Game, Visibility
from trunkline_core.games.model.offers import OFFERS
from trunkline_core.postgres.play_time import Seconds
from trunkline_engine.events import Event
from trunkline_engine.seats import Seat


def with_clocks_paused(game: Game, paused: bool) -> Game:
    """Play goes on, but no clock runs."""
    for seat in game.seats:
        clock = replace(seat.clock.stopped(game.now), is_paused=paused)
        is_timed = seat.awaited and not seat.bot_in_charge
        game = game.changing(seat.seat, clock=clock.started(game.now) if is_timed else clock)
    return game


def with_more_time(game: Game, seats: Iterable[Seat], seconds: Seconds) -> Game:
    for seat in seats:
        game = game.changing(seat, clock=game.seats[seat].clock.with_more(seconds))
        game = _kept_past_a_take_back(game, seat, seconds)
    return game


def substitute(game: Game, seat: Seat, account_id: str, username: str, is_a_bot: bool) -> Change:
    """They start with a full clock, and are bound by no plan or offer."""
    game, lapse = let_lapse(game, OFFERS)
    old = game.seats[seat].clock
    clock = replace(old, bank=game.clock.bank_seconds, deadline=None, away_until=0, owed=0)
    seated = game.changing(
        seat,
        account_id=account_id,
        username=username,
        bot_account=is_a_bot,
        plan=None,
        clock=clock.started(game.now) if old.deadline else clock,
    )
    seated = _kept_past_a_take_back(seated, seat, game.clock.bank_seconds)
    return Change(seated, (*lapse, Event(seat, SeatMoved(account_id))))


def unseal(game: Game) -> Change:
    visibility = Visibility.PRIVATE if game.company.needs_privacy else Visibility.PUBLIC
    opened = replace(game, is_sealed=False, visibility=visibility)
    return Change(opened, (Event(None, GameUnsealed(game.seed.reveal())),))


def _kept_past_a_take_back(game: Game, seat: Seat, seconds: Seconds) -> Game:
    """A take-back cuts a clock to what it had when the turn was made."""
    turns = game.take_backs.turns
    turns = tuple(replace(t, had=t.had + seconds) if t.seat == seat else t for t in turns)
    return replace(game, take_backs=replace(game.take_backs, turns=turns))
