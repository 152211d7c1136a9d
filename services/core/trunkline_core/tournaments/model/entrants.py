"""A stored member of a tournament."""

from trunkline_core.competitions.events import LeftReason
from trunkline_core.competitions.roster import BaseMember, MemberStatus, Roster
from trunkline_core.postgres.sql import Sql


class Entrant(BaseMember, frozen=True):
    # These sort in the order of signing up. None for one who has only been invited.
    ticket: str | None = None
    # If the organiser has set one.
    seed: int | None = None
    checked_in: bool = False
    # They have been in a stage.
    has_a_place: bool = False
    left_reason: LeftReason | None = None
    # A substitute has their place for good. In a league, that is only ever for a season.
    is_replaced: bool = False

    @property
    def is_active(self) -> bool:
        return self.status is MemberStatus.ACTIVE

    @property
    def is_removed(self) -> bool:
        return self.status is MemberStatus.REMOVED or bool(self.was_removed)

    @property
    def can_enter(self) -> bool:
        return not self.is_replaced


ENTRANTS = Roster(Entrant)

_SIGNED_UP = "WHERE ladder_id = %(id)s AND ticket IS NOT NULL ORDER BY ticket"


def entrants_of(sql: Sql, tournament_id: str) -> dict[str, Entrant]:
    """All who have ever signed up, the earliest first."""
    return {one.account_id: one for one in ENTRANTS.select(sql, _SIGNED_UP, id=tournament_id)}
