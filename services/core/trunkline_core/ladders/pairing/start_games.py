"""Starting a ladder's games. The caller holds the ladder's lock."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from trunkline_core.accounts.vacations import chosen_vacation_ends
from trunkline_core.base.ids import new_id
from trunkline_core.games.lobby.new_games import Setup, new_game, seating_events
from trunkline_core.games.model.changes import start
from trunkline_core.games.model.clocks import SeatClock
from trunkline_core.games.model.game import Actor, Game, GameSeat, SeatStatus
from trunkline_core.games.model.policy import COMPETITIVE
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.saving import save_new
from trunkline_core.ladders.model.events import GamePaired
from trunkline_core.ladders.model.feed import Entry, add_to_feed
from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.ladders.model.members import Member, store_members
from trunkline_core.ladders.pairing.matching import after_meeting
from trunkline_core.postgres.play_time import DAY
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.job_kinds import PairMembers
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction

Cause: TypeAlias = Literal["pairing", "challenge", "organiser"]

_BATCH = 100
# How long vacation is spent for a member who has yet to move. For a newcomer, none is.
_PATIENCE = 6 * DAY

_REGISTER = """
INSERT INTO ladder_games (game_id, ladder_id, season, challenger_id, defender_id)
SELECT game_id, %(ladder_id)s, %(season)s, challenger_id, defender_id
FROM json_populate_recordset(NULL::ladder_games, %(games)s);
INSERT INTO ladder_seats (game_id, seat, ladder_id, account_id, season)
SELECT game_id, seat, %(ladder_id)s, account_id, %(season)s FROM seats WHERE game_id = ANY(%(ids)s);
-- Only the day is kept, so that few games change the index of the list of ladders.
UPDATE ladders SET last_game_on = today FROM date(now() AT TIME ZONE 'UTC') today
WHERE id = %(ladder_id)s AND last_game_on IS DISTINCT FROM today
"""


def ask_for_pairing(tx: Transaction, ladder: Ladder) -> None:
    if not ladder.is_by_challenge:
        enqueue(tx, PairMembers(ladder.id))


def start_games(
    tx: Transaction, ladder: Ladder, tables: Sequence[Sequence[Member]], cause: Cause
) -> list[Game]:
    """In a challenge ladder, a table is the challenger and then the defender."""
    ids_by_table = [[member.account_id for member in table] for table in tables]
    games = [_new_game(tx, ladder, table) for table in tables]
    for game in games:
        for seat in game.seats[1:] if cause == "challenge" else game.seats:
            tell(tx, game, seat, "challenged" if cause == "challenge" else "paired")
    games = _deal_and_store(tx, games)

    seated = {game.id: ids for game, ids in zip(games, ids_by_table, strict=True)}
    roles = ("challenger_id", "defender_id") if ladder.is_by_challenge else ()
    rows = [{"game_id": g, **dict(zip(roles, ids, strict=False))} for g, ids in seated.items()]
    registered = {"ladder_id": ladder.id, "season": ladder.season_number}
    tx.execute(_REGISTER, **registered, games=as_json(rows), ids=list(seated))
    store_members(tx, _with_slots_taken(ladder, tables))
    add_to_feed(tx, ladder.id, *(Entry(GamePaired(cause), ids, g) for g, ids in seated.items()))
    return games


def _deal_and_store(tx: Transaction, games: Sequence[Game]) -> list[Game]:
    away = chosen_vacation_ends(
        tx, [s.person_id for game in games for s in game.seats if s.person_id]
    )
    stored: list[Game] = []
    for first in range(0, len(games), _BATCH):
        dealt = [start(game, away, seating_events(game)) for game in games[first : first + _BATCH]]
        stored += save_new(tx, dealt, Actor.SERVER)
    return stored


def _new_game(tx: Transaction, ladder: Ladder, table: Sequence[Member]) -> Game:
    setup = Setup(
        ladder.title,
        ladder.options,
        ladder.map_edition,
        ladder.settings.clock,
        competition_id=ladder.id,
        policy=replace(COMPETITIVE, allows_take_backs=ladder.settings.allow_take_backs),
        allow_vacation=ladder.settings.allow_vacation,
    )
    seats = [
        GameSeat(
            number,
            SeatStatus.PLAYING,
            member.account_id,
            member.username,
            member.bot_level,
            clock=SeatClock(first_move_due=ladder.now.time + (_PATIENCE if member.games else 0)),
            bot_account=member.bot_account,
        )
        for number, member in enumerate(table)
    ]
    return new_game(tx, new_id(), setup, seats, ladder.now)


def _with_slots_taken(ladder: Ladder, tables: Sequence[Sequence[Member]]) -> list[Member]:
    changed: dict[str, Member] = {}
    for table in tables:
        for seated in table:
            member = changed.get(seated.account_id, seated)  # A house bot sits at many.
            changed[member.account_id] = replace(
                after_meeting(member, table),
                running_games=member.running_games + 1,
                waiting_since=ladder.now.time,
            )
    return list(changed.values())
