"""How a game changes: it starts, moves on, loses a player, and ends. Nothing here is stored yet."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from trunkline_core.games.model import events
from trunkline_core.games.model.game import Departure, Game, GameSeat, GameStatus, SeatStatus
from trunkline_core.games.model.offers import OFFERS, TO_TAKE_BACK, Offer
from trunkline_core.games.model.undoable import noting_turn, requested_turn
from trunkline_core.postgres.play_time import PlayTime
from trunkline_engine.endings import outcome
from trunkline_engine.events import Event, Move
from trunkline_engine.result import Result
from trunkline_engine.rules import Step
from trunkline_engine.seats import Seat


class Change(NamedTuple):
    """A game as it is to be, and the events that lead there."""

    game: Game
    events: tuple[Event, ...] = ()

    def after(self, *earlier: Event) -> "Change":
        return Change(self.game, (*earlier, *self.events))

    @property
    def numbered_events(self) -> Iterable[tuple[int, Event]]:
        return enumerate(self.events, start=self.game.last_event_seq + 1)


def start(game: Game, vacation_ends: Mapping[str, PlayTime], seating: Iterable[Event]) -> Change:
    def with_clock(seat: GameSeat) -> GameSeat:
        away_until = vacation_ends.get(seat.account_id or "", 0) if game.allow_vacation else 0
        return replace(
            seat, clock=replace(seat.clock, bank=game.clock.bank_seconds, away_until=away_until)
        )

    running = replace(game, status=GameStatus.RUNNING, seats=tuple(map(with_clock, game.seats)))
    step = game.rules.start().after([*seating, Event(None, events.GameStarted())])
    return advance(running, step, mover=None)


def advance(game: Game, step: Step[Any], mover: Seat | None, is_late: bool = False) -> Change:
    """`is_late` if the turn is taken for a player whose time ran out."""
    moving = None if mover is None else game.seats[mover]
    if moving and not moving.bot_in_charge:
        passed_over = [o for o in OFFERS if o.is_a_request or not o.is_backed_by(moving)]
        game, lapse = let_lapse(game, passed_over)
        step = step.after(lapse)
    version, awaited, called = game.version + 1, game.rules.waiting_on(step.state), step.called
    numbered = enumerate(step.events, start=game.last_event_seq + 1)
    last_moves = {event.seat: seq for seq, event in numbered if isinstance(event.public, Move)}

    def updated(seat: GameSeat) -> GameSeat:
        is_called, is_awaited = seat.seat in called, seat.seat in awaited
        if is_called or not is_awaited:  # Any turn that it was taking is over.
            clock = seat.clock.after_turn(game.clock, game.now)
            seat = replace(seat, clock=clock, covered=False)
        if is_called and seat.is_a_person_playing:
            seat = replace(seat, clock=seat.clock.started(game.now))
        return replace(
            seat,
            awaited=is_awaited,
            fresh_from=version if is_called or seat.seat == mover else seat.fresh_from,
            last_turn_seq=last_moves[mover] if seat.seat == mover else seat.last_turn_seq,
        )

    moved = replace(game, version=version, state=step.state, seats=tuple(map(updated, game.seats)))
    moved, lapse = drop_void_request(noting_turn(game, moved, step, mover, is_late))
    return _end_if_due(moved).after(*step.events, *lapse)


def leave(game: Game, seat: Seat, how: events.Resigned | events.Forfeited) -> Change:
    game, lapse = let_lapse(game, OFFERS)
    left = game.changing(
        seat,
        status=SeatStatus.RESIGNED if isinstance(how, events.Resigned) else SeatStatus.FORFEITED,
        departure=Departure(len(game.leavers), game.version),
        clock=game.seats[seat].clock.stopped(game.now),
        covered=False,
        plan=None,
    )
    return _end_if_due(left).after(Event(seat, how), *lapse)


def time_out(game: Game, seat: Seat) -> Change:
    clock = game.seats[seat].clock.after_running_out(game.clock)
    clock = replace(clock, time_outs=clock.time_outs + 1)
    change = drop_void_request(game.changing(seat, clock=clock, covered=True))
    if clock.time_outs >= game.policy.time_outs_to_forfeit:
        change = leave(change.game, seat, events.Forfeited()).after(*change.events)
    return change.after(Event(seat, events.TimedOut(clock.time_outs)))


def agree(
    game: Game, seat: Seat, offer: Offer, told: Move, carry_out: Callable[[Game], Change]
) -> Change:
    change = Change(game.changing(seat, **{offer.flag: True}))
    if all(offer.is_backed_by(other) for other in change.game.seats if other.is_a_person_playing):
        change = carry_out(change.game)
    return change.after(Event(seat, told))


def withdraw(game: Game, seat: Seat, offer: Offer) -> Change:
    if not offer.is_backed_by(game.seats[seat]):
        return Change(game)
    game = (
        without(game, offer) if offer.is_a_request else game.changing(seat, **{offer.flag: False})
    )
    return Change(game, (Event(seat, offer.withdrawn()),))


def decline(game: Game, seat: Seat, offer: Offer) -> Change:
    if not any(offer.is_backed_by(other) for other in game.seats if other.seat != seat):
        return Change(game)
    return Change(without(game, offer), (Event(seat, offer.declined()),))


def without(game: Game, *offers: Offer) -> Game:
    flags = {offer.flag: False for offer in offers}
    return replace(game, seats=tuple(replace(seat, **flags) for seat in game.seats))


def drop_void_request(game: Game) -> Change:
    """A request lapses once its turn can no longer be taken back."""
    return Change(game) if requested_turn(game) else let_lapse(game, [TO_TAKE_BACK])


def move_vacation(game: Game, seat: Seat, away_until: PlayTime) -> Change:
    now, before = game.now, game.seats[seat].clock
    if not game.allow_vacation or max(away_until, now.time) == max(before.away_until, now.time):
        return Change(game)
    clock = before.with_vacation(away_until, now)
    told = events.VacationChanged(now.if_to_come(away_until), now.if_set(clock.deadline))
    return Change(game.changing(seat, clock=clock), (Event(seat, told),))


def finish(game: Game, result: Result) -> Change:
    finished = replace(_stopped(game), status=GameStatus.FINISHED, result=result)
    seed = game.seed.reveal() if finished.is_revealed else ""
    return Change(finished, (Event(None, events.GameFinished(result, seed)),))


def cancel(game: Game, reason: events.CancelReason) -> Change:
    cancelled = replace(_stopped(game), status=GameStatus.CANCELLED, cancel_reason=reason)
    seed = game.seed.reveal() if cancelled.is_revealed else None
    return Change(cancelled, (Event(None, events.GameCancelled(reason, seed)),))


def annul(game: Game, reason: str) -> Change:
    return Change(
        replace(game, annulled_reason=reason), (Event(None, events.GameAnnulled(reason)),)
    )


def let_lapse(game: Game, offers: Iterable[Offer]) -> Change:
    """An offer that stood for ever could be taken up once the game was lost."""
    standing = [offer for offer in offers if any(map(offer.is_backed_by, game.seats))]
    if not standing:
        return Change(game)
    return Change(without(game, *standing), tuple(Event(None, o.lapsed()) for o in standing))


def _end_if_due(game: Game) -> Change:
    if result := outcome(game.rules, game.state, game.people, game.leavers):
        return finish(game, result)
    return Change(game)


def _stopped(game: Game) -> Game:
    for seat in game.seats:
        clock = seat.clock.stopped(game.now)
        game = game.changing(
            seat.seat, in_play=False, awaited=False, covered=False, plan=None, clock=clock
        )
    return game
