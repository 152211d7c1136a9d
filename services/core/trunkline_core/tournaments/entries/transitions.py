"""Entrants getting a place, waiting for one, and going. The caller holds the tournament's lock."""

from msgspec.structs import replace

from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.events import LeftReason, MemberJoined, MemberLeft
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.roster import MemberStatus, change_member_count
from trunkline_core.games.model import changes
from trunkline_core.games.model.events import Resigned
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.settings import MOST_PLAYERS
from trunkline_core.tournaments.model.tournament import Tournament, find_tournament, wake
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction

_WAITING = "WHERE ladder_id = %(id)s AND status = 'waiting' ORDER BY ticket LIMIT %(limit)s"

# Those who withdraw keep their lines, so they count too.
_TAKING_PART = """
SELECT count(*) FROM members
WHERE ladder_id = %(id)s AND (status IN ('active', 'waiting') OR (has_a_place AND %(keeps_lines)s))
"""

_RUNNING_GAME = """
SELECT game_id FROM seats JOIN games ON games.id = game_id
WHERE account_id = %(account_id)s AND in_play AND seats.status = 'playing' AND ladder_id = %(id)s
"""


def enter(tx: Transaction, tournament: Tournament, entrant: Entrant) -> Entrant:
    """Once entries have closed, only an invitation gets a newcomer onto the waiting list."""
    is_league = tournament.settings.league is not None
    keeps_a_place = entrant.has_a_place and not is_league
    if not entrant.can_enter:
        raise Conflict("replaced")
    if not (keeps_a_place or tournament.takes_entries or entrant.status is MemberStatus.INVITED):
        raise Conflict("entries_closed")
    (count,) = tx.column(_TAKING_PART, id=tournament.id, keeps_lines=not is_league)
    if count >= 2 * MOST_PLAYERS and not keeps_a_place:
        raise Conflict("tournament_full")
    entrant = replace(entrant, ticket=new_id(), checked_in=tournament.is_checking_in)
    has_room = tournament.member_count < tournament.settings.max_players
    if keeps_a_place or (has_room and tournament.takes_entries):
        return give_a_place(tx, tournament, entrant)
    waiting = replace(entrant, status=MemberStatus.WAITING, left_reason=None, was_removed=None)
    ENTRANTS.store(tx, [waiting])
    return waiting


def give_a_place(tx: Transaction, tournament: Tournament, entrant: Entrant) -> Entrant:
    active = replace(entrant, status=MemberStatus.ACTIVE, left_reason=None, was_removed=None)
    ENTRANTS.store(tx, [active])
    change_member_count(tx, tournament.id, 1)
    add_to_feed(tx, tournament.id, Entry(MemberJoined(), [entrant.account_id]))
    wake(tx, tournament)
    return active


def depart(tx: Transaction, tournament: Tournament, entrant: Entrant, why: LeftReason) -> Entrant:
    """Their results stand. The caller sees to their running game, and to the waiting list."""
    status = entrant.status_on_going(why == "removed")
    gone = replace(entrant, status=status, left_reason=why if entrant.has_joined else None)
    ENTRANTS.store(tx, [gone])
    if entrant.is_active:
        change_member_count(tx, tournament.id, -1)
        add_to_feed(tx, tournament.id, Entry(MemberLeft(why), [entrant.account_id]))
    wake(tx, tournament)
    return gone


def withdraw(tx: Transaction, tournament: Tournament, entrant: Entrant, why: LeftReason) -> Entrant:
    """Nobody is then kept waiting for them."""
    gone = depart(tx, tournament, entrant, why)
    if game := running_game_of(tx, tournament, entrant):
        seat = game.seat_of(entrant.account_id)
        if seat is not None and game.seats[seat].is_a_person_playing:
            save(tx, game, changes.leave(game, seat, Resigned()), Actor.PLAYER)
    fill_places(tx, tournament.id)
    return gone


def fill_places(tx: Transaction, tournament_id: str) -> None:
    tournament = find_tournament(tx, tournament_id)
    places = tournament.settings.max_players - tournament.member_count
    if tournament.takes_entries and places > 0:
        for entrant in ENTRANTS.select(tx, _WAITING, id=tournament_id, limit=places):
            give_a_place(tx, tournament, entrant)
            notify(tx, Notice(entrant.account_id, "place_given", competition_id=tournament_id))


def running_game_id(sql: Sql, tournament_id: str, account_id: str) -> str | None:
    return next(iter(sql.column(_RUNNING_GAME, id=tournament_id, account_id=account_id)), None)


def running_game_of(tx: Transaction, tournament: Tournament, entrant: Entrant) -> Game | None:
    """It is locked."""
    game_id = running_game_id(tx, tournament.id, entrant.account_id)
    game = lock_game(tx, game_id) if game_id else None
    return None if game is None or game.is_over else game
