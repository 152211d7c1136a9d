"""Between the lab and the API's JSON, which a bot gets on a server and in the arena."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

import msgspec

from trunkline_engine.actions import read_actions
from trunkline_engine.chance import Seed
from trunkline_engine.errors import InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.result import EndReason
from trunkline_engine.title import Title
from trunkline_lab.kits import KITS
from trunkline_lab.setups import Setup, title_named
from trunkline_lab.views import View

_CUT_SHORT = (EndReason.PLAYERS_LEFT, EndReason.ADJUDICATED, EndReason.CANCELLED)


class _Outcome(msgspec.Struct):
    reason: str


class _Game(msgspec.Struct):
    title: str
    options: dict[str, Any]
    seats: list[Any]
    you: int | None
    state: dict[str, Any] | None
    legal_actions: list[dict[str, Any]]
    waiting_on: tuple[int, ...]
    version: int
    result: _Outcome | None


class _Event(msgspec.Struct):
    type: str
    seat: int | None
    version: int
    data: dict[str, Any]


def to_json(value: object) -> Any:
    """Actions, a view's state, a map, options or a result, as the API's lists and dictionaries."""
    return msgspec.json.decode(msgspec.json.encode(value))


def view_of(
    game: Mapping[str, Any], board: Mapping[str, Any], events: Iterable[Mapping[str, Any]] = ()
) -> View:
    """`board` is the reply from the game's `map_url`. Give all the game's events, or none."""
    sent = _read("game", game, _Game)
    title = title_named(sent.title)
    if sent.state is None:
        raise ValueError("The game has not started.")
    if sent.result and sent.result.reason in _CUT_SHORT:
        raise ValueError("The game was cut short, so no position of the rules fits it.")
    source = _read("board", board, title.map_type)
    options = _read("game's options", sent.options, title.options_type)
    if source.key != options.map:
        raise ValueError(f"The game is on the map {options.map}, but the board is {source.key}.")
    try:
        legal = read_actions(title.action_types, sent.legal_actions) if sent.legal_actions else ()
    except InvalidInput as error:
        raise ValueError(
            f"The game's legal_actions are not as the API sends them. {error}"
        ) from None
    view = View(
        Setup(source, options, len(sent.seats)),
        sent.you,
        _read("game's state", sent.state, title.view_type),
        sent.waiting_on,
        list(legal),
        _standing(title, sent, _read("list of events", list(events), list[_Event])),
    )
    _require_a_fit(view)
    return view


def _read(name: str, value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"The {name} is not as the API sends it. {error}") from None


def _standing(title: Title, game: _Game, events: list[_Event]) -> tuple[Event, ...]:
    """The rules' events up to the game's version, less any that were taken back."""
    standing: list[_Event] = []
    for event in events:
        if event.version > game.version:
            break
        if event.type == "turns_taken_back":
            standing = [kept for kept in standing if kept.version <= event.data["to_version"]]
        standing.append(event)
    kinds = {kind.type: kind for kind in title.fact_types}
    return tuple(
        _as_seen(event.seat, _read(f"event {event.type}", event.data, kinds[event.type]), game.you)
        for event in standing
        if event.type in kinds
    )


def _as_seen(seat: int | None, fact: Any, viewer: int | None) -> Event:
    """A fact's private fields are those that can be left out."""
    fields = zip(reversed(fact.__struct_fields__), reversed(fact.__struct_defaults__), strict=False)
    hidden = {name: default for name, default in fields if default is msgspec.UNSET}
    public = msgspec.structs.replace(fact, **hidden)
    return Event(seat, public, fact if seat == viewer and fact != public else None)


def _require_a_fit(view: View) -> None:
    """Now, and not as a wrong answer in the middle of a search."""
    rules = view.setup.rules(Seed.from_text(""))
    try:
        state = KITS[view.setup.title].draw_state(view, Random(0))
        legal = [] if view.seat is None else rules.legal_actions(state, view.seat)
        fits = (rules.view(state, view.seat), legal) == (view.state, view.legal_actions)
    except (LookupError, StopIteration, AssertionError):
        fits = False
    if not fits:
        raise ValueError("No position on this board fits the game. Is it the game's own edition?")
