"""Giving a competition a new organiser, by choice or because its own is deleted or is a child."""

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.invitees import invitee
from trunkline_core.accounts.tokens.bearers import Bearer
from trunkline_core.base.refusals import Conflict
from trunkline_core.competitions.children import require_fit_heir, would_strand_a_child
from trunkline_core.competitions.competition import HAS_KNOWN_TITLE, Competition, lock_competition
from trunkline_core.competitions.events import SettingsChanged
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.kind import AnyKind
from trunkline_core.competitions.organisers import require_authority
from trunkline_core.competitions.setting_up import require_room
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.inbox_writer import notify
from trunkline_core.transactions.job_kinds import TidyUp
from trunkline_core.transactions.outbox import Notice
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.words import Words

_HAND_OVER = """
UPDATE competitions SET organiser_id = %(heir_id)s WHERE id = %(id)s;
DELETE FROM co_organisers WHERE ladder_id = %(id)s AND account_id = %(heir_id)s;
DELETE FROM channels WHERE ladder_id = %(id)s AND account_id = %(organiser_id)s
"""

_ORPHANS = f"""
SELECT competitions.id FROM competitions JOIN accounts ON accounts.id = organiser_id
WHERE (deleted_at IS NOT NULL OR kid) AND {HAS_KNOWN_TITLE}
    AND (member_count > 0 OR EXISTS (SELECT FROM co_organisers WHERE ladder_id = competitions.id))
    AND (%(organiser_id)s IS NULL OR organiser_id = %(organiser_id)s)
"""

# Co-organisers come first.
_HEIR = f"""
SELECT account_id FROM (
    SELECT account_id, 0 AS claim, 0 AS games FROM co_organisers WHERE ladder_id = %(id)s
    UNION ALL
    SELECT account_id, 1 + 2 * bot_account::integer + (status <> 'active')::integer, games
    FROM members WHERE ladder_id = %(id)s AND status IN ('active', 'paused') AND bot_level IS NULL
) candidate JOIN accounts ON id = account_id
WHERE EXISTS (SELECT FROM accounts WHERE id = %(organiser_id)s AND (deleted_at IS NOT NULL OR kid))
    AND deleted_at IS NULL AND suspended_at IS NULL
    AND NOT kid AND NOT {would_strand_a_child("candidate.account_id")}
ORDER BY claim, games DESC, account_id LIMIT 1
"""


def hand_over(
    backend: Backend, kind: AnyKind, bearer: Bearer, competition_id: str, username: str
) -> None:
    """Only to a member or a co-organiser, who has at least chosen to be here."""
    with backend.transaction() as tx:
        deed = AdminAction(f"hand_over_{kind.name}")
        competition = require_authority(
            tx, kind.lock(tx, competition_id), bearer, deed, owner_only=True
        )
        refuse_if_public(competition)
        heir = invitee(tx, bearer.account, username, "username")
        member = kind.roster.find(tx, competition_id, heir.id)
        if not (heir.id in competition.organiser_ids or (member and member.is_listed)):
            why = Words("No member or co-organiser has this username.")
            raise InvalidInput({"username": Fault("no_such_member", why)})
        if heir.id != competition.organiser_id:
            require_fit_heir(tx, competition, heir)
            require_room(backend, tx, kind.name, heir)
            _appoint(tx, competition, heir.id)


def refuse_if_public(competition: Competition) -> None:
    if competition.organiser_id is None:
        raise Conflict("public_ladder")


def find_an_heir_if_needed(tx: Transaction, competition: Competition) -> None:
    if competition.organiser_id:
        for heir_id in tx.column(_HEIR, id=competition.id, organiser_id=competition.organiser_id):
            _appoint(tx, competition, heir_id)


def pass_on_competitions_of(backend: Backend, deleted_id: str | None) -> None:
    """With None, those of every deleted account, and of every child."""
    with backend.statements() as sql:
        competition_ids = sql.column(_ORPHANS, organiser_id=deleted_id)
    for competition_id in competition_ids:
        with backend.transaction() as tx:
            find_an_heir_if_needed(tx, lock_competition(tx, competition_id))


def replace_deleted_organisers(backend: Backend, _job: TidyUp) -> None:
    """For competitions that had no fit heir at the time."""
    pass_on_competitions_of(backend, None)


def _appoint(tx: Transaction, competition: Competition, heir_id: str) -> None:
    """The old organiser's channels for it are deleted."""
    who = {"heir_id": heir_id, "organiser_id": competition.organiser_id}
    tx.execute(_HAND_OVER, id=competition.id, **who)
    add_to_feed(tx, competition.id, Entry(SettingsChanged(("organiser_id",))))
    notify(tx, Notice(heir_id, f"{competition.kind}_handed_over", competition_id=competition.id))
