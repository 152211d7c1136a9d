"""Setting up a table."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from trunkline_core.accounts.account import Account, account_named
from trunkline_core.backend import Backend
from trunkline_core.database.sql import Sql, Transaction, as_json
from trunkline_core.games.facts import SeatInvited, SeatTaken
from trunkline_core.games.game import GameSeat, SeatStatus, Visibility
from trunkline_core.games.loading import find_game, require_visible
from trunkline_core.games.progress import save_seating
from trunkline_core.games.views import GameView, view_game
from trunkline_core.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.ids import new_id
from trunkline_core.maps.editions import current_editions
from trunkline_engine.chance import SEED_BYTES, Seed
from trunkline_engine.errors import InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.options import resolve_options
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES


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
    seed: str | None = None


_INSERT = """
INSERT INTO games (id, title, rules_version, map_edition, options, visibility, seed, seeded, status)
VALUES (%(id)s, %(title)s, %(rules_version)s, %(map_edition)s, %(options)s, %(visibility)s,
        %(seed)s, %(seeded)s, 'open');
INSERT INTO seats (game_id, seat, status, account_id, bot_level)
SELECT %(id)s, seat, status, account_id, bot_level
FROM json_populate_recordset(NULL::seats, %(seats)s)
"""


def create_game(
    backend: Backend, creator: Account, request: GameRequest, key: IdempotencyKey | None = None
) -> Outcome[GameView]:
    game_id = new_id()
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, game_id):
            game = require_visible(find_game(tx, earlier_id), creator.id)
        else:
            _insert(tx, game_id, creator, request)
            inserted = require_visible(find_game(tx, game_id), creator.id)
            game = save_seating(tx, inserted, inserted, _seating_events(inserted.seats))
    return Outcome(view_game(game, creator.id), replayed=earlier_id is not None)


def _insert(tx: Transaction, game_id: str, creator: Account, request: GameRequest) -> None:
    title = TITLES[request.title]
    if request.preset not in title.presets:
        raise InvalidInput({"preset": f"Must be one of: {', '.join(title.presets)}."})
    editions = current_editions(tx, title)
    options = resolve_options(title.presets[request.preset], request.options, list(editions))
    edition = editions[options.map]
    if not title.min_players <= len(request.seats) <= edition.max_players:
        sizes = " to ".join(map(str, sorted({title.min_players, edition.max_players})))
        raise InvalidInput({"seats": f"{title.name} takes {sizes} seats on this map."})
    seed_text = secrets.token_hex(SEED_BYTES) if request.seed is None else request.seed
    tx.execute(
        _INSERT,
        id=game_id,
        title=title.key,
        rules_version=title.rules_version,
        map_edition=edition.edition,
        options=as_json(options),
        visibility=request.visibility,
        seed=Seed.from_text(seed_text).reveal(),
        seeded=request.seed is not None,
        seats=as_json(_seats(tx, title, creator, request)),
    )


def _seats(sql: Sql, title: Title, creator: Account, request: GameRequest) -> list[GameSeat]:
    if sum(wanted.kind == "me" for wanted in request.seats) != 1:
        raise InvalidInput({"seats": 'Exactly one seat must be {"kind": "me"}.'})

    seats = []
    placed = {creator.id}
    problems = {}
    for number, wanted in enumerate(request.seats):
        match wanted.kind:
            case "me":
                seats.append(GameSeat(number, SeatStatus.PLAYING, creator.id))
            case "bot" if wanted.level in title.bot_levels:
                seats.append(GameSeat(number, SeatStatus.PLAYING, bot_level=wanted.level))
            case "bot":
                problems[f"seats.{number}.level"] = (
                    f"Must be one of: {', '.join(title.bot_levels)}."
                )
            case "open" if request.visibility is Visibility.PUBLIC:
                seats.append(GameSeat(number, SeatStatus.OPEN))
            case "open":
                problems[f"seats.{number}.kind"] = "Nobody can find a private game. Invite someone."
            case "invite":
                invited = account_named(sql, wanted.username)
                if invited is None:
                    problems[f"seats.{number}.username"] = "No account has this username."
                elif invited.id in placed:
                    problems[f"seats.{number}.username"] = "This account already has a seat."
                else:
                    placed.add(invited.id)
                    seats.append(GameSeat(number, SeatStatus.INVITED, invited.id))
    if problems:
        raise InvalidInput(problems)
    return seats


def _seating_events(seats: Sequence[GameSeat]) -> list[Event]:
    return [
        Event(
            seat.seat,
            (SeatInvited if seat.status is SeatStatus.INVITED else SeatTaken)(seat.account_id),
        )
        for seat in seats
        if seat.account_id
    ]
