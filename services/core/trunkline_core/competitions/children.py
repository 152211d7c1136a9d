"""Where a child may play: in a private competition that a leader of theirs, or an admin, runs."""

from trunkline_core.accounts.circles import a_child, looks_after, suits
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.competition import Competition
from trunkline_core.postgres.sql import Sql

_SUITS = f"SELECT {suits('%(id)s', '%(child_id)s')}"


def would_strand_a_child(heir: str) -> str:
    """SQL, for a query that is given the competition's `id`."""
    return f"""EXISTS (
        SELECT FROM members young
        WHERE young.ladder_id = %(id)s AND young.status IN ('waiting', 'active', 'paused')
            AND {a_child("young.account_id")} AND NOT {looks_after(heir, "young.account_id")}
    )"""


_WOULD_STRAND = f"SELECT {would_strand_a_child('%(heir_id)s')}"


def suits_child(sql: Sql, competition_id: str, child_id: str) -> bool:
    return bool(sql.column(_SUITS, id=competition_id, child_id=child_id)[0])


def require_fit_heir(sql: Sql, competition: Competition, heir: Account) -> None:
    if heir.kid:
        raise Conflict("is_a_child")
    if sql.column(_WOULD_STRAND, id=competition.id, heir_id=heir.id)[0]:
        raise Conflict("children_take_part", kind=competition.noun)
