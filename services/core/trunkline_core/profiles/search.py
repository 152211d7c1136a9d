"""Finding players by how their names begin."""

from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.circles import share_a_group
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.name_forms import forms_of, note_some_missing_forms
from trunkline_core.accounts.identity.sanctions import IS_SUSPENDED
from trunkline_core.base.paging import Page
from trunkline_core.base.searching import escape_for_like
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc


class FoundPlayer(Struct, frozen=True):
    """A player whose name fits a search."""

    account_id: str
    username: str
    bot_account: Annotated[bool, doc("The account is someone's own program.")]


# Guests, house bots and deleted accounts have no forms.
_MAY_BE_FOUND = f"""
name_forms IS NOT NULL AND NOT {IS_SUSPENDED} AND (
    NOT (kid OR %(for_a_child)s) OR accounts.id = %(viewer_id)s
    OR {share_a_group("accounts.id", "%(viewer_id)s")}
)
"""

# Each part reads its own index in order, and no further than the page.
_SEARCH = f"""
SELECT id AS account_id, username, bot AS bot_account FROM ((
    SELECT 1 AS part, name_forms[1] AS form, id, username, bot FROM accounts
    WHERE name_forms[1] LIKE %(spelling)s AND {_MAY_BE_FOUND}
    ORDER BY name_forms[1], id LIMIT %(after)s::bigint + %(limit)s
) UNION ALL (
    SELECT 2, name_forms[2], id, username, bot FROM accounts
    WHERE name_forms[2] LIKE %(look)s AND name_forms[1] NOT LIKE %(spelling)s AND {_MAY_BE_FOUND}
    ORDER BY name_forms[2], id LIMIT %(after)s::bigint + %(limit)s
)) found ORDER BY part, form, id OFFSET %(after)s LIMIT %(limit)s
"""


def find_players(
    backend: Backend, viewer: Account | None, q: str, after: int | None, limit: int
) -> Page[FoundPlayer]:
    """Names that are spelt so come before those that only look so."""
    if not all(forms := forms_of(q)):  # Nothing but spaces and accents, which would fit anyone.
        return Page([], None)
    spelling, look = (f"{escape_for_like(form)}%" for form in forms)
    asker = {"viewer_id": viewer and viewer.id, "for_a_child": bool(viewer and viewer.kid)}
    page = {"after": after or 0, "limit": limit + 1}
    with backend.statements() as sql:
        note_some_missing_forms(sql)
        found = sql.rows(FoundPlayer, _SEARCH, spelling=spelling, look=look, **asker, **page)
    return Page(found[:limit], str((after or 0) + limit) if len(found) > limit else None)
