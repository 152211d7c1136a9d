"""Ending a stage or a whole tournament, and telling each player what it means for them."""

from collections.abc import Iterable

from msgspec.structs import replace

from trunkline_core.competitions.drafts import discard_draft
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.tournaments.model.events import Finished, StageFinished
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.standings import OVERALL, Book, store_standings
from trunkline_core.tournaments.model.tournament import Tournament, TournamentStatus, set_status
from trunkline_core.tournaments.running.rounds import store_stage
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction

_END_STAGE = (
    "UPDATE stages SET ended_at = %(now)s WHERE tournament_id = %(id)s AND number = %(stage)s"
)


def end_stage(tx: Transaction, tournament: Tournament, book: Book) -> None:
    stage, now = book.stages[-1], tournament.now.time
    tx.execute(_END_STAGE, id=tournament.id, stage=stage.number, now=now)
    discard_draft(tx, tournament.id)
    book = book._replace(stages=[*book.stages[:-1], replace(stage, ended_at=now)])
    lines = store_standings(tx, tournament, book)[stage.number]
    is_a_season = book.settings.league is not None
    champions = [line.account_id for line in lines if line.has_won and is_a_season]
    add_to_feed(tx, tournament.id, Entry(StageFinished(stage.number, is_a_season), champions))
    if is_a_season:
        tell_winners(tx, tournament, champions)
        _tell(tx, tournament, book, "season_closed", set(stage.account_ids) - set(champions))


def begin_stage(tx: Transaction, tournament: Tournament, book: Book, stage: PlayedStage) -> None:
    """Only now is it settled who goes on, up or down."""
    store_stage(tx, tournament, stage)
    lines = store_standings(tx, tournament, book._replace(stages=[*book.stages, stage]))
    before = book.stages[-1]
    # Those who went out in a knockout's earlier rounds were told then.
    is_knockout = before.rules.format is StageFormat.KNOCKOUT and before.rounds
    untold = before.rounds[-1].account_ids if is_knockout else set(before.account_ids)
    for line in lines[before.number]:
        if line.fate and line.account_id in untold:
            _tell(tx, tournament, book, line.fate, [line.account_id])


def tell_the_knocked_out(
    tx: Transaction, tournament: Tournament, book: Book, still_in: set[str]
) -> None:
    if rounds := book.stages[-1].rounds:
        _tell(tx, tournament, book, "eliminated", rounds[-1].account_ids - still_in)


def finish(tx: Transaction, tournament: Tournament, book: Book) -> None:
    lines = store_standings(tx, tournament, book)[OVERALL]
    winners = [line.account_id for line in lines if line.has_won]
    set_status(tx, tournament.id, TournamentStatus.FINISHED)
    discard_draft(tx, tournament.id)
    add_to_feed(tx, tournament.id, Entry(Finished(), winners))
    told = [] if book.settings.league else winners  # A league's heard at the season's end.
    tell_winners(tx, tournament, told)
    joined = {one for one, entrant in book.entrants.items() if entrant.has_joined}
    for account_id in (joined | set(tournament.organiser_ids)) - set(told):
        notify(tx, Notice(account_id, Finished.type, competition_id=tournament.id))


def tell_winners(tx: Transaction, tournament: Tournament, account_ids: Iterable[str]) -> None:
    """Even one who has withdrawn since their last game."""
    for account_id in account_ids:
        notify(tx, Notice(account_id, "tournament_won", competition_id=tournament.id))


def _tell(
    tx: Transaction, tournament: Tournament, book: Book, news: str, account_ids: Iterable[str]
) -> None:
    for account_id in account_ids:
        if book.entrants[account_id].is_active:
            notify(tx, Notice(account_id, news, competition_id=tournament.id))
