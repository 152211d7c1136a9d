"""Giving a player's place, with their points and their seat, to someone from the waiting list."""

from msgspec.structs import replace

from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.events import RulingMade
from trunkline_core.competitions.feed import Entry, tell_in_an_organisers_words
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.competitions.rulings import Case, hand_over_seat
from trunkline_core.tournaments.entries import transitions
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.history import stages_without_rounds
from trunkline_core.tournaments.model.substitutions import store_substitution
from trunkline_core.tournaments.model.tournament import lock_tournament, wake
from trunkline_core.tournaments.organising.kind import TOURNAMENTS
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words


def substitute_player(
    backend: Backend,
    organiser: Account,
    tournament_id: str,
    username: str,
    substitute: str,
    reason: str,
    key: IdempotencyKey | None = None,
) -> Outcome[None]:
    with backend.transaction() as tx:
        if earlier_resource(tx, key, tournament_id):
            return Outcome(None, replayed=True)
        tournament = require_organiser(lock_tournament(tx, tournament_id), organiser)
        tournament.require_open()
        screen_text(tx, backend.settings, organiser.id, reason=reason)
        if tournament.progress is None:
            raise Conflict("tournament_not_started")
        season = tournament.progress.stage if tournament.settings.league else None
        if season and tournament.progress.has_stage_ended:
            raise Conflict("between_seasons")
        old = _player_named(tx, tournament_id, season, username)
        new = _substitute_named(tx, tournament_id, substitute)
        game = transitions.running_game_of(tx, tournament, old)
        seat = game and game.seat_kept_for(old.account_id)
        if game and seat and seat.is_a_person_playing:
            hand_over_seat(Case(tx, TOURNAMENTS, tournament, game, organiser.id, reason), seat, new)
        else:
            both = [old.account_id, new.account_id]
            entry = Entry(RulingMade("player_substituted", reason), both)
            told = set(both) - {organiser.id}
            tell_in_an_organisers_words(tx, tournament_id, entry, "player_substituted", told)
        gone = transitions.depart(tx, tournament, old, "replaced") if old.has_joined else old
        ENTRANTS.store(tx, [replace(gone, is_replaced=not season, left_reason="replaced")])
        store_substitution(tx, tournament_id, season, old.account_id, new.account_id)
        new = replace(new, has_a_place=True)
        if new.is_active:
            ENTRANTS.store(tx, [new])
        else:
            transitions.give_a_place(tx, tournament, new)
        transitions.fill_places(tx, tournament_id)
        wake(tx, tournament)
    return Outcome(None)


def _player_named(tx: Transaction, tournament_id: str, season: int | None, name: str) -> Entrant:
    old = ENTRANTS.named(tx, tournament_id, name)
    seasons = stages_without_rounds(tx, tournament_id, season, season) if season else ()
    is_placed = old and old.has_a_place and not old.is_replaced
    if not (old and is_placed and all(old.account_id in one.account_ids for one in seasons)):
        raise InvalidInput({"username": Fault("no_such_member", "No player has this username.")})
    return old


def _substitute_named(tx: Transaction, tournament_id: str, name: str) -> Entrant:
    """A substitute has chosen to be here, and has seen no cards of the round."""
    new = ENTRANTS.named(tx, tournament_id, name)
    if new is None or not new.has_joined or new.has_a_place:
        why = Words(
            "Must have signed up, and not have played yet. Invite them, and have them join."
        )
        raise InvalidInput({"substitute": Fault("cannot_substitute", why)})
    return new
