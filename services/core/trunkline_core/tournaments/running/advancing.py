"""The one job that moves a tournament on.

It goes by how things stand, so any event may ask for it, any number of times. All but the pairing
itself happens under the tournament's lock.
"""

from msgspec.structs import replace

from trunkline_core.competitions.drafts import Draft, discard_draft, find_draft, store_draft
from trunkline_core.competitions.next_round import tell_organisers_of_pairings
from trunkline_core.postgres.play_time import PlayTime
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.standings import Book, open_book, store_standings
from trunkline_core.tournaments.model.tournament import (
    Tournament,
    TournamentStatus,
    find_tournament,
    lock_tournament,
)
from trunkline_core.tournaments.model.upcoming import (
    Upcoming,
    has_no_more_rounds,
    upcoming_round,
    with_late_entries,
)
from trunkline_core.tournaments.running import drafting, endings, rounds
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import AdvanceTournament, CountGame
from trunkline_core.transactions.queueing import enqueue, set_alarm
from trunkline_core.transactions.transaction import Transaction

_IS_A_TOURNAMENT = "SELECT 1 FROM competitions WHERE id = %(id)s AND format = 'tournament'"


def notice_game(backend: Backend, job: CountGame) -> None:
    """Games that end together are then counted by one run."""
    with backend.transaction() as tx:
        if tx.column(_IS_A_TOURNAMENT, id=job.ladder_id):
            enqueue(tx, AdvanceTournament(job.ladder_id))


def advance_tournament(backend: Backend, job: AdvanceTournament) -> None:
    with backend.transaction() as tx:
        wanted = _carry_on(tx, lock_tournament(tx, job.tournament_id))
    if wanted is None:
        return
    draft = drafting.pair(wanted)
    with backend.transaction() as tx:
        tournament = lock_tournament(tx, job.tournament_id)
        still_wanted = _carry_on(tx, tournament)
        if still_wanted and drafting.basis_of(still_wanted) == drafting.basis_of(wanted):
            _keep(tx, tournament, wanted.stage, draft)
        enqueue(tx, job)


def _carry_on(tx: Transaction, tournament: Tournament) -> Upcoming | None:
    """Take the next step. If that is to pair a round, say which."""
    if tournament.progress and tournament.progress.is_round_running:
        rounds.follow_round(tx, tournament, tournament.progress)
        tournament = find_tournament(tx, tournament.id)
    if tournament.progress is None or tournament.status is TournamentStatus.FINISHED:
        return None
    book = with_late_entries(open_book(tx, tournament))
    store_standings(tx, tournament, book)
    if tournament.progress.is_round_running or tournament.archived_at:
        return None
    stage = book.stages[-1]
    if stage.ended_at is None and has_no_more_rounds(book, stage):
        rounds.store_stage(tx, tournament, stage)
        endings.end_stage(tx, tournament, book)
        enqueue(tx, AdvanceTournament(tournament.id))
        return None
    if stage.ended_at is None:
        return _start_when_due(tx, tournament, book, upcoming_round(book, stage))
    return _after_a_stage(tx, tournament, book)


def _after_a_stage(tx: Transaction, tournament: Tournament, book: Book) -> Upcoming | None:
    following = book.stage_after(book.stages[-1])
    if following is None:
        endings.finish(tx, tournament, book)
    elif book.settings.league and not _can_play_a_season(book, following):
        discard_draft(tx, tournament.id)
    elif has_no_more_rounds(book, following):  # Too few are left for it to be played.
        endings.begin_stage(tx, tournament, book, following)
        enqueue(tx, AdvanceTournament(tournament.id))
    else:
        return _start_when_due(tx, tournament, book, upcoming_round(book, following))
    return None


def _can_play_a_season(book: Book, season: PlayedStage) -> bool:
    """House bots alone would play on for ever."""
    players = [book.entrants[one] for one in season.account_ids]
    return len(players) > 1 and not all(player.bot_level for player in players)


def _start_when_due(
    tx: Transaction, tournament: Tournament, book: Book, upcoming: Upcoming
) -> Upcoming | None:
    stored = find_draft(tx, tournament.id)
    if (draft := stored and drafting.brought_up_to_date(stored, upcoming)) is None:
        return upcoming
    starts_at = None if book.settings.review_pairings else _end_of_break(book, upcoming)
    if not (draft.is_released or (starts_at is not None and starts_at <= tournament.now.time)):
        store_draft(tx, tournament.id, replace(draft, starts_at=starts_at))
        if starts_at is not None:
            set_alarm(tx, AdvanceTournament(tournament.id), starts_at)
        return None
    if upcoming.stage.number != book.stages[-1].number:
        endings.begin_stage(tx, tournament, book, upcoming.stage)
    elif upcoming.stage.rules.format is StageFormat.KNOCKOUT:
        endings.tell_the_knocked_out(tx, tournament, book, draft.account_ids)
    else:
        rounds.store_stage(tx, tournament, upcoming.stage)
    rounds.start_round(tx, tournament, upcoming.stage, draft)
    enqueue(tx, AdvanceTournament(tournament.id))
    return None


def _end_of_break(book: Book, upcoming: Upcoming) -> PlayTime:
    if book.settings.league and upcoming.round == 1 and (ended_at := book.stages[-1].ended_at):
        return ended_at + book.settings.league.break_seconds
    ends = [played.ended_at or 0 for stage in book.stages for played in stage.rounds]
    return max(ends) + book.settings.break_seconds if ends else 0


def _keep(tx: Transaction, tournament: Tournament, stage: PlayedStage, draft: Draft | None) -> None:
    if draft is None:
        book = open_book(tx, tournament)
        assert book.stages[-1].number == stage.number
        endings.end_stage(tx, tournament, book)
        return
    earlier = find_draft(tx, tournament.id)
    # The word to start stands, unless it was given for tables that have had to go.
    is_released = earlier is not None and earlier.is_released and not earlier.is_edited
    store_draft(tx, tournament.id, replace(draft, is_released=is_released))
    if earlier.is_edited if earlier else tournament.settings.review_pairings:
        tell_organisers_of_pairings(tx, tournament)
