"""Setting up a table."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from trunkline_core.accounts.circles import children_among_strangers
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.invitees import invitee
from trunkline_core.base.ids import new_id
from trunkline_core.games.lobby import new_games
from trunkline_core.games.lobby.caps import require_within_caps
from trunkline_core.games.lobby.new_games import Setup
from trunkline_core.games.lobby.seating import after_seating
from trunkline_core.games.model.clocks import DEFAULT_CLOCK, Clock
from trunkline_core.games.model.game import Actor, Game, GameSeat, SeatStatus, Visibility
from trunkline_core.games.model.permissions import require_visible
from trunkline_core.games.model.policy import CASUAL
from trunkline_core.games.model.views import GameView, view_game
from trunkline_core.games.storage.loading import find_game
from trunkline_core.games.storage.saving import save_new
from trunkline_core.postgres.play_time import DAY, read_now
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput, not_one_of
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES

DEFAULT_TABLE_LIFE = 7 * DAY


@dataclass(frozen=True)
class SeatRequest:
    kind: Literal["me", "bot", "open", "invite"]
    level: str = "normal"
    username: str = ""


@dataclass(frozen=True)
class GameRequest:
    title: str
    seats: Sequence[SeatRequest]
    preset: str = "standard"
    options: Mapping[str, object] = field(default_factory=dict)
    visibility: Visibility = Visibility.PUBLIC
    clock: Clock | None = None
    expires_in_seconds: int = DEFAULT_TABLE_LIFE
    seed: str | None = None
    chat: bool = True


def create_game(
    backend: Backend, creator: Account, request: GameRequest, key: IdempotencyKey | None = None
) -> Outcome[GameView]:
    game_id = new_id()
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, game_id):
            game = require_visible(find_game(tx, earlier_id), creator.id)
        else:
            setup = _setup(tx, request)
            seats = _seats(tx, setup.title, creator, request.seats)
            game = new_games.new_game(tx, game_id, setup, seats, read_now(tx), request.seed)
            game = open_table(tx, creator, game, request.expires_in_seconds)
            require_within_caps(backend, tx, creator)
    return Outcome(view_game(game, creator.id), replayed=earlier_id is not None)


def open_table(tx: Transaction, creator: Account, game: Game, life: int) -> Game:
    has_open_seats = any(seat.status is SeatStatus.OPEN for seat in game.seats)
    table = replace(
        game,
        creator_id=creator.id,
        join_code=secrets.token_hex(16) if has_open_seats else None,
        expires_at=game.now.time + life,
    )
    change = new_games.start_if_full(tx, table, new_games.seating_events(table))
    return after_seating(tx, save_new(tx, [change], Actor.PLAYER)[0])


def _setup(tx: Transaction, request: GameRequest) -> Setup:
    title = TITLES[request.title]
    preset = new_games.preset_named(title, request.preset)
    options, edition = new_games.options_and_edition(
        tx, title, preset, request.options, len(request.seats), "seats"
    )
    clock, policy = request.clock or DEFAULT_CLOCK, replace(CASUAL, allows_chat=request.chat)
    return Setup(title, options, edition, clock, request.visibility, policy=policy)


def _seats(
    tx: Transaction, title: Title, creator: Account, requests: Sequence[SeatRequest]
) -> list[GameSeat]:
    if sum(wanted.kind == "me" for wanted in requests) != 1:
        raise InvalidInput(
            {"seats": Fault("one_seat_is_mine", 'Exactly one seat must be {"kind": "me"}.')}
        )

    seats = []
    placed = {creator.id}
    problems: dict[str, Fault] = {}
    for number, wanted in enumerate(requests):
        match wanted.kind:
            case "me":
                seats.append(GameSeat.of(creator, number, SeatStatus.PLAYING))
            case "bot" if wanted.level in title.bot_levels:
                seats.append(GameSeat(number, SeatStatus.PLAYING, bot_level=wanted.level))
            case "bot":
                problems[f"seats.{number}.level"] = not_one_of(title.bot_levels)
            case "open":
                seats.append(GameSeat(number, SeatStatus.OPEN))
            case "invite":
                try:
                    guest = invitee(tx, creator, wanted.username, f"seats.{number}.username")
                except InvalidInput as refusal:
                    problems |= refusal.problems
                    continue
                if guest.id in placed:
                    problems[f"seats.{number}.username"] = Fault(
                        "named_twice", "This account already has a seat."
                    )
                placed.add(guest.id)
                seats.append(GameSeat.of(guest, number, SeatStatus.INVITED))
    problems |= _strangers_to_a_child(tx, seats)
    if problems:
        raise InvalidInput(problems)
    return seats


def _strangers_to_a_child(tx: Transaction, seats: Sequence[GameSeat]) -> dict[str, Fault]:
    """Each may be in a group with the creator, and still be a stranger to the others."""
    people = [seat.account_id for seat in seats if seat.account_id]
    children = children_among_strangers(tx, people) if len(people) > 1 else set()
    why = Fault("among_strangers", "A child plays only with people in their groups.")
    return {f"seats.{seat.seat}.username": why for seat in seats if seat.account_id in children}
