"""Seating a rated ladder's waiting members. A worker runs it."""

from collections.abc import Sequence

from trunkline_core.accounts.vacations import IS_AWAY
from trunkline_core.competitions.drafts import (
    Draft,
    DraftTable,
    discard_draft,
    find_draft,
    store_draft,
)
from trunkline_core.competitions.next_round import tell_organisers_of_pairings
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.ladder import Ladder, lock_even_if_removed
from trunkline_core.ladders.model.members import MEMBERS, Member
from trunkline_core.ladders.pairing import pacing
from trunkline_core.ladders.pairing.matching import GAMES_REMEMBERED, Pool, match
from trunkline_core.ladders.pairing.start_games import start_games
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import PairMembers, SpreadVacation
from trunkline_core.transactions.queueing import enqueue, set_alarm
from trunkline_core.transactions.transaction import Transaction

_IS_WAITING = """
ladder_id = %(ladder_id)s AND status = 'active' AND running_games < max_games AND bot_level IS NULL
"""

_IS_PRESENT = f"waiting_since <= %(now)s AND NOT {IS_AWAY.format('members.account_id')}"

_LONGEST_WAITING = f"WHERE {_IS_WAITING} AND {_IS_PRESENT} ORDER BY waiting_since LIMIT %(limit)s"

_FIRST_RETURN = f"""
SELECT min(back) FROM members LEFT JOIN vacations USING (account_id),
                      greatest(away_until, waiting_since) back
WHERE {_IS_WAITING} AND back > %(now)s
"""

_ACTIVE_PEOPLE = f"""
SELECT count(*) FROM (
    SELECT FROM members
    WHERE ladder_id = %(ladder_id)s AND status = 'active' AND bot_level IS NULL AND {_IS_PRESENT}
    LIMIT %(enough)s
) people
"""

_RATED_LADDERS_OF = """
SELECT id FROM members JOIN ladders ON id = ladder_id
WHERE account_id = %(account_id)s AND status = 'active' AND format = 'rated'
"""


def pair_members(backend: Backend, job: PairMembers) -> None:
    with backend.transaction() as tx:
        ladder = lock_even_if_removed(tx, job.ladder_id)
        if ladder.why_no_new_games():
            return
        if draft := find_draft(tx, ladder.id):
            if draft.is_released or not ladder.settings.review_pairings:
                _start_draft(tx, ladder, draft)
                return
            if draft.is_edited:
                return
        pool = _pool(tx, ladder, backend.settings.limits.members_paired_at_once)
        matching = match(pool, ladder.now.time)
        tables = pacing.one_table_for_each_trained_bot(ladder, matching.tables)
        if ladder.settings.review_pairings:
            _propose(tx, ladder, tables, draft)
        elif tables:
            start_games(tx, ladder, tables, "pairing")
            enqueue(tx, job)  # Some may want another game, or not have been read.
            return
        (first_return,) = tx.column(_FIRST_RETURN, ladder_id=ladder.id, now=ladder.now.time)
        for moment in filter(None, (matching.try_again_at, first_return)):
            set_alarm(tx, job, moment)


def pair_again_for(backend: Backend, job: SpreadVacation) -> None:
    """For when the account's vacation has changed."""
    with backend.transaction() as tx:
        for ladder_id in tx.column(_RATED_LADDERS_OF, account_id=job.account_id):
            enqueue(tx, PairMembers(ladder_id))


def _propose(
    tx: Transaction, ladder: Ladder, tables: Sequence[Sequence[Member]], earlier: Draft | None
) -> None:
    if not tables:
        discard_draft(tx, ladder.id)
        return
    draft = Draft(tuple(DraftTable(tuple(one.account_id for one in table)) for table in tables))
    if earlier is None:
        tell_organisers_of_pairings(tx, ladder)
    # So that pairings which an organiser is looking at change only with their players.
    if earlier is None or earlier.account_ids != draft.account_ids:
        store_draft(tx, ladder.id, draft)


def _start_draft(tx: Transaction, ladder: Ladder, draft: Draft) -> None:
    """A table is left out if one of its players has since paused or gone."""
    members = MEMBERS.by_id(tx, ladder.id, draft.account_ids)
    tables = [[members[one] for one in table.account_ids] for table in draft.tables]
    if ready := [t for t in tables if all(one.status is MemberStatus.ACTIVE for one in t)]:
        start_games(tx, ladder, ready, "organiser" if draft.is_edited else "pairing")
    discard_draft(tx, ladder.id)
    enqueue(tx, PairMembers(ladder.id))


def _pool(tx: Transaction, ladder: Ladder, most: int) -> Pool:
    scope = {"ladder_id": ladder.id, "now": ladder.now.time}
    waiting = MEMBERS.select(tx, _LONGEST_WAITING, **scope, limit=most)
    enough = len(waiting) + (GAMES_REMEMBERED + 1) * ladder.table_size
    return Pool(
        waiting=waiting,
        house_bots=[b for b in MEMBERS.house_bots(tx, ladder.id) if pacing.is_ready(ladder, b)],
        active_people=tx.column(_ACTIVE_PEOPLE, **scope, enough=enough)[0],
        table_size=ladder.table_size,
        settings=ladder.settings,
        house_bots_are_yardsticks=ladder.bots_only,
    )
