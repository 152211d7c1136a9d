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
    SINKING_INTERVAL,
    Member,
    place_of,
    position_of,
    select_members,
    store_members,
)

_SINKINGS_AT_ONCE = 20

_BOTTOM = f"SELECT coalesce(max(sort_key), 0) + 1 FROM members WHERE {LISTED}"

_ABOVE_AS_FAR_AS = f"""
WHERE {LISTED} AND {PLACE} < {GIVEN_PLACE} AND sort_key >= %(top)s ORDER BY sort_key DESC
"""

_BELOW = f"""
WHERE {LISTED} AND {PLACE} > {GIVEN_PLACE} AND (status = 'active' OR NOT %(only_active)s)
ORDER BY sort_key LIMIT %(limit)s
"""

_NEXT_TO_SINK = """
WHERE ladder_id = %(ladder_id)s AND sinks_at IS NOT NULL ORDER BY sinks_at LIMIT 1
"""


def bottom_rung(tx: Transaction, ladder: Ladder) -> float:
    rung: float = tx.column(_BOTTOM, ladder_id=ladder.id)[0]
    return rung


def climb(tx: Transaction, challenger: Member, defender: Member, game_id: str) -> int:
    """To just above the defender, unless already higher. Returns the places gained."""
    if not (challenger.is_listed and defender.is_listed):
        return 0
    passed = select_members(tx, _ABOVE_AS_FAR_AS, **place_of(challenger), top=defender.sort_key)
    _move_past(tx, challenger, passed, game_id)
    return len(passed)


def drop(tx: Transaction, member: Member, places: int, game_id: str) -> None:
    if member.is_listed:
        passed = select_members(tx, _BELOW, **place_of(member), only_active=False, limit=places)
        _move_past(tx, member, passed, game_id)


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
            member = replace(member, sinks_at=member.sinks_at + SINKING_INTERVAL)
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
