"""The host's notices to everyone, which show at the top of each page for a time."""

from datetime import timedelta

from msgspec import Struct

from trunkline_core.accounts.audit_log import AdminAction, Authority
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource

MAX_LENGTH = 500


class SiteAnnouncement(Struct, frozen=True):
    """A notice from the host. Show it as text, never as markup."""

    id: str
    text: str
    created_at: Timestamp
    ends_at: Timestamp


_SHOWING = """
SELECT id, text, created_at, ends_at FROM site_announcements WHERE ends_at > now() ORDER BY id DESC
"""

# The lock holds the cap.
_ADD = """
SELECT FROM site FOR UPDATE;
INSERT INTO site_announcements (id, text, ends_at) VALUES (%(id)s, %(text)s, now() + %(life)s)
"""

_END = "DELETE FROM site_announcements WHERE id = %(id)s AND ends_at > now()"


def showing_announcements(sql: Sql) -> list[SiteAnnouncement]:
    return sql.rows(SiteAnnouncement, _SHOWING)


def announce(
    backend: Backend, by: Authority, text: str, seconds: int, key: IdempotencyKey | None
) -> Outcome[SiteAnnouncement]:
    its_id = new_id()
    with backend.transaction() as tx:
        if not (earlier_id := earlier_resource(tx, key, its_id)):
            tx.execute(_ADD, id=its_id, text=text, life=timedelta(seconds=seconds))
            by._replace(reason=text).record(tx, AdminAction.ANNOUNCE, its_id)
        showing = {one.id: one for one in showing_announcements(tx)}
        if len(showing) > (most := backend.settings.limits.max_site_announcements):
            raise Conflict("too_many_announcements", most=most)
    if announcement := showing.get(earlier_id or its_id):
        return Outcome(announcement, replayed=earlier_id is not None)
    raise NotFound("site_announcement")


def end_announcement(backend: Backend, by: Authority, announcement_id: str) -> None:
    with backend.transaction() as tx:
        if not tx.execute(_END, id=announcement_id):
            raise NotFound("site_announcement")
        by.record(tx, AdminAction.END_ANNOUNCEMENT, announcement_id)
