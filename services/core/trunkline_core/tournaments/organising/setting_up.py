"""Creating a tournament, changing it, and calling it off."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.admission import dismiss_bot_accounts
from trunkline_core.competitions.drafts import discard_draft
from trunkline_core.competitions.events import SettingsChanged
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.organisers import require_authority, require_organiser
from trunkline_core.competitions.setting_up import (
    CHANGEABLE_FOR_EVER,
    GamesWanted,
    change_settings,
    insert_competition,
    require_room,
    screen_wording,
)
from trunkline_core.postgres.play_time import read_now
from trunkline_core.tournaments.entries.transitions import fill_places
from trunkline_core.tournaments.model.entrants import ENTRANTS, entrants_of
from trunkline_core.tournaments.model.events import Cancelled
from trunkline_core.tournaments.model.settings import TournamentSettings
from trunkline_core.tournaments.model.tournament import (
    Tournament,
    TournamentStatus,
    find_tournament,
    lock_tournament,
    set_status,
    wake,
)
from trunkline_core.tournaments.organising.checking import check_changes, check_settings
from trunkline_core.tournaments.organising.kind import TOURNAMENTS
from trunkline_core.tournaments.views.tournament_view import TournamentView, current_view
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import DropGame, OpenTournament
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput


@dataclass(frozen=True)
class TournamentRequest:
    title: str
    settings: TournamentSettings
    preset: str = "standard"
    options: Mapping[str, object] = field(default_factory=dict)


_CLOSE_CHECK_IN = "UPDATE competitions SET check_in_until = NULL WHERE id = %(id)s"

_SET_DEADLINE = """
UPDATE rounds SET deadline = %(deadline)s WHERE tournament_id = %(id)s AND ended_at IS NULL
"""

_UNCOUNTED = "SELECT game_id FROM ladder_games WHERE ladder_id = %(id)s AND counted_at IS NULL"


def create_tournament(
    backend: Backend,
    organiser: Account,
    request: TournamentRequest,
    key: IdempotencyKey | None = None,
) -> Outcome[TournamentView]:
    tournament_id, settings = new_id(), request.settings
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, tournament_id):
            return Outcome(current_view(tx, organiser.id, earlier_id), replayed=True)
        require_room(backend, tx, TOURNAMENTS.name, organiser)
        screen_wording(backend, tx, organiser, settings)
        check_settings(tx, organiser, settings, None, read_now(tx))
        size = settings.table_size
        games = GamesWanted(request.title, request.preset, request.options, size, "stages")
        insert_competition(tx, tournament_id, organiser.id, TOURNAMENTS.name, games, settings)
        set_status(tx, tournament_id, TournamentStatus.REGISTERING)
        if settings.starts_at:
            enqueue(tx, OpenTournament(tournament_id))
        return Outcome(current_view(tx, organiser.id, tournament_id))


def change_tournament(
    backend: Backend,
    bearer: Bearer,
    tournament_id: str,
    changes: Mapping[str, Any],
    overrides: Mapping[str, object] | None,
) -> TournamentView:
    """Running games, and a league's current season, keep what they began with."""
    with backend.transaction() as tx:
        deed = AdminAction.CHANGE_TOURNAMENT
        before = require_authority(tx, lock_tournament(tx, tournament_id), bearer, deed)
        if overrides is not None or changes.keys() - CHANGEABLE_FOR_EVER:
            before.require_open()
        settings = replace(before.settings, **changes)
        screen_wording(backend, tx, bearer.account, settings, before.settings)
        check_changes(before, settings)
        check_settings(tx, bearer.account, settings, before.settings, before.now)
        at = before.progress  # The map must still seat a season that has begun.
        in_play = at.rules.table_size if at and not at.has_stage_ended else 0
        fields = change_settings(tx, before, settings, overrides, max(settings.table_size, in_play))
        if "allow_bots" in fields and not settings.allow_bots:
            dismiss_bot_accounts(tx, TOURNAMENTS, find_tournament(tx, tournament_id))
        if "starts_at" in fields:
            _tell_everyone(tx, before, "start_time_changed", bearer.account)
        if {"starts_at", "check_in_seconds"}.intersection(fields):
            tx.execute(_CLOSE_CHECK_IN, id=tournament_id)  # Those who have checked in stay so.
            enqueue(tx, OpenTournament(tournament_id))
        fill_places(tx, tournament_id)
        wake(tx, before)
        return current_view(tx, bearer.account.id, tournament_id)


def set_seeds(
    backend: Backend, organiser: Account, tournament_id: str, usernames: Sequence[str]
) -> None:
    """Those who are not named come after them."""
    with backend.transaction() as tx:
        require_organiser(lock_tournament(tx, tournament_id), organiser).require_registering()
        entrants = entrants_of(tx, tournament_id).values()
        unnamed = {username_key(one.username) for one in entrants if one.has_joined}
        seeds: dict[str, int] = {}
        for index, key in enumerate(map(username_key, usernames)):
            if key not in unnamed:
                why = Fault("no_such_member", "This is no member's username, or is given twice.")
                raise InvalidInput({f"usernames.{index}": why})
            unnamed.remove(key)
            seeds[key] = index + 1
        ENTRANTS.store(tx, [replace(e, seed=seeds.get(username_key(e.username))) for e in entrants])
        add_to_feed(tx, tournament_id, Entry(SettingsChanged(("seeds",))))


def move_deadline(
    backend: Backend, organiser: Account, tournament_id: str, deadline: datetime | None
) -> TournamentView:
    """Of the round that is being played, and no other."""
    with backend.transaction() as tx:
        tournament = require_organiser(lock_tournament(tx, tournament_id), organiser)
        now, progress = tournament.now, tournament.progress
        if not (progress and progress.is_round_running) or now.has_reached(progress.deadline):
            raise Conflict("no_running_round")
        moment = deadline.timestamp() - now.downtime if deadline else None
        if moment is not None and moment <= now.time:
            raise InvalidInput({"deadline": Fault("in_the_past", "Must be in the future.")})
        tx.execute(_SET_DEADLINE, id=tournament_id, deadline=moment)
        add_to_feed(tx, tournament_id, Entry(SettingsChanged(("round_deadline",))))
        _tell_everyone(tx, tournament, "deadline_changed", organiser)
        wake(tx, tournament)
        return current_view(tx, organiser.id, tournament_id)


def cancel_tournament(backend: Backend, bearer: Bearer, tournament_id: str) -> None:
    """Its running games are cancelled, and its results can still be read."""
    with backend.transaction() as tx:
        tournament, deed = lock_tournament(tx, tournament_id), AdminAction.CANCEL_TOURNAMENT
        require_authority(tx, tournament, bearer, deed, owner_only=True)
        if tournament.status is TournamentStatus.CANCELLED:
            return
        tournament.require_open()
        set_status(tx, tournament_id, TournamentStatus.CANCELLED)
        discard_draft(tx, tournament_id)
        add_to_feed(tx, tournament_id, Entry(Cancelled()))
        _tell_everyone(tx, tournament, Cancelled.type, bearer.account)
        for game_id in tx.column(_UNCOUNTED, id=tournament_id):
            enqueue(tx, DropGame(game_id))


def _tell_everyone(tx: Transaction, tournament: Tournament, news: str, doer: Account) -> None:
    sender_id = None if news == Cancelled.type else doer.id
    for account_id, entrant in entrants_of(tx, tournament.id).items():
        if entrant.has_joined and account_id != doer.id:
            notify(tx, Notice(account_id, news, None, None, tournament.id, sender_id))
