"""The order of a challenge ladder. Moves trade rungs, so no rung is ever made or lost by one."""

from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_core.backend import Backend
from trunkline_core.database.sql import Transaction
from trunkline_core.jobs.kinds import SinkPausedMembers
from trunkline_core.jobs.queueing import set_alarm
from trunkline_core.ladders.facts import PlaceChanged
from trunkline_core.ladders.feed import Entry, add_to_feed
from trunkline_core.ladders.ladder import Ladder, lock_ladder
from trunkline_core.ladders.members import (
    GIVEN_PLACE,
    LISTED,
    PLACE,
    Member,
    MemberStatus,
    members_by_id,
    place_of,
    position_of,
    select_members,
    store_members,
)
from trunkline_core.play_time import DAY

_SINKING_INTERVAL = 7 * DAY
_SINKINGS_AT_ONCE = 20

_BOTTOM = f"SELECT coalesce(max(sort_key), 0) + 1 FROM members WHERE {LISTED}"

_ABOVE_AS_FAR_AS = f"""
WHERE {LISTED} AND {PLACE} < {GIVEN_PLACE} AND sort_key >= %(top)s ORDER BY sort_key DESC
"""

_BELOW = f"""
WHERE {LISTED} AND {PLACE} > {GIVEN_PLACE} AND (status = 'active' OR NOT %(only_active)s)
ORDER BY sort_key LIMIT %(limit)s
"""

_VACATE = """
UPDATE ladder_games
SET rung_at_stake = CASE WHEN challenger_id = %(account_id)s THEN 'infinity'::float8
                         ELSE coalesce(rung_at_stake, %(sort_key)s) END
WHERE ladder_id = %(ladder_id)s AND %(account_id)s IN (challenger_id, defender_id)
    AND counted_at IS NULL
"""

_RUNG_AT_STAKE = """
SELECT coalesce(rung_at_stake, sort_key) FROM ladder_games JOIN members USING (ladder_id)
WHERE game_id = %(game_id)s AND account_id = defender_id
"""

_RECORD_CLIMB = "UPDATE ladder_games SET passed_ids = %(ids)s WHERE game_id = %(game_id)s"

# A later climb would have led to the same place anyway.
_LAST_CLIMB = """
SELECT challenger_id, passed_ids FROM ladder_games climb
WHERE game_id = %(game_id)s AND passed_ids IS NOT NULL AND NOT EXISTS (
    SELECT FROM ladder_games later
    WHERE (later.ladder_id, later.challenger_id) = (climb.ladder_id, climb.challenger_id)
        AND later.number > climb.number AND passed_ids IS NOT NULL AND annulled_reason IS NULL
)
"""

_NEXT_TO_SINK = """
WHERE ladder_id = %(ladder_id)s AND sinks_at IS NOT NULL ORDER BY sinks_at LIMIT 1
"""


def bottom_rung(tx: Transaction, ladder: Ladder) -> float:
    rung: float = tx.column(_BOTTOM, ladder_id=ladder.id)[0]
    return rung


def vacate(tx: Transaction, leaver: Member) -> None:
    """Their challengers go on playing for the rung that they leave. Their own challenges lapse."""
    tx.execute(_VACATE, **place_of(leaver))


def climb(tx: Transaction, ladder: Ladder, challenger: Member, game_id: str) -> None:
    """To just above the game's defender, unless already higher."""
    (top,) = tx.column(_RUNG_AT_STAKE, game_id=game_id)
    passed = select_members(tx, _ABOVE_AS_FAR_AS, **place_of(challenger), top=top)
    if not passed:
        return
    if challenger.status is MemberStatus.PAUSED:  # Or one could attack and never defend.
        challenger = due_to_sink(tx, ladder, challenger, at_once=True)
    _move_past(tx, challenger, passed, game_id)
    tx.execute(_RECORD_CLIMB, game_id=game_id, ids=[member.account_id for member in passed])


def due_to_sink(tx: Transaction, ladder: Ladder, member: Member, at_once: bool) -> Member:
    """For the caller to store."""
    sinks_at = ladder.now.proven + (0 if at_once else _SINKING_INTERVAL)
    set_alarm(tx, SinkPausedMembers(ladder.id), sinks_at)
    return replace(member, sinks_at=sinks_at)


def undo_climb(tx: Transaction, ladder: Ladder, game_id: str) -> None:
    """Back below those whom the challenger passed and is still above, and by no more places."""
    for challenger_id, passed_ids in tx.pairs(_LAST_CLIMB, game_id=game_id):
        challenger = members_by_id(tx, ladder.id, [challenger_id])[challenger_id]
        if challenger.is_listed:
            limits = {"only_active": False, "limit": len(passed_ids)}
            below = select_members(tx, _BELOW, **place_of(challenger), **limits)
            passed = set(passed_ids)
            while below and below[-1].account_id not in passed:
                below.pop()
            _move_past(tx, challenger, below, game_id)


def sink_paused_members(backend: Backend, job: SinkPausedMembers) -> None:
    """Each trades places with the next active member below: past a paused one is no way down."""
    with backend.transaction() as tx:
        ladder = lock_ladder(tx, job.ladder_id)
        for sunk in range(_SINKINGS_AT_ONCE + 1):
            member = next(iter(select_members(tx, _NEXT_TO_SINK, ladder_id=ladder.id)), None)
            if member is None or member.sinks_at is None:
                return
            if sunk == _SINKINGS_AT_ONCE or not ladder.now.has_reached(member.sinks_at):
                set_alarm(tx, job, member.sinks_at)
                return
            member = replace(member, sinks_at=member.sinks_at + _SINKING_INTERVAL)
            store_members(tx, [member])
            below = select_members(tx, _BELOW, **place_of(member), only_active=True, limit=1)
            _move_past(tx, member, below, None)


def _move_past(
    tx: Transaction, mover: Member, passed: Sequence[Member], game_id: str | None
) -> None:
    """`passed` run from the nearest. Each takes the rung of the one before it."""
    if not passed:
        return
    old_position = position_of(tx, mover)
    takers = [*passed, mover]
    moved = [
        replace(m, sort_key=giver.sort_key)
        for m, giver in zip(takers, [mover, *passed], strict=True)
    ]
    store_members(tx, moved)
    change = PlaceChanged(old_position, position_of(tx, moved[-1]))
    add_to_feed(tx, mover.ladder_id, Entry(change, [mover.account_id], game_id))
