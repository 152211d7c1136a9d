"""Writing games, with their events and all that must follow from them."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.game import SEAT_COLUMNS, Actor, Game, GameSeat, Visibility
from trunkline_core.games.model.refereeing import unseal
from trunkline_core.games.model.views import view_afterwards
from trunkline_core.games.storage.follow_ups import arrange_follow_ups
from trunkline_core.games.storage.turn_log import INSERT_EVENTS, event_rows
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.transaction import Transaction

_UPDATE_SEATS = """
UPDATE seats
SET status = new.status, account_id = new.account_id, bot_account = new.bot_account,
    in_play = new.in_play, awaited = new.awaited,
    fresh_from = new.fresh_from, last_turn_seq = new.last_turn_seq, clock = new.clock,
    covered = new.covered, departure = new.departure, wants_to_cancel = new.wants_to_cancel,
    wants_take_back = new.wants_take_back, plan = new.plan
FROM json_populate_recordset(NULL::seats, %(seats)s) new
WHERE seats.game_id = %(id)s AND seats.seat = new.seat
"""

_UPDATE = Prepared(f"""
WITH stamp AS (
    UPDATE games
    SET status = %(status)s, version = %(version)s, last_event_seq = %(last_event_seq)s,
        state = %(state)s, result = %(result)s, rematch_id = %(rematch_id)s,
        take_backs = %(take_backs)s, updated_at = %(at)s, touched_at = change_time()
    WHERE id = %(id)s RETURNING updated_at AS at
), changed_seats AS ({_UPDATE_SEATS})
{INSERT_EVENTS}
""")

_UNSEAL = "UPDATE games SET sealed = NULL, visibility = %(visibility)s WHERE id = %(id)s"

_HIDE = """
UPDATE games SET visibility = 'private', for_groups = nullif(status = 'open', false)
WHERE id = %(id)s AND visibility = 'public'
"""

_INSERTED = (
    *("id", "title", "rules_version", "map_edition", "options", "visibility", "clock"),
    *("allow_vacation", "ladder_id", "creator_id", "join_code", "expires_at", "seed", "seeded"),
    *("policy", "status", "version", "last_event_seq", "state", "take_backs"),
    *("competition_kind", "sealed"),
)
_INSERTED_COLUMNS = ", ".join(_INSERTED)

_INSERT = f"""
WITH stamp AS (SELECT clock_timestamp() AS at, change_time() AS touched), new_games AS (
    INSERT INTO games ({_INSERTED_COLUMNS}, created_at, updated_at, touched_at)
    SELECT {_INSERTED_COLUMNS}, at, at, touched
    FROM json_populate_recordset(NULL::games, %(games)s), stamp
), new_seats AS (
    INSERT INTO seats (game_id, {SEAT_COLUMNS})
    SELECT game_id, {SEAT_COLUMNS} FROM json_populate_recordset(NULL::seats, %(seats)s)
), new_events AS ({INSERT_EVENTS})
SELECT at FROM stamp
"""


def save(
    tx: Transaction,
    before: Game,
    change: Change,
    actor: Actor = Actor.SERVER,
    planned: bool = False,
) -> Game:
    """The caller holds the game's lock. Returns the game as stored."""
    if not change.events:
        return before
    game, rows = _counted(change), list(event_rows(change, actor, planned))
    rows[-1]["afterwards"] = view_afterwards(before, game)
    tx.defer(
        _UPDATE,
        id=game.id,
        at=game.now.wall,  # Read after the wait for the lock, so a game's times are in order.
        status=game.status,
        version=game.version,
        last_event_seq=game.last_event_seq,
        state=None if game.state is None else as_json(game.state),
        result=game.result and as_json(game.result),
        rematch_id=game.rematch_id,
        take_backs=as_json(game.take_backs),
        seats=as_json([seat for seat in game.seats if seat not in before.seats]),
        events=as_json(rows),
    )
    arrange_follow_ups(tx, before, change)
    tx.outbox.topics.add(game.id)
    return replace(game, updated_at=game.now.wall)


def save_unsealed(tx: Transaction, game: Game) -> None:
    """Apart, so that no turn writes these columns."""
    change = unseal(game)
    tx.defer(_UNSEAL, id=game.id, visibility=change.game.visibility)
    save(tx, game, change)


def save_as_private(tx: Transaction, game: Game) -> Game:
    """For a game with a child. If it is a public table, its creator's groups can still find it."""
    tx.defer(_HIDE, id=game.id)
    return replace(game, visibility=Visibility.PRIVATE)


def save_unseen(tx: Transaction, game: Game, seat: GameSeat) -> Game:
    """Store a change to a seat that leaves no trace in anything that others can read."""
    tx.execute(_UPDATE_SEATS, id=game.id, seats=as_json([seat]))
    return game.seating(seat)


def save_new(tx: Transaction, changes: Sequence[Change], actor: Actor) -> list[Game]:
    """Any number in one statement, as a ladder may seat thousands."""
    games = [_counted(change) for change in changes]
    (at,) = tx.column(
        _INSERT,
        games=as_json([_game_row(game) for game in games]),
        seats=as_json([_seat_row(game, seat) for game in games for seat in game.seats]),
        events=as_json([row for change in changes for row in event_rows(change, actor)]),
    )
    for change in changes:
        arrange_follow_ups(tx, None, change)
    return [replace(game, created_at=at, updated_at=at) for game in games]


def _counted(change: Change) -> Game:
    return replace(change.game, last_event_seq=change.game.last_event_seq + len(change.events))


def _game_row(game: Game) -> dict[str, object]:
    row = asdict(game) | {
        "title": game.title.key,
        "options": game.rules.table.options,
        "seed": game.seed.reveal(),
        "ladder_id": game.competition_id,
        "sealed": game.is_sealed or None,
    }
    return {name: row[name] for name in _INSERTED}


def _seat_row(game: Game, seat: GameSeat) -> dict[str, object]:
    return {"game_id": game.id, **asdict(seat)}
