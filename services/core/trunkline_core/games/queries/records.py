"""A game that is over, as one record."""

from collections import defaultdict

import msgspec

from trunkline_core.base.refusals import Conflict
from trunkline_core.games.model.events import TurnsTakenBack
from trunkline_core.games.model.game import Game, GameSeat, SeatStatus
from trunkline_core.games.model.permissions import require_unsealed
from trunkline_core.games.storage import turn_log
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.maps.editions import map_content
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.endings import on_cancelling
from trunkline_engine.records.record import (
    FORMAT,
    FORMAT_VERSION,
    GameRecord,
    RecordedEvent,
    RecordedLeaver,
    RecordedSeat,
    RecordedTurn,
)


def export_game(backend: Backend, account_id: str | None, game_id: str) -> GameRecord:
    with backend.statements(may_use_replica=True) as sql:
        game = watched_game(sql, account_id, game_id)
        require_unsealed(game)
        if not game.is_revealed:
            raise Conflict("game_not_finished.record")
        return record_of(sql, game, map_of(sql, game))


def map_of(sql: Sql, game: Game) -> bytes:
    return map_content(sql, game.title.key, game.rules.table.options.map, game.map_edition)


def record_of(sql: Sql, game: Game, map_json: bytes) -> GameRecord:
    turns, stored = turn_log.turns_of(sql, game), turn_log.events_with_secrets(sql, game)
    of_the_rules = {fact.type for fact in game.title.fact_types}
    events: dict[int, list[RecordedEvent]] = defaultdict(list)
    for event in (event for event in stored if event.type in of_the_rules):
        data = event.private or event.public
        events[event.version].append(RecordedEvent(event.type, event.seat, data))
    options = game.rules.table.options
    return GameRecord(
        format=FORMAT,
        format_version=FORMAT_VERSION if any(e.type == TurnsTakenBack.type for e in stored) else 1,
        id=game.id,
        title=game.title.key,
        rules_version=game.rules_version,
        options=msgspec.Raw(msgspec.json.encode(options)),
        map=msgspec.Raw(map_json),
        seats=[RecordedSeat(seat.username, seat.bot_level) for seat in game.seats],
        seeded=game.seeded,
        seed=game.seed.reveal(),
        seed_hash=game.seed.commitment(),
        opening=events[1],
        turns=[_recorded_turn(turn, events[turn.version]) for turn in turns],
        result=game.result or on_cancelling(game.rules, game.state, game.leavers),
        annulled_reason=game.annulled_reason,
        leavers=tuple(_recorded_leaver(game.seats[seat]) for seat in game.leavers),
    )


def _recorded_turn(turn: turn_log.StoredTurn, events: list[RecordedEvent]) -> RecordedTurn:
    at = f"{turn.at:%Y-%m-%dT%H:%M:%S.%fZ}"
    return RecordedTurn(turn.version, turn.seat, turn.actor, at, turn.content, events)


def _recorded_leaver(seat: GameSeat) -> RecordedLeaver:
    assert seat.departure is not None
    has_resigned = seat.status is SeatStatus.RESIGNED
    return RecordedLeaver(
        seat.seat, "resigned" if has_resigned else "forfeited", seat.departure.version
    )
