"""The one way out for a game: a list of what the caller may see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct

from trunkline_core.base.languages.catalogue import ENGLISH
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.games.model.clocks import Clock
from trunkline_core.games.model.company import Chat, ChatOffBy
from trunkline_core.games.model.events import CancelReason
from trunkline_core.games.model.game import (
    Actor,
    Correction,
    Game,
    GameSeat,
    GameStatus,
    SeatStatus,
    Visibility,
)
from trunkline_core.games.model.undoable import can_ask, requested_turn
from trunkline_core.maps.editions import map_url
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
    username: Annotated[str | None, doc("Null for an open seat, and for a casual game's bot.")]
    status: SeatStatus
    controller: Annotated[Literal["player", "bot"] | None, doc("Null until the seat is filled.")]
    bot_level: Annotated[str | None, doc("Of the bot that acts for the seat, if one does.")]
    deadline: Annotated[Timestamp | None, doc("Null unless this person's clock runs.")]
    bank_seconds: Annotated[
        int | None, doc("For the seat's next turn, or at the start of this one.")
    ]
    time_outs: int
    away_until: Annotated[Timestamp | None, doc("The seat's clock stands still until then.")]
    wants_to_cancel: bool
    last_turn_seq: Annotated[int, doc("Events after this came after the seat's last action.")]
    bot_account: Annotated[bool, doc("The account is someone's own program.")]


class TakeBackRequest(Struct, frozen=True):
    """A player's request to take back their last turn."""

    seat: Annotated[Seat, doc("Who asks.")]
    to_version: Annotated[int, doc("Of the position that the game would return to.")]
    agreed: Annotated[list[Seat], doc("The seats that agree so far, with the one that asks.")]


class GameView(Struct, frozen=True):
    """A game, as the caller may see it."""

    id: str
    title: str
    map_url: Annotated[str, doc("The exact edition of the map. It never changes.")]
    options: Options
    visibility: Visibility
    clock: Clock
    allow_vacation: bool
    allows_hints: bool
    allows_take_backs: bool
    time_outs_to_forfeit: Annotated[int, doc("A seat forfeits once its `time_outs` reach this.")]
    allows_cancelling: bool
    allows_rematch: Annotated[bool, doc("False if these players could not sit down by themselves.")]
    chat: Annotated[Chat, doc("What the caller can send. It is `off` for one who has no seat.")]
    chat_off_by: Annotated[ChatOffBy | None, doc("Who has switched chat off, if anyone has.")]
    clocks_paused: Annotated[bool, doc("By an organiser. Play goes on, with no deadline.")]
    ladder_id: str | None
    tournament_id: str | None
    sealed: Annotated[bool, doc("Other tables still play its deals, so it shows no secret yet.")]
    creator_id: Annotated[str | None, doc("Null in a ladder or a tournament.")]
    join_url: Annotated[str | None, doc("For those seated, while the table has an open seat.")]
    expires_at: Annotated[Timestamp | None, doc("When an open table is cancelled if not yet full.")]
    status: GameStatus
    version: Annotated[int, doc("Send this back with a turn.")]
    last_event_seq: Annotated[int, doc("Of two copies of a game, the higher is the newer.")]
    seats: Sequence[SeatView]
    you: Annotated[Seat | None, doc("The caller's seat.")]
    waiting_on: Annotated[list[Seat], doc("Empty while the server works.")]
    legal_actions: Annotated[Sequence[Action], doc("The caller's, each ready to send as it is.")]
    can_take_back: Annotated[bool, doc("The caller may now ask to take back their last turn.")]
    take_back: Annotated[TakeBackRequest | None, doc("The request that stands, if one does.")]
    state: Annotated[View | None, doc("Null until the game starts.")]
    result: Result | None
    annulled: Annotated[bool, doc("The game counts for nothing, whatever `result` says.")]
    annulled_reason: Annotated[str | None, doc("Given when a counted result is annulled.")]
    correction: Annotated[Correction | None, doc("If an organiser has corrected the result.")]
    cancel_reason: Annotated[CancelReason | None, doc("Null unless the game is cancelled.")]
    rematch_id: str | None
    seeded: Annotated[bool, doc("The deals may be known: a chosen seed, or a restored backup.")]
    seed_hash: Annotated[str, doc("SHA-256 of the seed's 32 bytes.")]
    seed: Annotated[str | None, doc("In hex, once a game that started is over.")]
    created_at: Timestamp
    updated_at: Timestamp


class GameEvent(Struct, frozen=True):
    """Something that happened in a game, with `data` as the caller may see it."""

    seq: int
    version: int
    type: str
    seat: Seat | None
    by: Actor
    planned: Annotated[bool, doc("The caller's own plan made this move. Nobody else is told.")]
    at: Timestamp
    data: msgspec.Raw
    # An `Afterwards`, on the last event of each change but the game's creation.
    afterwards: msgspec.Raw | None


class Afterwards(Struct, frozen=True):
    """How the table stands once an event, and those that came with it, have happened."""

    status: GameStatus
    waiting_on: list[Seat]
    seats: Annotated[list[SeatView], doc("Only those that may have changed.")]


