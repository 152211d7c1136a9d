"""What must follow from a change to a game: jobs, its next alarm, and notifications."""

import math
from collections.abc import Iterator

from trunkline_core.games.model import events
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.game import Game, GameSeat, GameStatus, SeatStatus
from trunkline_core.games.model.offers import OFFERS
from trunkline_core.games.model.reminders import next_moment
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import (
    CheckClocks,
    CountGame,
    FollowPlan,
    Job,
    PlayBotTurn,
    PlayExpertTurn,
    ScoreGame,
    SpreadVacation,
)
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue, set_alarm
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Event, Move, TurnBegan

LONGEST_WAIT_FOR_AN_EXPERT = 60
_ENDINGS = (events.GameFinished, events.GameCancelled)
_REPEATABLE: tuple[type[Move], ...] = (
    events.SeatDeclined,
    *(move for offer in OFFERS for move in (offer.made, offer.declined)),
)


def arrange_follow_ups(tx: Transaction, before: Game | None, change: Change) -> None:
    """`before` is None for a new game."""
    game = change.game
    for job in _jobs(before, game):
        enqueue(tx, job)
        if isinstance(job, PlayExpertTurn):
            stand_in = PlayBotTurn(job.game_id, job.seat, job.version)
            set_alarm(tx, stand_in, game.now.time + LONGEST_WAIT_FOR_AN_EXPERT)
    if not (before and _alarm_rings_in_time(before, game)):
        set_next_alarm(tx, game)
    for seq, event in change.numbered_events:
        for seat in game.seats:
            if notice_type := _notice_type(game, seat, event):
                tell(tx, game, seat, notice_type, seq, _sender_of(event, seat, before or game))


def set_next_alarm(tx: Transaction, game: Game) -> None:
    if (soonest := next_moment(game)) < math.inf:
        set_alarm(tx, CheckClocks(game.id), soonest)


def tell(
    tx: Transaction,
    game: Game,
    seat: GameSeat,
    notice_type: str,
    event_seq: int | None = None,
    sender_id: str | None = None,
) -> None:
    if seat.person_id:
        about = (game.id, event_seq, game.competition_id)
        notify(tx, Notice(seat.person_id, notice_type, *about, sender_id))


def _alarm_rings_in_time(before: Game, game: Game) -> bool:
    """As after most turns: the alarm that stands rings early, and its job then sets the next."""
    return game.now.time < next_moment(before) <= next_moment(game)


def _jobs(before: Game | None, game: Game) -> Iterator[Job]:
    has_news = before and (game.is_over, game.leavers) != (before.is_over, before.leavers)
    if has_news and game.competition_id:
        yield CountGame(game.competition_id, game.id)
    if game.status is not GameStatus.RUNNING:
        return
    has_moved = before is None or before.version != game.version
    if has_moved and game.rules.awaits_scorer(game.state):
        yield ScoreGame(game.id, game.version)
    if has_moved and game.version == 1:
        # A vacation may have been ended while this game was too new to be found.
        away = (seat.person_id for seat in game.seats if seat.clock.away_until > game.now.time)
        yield from map(SpreadVacation, filter(None, away))
    for seat in (seat for seat in game.seats if seat.awaited):
        is_fresh = has_moved and seat.fresh_from == game.version
        was_a_bots = before is not None and before.seats[seat.seat].bot_in_charge
        if seat.bot_in_charge and (is_fresh or not was_a_bots):
            turn = PlayExpertTurn if game.needs_an_expert(seat.seat) else PlayBotTurn
            yield turn(game.id, seat.seat, seat.fresh_from)
        elif seat.follows_a_plan and is_fresh:
            yield FollowPlan(game.id, seat.seat)


def _sender_of(event: Event, told: GameSeat, before: Game) -> str | None:
    """Whoever could repeat this at will. A reply to an invitation has no such person."""
    doer = None if event.seat is None else before.seats[event.seat]
    is_repeatable = isinstance(event.public, _REPEATABLE)
    if doer and doer.is_filled and is_repeatable:
        return doer.person_id
    return before.creator_id if told.status is SeatStatus.INVITED else None


def _notice_type(game: Game, seat: GameSeat, event: Event) -> str | None:
    is_own, fact = seat.seat == event.seat, event.public
    match fact:
        case TurnBegan() if is_own and seat.awaited:
            return None if seat.bot_in_charge or seat.follows_a_plan else "your_turn"
        case events.SeatInvited() if is_own:
            return "invited"
        case events.TimedOut() if not seat.departure and event.seat not in game.leavers:
            return fact.type if is_own else "rival_timed_out"
        case events.GameCancelled() if seat.status is SeatStatus.DECLINED:
            return None
        case Move() if is_own:
            return None
    still_cares = not seat.departure or is_own or isinstance(fact, _ENDINGS)
    return fact.type if fact.announced and still_cares else None
