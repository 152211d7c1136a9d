"""An arena's game as a server would tell it to one account, by the server's own model."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from trunkline_core.games.lobby.new_games import seating_events
from trunkline_core.games.model import changes
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.clocks import Clock
from trunkline_core.games.model.game import Actor, Game, GameSeat, SeatStatus, Visibility
from trunkline_core.games.model.policy import COMPETITIVE
from trunkline_core.games.model.views import GameEvent, GameView, view_afterwards, view_game
from trunkline_core.postgres.play_time import Now
from trunkline_engine.arena.log import GameLog
from trunkline_engine.events import Move
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title


class ServedGame:
    def __init__(self, title: Title, edition: str, clock: Clock, log: GameLog, seat: Seat) -> None:
        self._log, self._seat, now = log, seat, _now(log.turns[0].at)
        self._game = Game(
            id=log.id,
            title=title,
            rules_version=title.rules_version,
            rules=log.rules,
            map_edition=edition,
            visibility=Visibility.PUBLIC,
            clock=clock,
            allow_vacation=False,
            policy=replace(COMPETITIVE, allows_cancelling=False, allows_chat=False),
            seed=log.seed,
            seeded=True,
            seats=tuple(_seat(log, number) for number in range(len(log.names))),
            created_at=now.wall,
            updated_at=now.wall,
            now=now,
        )

    def new_events(self) -> list[GameEvent]:
        """Catch up with the log, and tell what has happened since the last call."""
        return [event for change, by in self._changes() for event in self._follow(change, by)]

    def view(self, seconds_left: float) -> GameView:
        """The deadline is set now, since the arena asks one seat at a time."""
        own = self._game.seats[self._seat]
        clock = replace(own.clock, deadline=time.time() + seconds_left)
        return view_game(self._game.changing(self._seat, clock=clock), own.account_id)

    def _changes(self) -> Iterator[tuple[Change, Actor]]:
        log = self._log
        if not self._game.version:
            yield changes.start(self._game, {}, seating_events(self._game)), Actor.PLAYER
        while True:
            game = self._game
            gone = (seat for seat, version in log.forfeits.items() if version == game.version)
            if late := [seat for seat in gone if seat not in game.leavers]:
                yield changes.time_out(game, late[0]), Actor.SERVER
            elif game.version < log.version:
                seat, _, step, at = log.turns[game.version]
                is_a_bots = seat is not None and game.seats[seat].bot_in_charge
                change = changes.advance(replace(game, now=_now(at)), step, seat)
                yield change, Actor.BOT if is_a_bots else Actor.PLAYER
            else:
                return

    def _follow(self, change: Change, by: Actor) -> list[GameEvent]:
        before, last = self._game, change.game.last_event_seq + len(change.events)
        self._game = game = replace(
            change.game, last_event_seq=last, updated_at=change.game.now.wall
        )
        afterwards = _as_json(view_afterwards(before, game)) if before.version else None
        return [
            GameEvent(
                seq=seq,
                version=game.version,
                type=event.public.type,
                seat=event.seat,
                by=by if isinstance(event.public, Move) else Actor.SERVER,
                planned=False,
                at=game.updated_at,
                data=_as_json(event.seen_by(self._seat)),
                afterwards=afterwards if seq == last else None,
            )
            for seq, event in change.numbered_events
        ]


def _seat(log: GameLog, seat: Seat) -> GameSeat:
    name = log.names[seat]
    if seat not in log.accounts:
        return GameSeat(seat, SeatStatus.PLAYING, bot_level=name)
    return GameSeat(seat, SeatStatus.PLAYING, f"{seat:026x}", name, bot_account=True)


def _now(moment: float) -> Now:
    return Now(moment, moment, 0, datetime.fromtimestamp(moment, UTC))


def _as_json(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
