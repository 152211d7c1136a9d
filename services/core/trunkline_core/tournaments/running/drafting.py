"""Pairing a round, and keeping its draft true until it starts."""

from msgspec.structs import replace

from trunkline_core.competitions.drafts import Draft, DraftTable, digest_of
from trunkline_core.tournaments.model.seating import Seating
from trunkline_core.tournaments.model.settings import StageFormat
from trunkline_core.tournaments.model.upcoming import Upcoming
from trunkline_core.tournaments.pairing.knockout import pair_knockout
from trunkline_core.tournaments.pairing.round_robin import pair_round_robin
from trunkline_core.tournaments.pairing.swiss import pair_swiss

_PAIRINGS = {
    StageFormat.SWISS: pair_swiss,
    StageFormat.ROUND_ROBIN: pair_round_robin,
    StageFormat.KNOCKOUT: pair_knockout,
}


def basis_of(upcoming: Upcoming) -> str:
    return digest_of((upcoming.stage.number, upcoming.round, upcoming.fields))


def pair(upcoming: Upcoming) -> Draft | None:
    """None if a round robin is complete. It may take seconds, so hold no lock."""
    seatings = [_PAIRINGS[upcoming.stage.rules.format](f) or Seating() for f in upcoming.fields]
    draft = Draft(
        tables=tuple(
            DraftTable(table, group)
            for group, seating in enumerate(seatings, start=1)
            for table in seating.tables
        ),
        stage=upcoming.stage.number,
        round=upcoming.round,
        byes=tuple(one for seating in seatings for one in seating.byes),
        walkovers=tuple(one for seating in seatings for one in seating.walkovers),
        basis=basis_of(upcoming),
    )
    return draft if draft.account_ids else None


def brought_up_to_date(draft: Draft, upcoming: Upcoming) -> Draft | None:
    """None if it must be paired again. An organiser's tables are kept while they can be."""
    if draft.basis == (basis := basis_of(upcoming)):
        return draft
    is_this_round = (draft.stage, draft.round) == (upcoming.stage.number, upcoming.round)
    is_scheduled = upcoming.stage.rules.format is StageFormat.ROUND_ROBIN
    if not (draft.is_edited and is_this_round) or is_scheduled:
        return None
    players = upcoming.fields[0].points
    tables = [[one for one in table.account_ids if one in players] for table in draft.tables]
    byes = tuple(one for one in draft.byes if one in players)
    for newcomer in sorted(players.keys() - draft.account_ids):
        min(tables, key=len).append(newcomer)
    if not all(2 <= len(table) <= upcoming.stage.rules.table_size for table in tables):
        return None
    kept = tuple(DraftTable(tuple(table)) for table in tables)
    return replace(draft, tables=kept, byes=byes, basis=basis)
