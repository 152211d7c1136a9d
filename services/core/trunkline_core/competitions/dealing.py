"""Starting a competition's games. The caller holds its lock."""

from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_core.accounts.vacations import chosen_vacation_ends
from trunkline_core.competitions.competition import Competition
from trunkline_core.competitions.events import GamePaired, PairedBy
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.roster import BaseMember
from trunkline_core.games.lobby.new_games import Setup, seating_events
from trunkline_core.games.model.changes import start
from trunkline_core.games.model.clocks import SeatClock
from trunkline_core.games.model.game import Actor, Game, GameSeat, SeatStatus, Visibility
from trunkline_core.games.model.policy import Policy
from trunkline_core.games.storage.saving import save_new
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.transactions.transaction import Transaction

_BATCH = 100

_REGISTER = """
INSERT INTO ladder_games (game_id, ladder_id, season)
SELECT unnest(%(ids)s::text[]), %(id)s, %(season)s;
INSERT INTO ladder_seats (game_id, seat, ladder_id, account_id, season)
SELECT game_id, seat, %(id)s, account_id, %(season)s FROM seats WHERE game_id = ANY(%(ids)s);
-- Only the day is kept, so that few games change the index of the list of ladders.
UPDATE competitions SET last_game_on = today FROM date(now() AT TIME ZONE 'UTC') today
WHERE id = %(id)s AND last_game_on IS DISTINCT FROM today
"""


def setup_of(competition: Competition, policy: Policy) -> Setup:
    settings = competition.settings
    return Setup(
        competition.title,
        competition.options,
        competition.map_edition,
        settings.clock,
        Visibility.PRIVATE if settings.private else Visibility.PUBLIC,
        competition_id=competition.id,
        competition_kind=competition.kind,
        policy=replace(policy, allows_take_backs=settings.allow_take_backs),
        allow_vacation=settings.allow_vacation,
    )


def seat_for(member: BaseMember, number: int, first_move_due: PlayTime) -> GameSeat:
    return GameSeat(
        number,
        SeatStatus.PLAYING,
        member.account_id,
        member.username,
        member.bot_level,
        clock=SeatClock(first_move_due=first_move_due),
        bot_account=member.bot_account,
    )


def deal(
    tx: Transaction,
    competition: Competition,
    games: Sequence[Game],
    by: PairedBy,
    season: int | None = None,
) -> list[Game]:
    """The games as they are stored."""
    people = [seat.person_id for game in games for seat in game.seats if seat.person_id]
    away = chosen_vacation_ends(tx, people)
    stored: list[Game] = []
    for first in range(0, len(games), _BATCH):
        dealt = [start(game, away, seating_events(game)) for game in games[first : first + _BATCH]]
        stored += save_new(tx, dealt, Actor.SERVER)
    tx.execute(_REGISTER, id=competition.id, season=season, ids=[game.id for game in games])
    add_to_feed(tx, competition.id, *(Entry(GamePaired(by), g.account_ids, g.id) for g in games))
    return stored
