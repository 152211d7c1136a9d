"""Checking a record by playing it again. It trusts nothing in the file."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

import msgspec

from trunkline_engine.chance import Seed
from trunkline_engine.endings import on_cancelling, on_scores, outcome
from trunkline_engine.errors import IllegalAction, InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.map_files.problems import BadMap
from trunkline_engine.map_formats import read_map, write_map
from trunkline_engine.options import Options
from trunkline_engine.records.record import (
    FORMAT,
    FORMAT_VERSION,
    GameRecord,
    RecordedEvent,
    RecordedTurn,
)
from trunkline_engine.replay import CheckedReplay, LoggedTurn
from trunkline_engine.result import EndReason
from trunkline_engine.rules import AnyRules, Table
from trunkline_engine.scorers import SCORERS
from trunkline_engine.seats import Seat
from trunkline_engine.title import Map, Title
from trunkline_engine.titles import TITLES

MAX_RECORD_BYTES = 64_000_000
_MAX_MAP_BYTES = 2_000_000
# Decoding can take a hundred times a part's size, so each is measured first.
_MAX_PART_BYTES = 500_000
_LONGEST_NAME = 200
_LONGEST_QUOTE = 300
_NEWER = "A newer Trunkline made it. Upgrade to check it."
_NULL = msgspec.Raw(b"null")


class BadRecord(Exception):
    pass


class _Preamble(msgspec.Struct):
    format: msgspec.Raw = _NULL
    format_version: msgspec.Raw = _NULL
    result: msgspec.Raw = _NULL
    # What a refusal has, if that was saved instead.
    detail: msgspec.Raw = _NULL


def read_record(text: str) -> GameRecord:
    with _blaming("This is not a game record"):
        preamble = msgspec.json.decode(text, type=_Preamble)
        name, version, detail = (
            msgspec.json.decode(_bounded(part))
            for part in (preamble.format, preamble.format_version, preamble.detail)
        )
    if name != FORMAT and isinstance(detail, str):
        raise BadRecord(f"This is the server's refusal: {detail[:_LONGEST_QUOTE]}")
    if name != FORMAT:
        raise BadRecord("This is not a game record. Save one from /v1/games/{id}/record.")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise BadRecord(f"The record has format version {_quoted(version)}. {_NEWER}")
    with _blaming("The record is damaged"):
        _bounded(preamble.result)
        return msgspec.json.decode(text, type=GameRecord)


def check_record(record: GameRecord) -> tuple[Options, Map]:
    """Raise `BadRecord` at the first thing that the seed and the rules do not bear out.

    Returns what it had to take on trust: the options and the map.
    """
    title = TITLES.get(record.title)
    if title is None or record.rules_version not in title.rules_versions:
        rules_name = f"{record.title[:40]!r}, version {_quoted(record.rules_version)}"
        raise BadRecord(f"The rules of {rules_name} are unknown here. {_NEWER}")
    options, source = _setup(title, record)
    table = Table(options, title.board_of(source), len(record.seats))
    rules = title.rules_versions[record.rules_version](table, _seed(record))

    replay = CheckedReplay(title, rules, _people(record))
    with _blaming("The first deal"):
        _compare_events(record.opening, replay.step.events)
    _check_leavers(record)
    for version, turn in enumerate(record.turns, start=2):
        with _blaming(f"The turn to version {version}"):
            if turn.version != version:
                raise BadRecord(f"it is missing, and version {turn.version} is in its place.")
            gone = [leaver.seat for leaver in record.leavers if leaver.version < version]
            if gone and outcome(rules, replay.step.state, _people(record), gone):
                raise BadRecord("the game was over by then.")
            if turn.by not in (actors := _actors(record, turn.seat, gone)):
                raise BadRecord(f"it is by the {turn.by}, but its seat is the {actors[0]}'s.")
            _check_turn(title, rules, replay, turn)
    _check_result(record, rules, replay.step.state)
    return options, source


def _people(record: GameRecord) -> list[Seat]:
    return [number for number, seat in enumerate(record.seats) if seat.bot_level is None]


def _actors(record: GameRecord, seat: Seat | None, gone: Sequence[Seat]) -> tuple[str, ...]:
    if seat is None:
        return ("server",)
    if seat not in range(len(record.seats)):
        raise BadRecord("the game is not waiting for this seat.")
    return ("player", "timeout") if seat in _people(record) and seat not in gone else ("bot",)


def _check_leavers(record: GameRecord) -> None:
    seats = {leaver.seat for leaver in record.leavers}
    if len(seats.intersection(_people(record))) != len(record.leavers):
        raise BadRecord("The leavers must be people at this table, each named once.")
    versions = [1, *(leaver.version for leaver in record.leavers), len(record.turns) + 1]
    if versions != sorted(versions):
        raise BadRecord("The leavers must be in order, and have left while the game ran.")


def _check_result(record: GameRecord, rules: AnyRules, state: Any) -> None:
    leavers = [leaver.seat for leaver in record.leavers]
    # For an earlier leaver, the turn that follows has shown that the game still ran.
    has_left_last = leavers and record.leavers[-1].version > len(record.turns)
    if has_left_last and outcome(rules, state, _people(record), leavers[:-1]):
        raise BadRecord(f"Seat {leavers[-1]} cannot have left: the game was over by then.")
    result = outcome(rules, state, _people(record), leavers)
    if result is None and record.result.reason is EndReason.ADJUDICATED:
        result = on_scores(rules, state, leavers, EndReason.ADJUDICATED)
    if result is None and record.result.reason is EndReason.CANCELLED:
        result = on_cancelling(rules, state, leavers)
    if result is None:
        raise BadRecord("The turns stop before the game is over.")
    if result != record.result:
        raise BadRecord(f"The result is {_quoted(record.result)}, but should be {_quoted(result)}.")


def _seed(record: GameRecord) -> Seed:
    if not re.fullmatch("[0-9a-fA-F]{64}", record.seed):
        raise BadRecord("The seed is not 64 hex digits.")
    seed = Seed.from_text(record.seed)
    if seed.commitment() != record.seed_hash.lower():
        raise BadRecord("The seed does not match its hash.")
    return seed


def _setup(title: Title, record: GameRecord) -> tuple[Options, Map]:
    with _blaming("The options"):
        options = msgspec.json.decode(_bounded(record.options), type=title.options_type)
    with _blaming("The map"):
        if len(record.map) > _MAX_MAP_BYTES:
            raise BadRecord("it is larger than any map can be.")
        source = msgspec.json.decode(record.map, type=title.map_type)
        # By way of a map file, whose reader knows every limit that a playable map keeps.
        if read_map(write_map(source)) != source or options.map != source.key:
            raise BadRecord("its parts do not fit each other, or the options.")
    if not title.min_players <= len(record.seats) <= source.max_players:
        raise BadRecord(f"This map cannot seat {len(record.seats)}.")
    if any(len(seat.username or "") > _LONGEST_NAME for seat in record.seats):
        raise BadRecord(f"A username has more than {_LONGEST_NAME} characters.")
    return options, source


def _check_turn(title: Title, rules: AnyRules, replay: CheckedReplay, turn: RecordedTurn) -> None:
    state, logged = replay.step.state, LoggedTurn(turn.seat, _bounded(turn.content))
    step = replay.follow(logged)
    if turn.seat is None and logged.to_version is None:
        scorer = SCORERS[title.key]
        given = scorer.worth(
            rules.table, msgspec.json.decode(turn.content, type=title.scoring_type)
        )
        best = scorer.worth(rules.table, scorer.solve(rules.table, state))
        if given != best:
            raise BadRecord(f"the scoring comes to {list(given)}, but should to {list(best)}.")
    _compare_events(turn.events, step.events)


def _compare_events(recorded: Sequence[RecordedEvent], replayed: Sequence[Event]) -> None:
    told = ((event.type, event.seat, _bounded(event.data)) for event in recorded)
    due = ((event.public.type, event.seat, event.seen_by(event.seat)) for event in replayed)
    for one, other in zip_longest(map(_plain, told), map(_plain, due)):
        # As text, because to Python true and 1.0 both equal 1.
        if msgspec.json.encode(one, order="sorted") != msgspec.json.encode(other, order="sorted"):
            raise BadRecord(f"the record has {_quoted(one)}, but the rules give {_quoted(other)}.")


def _bounded(part: msgspec.Raw) -> msgspec.Raw:
    # Without its white space, which an editor may have added.
    if len(msgspec.json.format(part, indent=-1)) > _MAX_PART_BYTES:
        raise BadRecord(f"a part of it is larger than the limit, {_MAX_PART_BYTES:,} bytes.")
    return part


def _plain(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))


def _quoted(value: object) -> str:
    return msgspec.json.encode(value).decode()[:_LONGEST_QUOTE]


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except RecursionError as error:
        raise BadRecord(f"{place}: the JSON is nested too deeply.") from error
    except BadMap as error:
        raise BadRecord(f"{place}: {error.problems[0].message}") from error
    except (BadRecord, IllegalAction, InvalidInput, msgspec.DecodeError, OverflowError) as error:
        raise BadRecord(f"{place}: {str(error)[: 3 * _LONGEST_QUOTE]}") from error
