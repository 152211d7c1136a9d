"""Members entering, pausing and going. The caller holds the ladder's lock."""

from typing import Literal

from msgspec.structs import replace

from trunkline_core.database.sql import Transaction
from trunkline_core.jobs.kinds import SinkPausedMembers
from trunkline_core.jobs.queueing import set_alarm
from trunkline_core.ladders import facts
from trunkline_core.ladders.feed import Entry, add_to_feed
from trunkline_core.ladders.ladder import Ladder
from trunkline_core.ladders.members import SINKING_INTERVAL, Member, MemberStatus, store_members
from trunkline_core.ladders.rungs import bottom_rung
from trunkline_core.ladders.seating import ask_for_pairing
from trunkline_engine.events import Fact

_COUNT = "UPDATE ladders SET member_count = member_count + %(change)s WHERE id = %(id)s"


def enter(tx: Transaction, ladder: Ladder, member: Member) -> Member:
    """A returning member keeps their rating, but not their rung."""
    tx.execute(_COUNT, id=ladder.id, change=1)
    if ladder.is_by_challenge:
        member = replace(member, sort_key=bottom_rung(tx, ladder), sinks_after=SINKING_INTERVAL)
    return _activate(tx, ladder, member, facts.MemberJoined())


def resume(tx: Transaction, ladder: Ladder, member: Member) -> Member:
    if member.sinks_at is not None:  # Or coming back for a moment each week would hold a rung.
        member = replace(member, sinks_after=max(0, member.sinks_at - ladder.now.time))
    return _activate(tx, ladder, member, facts.MemberResumed())


def pause(
    tx: Transaction, ladder: Ladder, member: Member, reason: Literal["asked", "forfeited"]
) -> Member:
    if ladder.is_by_challenge:
        member = replace(member, sinks_at=(sinks_at := ladder.now.time + member.sinks_after))
        set_alarm(tx, SinkPausedMembers(ladder.id), sinks_at)
    return _told(tx, replace(member, status=MemberStatus.PAUSED), facts.MemberPaused(reason))


def depart(
    tx: Transaction, ladder: Ladder, member: Member, reason: Literal["asked", "removed"]
) -> Member:
    """Their running games go on, and count."""
    status = MemberStatus.LEFT if reason == "asked" else MemberStatus.REMOVED
    gone = replace(member, status=status, sinks_at=None)
    if not member.is_listed:
        store_members(tx, [gone])
        return gone
    tx.execute(_COUNT, id=ladder.id, change=-1)
    ask_for_pairing(tx, ladder)  # Others may have been waiting for them.
    return _told(tx, gone, facts.MemberLeft(reason))


def _activate(tx: Transaction, ladder: Ladder, member: Member, fact: Fact) -> Member:
    ask_for_pairing(tx, ladder)
    active = replace(
        member, status=MemberStatus.ACTIVE, sinks_at=None, waiting_since=ladder.now.time
    )
    return _told(tx, active, fact)


def _told(tx: Transaction, member: Member, fact: Fact) -> Member:
    store_members(tx, [member])
    add_to_feed(tx, member.ladder_id, Entry(fact, [member.account_id]))
    return member
