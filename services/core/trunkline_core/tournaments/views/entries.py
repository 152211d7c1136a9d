"""Who has signed up."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.competitions.events import LeftReason
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.tournament import find_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class TournamentEntry(Struct, frozen=True):
    """An account's part in a tournament."""

    tournament_id: str
    account_id: str
    username: str
    status: Annotated[MemberStatus, doc("One who is knocked out stays `active`.")]
    checked_in: bool
    seed: Annotated[int | None, doc("If the organiser has set one.")]
    has_a_place: Annotated[bool, doc("They have been in a stage.")]
    left_reason: LeftReason | None
    bot_level: Annotated[str | None, doc("Of a house bot.")]


_IN_ORDER = """
WHERE ladder_id = %(id)s AND ticket > %(after)s AND (status IN ('active', 'waiting') OR has_a_place)
ORDER BY ticket LIMIT %(limit)s
"""


def list_entries(
    backend: Backend, tournament_id: str, after: str | None, limit: int
) -> Page[TournamentEntry]:
    with backend.statements(may_use_replica=True) as sql:
        find_tournament(sql, tournament_id)
        found = ENTRANTS.select(
            sql, _IN_ORDER, id=tournament_id, after=after or "", limit=limit + 1
        )
    tickets = [entrant.ticket or "" for entrant in found]
    return Page(list(map(view_entry, found[:limit])), cursor_after(tickets, limit))


def view_entry(entrant: Entrant) -> TournamentEntry:
    return TournamentEntry(
        tournament_id=entrant.competition_id,
        account_id=entrant.account_id,
        username=entrant.username,
        status=entrant.status,
        checked_in=entrant.checked_in,
        seed=entrant.seed,
        has_a_place=entrant.has_a_place,
        left_reason=entrant.left_reason,
        bot_level=entrant.bot_level,
    )
