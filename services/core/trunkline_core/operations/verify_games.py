"""Replaying a stored game from its seed."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from trunkline_core.base.refusals import TooNew, Unavailable
from trunkline_core.games.model.events import GameRestored
from trunkline_core.games.model.game import Game, GameStatus
from trunkline_core.games.model.reminders import next_moment
from trunkline_core.games.storage.loading import find_game
from trunkline_core.games.storage.turn_log import (
    StoredEvent,
    StoredTurn,
    events_with_secrets,
    turns_of,
)
from trunkline_core.postgres.pool import NO_TIME_LIMITS
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import (
    CheckClocks,
    Job,
    PlayBotTurn,
    PlayExpertTurn,
    ScoreGame,
)
from trunkline_engine.endings import on_scores, outcome
from trunkline_engine.errors import IllegalAction, InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.replay import CheckedReplay, LoggedTurn
from trunkline_engine.result import EndReason

_IDS = "SELECT id FROM games WHERE id > %(after)s ORDER BY id LIMIT 1000"


_AWAITED = """
SELECT key FROM jobs WHERE key = ANY(%(keys)s)
UNION SELECT key FROM alarms WHERE key = ANY(%(keys)s) AND at <= %(by)s
"""


def count_games(backend: Backend) -> int:
    with backend.snapshot() as sql:
        sql.execute(NO_TIME_LIMITS)
        return int(sql.column("SELECT count(*) FROM games")[0])


def game_ids(backend: Backend) -> Iterator[str]:
    ids = [""]
    while ids:
        with backend.statements() as sql:
            ids = sql.column(_IDS, after=ids[-1])
        yield from ids


def fault_in_game(backend: Backend, game_id: str) -> str | None:
    """The first one. It quotes nothing, since a running game's state is secret."""
    try:
        with backend.snapshot() as sql:
            game = find_game(sql, game_id)
            assert game is not None
            turns, events = turns_of(sql, game), events_with_secrets(sql, game)
            stalls = list(_stalls(sql, game))
        return next(_faults(game, turns, events), None) or next(iter(stalls), None)
    except TooNew:
        return "Only a newer release can check it."
    except Unavailable:
        raise
    except Exception as error:  # Damage can take any form, and other games must still be checked.
        return f"It cannot be read ({type(error).__name__})."


def _faults(
    game: Game, turns: Sequence[StoredTurn], events: Sequence[StoredEvent]
) -> Iterator[str]:
    if [*map(_seq_before, events), game.last_event_seq] != [0, *(event.seq for event in events)]:
        yield f"Its events are not numbered from 1 to {game.last_event_seq}."
    if [turn.version for turn in turns] != list(range(2, game.version + 1)):
        yield f"Its turns do not lead, one by one, to version {game.version}."
    if game.version:
        yield from _replay_faults(game, turns, events)
        yield from _standing_faults(game)


def _seq_before(event: StoredEvent) -> int:
    """Only a restore skips numbers."""
    if event.type == GameRestored.type:
        return msgspec.json.decode(event.public, type=GameRestored).last_seq
    return event.seq - 1


def _replay_faults(
    game: Game, turns: Sequence[StoredTurn], events: Sequence[StoredEvent]
) -> Iterator[str]:
    of_the_rules, told = {fact.type for fact in game.title.fact_types}, defaultdict(list)
    for event in (event for event in events if event.type in of_the_rules):
        told[event.version].append(event)
    replay = CheckedReplay(game.title, game.rules, game.people)
    step = replay.step
    if _differ(told[1], step.events):
        yield "Its first deal is not what its seed gives."
    for turn in turns:
        try:
            step = replay.follow(LoggedTurn(turn.seat, turn.content))
        except (IllegalAction, InvalidInput, msgspec.DecodeError):
            yield f"The rules refuse the turn to version {turn.version}."
            return
        if _differ(told[turn.version], step.events):
            yield f"The events of version {turn.version} are not what its turn gives."
        if turn.state and msgspec.json.decode(turn.state, type=game.title.state_type) != step.state:
            yield f"The checkpoint at version {turn.version} is not what the turns lead to."
    if step.state != game.state:
        yield "Its state is not what its turns lead to."


def _differ(stored: Sequence[StoredEvent], replayed: Sequence[Event]) -> bool:
    def as_read(events: Sequence[StoredEvent | Event]) -> Any:
        return msgspec.json.decode(
            msgspec.json.encode([(e.seat, e.public, e.private) for e in events])
        )

    is_same_types = [event.type for event in stored] == [event.public.type for event in replayed]
    return not (is_same_types and as_read(stored) == as_read(replayed))


def _standing_faults(game: Game) -> Iterator[str]:
    result = outcome(game.rules, game.state, game.people, game.leavers)
    if result is None and game.status is GameStatus.FINISHED:
        result = on_scores(game.rules, game.state, game.leavers, EndReason.ADJUDICATED)
    if result != game.result or bool(result) != (game.status is GameStatus.FINISHED):
        yield "Its result is not what its state gives."
    awaited = [] if game.is_over else sorted(game.rules.waiting_on(game.state))
    if awaited != [seat.seat for seat in game.seats if seat.awaited]:
        yield "It waits for other seats than its state does."


def _stalls(sql: Sql, game: Game) -> Iterator[str]:
    for need, jobs in _needs(game):
        by = next_moment(game) if isinstance(jobs[0], CheckClocks) else math.inf
        if not sql.column(_AWAITED, keys=[job.key for job in jobs], by=by):
            yield f"It needs {need}, but no job is waiting."


def _needs(game: Game) -> Iterator[tuple[str, list[Job]]]:
    """What the server owes the game, each with the jobs that would do."""
    if game.is_over:
        return
    if game.status is GameStatus.OPEN or any(seat.clock.deadline for seat in game.seats):
        yield "its clock watched", [CheckClocks(game.id)]
    if game.version and game.rules.awaits_scorer(game.state):
        yield "scoring", [ScoreGame(game.id, game.version)]
    for seat in (seat for seat in game.seats if seat.awaited and seat.bot_in_charge):
        call = (game.id, seat.seat, seat.fresh_from)
        yield "a bot's turn", [PlayBotTurn(*call), PlayExpertTurn(*call)]
