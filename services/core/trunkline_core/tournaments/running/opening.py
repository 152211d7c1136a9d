"""Opening check-in, and starting: who plays, and with which seed."""

import math
import secrets
from datetime import timedelta

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.organisers import require_organiser
from trunkline_core.tournaments.entries import transitions
from trunkline_core.tournaments.model.entrants import Entrant, entrants_of
from trunkline_core.tournaments.model.events import CheckInOpened, Started
from trunkline_core.tournaments.model.stages import new_stage
from trunkline_core.tournaments.model.tournament import (
    Tournament,
    TournamentStatus,
    lock_tournament,
    set_status,
)
from trunkline_core.tournaments.running.rounds import store_stage
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import AdvanceTournament, OpenTournament
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.queueing import enqueue, set_alarm, set_wall_alarm
from trunkline_core.transactions.transaction import Transaction

_OPEN_CHECK_IN = "UPDATE competitions SET check_in_until = %(until)s WHERE id = %(id)s"

_PUT_OFF = """
UPDATE competitions SET settings = (settings::jsonb || '{"starts_at": null}')::json
WHERE id = %(id)s
"""

# One who has played no game there has only a newcomer's rating.
_PLACES_IN_LADDER = """
SELECT account_id, sort_key FROM members JOIN ladders ON id = ladder_id
WHERE id = %(id)s AND account_id = ANY(%(ids)s) AND members.status IN ('active', 'paused')
    AND (games > 0 OR format = 'challenge')
"""


def start_tournament(backend: Backend, organiser: Account, tournament_id: str) -> None:
    """For one that has started already, this changes nothing."""
    with backend.transaction() as tx:
        tournament = require_organiser(lock_tournament(tx, tournament_id), organiser)
        tournament.require_open()
        if tournament.status is TournamentStatus.REGISTERING and not _start(tx, tournament):
            raise Conflict(
                "too_few_players.here" if tournament.is_checking_in else "too_few_players"
            )


def open_tournament(backend: Backend, job: OpenTournament) -> None:
    with backend.transaction() as tx:
        tournament = lock_tournament(tx, job.tournament_id)
        settings, now = tournament.settings, tournament.now
        if tournament.status is not TournamentStatus.REGISTERING or settings.starts_at is None:
            return
        opens_at = settings.starts_at - timedelta(seconds=settings.check_in_seconds)
        if now.wall < opens_at:
            set_wall_alarm(tx, job, opens_at)
        elif settings.check_in_seconds and not tournament.is_checking_in:
            # If the server was down throughout, players still get their time.
            left = (settings.starts_at - now.wall).total_seconds()
            _open_check_in(tx, tournament, left if left > 0 else settings.check_in_seconds)
        elif now.wall < settings.starts_at:
            set_wall_alarm(tx, job, settings.starts_at)
        elif tournament.check_in_until and not now.has_reached(tournament.check_in_until):
            set_alarm(tx, job, tournament.check_in_until)
        elif not _start(tx, tournament):
            tx.execute(_PUT_OFF, id=tournament.id)
            for organiser_id in tournament.organiser_ids:
                notify(tx, Notice(organiser_id, "too_few_to_start", competition_id=tournament.id))


def _open_check_in(tx: Transaction, tournament: Tournament, seconds: float) -> None:
    tx.execute(_OPEN_CHECK_IN, id=tournament.id, until=tournament.now.time + seconds)
    add_to_feed(tx, tournament.id, Entry(CheckInOpened()))
    for entrant in entrants_of(tx, tournament.id).values():
        if entrant.has_joined and not entrant.checked_in:
            notify(tx, Notice(entrant.account_id, CheckInOpened.type, competition_id=tournament.id))
    enqueue(tx, OpenTournament(tournament.id))


def _start(tx: Transaction, tournament: Tournament) -> bool:
    """False, with nothing changed, if there are too few players."""
    joined = [one for one in entrants_of(tx, tournament.id).values() if one.has_joined]
    missing = [e for e in joined if tournament.is_checking_in and not (e.checked_in or e.bot_level)]
    if len(joined) - len(missing) < 2:
        return False
    for entrant in missing:
        transitions.depart(tx, tournament, entrant, "not_checked_in")
        notify(tx, Notice(entrant.account_id, "missed_check_in", competition_id=tournament.id))
    transitions.fill_places(tx, tournament.id)
    players = [one for one in entrants_of(tx, tournament.id).values() if one.is_active]
    settings, seeds = tournament.settings, _seeded(tx, tournament, players)
    store_stage(tx, tournament, new_stage(settings, 1, settings.stages[0], seeds))
    set_status(tx, tournament.id, TournamentStatus.RUNNING)
    add_to_feed(tx, tournament.id, Entry(Started()))
    enqueue(tx, AdvanceTournament(tournament.id))
    return True


def _seeded(tx: Transaction, tournament: Tournament, players: list[Entrant]) -> list[str]:
    """First those whom the organiser has named, then by the ladder, and the rest by lot."""
    ids = [player.account_id for player in players]
    places = dict(tx.pairs(_PLACES_IN_LADDER, id=tournament.settings.seeding_ladder_id, ids=ids))
    by_lot = secrets.SystemRandom().sample(players, len(players))
    by_lot.sort(key=lambda one: (one.seed or math.inf, places.get(one.account_id, math.inf)))
    return [player.account_id for player in by_lot]