class Position(Struct, frozen=True):
    """A game as it stood at one version."""

    game_id: str
    version: Annotated[int, doc("1 is the first deal, and each turn adds 1.")]
    you: Seat | None
    waiting_on: Sequence[Seat]
    state: Annotated[View, doc("As the caller could see it then.")]
    secrets: Annotated[Secrets | None, doc("What was hidden then. Null until the game is over.")]
    result: Annotated[Result | None, doc("Null before the last version.")]
    annulled_reason: Annotated[str | None, doc("If the game's result has been annulled.")]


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
    voided: Literal["Annulled", "Cancelled"] | None = None
    language: str = ENGLISH


def view_position(game: Game, account_id: str | None, version: int, state: Any) -> Position:
    scene = view_scene(game, account_id, version, state)
    assert scene.view is not None
    return Position(
        game_id=game.id,
        version=version,
        you=scene.you,
        waiting_on=scene.waiting_on,
        state=scene.view,
        secrets=game.rules.secrets(state) if game.is_revealed else None,
        result=scene.result,
        annulled_reason=game.annulled_reason,
    )


def view_scene(game: Game, account_id: str | None, version: int, state: Any) -> Scene:
    you, rules = game.seat_of(account_id), game.rules
    empty = Scene(game.title, rules.table, [_view_seat(game, seat) for seat in game.seats], you)
    if game.is_over and version == game.version and (game.is_annulled or not game.result):
        empty = replace(empty, voided="Annulled" if game.is_annulled else "Cancelled")
    if state is None:
        return empty
    if game.is_over and version == game.version:
        return replace(empty, view=rules.view(state, you).halted(), result=game.result)
    return replace(empty, waiting_on=rules.waiting_on(state), view=rules.view(state, you))


def view_game(game: Game, account_id: str | None) -> GameView:
    if account_id in game.company.child_ids:
        game = game.as_told_to_a_child()
    scene = view_scene(game, account_id, game.version, game.state)
    you, rules = scene.you, game.rules
    is_open = game.status is GameStatus.OPEN
    has_open_seat = is_open and any(seat.status is SeatStatus.OPEN for seat in game.seats)
    is_to_move = you is not None and you in scene.waiting_on and not game.seats[you].bot_in_charge
    return GameView(
        id=game.id,
        title=game.title.key,
        map_url=map_url(game.title.key, rules.table.options.map, game.map_edition),
        options=rules.table.options,
        visibility=Visibility.PUBLIC if game.is_public else Visibility.PRIVATE,
        clock=game.clock,
        allow_vacation=game.allow_vacation,
        allows_hints=game.policy.allows_hints,
        allows_take_backs=game.policy.allows_take_backs,
        time_outs_to_forfeit=game.policy.time_outs_to_forfeit,
        allows_cancelling=game.policy.allows_cancelling,
        allows_rematch=not game.company.is_mixed,
        chat=game.chat_for(account_id),
        chat_off_by=game.chat_off_by(account_id),
        clocks_paused=game.clocks_are_paused,
        ladder_id=game.ladder_id,
        tournament_id=game.tournament_id,
        sealed=game.is_sealed,
        creator_id=game.creator_id,
        join_url=f"/v1/join/{game.join_code}" if has_open_seat and you is not None else None,
        expires_at=game.now.if_set(game.expires_at) if is_open else None,
        status=game.status,
        version=game.version,
        last_event_seq=game.last_event_seq,
        seats=scene.seats,
        you=you,
        waiting_on=sorted(scene.waiting_on),
        legal_actions=rules.legal_actions(game.state, you)
        if you is not None and is_to_move
        else [],
        can_take_back=you is not None and can_ask(game, you),
        take_back=_view_request(game),
        state=scene.view,
        result=game.result,
        annulled=game.is_annulled,
        annulled_reason=game.annulled_reason,
        correction=game.correction,
        cancel_reason=game.cancel_reason,
        rematch_id=game.rematch_id,
        seeded=game.seeded,
        seed_hash=game.seed.commitment(),
        seed=game.seed.reveal() if game.is_revealed else None,
        created_at=game.created_at,
        updated_at=game.updated_at,
    )


def view_afterwards(before: Game, after: Game) -> Afterwards:
    """The same for every viewer."""
    pairs = (
        (old, _view_seat(after, new)) for old, new in zip(before.seats, after.seats, strict=True)
    )
    return Afterwards(
        status=after.status,
        waiting_on=[seat.seat for seat in after.seats if seat.awaited],
        seats=[new for old, new in pairs if old.awaited or _view_seat(before, old) != new],
    )


def _view_request(game: Game) -> TakeBackRequest | None:
    if (turn := requested_turn(game)) is None:
        return None
    agreed = [seat.seat for seat in game.seats if seat.wants_take_back]
    return TakeBackRequest(turn.seat, turn.to_version, agreed)


def _view_seat(game: Game, seat: GameSeat) -> SeatView:
    is_timed = game.status is GameStatus.RUNNING and seat.is_a_person_playing
    return SeatView(
        seat=seat.seat,
        account_id=seat.account_id,
        username=seat.username,
        status=seat.status,
        controller=("bot" if seat.bot_in_charge else "player") if seat.is_filled else None,
        bot_level=seat.bot_in_charge,
        deadline=game.now.if_set(seat.clock.deadline),
        bank_seconds=round(seat.clock.bank) if is_timed else None,
        time_outs=seat.clock.time_outs,
        away_until=game.now.if_to_come(seat.clock.away_until) if is_timed else None,
        wants_to_cancel=seat.wants_to_cancel,
        last_turn_seq=seat.last_turn_seq,
        bot_account=seat.bot_account,
    )
