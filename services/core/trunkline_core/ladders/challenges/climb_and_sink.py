"""The order of a challenge ladder. Moves trade rungs, so no rung is ever made or lost by one.

`rungs_in_memory` makes the same moves in memory, and must change with this.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_core.base.ids import new_id
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.ladders.model.events import PlaceChanged
from trunkline_core.ladders.model.ladder import Ladder, lock_even_if_removed
from trunkline_core.ladders.model.members import (
    GIVEN_PLACE,
    LISTED,
    MEMBERS,
    PLACE,
    Member,
    place_of,
    position_of,
)
from trunkline_core.postgres.play_time import DAY
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import SinkPausedMembers
from trunkline_core.transactions.queueing import set_alarm
from trunkline_core.transactions.transaction import Transaction

_SINKING_INTERVAL = 7 * DAY
_SINKINGS_AT_ONCE = 20

_BOTTOM = f"SELECT coalesce(max(sort_key), 0) + 1 FROM members WHERE {LISTED}"

_ABOVE_AS_FAR_AS = f"""
WHERE {LISTED} AND {PLACE} < {GIVEN_PLACE} AND sort_key >= %(top)s ORDER BY sort_key DESC
"""

_ACTIVE_BELOW = f"""
WHERE {LISTED} AND {PLACE} > {GIVEN_PLACE} AND status = 'active' ORDER BY sort_key LIMIT 1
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
WHERE game_id = %(game_id)s AND account_id = defender_id AND challenger_id = %(winner_id)s
"""

_NOTE_IDLE_SINKING = """
INSERT INTO idle_sinkings (ladder_id, id, after_seq, account_id)
SELECT id, %(id)s, last_feed_seq, %(account_id)s FROM ladders WHERE id = %(ladder_id)s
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


def climb_if_challenger(tx: Transaction, ladder: Ladder, winner_id: str, game_id: str) -> None:
    """To just above the game's defender, unless already higher."""
    for top in tx.column(_RUNG_AT_STAKE, game_id=game_id, winner_id=winner_id):
        winner = MEMBERS.by_id(tx, ladder.id, [winner_id])[winner_id]
        if passed := MEMBERS.select(tx, _ABOVE_AS_FAR_AS, **place_of(winner), top=top):
            winner = _move_past(tx, winner, passed, game_id)
            if winner.status is MemberStatus.PAUSED:  # Or one could attack and never defend.
                _sink(tx, winner, game_id)


def due_to_sink(tx: Transaction, ladder: Ladder, member: Member, at_once: bool) -> Member:
    """For the caller to store."""
    sinks_at = ladder.now.proven + (0 if at_once else _SINKING_INTERVAL)
    set_alarm(tx, SinkPausedMembers(ladder.id), sinks_at)
    return replace(member, sinks_at=sinks_at)


def sink_paused_members(backend: Backend, job: SinkPausedMembers) -> None:
    with backend.transaction() as tx:
        sink_those_due(tx, lock_even_if_removed(tx, job.ladder_id))


def sink_those_due(tx: Transaction, ladder: Ladder) -> None:
    for sunk in range(_SINKINGS_AT_ONCE + 1):
        member = next(iter(MEMBERS.select(tx, _NEXT_TO_SINK, ladder_id=ladder.id)), None)
        if member is None or member.sinks_at is None or ladder.archived_at:
            return
        if sunk == _SINKINGS_AT_ONCE or not ladder.now.has_reached(member.sinks_at):
            set_alarm(tx, SinkPausedMembers(ladder.id), member.sinks_at)
            return
        member = replace(member, sinks_at=member.sinks_at + _SINKING_INTERVAL)
        MEMBERS.store(tx, [member])
        if not _sink(tx, member, None):
            tx.execute(_NOTE_IDLE_SINKING, **place_of(member), id=new_id())


def _sink(tx: Transaction, member: Member, game_id: str | None) -> bool:
    """Trades places with the next active member below: past a paused one is no way down."""
    if below := MEMBERS.select(tx, _ACTIVE_BELOW, **place_of(member)):
        _move_past(tx, member, below, game_id)
    return bool(below)


def _move_past(
    tx: Transaction, mover: Member, passed: Sequence[Member], game_id: str | None
) -> Member:
    """`passed` run from the nearest. Each takes the rung of the one before it."""
    old_position = position_of(tx, mover)
    takers = [*passed, mover]
    moved = [
        replace(m, sort_key=giver.sort_key)
        for m, giver in zip(takers, [mover, *passed], strict=True)
    ]
    MEMBERS.store(tx, moved)
    change = PlaceChanged(old_position, position_of(tx, moved[-1]))
    add_to_feed(tx, mover.competition_id, Entry(change, [mover.account_id], game_id))
    return moved[-1]
