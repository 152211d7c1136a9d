"""Members entering, pausing and going. The caller holds the ladder's lock."""

from typing import Literal

from msgspec.structs import replace

from trunkline_core.competitions.events import MemberJoined, MemberLeft
from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.competitions.roster import MemberStatus, change_member_count
from trunkline_core.ladders.challenges import climb_and_sink
from trunkline_core.ladders.model import events
from trunkline_core.ladders.model.ladder import Ladder
from trunkline_core.ladders.model.members import MEMBERS, Member
from trunkline_core.ladders.pairing.start_games import ask_for_pairing
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.events import Fact


def enter(tx: Transaction, ladder: Ladder, member: Member) -> Member:
    """A returning member keeps their rating, but not their rung."""
    change_member_count(tx, ladder.id, 1)
    if ladder.is_by_challenge:
        member = replace(member, sort_key=climb_and_sink.bottom_rung(tx, ladder))
    return _activate(tx, ladder, member, MemberJoined())


def resume(tx: Transaction, ladder: Ladder, member: Member) -> Member:
    return _activate(tx, ladder, member, events.MemberResumed())


def pause(tx: Transaction, ladder: Ladder, member: Member, reason: events.PauseReason) -> Member:
    if ladder.is_by_challenge:
        # By choice, it costs a place at once, or it would be a free shield from challenges.
        member = climb_and_sink.due_to_sink(tx, ladder, member, at_once=reason == "asked")
    return _told(tx, replace(member, status=MemberStatus.PAUSED), events.MemberPaused(reason))


def depart(
    tx: Transaction, ladder: Ladder, member: Member, reason: Literal["asked", "removed"]
) -> Member:
    """Their running games go on, and count."""
    gone = replace(member, status=member.status_on_going(reason == "removed"), sinks_at=None)
    if not member.is_listed:
        MEMBERS.store(tx, [gone])
        return gone
    change_member_count(tx, ladder.id, -1)
    if ladder.is_by_challenge:
        climb_and_sink.vacate(tx, member)
    ask_for_pairing(tx, ladder)  # Others may have been waiting for them.
    return _told(tx, gone, MemberLeft(reason))


def _activate(tx: Transaction, ladder: Ladder, member: Member, fact: Fact) -> Member:
    ask_for_pairing(tx, ladder)
    active = replace(member, status=MemberStatus.ACTIVE, sinks_at=None, was_removed=None)
    return _told(tx, active.waiting_from(ladder.now.time), fact)


def _told(tx: Transaction, member: Member, fact: Fact) -> Member:
    MEMBERS.store(tx, [member])
    add_to_feed(tx, member.competition_id, Entry(fact, [member.account_id]))
    return member
