"""What moderators have done to an account, as its owner meets it. Nothing here says who did it."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated

from msgspec import Struct

from trunkline_core.accounts.identity.account import ACCOUNT_COLUMNS, Account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.languages.values import Moment
from trunkline_core.base.refusals import Muted, Restriction, Suspended
from trunkline_core.base.settings import Settings
from trunkline_core.base.timestamps import Timestamp
from trunkline_core.postgres.sql import Sql
from trunkline_core.site.settings import read_site
from trunkline_engine.described import doc
from trunkline_engine.words import Words, in_context, joined


class SanctionKind(StrEnum):
    """A `deletion` is a suspension that ends in one. A `removal` took down something written."""

    WARNING = "warning"
    MUTE = "mute"
    SUSPENSION = "suspension"
    RENAME = "rename"
    DELETION = "deletion"
    REMOVAL = "removal"


class Sanction(Struct, frozen=True):
    """Something that a moderator has done to an account."""

    id: str
    kind: SanctionKind
    message: Annotated[str | None, doc("What the person is told.")]
    at: Timestamp
    until: Annotated[Timestamp | None, doc("When it ends by itself, or the account is deleted.")]
    in_force: Annotated[bool, doc("For a rename, that the person may still choose a new name.")]


SHUTTING_OUT = (SanctionKind.SUSPENSION, SanctionKind.DELETION)

# A job clears the columns, but nobody waits for it.
IS_SUSPENDED = "(suspended_at IS NOT NULL AND coalesce(suspended_until > now(), true))"
IN_FORCE = "(ended_at IS NULL AND (kind = 'deletion' OR coalesce(until > now(), true)))"
SANCTION_COLUMNS = f"sanctions.id, kind, message, at, until, {IN_FORCE} AS in_force"

_NEWEST_FIRST = f"""
SELECT {SANCTION_COLUMNS} FROM sanctions WHERE account_id = %(id)s ORDER BY id DESC LIMIT %(limit)s
"""

_IN_FORCE = f"""
SELECT {SANCTION_COLUMNS} FROM sanctions
WHERE account_id = %(id)s AND kind = ANY(%(kinds)s) AND {IN_FORCE} ORDER BY until DESC LIMIT 1
"""

_IS_SUSPENDED = f"SELECT {IS_SUSPENDED} FROM accounts WHERE id = %(id)s"

_ONCE_NAMED = f"""
SELECT {ACCOUNT_COLUMNS} FROM accounts
WHERE id IN (SELECT account_id FROM sanctions WHERE earlier_key = %(key)s)
"""


def sanctions_of(sql: Sql, account_id: str, limit: int | None = None) -> list[Sanction]:
    return sql.rows(Sanction, _NEWEST_FIRST, id=account_id, limit=limit)


def sanction_in_force(sql: Sql, account_id: str, *kinds: SanctionKind) -> Sanction | None:
    return sql.first(Sanction, _IN_FORCE, id=account_id, kinds=list(kinds))


def is_suspended(sql: Sql, account_id: str) -> bool:
    return sql.column(_IS_SUSPENDED, id=account_id) == [True]


def account_once_named(sql: Sql, username: str) -> Account | None:
    """A renamed person still signs in by the name that they know."""
    return sql.first(Account, _ONCE_NAMED, key=username_key(username))


def refuse_if_suspended(sql: Sql, settings: Settings, account_id: str) -> None:
    if not is_suspended(sql, account_id):
        return
    # The first release suspended accounts, and kept no sanction.
    found = sanction_in_force(sql, account_id, *SHUTTING_OUT)
    kind = found.kind if found else SanctionKind.SUSPENSION
    message, until = (found.message, found.until) if found else (None, None)
    contact = read_site(sql, settings).contact
    ends_at, deletes_at = (None, until) if kind == SanctionKind.DELETION else (until, None)
    restriction = Restriction(message, ends_at, deletes_at, contact)
    words = in_words(kind, message, until, contact)
    raise Suspended("by_a_moderator", restriction, words=words)


def refuse_if_muted(sql: Sql, settings: Settings, account_id: str) -> None:
    if mute := sanction_in_force(sql, account_id, SanctionKind.MUTE):
        contact = read_site(sql, settings).contact
        restriction = Restriction(mute.message, mute.until, None, contact)
        words = in_words(mute.kind, mute.message, mute.until, contact)
        raise Muted("by_a_moderator", restriction, words=words)


def in_words(
    kind: SanctionKind, message: str | None, until: datetime | None, contact: str
) -> Words:
    """Why, until when, and whom to write to."""
    why = message and Words('The reason given is: "{reason}"', reason=message)
    whom = Words("To ask about this, write to whoever hosts the server")
    if contact:
        whom = Words("To ask about this, write to {contact}", contact=contact)
    return joined(_what_it_means(kind, until), why, whom)


def _what_it_means(kind: SanctionKind, until: datetime | None) -> Words:
    end = Moment(until) if until else in_context("until …", "further notice")
    return {
        SanctionKind.WARNING: Words("The moderators have warned you."),
        SanctionKind.MUTE: Words(
            "You are muted until {until}, and cannot write anything for others to read.", until=end
        ),
        SanctionKind.SUSPENSION: Words(
            "This account is suspended until {until}. You can export its data.", until=end
        ),
        SanctionKind.RENAME: Words("The moderators have changed your username."),
        SanctionKind.DELETION: Words(
            "This account is suspended, and will be deleted at {until}. "
            "You can export its data first.",
            until=end,
        ),
        SanctionKind.REMOVAL: Words("The moderators have removed something that you wrote."),
    }[kind]
