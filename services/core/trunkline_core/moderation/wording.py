"""Taking down what an organiser has written."""

from collections.abc import Collection
from enum import StrEnum

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.accounts.identity.sanctions import SanctionKind
from trunkline_core.base.refusals import Forbidden
from trunkline_core.base.searching import search_key
from trunkline_core.competitions.competition import Competition, lock_competition
from trunkline_core.competitions.events import SettingsChanged
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.moderation.ranks import is_an_admins, lock_unless_deleted, require_rank_over
from trunkline_core.moderation.sanctioning import Order, impose
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.transaction import Transaction


class Wording(StrEnum):
    """What an organiser writes for everyone to read."""

    NAME = "name"
    DESCRIPTION = "description"
    ANNOUNCEMENTS = "announcements"


_REWORD = """
UPDATE competitions SET settings = (settings::jsonb || %(changes)s::jsonb)::json,
    name_key = coalesce(%(name_key)s, name_key)
WHERE id = %(id)s
"""

_BLANK_ANNOUNCEMENTS = """
UPDATE ladder_events SET data = (data::jsonb || '{"text": "(Removed by a moderator.)"}')::json
WHERE ladder_id = %(id)s AND type = 'announced' AND account_ids[1] = %(author_id)s
"""


def clear_competition(
    backend: Backend,
    by: Authority,
    competition_id: str,
    clear: Collection[Wording],
    message: str,
    key: IdempotencyKey | None = None,
) -> Outcome[None]:
    with backend.transaction() as tx:
        if earlier_resource(tx, key, competition_id):
            return Outcome(None, replayed=True)
        competition = lock_competition(tx, competition_id)
        clear_wording(tx, by, competition, competition.organiser_id, clear)
        if organiser := competition.organiser_id and lock_unless_deleted(
            tx, competition.organiser_id
        ):
            impose(backend, tx, by, organiser, Order(SanctionKind.REMOVAL, message))
    return Outcome(None)


def clear_wording(
    tx: Transaction,
    by: Authority,
    competition: Competition,
    author_id: str | None,
    parts: Collection[Wording],
) -> None:
    """The caller holds the competition's lock.

    Of the announcements, only the author's go. The name and description are its organiser's too.
    """
    if author_id is None and not is_an_admins(tx, by):  # A public ladder is the site's own.
        raise Forbidden("not_an_admin")
    require_rank_over(tx, by, author_id or "")
    neutral = {"name": f"{competition.kind.title()} {competition.id[-6:]}", "description": ""}
    if changes := {part: text for part, text in neutral.items() if part in parts}:
        require_rank_over(tx, by, competition.organiser_id or "")
        name_key = search_key(changes["name"]) if "name" in changes else None
        tx.execute(_REWORD, id=competition.id, changes=as_json(changes), name_key=name_key)
        add_to_feed(tx, competition.id, Entry(SettingsChanged(tuple(changes))))
    if Wording.ANNOUNCEMENTS in parts:
        tx.execute(_BLANK_ANNOUNCEMENTS, id=competition.id, author_id=author_id)
    by.record(tx, AdminAction.CLEAR_WORDING, competition.id, hidden_from=author_id)
