"""Changing who sits where: in the round to come, or at a table of this one."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.drafts import Draft, DraftTable
from trunkline_core.competitions.results import strike
from trunkline_core.games.model.game import Game
from trunkline_core.postgres.sql import as_json
from trunkline_core.tournaments.entries import transitions
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.history import read_rounds
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.tournament import Tournament, wake
from trunkline_core.tournaments.running.games import deal_tables
from trunkline_core.tournaments.running.rounds import withdraw_as_absent
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput

# Its players have seen their cards, so in a duplicate round it gets deals of its own.
_REPLACE_GAME = """
UPDATE round_tables SET game_id = %(new_id)s, is_duplicate = false, unseated = %(unseated)s
WHERE game_id = %(old_id)s
"""


def redraft(tournament: Tournament, draft: Draft, tables: Sequence[Sequence[Entrant]]) -> Draft:
    assert tournament.progress is not None
    rules = tournament.progress.rules
    if draft.stage != tournament.progress.stage:
        rules = tournament.settings.stage_after(tournament.progress.stage) or rules
    seated = [tuple(entrant.account_id for entrant in table) for table in tables]
    for number, table in enumerate(seated):
        if not 2 <= len(table) <= rules.table_size:
            raise InvalidInput(
                {
                    f"tables.{number}": Fault(
                        "wrong_count",
                        "A table seats {minimum} to {maximum}.",
                        minimum=2,
                        maximum=rules.table_size,
                    )
                }
            )
    named = Counter(entrant.username for table in tables for entrant in table)
    if twice := [name for name, count in named.items() if count > 1]:
        raise InvalidInput(
            {"tables": Fault("named_twice", "{username} is named twice.", username=twice[0])}
        )
    players = draft.account_ids
    if strangers := [e for table in tables for e in table if e.account_id not in players]:
        raise InvalidInput(
            {
                "tables": Fault(
                    "not_in_the_round",
                    "{username} is not in this round.",
                    username=strangers[0].username,
                )
            }
        )
    if rules.format is StageFormat.ROUND_ROBIN:
        groups = {frozenset(table.account_ids): table.group for table in draft.tables}
        if groups.keys() != set(map(frozenset, seated)):
            why = Fault(
                "fixed_schedule",
                "A round robin keeps to its schedule. Only the order at a table can change.",
            )
            raise InvalidInput({"tables": why})
        return replace(draft, tables=tuple(DraftTable(t, groups[frozenset(t)]) for t in seated))
    byes = players - {one for table in seated for one in table}
    if len(byes) > len(draft.byes):
        raise InvalidInput(
            {
                "tables": Fault(
                    "too_many_byes",
                    "{byes} would have no seat, and {maximum} may.",
                    byes=len(byes),
                    maximum=len(draft.byes),
                )
            }
        )
    return replace(draft, tables=tuple(map(DraftTable, seated)), byes=tuple(sorted(byes)))


def deal_again(
    tx: Transaction, tournament: Tournament, game: Game, players: Sequence[Entrant], reason: str
) -> None:
    """Those who are left out are withdrawn as absent, and those who are named are back in."""
    running = read_rounds(tx, tournament.id, "ended_at IS NULL", 1)
    table = next((t for played in running for t in played.tables if t.game_id == game.id), None)
    if table is None:
        raise Conflict("round_over")
    belonging = ENTRANTS.by_id(tx, tournament.id, table.account_ids + table.unseated)
    for index, player in enumerate(players):
        has_gone = not player.is_active and player.left_reason != "no_show"
        if belonging.pop(player.account_id, None) is None or has_gone:
            why = Fault("not_at_the_table", "Must belong to this table, and not have withdrawn.")
            raise InvalidInput({f"usernames.{index}": why})
        if not player.is_active:
            transitions.give_a_place(tx, tournament, player)
    (new,) = deal_tables(tx, tournament, [players], "organiser")
    tx.execute(_REPLACE_GAME, old_id=game.id, new_id=new.id, unseated=as_json(list(belonging)))
    for entrant in belonging.values():
        withdraw_as_absent(tx, tournament, entrant)
    if game.result and not game.is_annulled:
        strike(tx, tournament, game.id, reason)
    wake(tx, tournament)
