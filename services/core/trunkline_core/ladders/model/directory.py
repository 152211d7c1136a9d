"""The list of ladders: searching it, and putting the active ones first."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from trunkline_core.accounts.identity.house_bots import THE_HOUSE
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.base.paging import Page, cursor_after
from trunkline_core.base.refusals import Unauthenticated
from trunkline_core.base.searching import like_patterns
from trunkline_core.competitions.competition import IS_MINE
from trunkline_core.games.storage.sight import lists_competition
from trunkline_core.ladders.model.ladder import IS_KNOWN, select_ladders
from trunkline_core.ladders.model.views import LadderView, view_ladders
from trunkline_core.transactions.backend import Backend


class LadderOrder(StrEnum):
    """`active` puts first those whose last game began on the latest day, and then the largest."""

    OLDEST = "oldest"
    ACTIVE = "active"


CURSOR_PATTERNS = {
    LadderOrder.OLDEST: ID_PATTERN,
    LadderOrder.ACTIVE: f"[0-9]{{1,9}}-[0-9]{{1,9}}-{ID_PATTERN}",
}


@dataclass(frozen=True)
class LadderFilter:
    limit: int
    after: str | None = None
    title: str | None = None
    mine: bool = False
    archived: bool | None = None
    bots_only: bool | None = None
    search: str = ""
    order: LadderOrder = LadderOrder.OLDEST


class _Place(NamedTuple):
    day: int
    member_count: int
    id: str

    @property
    def cursor(self) -> str:
        return "-".join(map(str, self))


_DAY = "coalesce(last_game_on - DATE '2000-01-01', 0)"

# It matches the index `ladders_by_activity`, which holds all that a search reads. So even a search
# that finds nothing leaves the table alone.
_BY_ACTIVITY = f"-{_DAY}, -member_count, id"

_ORDERS = {LadderOrder.OLDEST: "id", LadderOrder.ACTIVE: _BY_ACTIVITY}

_AFTER = {
    LadderOrder.OLDEST: "id > %(after)s",
    LadderOrder.ACTIVE: f"""({_BY_ACTIVITY}) > (
        -split_part(%(after)s, '-', 1)::integer, -split_part(%(after)s, '-', 2)::integer,
        split_part(%(after)s, '-', 3)
    )""",
}

# An older release, serving during an upgrade, stores no key.
_NAME_FITS = """
coalesce(name_key, (SELECT lower(settings->>'name') FROM ladders whole WHERE whole.id = ladders.id))
LIKE ALL(%(patterns)s)
"""

# By id, which the index has.
_FOR_BOTS_OR_NOT = (
    f"%(bots_only)s = (id IN (SELECT id FROM ladders WHERE organiser_id = {THE_HOUSE}))"
)

_PLACES = f"""
SELECT {_DAY} AS day, member_count, id FROM ladders
WHERE removed_at IS NULL AND {IS_KNOWN} AND {lists_competition("ladders.id")}
    AND coalesce(%(archived)s = (archived_at IS NOT NULL), %(mine)s OR archived_at IS NULL)
    AND (%(title)s IS NULL OR title = %(title)s) {{conditions}}
ORDER BY {{order}} LIMIT %(limit)s
"""

_WITH_IDS = "WHERE id = ANY(%(ids)s::text[]) ORDER BY array_position(%(ids)s::text[], id::text)"


def list_ladders(
    backend: Backend, account_id: str | None, wanted: LadderFilter
) -> Page[LadderView]:
    if wanted.mine and account_id is None:
        raise Unauthenticated("my_ladders")
    patterns = like_patterns(wanted.search)
    conditions = {IS_MINE: wanted.mine, _NAME_FITS: patterns, _AFTER[wanted.order]: wanted.after}
    conditions[_FOR_BOTS_OR_NOT] = wanted.bots_only is not None
    query = _PLACES.format(
        conditions="".join(f"AND {sql} " for sql, is_wanted in conditions.items() if is_wanted),
        order=_ORDERS[wanted.order],
    )
    given = {"account_id": account_id, "patterns": patterns, "limit": wanted.limit + 1}
    with backend.snapshot(may_use_replica=True) as sql:
        places = sql.rows(_Place, query, **vars(wanted) | given)
        ladders = select_ladders(sql, _WITH_IDS, ids=[place.id for place in places[: wanted.limit]])
        items = view_ladders(sql, account_id, ladders)
    cursors = [place.cursor if wanted.order is LadderOrder.ACTIVE else place.id for place in places]
    return Page(items, cursor_after(cursors, wanted.limit))
