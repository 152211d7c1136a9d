"""Working out what follows from a changed result, unless later games have been built on it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec.structs import replace

from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.results import store_ranks, strike
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.games.model.game import Game
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.knockouts import survivors
from trunkline_core.tournaments.model.ranking import active_among
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.standings import (
    Book,
    Line,
    open_book,
    store_standings,
    tables_of,
)
from trunkline_core.tournaments.model.tournament import Tournament, wake
from trunkline_core.tournaments.running.endings import tell_winners
from trunkline_core.transactions.transaction import Transaction

_ROUND_OF = "SELECT stage, round FROM round_tables WHERE game_id = %(game_id)s"


def correct_ranks(tx: Transaction, tournament: Tournament, game: Game) -> None:
    with _reworking(tx, tournament, game.id):
        store_ranks(tx, game)


def strike_result(tx: Transaction, tournament: Tournament, game_id: str, reason: str) -> None:
    """Its players then count as level."""
    with _reworking(tx, tournament, game_id):
        strike(tx, tournament, game_id, reason)


@contextmanager
def _reworking(tx: Transaction, tournament: Tournament, game_id: str) -> Iterator[None]:
    """Around a change to a counted result. A refusal undoes the change with its transaction."""
    ((stage, number),) = tx.pairs(_ROUND_OF, game_id=game_id)
    before = open_book(tx, tournament, stage)
    yield
    after = open_book(tx, tournament, stage)
    could = _could_go_on(before, stage, number)
    then, now = (_going_on(book, stage, number, could) for book in (before, after))
    if then != now:
        names = sorted({after.entrants[account_id].username for _, account_id in then ^ now})
        raise Conflict("too_late_to_correct", players=list(names))
    won = _titles(store_standings(tx, tournament, after)) - _titles(tables_of(tournament, before))
    tell_winners(tx, tournament, (account_id for _, account_id in won))
    wake(tx, tournament)


def _titles(tables: Mapping[int, list[Line]]) -> set[tuple[int, str]]:
    return {
        (one.stage, one.account_id) for lines in tables.values() for one in lines if one.has_won
    }


def _could_go_on(book: Book, stage_number: int, round_number: int) -> set[str]:
    """When the later games began. Some have withdrawn since, and some have come back."""
    went_on = _went_on(book, stage_number, round_number)
    could = active_among(book.entrants) | went_on
    while away := {one for _, one in _going_on(book, stage_number, round_number, could)} - went_on:
        could -= away
    return could


def _went_on(book: Book, stage_number: int, round_number: int) -> set[str]:
    """To games that have begun. Swiss rounds stay as they were paired, as everyone plays them."""
    stage, *later = (one for one in book.stages if one.number >= stage_number)
    if _has_a_later_knockout_round(stage, round_number):
        return stage.rounds[round_number].account_ids
    if not later:
        return set()
    return {*later[0].account_ids, *(later[0].holders if book.settings.league else ())}


def _going_on(
    book: Book, stage_number: int, round_number: int, could: set[str]
) -> set[tuple[int, str]]:
    """Who would be in those games by this book, each with their division if any."""
    stage, *later = (one for one in book.stages if one.number >= stage_number)
    if _has_a_later_knockout_round(stage, round_number):
        as_then = replace(stage, rounds=stage.rounds[:round_number])
        return {(0, one) for one in survivors(as_then, could)}
    if not later:
        return set()
    entrants = {
        one: replace(entrant, status=MemberStatus.ACTIVE, was_removed=None)
        if one in could
        else replace(entrant, status=MemberStatus.LEFT)
        for one, entrant in book.entrants.items()
    }
    following = Book(book.settings, entrants, [stage]).stage_after(stage)
    groups = enumerate(following.groups if following else ())
    return {(number if book.settings.league else 0, one) for number, its in groups for one in its}


def _has_a_later_knockout_round(stage: PlayedStage, round_number: int) -> bool:
    return stage.rules.format is StageFormat.KNOCKOUT and round_number < len(stage.rounds)
