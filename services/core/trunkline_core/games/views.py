"""The one way out for a game: a list of what the caller may see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from msgspec import Struct

from trunkline_core.games.game import Game, GameSeat, GameStatus, SeatStatus, Visibility
from trunkline_core.maps.editions import map_url
from trunkline_core.timestamps import Timestamp
from trunkline_engine.actions import Action
from trunkline_engine.described import doc
from trunkline_engine.options import Options
from trunkline_engine.result import Result
from trunkline_engine.rules import Secrets, Table, View
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title


class SeatView(Struct, frozen=True):
    """Who sits where."""

    seat: Seat
    account_id: str | None
    username: Annotated[str | None, doc("Null for an open seat and for a bot.")]
    status: SeatStatus
    controller: Annotated[Literal["player", "bot"] | None, doc("Null until the seat is filled.")]
    bot_level: str | None
    deadline: Annotated[Timestamp | None, doc("Null in a game with no clock.")]
    last_turn_seq: Annotated[int, doc("Events after this came after the seat's last action.")]


class GameView(Struct, frozen=True):
    """A game, as the caller may see it."""

    id: str
    title: str
    map_url: Annotated[str, doc("The exact edition of the map. It never changes.")]
    options: Options
    visibility: Visibility
    clock: Annotated[dict[str, int] | None, doc("Null in a game with no clock.")]
    ladder_id: str | None
    status: GameStatus
    version: Annotated[int, doc("Send this back with a turn.")]
    last_event_seq: Annotated[int, doc("Of two copies of a game, the higher is the newer.")]
    seats: list[SeatView]
    you: Annotated[Seat | None, doc("The caller's seat.")]
    waiting_on: Annotated[list[Seat], doc("Empty while the server works.")]
    legal_actions: Annotated[Sequence[Action], doc("The caller's, each ready to send as it is.")]
    state: Annotated[View | None, doc("Null until the game starts.")]
    result: Result | None
    seeded: Annotated[bool, doc("The creator chose the seed, and so can know every deal.")]
    seed_hash: Annotated[str, doc("SHA-256 of the seed's 32 bytes.")]
    seed: Annotated[str | None, doc("In hex, once the game is finished.")]
    created_at: Timestamp
    updated_at: Timestamp


class Position(Struct, frozen=True):
    """A game as it stood at one version."""

    game_id: str
    version: Annotated[int, doc("1 is the first deal, and each turn adds 1.")]
    you: Seat | None
    waiting_on: Sequence[Seat]
    state: Annotated[View, doc("As the caller could see it then.")]
    secrets: Annotated[Secrets | None, doc("What was hidden then. Null until the game is over.")]
    result: Annotated[Result | None, doc("Null before the last version.")]


@dataclass(frozen=True)
class Scene:
    """What a picture is drawn from."""

    title: Title
    table: Table[Any, Any]
    seats: Sequence[SeatView]
    you: Seat | None
    waiting_on: Sequence[Seat] = ()
    view: View | None = None
    result: Result | None = None


def view_position(game: Game, account_id: str | None, version: int, state: Any) -> Position:
    you, rules = game.seat_of(account_id), game.rules
    return Position(
        game_id=game.id,
        version=version,
        you=you,
        waiting_on=rules.waiting_on(state),
        state=rules.view(state, you),
        secrets=rules.secrets(state) if game.status is GameStatus.FINISHED else None,
        result=rules.result(state),
    )


def view_scene(game: Game, account_id: str | None, state: Any) -> Scene:
    you, rules = game.seat_of(account_id), game.rules
    empty = Scene(game.title, rules.table, [_view_seat(seat) for seat in game.seats], you)
    if state is None:
        return empty
    waiting_on, view = rules.waiting_on(state), rules.view(state, you)
    return replace(empty, waiting_on=waiting_on, view=view, result=rules.result(state))


def view_game(game: Game, account_id: str | None) -> GameView:
    you = game.seat_of(account_id)
    rules, state = game.rules, game.state
    started = state is not None
    return GameView(
        id=game.id,
        title=game.title.key,
        map_url=map_url(game.title.key, rules.table.options.map, game.map_edition),
        options=rules.table.options,
        visibility=game.visibility,
        clock=None,
        ladder_id=None,
        status=game.status,
        version=game.version,
        last_event_seq=game.last_event_seq,
        seats=[_view_seat(seat) for seat in game.seats],
        you=you,
        waiting_on=[seat.seat for seat in game.seats if seat.awaited],
        legal_actions=rules.legal_actions(state, you) if started and you is not None else [],
        state=rules.view(state, you) if started else None,
        result=rules.result(state) if started else None,
        seeded=game.seeded,
        seed_hash=game.seed.commitment(),
        seed=game.seed.reveal() if game.status is GameStatus.FINISHED else None,
        created_at=game.created_at,
        updated_at=game.updated_at,
    )


def _view_seat(seat: GameSeat) -> SeatView:
    is_filled = seat.status is SeatStatus.PLAYING
    return SeatView(
        seat=seat.seat,
        account_id=seat.account_id,
        username=seat.username,
        status=seat.status,
        controller=("bot" if seat.bot_level else "player") if is_filled else None,
        bot_level=seat.bot_level,
        deadline=None,
        last_turn_seq=seat.last_turn_seq,
    )
