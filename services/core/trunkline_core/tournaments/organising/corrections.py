"""Working out what follows from a changed result, unless later games have been built on it."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.results import store_ranks, strike
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.games.model.game import Game
from trunkline_core.tournaments.model.knockouts import survivors
from trunkline_core.tournaments.model.ranking import active_among
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.standings import Book, open_book, store_standings
from trunkline_core.tournaments.model.tournament import Tournament, wake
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
    before = _built_on(open_book(tx, tournament, stage), stage, number)
    yield
    book = open_book(tx, tournament, stage)
    if differing := before ^ _built_on(book, stage, number):
        names = sorted({book.entrants[account_id].username for _, account_id in differing})
        raise Conflict("too_late_to_correct", players=", ".join(names))
    store_standings(tx, tournament, book)
    wake(tx, tournament)


def _built_on(book: Book, stage_number: int, round_number: int) -> set[tuple[int, str]]:
    """Who would be in the games that have begun since, each with their division if any.

    Swiss rounds stay as they were paired, as everyone plays them anyway.
    """
    stage = next(one for one in book.stages if one.number == stage_number)
    if stage.rules.format is StageFormat.KNOCKOUT and round_number < len(stage.rounds):
        active = active_among(book.entrants) | stage.rounds[round_number].account_ids
        as_then = replace(stage, rounds=stage.rounds[:round_number])
        return {(0, one) for one in survivors(as_then, active)}
    begun = next((one for one in book.stages if one.number == stage_number + 1), None)
    if begun is None:
        return set()
    entrants = dict(book.entrants)
    for one in begun.account_ids:  # Though they may have withdrawn since.
        entrants[one] = replace(entrants[one], status=MemberStatus.ACTIVE)
    following = Book(book.settings, entrants, [stage]).stage_after(stage)
    groups = enumerate(following.groups if following else ())
    return {(number if book.settings.league else 0, one) for number, its in groups for one in its}
