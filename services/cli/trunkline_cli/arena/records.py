"""Saving the arena's games as records, which `trunkline replay` and the browser client open."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import click
import msgspec

from trunkline_engine.arena.log import GameLog, Turn
from trunkline_engine.records.record import (
    FORMAT,
    GameRecord,
    RecordedEvent,
    RecordedLeaver,
    RecordedSeat,
    RecordedTurn,
)
from trunkline_engine.title import Map, Title

_LONGEST_NAME = 100


def record_of(title: Title, source: Map, log: GameLog) -> GameRecord:
    result = log.result
    assert result is not None
    return GameRecord(
        format=FORMAT,
        format_version=1,
        id=log.id,
        title=title.key,
        rules_version=title.rules_version,
        options=_as_json(log.rules.table.options),
        map=_as_json(source),
        seats=[
            RecordedSeat(_short_name(name, log.names), None if seat in log.accounts else name)
            for seat, name in enumerate(log.names)
        ],
        seeded=True,
        seed=log.seed.reveal(),
        seed_hash=log.seed.commitment(),
        opening=_events_of(log.turns[0]),
        turns=[_recorded_turn(log, version) for version in range(2, log.version + 1)],
        result=result,
        leavers=tuple(RecordedLeaver(seat, "forfeited", at) for seat, at in log.forfeits.items()),
    )


def prepare_folder(folder: Path) -> None:
    with _blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob("game-*.json")):
            raise click.UsageError(f"{folder} has saved games already. Name another folder.")


def save(folder: Path, first_number: int, records: Sequence[bytes]) -> None:
    with _blaming(folder):
        for number, record in enumerate(records, start=first_number):
            (folder / f"game-{number:06}.json").write_bytes(record)


@contextmanager
def _blaming(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot save games in {folder}: {error.strerror}.") from error


def _recorded_turn(log: GameLog, version: int) -> RecordedTurn:
    turn = log.turns[version - 1]
    by: Literal["player", "bot", "server"] = "server"
    if turn.seat is not None:
        by = "bot" if log.is_a_house_bots(turn.seat, version) else "player"
    at = f"{datetime.fromtimestamp(turn.at, UTC):%Y-%m-%dT%H:%M:%S.%fZ}"
    return RecordedTurn(version, turn.seat, by, at, _as_json(turn.content), _events_of(turn))


def _events_of(turn: Turn) -> list[RecordedEvent]:
    return [
        RecordedEvent(event.public.type, event.seat, _as_json(event.seen_by(event.seat)))
        for event in turn.step.events
    ]


def _short_name(name: str, names: Sequence[str]) -> str:
    """With only the folders that tell it from a namesake, since a path may name its owner."""
    parts, others = name.split("/"), [other.split("/") for other in names if other != name]
    kept = 1
    while any(other[-kept:] == parts[-kept:] for other in others):
        kept += 1
    return "/".join(parts[-kept:])[-_LONGEST_NAME:]


def _as_json(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
