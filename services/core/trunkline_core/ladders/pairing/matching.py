"""Choosing who plays whom in a rated ladder. It needs no database."""

import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from trunkline_core.ladders.model.members import Member
from trunkline_core.ladders.model.settings import LadderSettings
from trunkline_core.postgres.play_time import DAY, PlayTime, Seconds

GAMES_REMEMBERED = 4
# In openskill's units. Telling closer skills apart would only make ratings settle more slowly.
_NEAR = 8
_NEIGHBOURS_EACH_WAY = 16
# A recent meeting is as bad as being this many times `_NEAR` apart.
_REPEAT_COST = 3
# Worse than any mismatch.
_REMATCH_COST = 100
# The clock's bank stands for how long this ladder's games take.
_BANKS_TO_WAIT_FOR_NEW_FACES = 4
_LONGEST_WAIT_FOR_NEW_FACES = 14 * DAY
# Lets those who join together, or finish together, be mixed.
_GATHERING_SECONDS = 5

_skill_order = attrgetter("mu", "account_id")
_waiting_order = attrgetter("waiting_since")


@dataclass(frozen=True)
class Pool:
    """Who could be seated, and how long they will wait for a better table."""

    waiting: Sequence[Member]
    house_bots: Sequence[Member]
    # Waiting or not. It may stop once past the waiting and what one member remembers.
    active_people: int
    table_size: int
    settings: LadderSettings
    # Each member then meets one in every other game, however many others wait.
    house_bots_are_yardsticks: bool = False


class Matching(NamedTuple):
    tables: list[list[Member]]
    # When a table that was held back is to be seated after all.
    try_again_at: PlayTime | None


def match(pool: Pool, now: PlayTime) -> Matching:
    """Whoever has waited longest chooses first, so nobody is passed over for ever."""
    by_skill = sorted(pool.waiting, key=_skill_order)
    tables, held_until, seated = [], [], set()
    for first in sorted(pool.waiting, key=_waiting_order):
        if first.account_id in seated:
            continue
        table = _best_table(pool, first, by_skill)
        if len(table) < pool.table_size:
            break
        people = [member for member in table if not member.bot_level]
        due = min(member.waiting_since for member in people) + _wait_for_better(pool, table)
        if due > now and _has_flaw(table):
            held_until.append(due)
            continue
        tables.append(table)
        for member in people:
            seated.add(member.account_id)
            del by_skill[bisect.bisect_left(by_skill, _skill_order(member), key=_skill_order)]
    return Matching(tables, min(held_until, default=None))


def after_meeting(member: Member, table: Sequence[Member]) -> Member:
    met = [other.account_id for other in table if other.account_id != member.account_id]
    remembered = (*member.recent_opponents, *met)[-GAMES_REMEMBERED * len(met) :]
    return replace(member, recent_opponents=remembered)


def _best_table(pool: Pool, first: Member, by_skill: Sequence[Member]) -> list[Member]:
    """Unless they are yardsticks, house bots only fill the seats for which no person waits."""
    at = bisect.bisect_left(by_skill, _skill_order(first), key=_skill_order)
    nearest = by_skill[max(0, at - _NEIGHBOURS_EACH_WAY) : at + _NEIGHBOURS_EACH_WAY + 1]
    table = [first]
    is_to_be_measured = pool.house_bots_are_yardsticks and first.games_begun % 2 == 0
    for group in (pool.house_bots, nearest) if is_to_be_measured else (nearest, pool.house_bots):
        candidates = sorted((m for m in group if m is not first), key=_waiting_order)
        while candidates and len(table) < pool.table_size:
            table.append(candidates.pop(_best_of(candidates, table, pool.table_size)))
    return table


def _best_of(candidates: Sequence[Member], table: Sequence[Member], size: int) -> int:
    """The index of the first that costs least."""
    costs = []
    for candidate in candidates:
        costs.append(_cost(candidate, table, size))
        if not costs[-1]:
            break
    return costs.index(min(costs))


def _cost(candidate: Member, table: Sequence[Member], size: int) -> float:
    gap = max(abs(candidate.mu - member.mu) for member in table)
    repeats = sum(_meetings(candidate, member) for member in table)
    rematches = repeats and sum(_have_just_met(candidate, member, size) for member in table)
    return max(0, gap / _NEAR - 1) + _REPEAT_COST * repeats + _REMATCH_COST * rematches


def _have_just_met(one: Member, other: Member, size: int) -> bool:
    """Whether two people were in the previous game of either."""
    return not (one.bot_level or other.bot_level) and (
        other.account_id in one.recent_opponents[1 - size :]
        or one.account_id in other.recent_opponents[1 - size :]
    )


def _meetings(one: Member, other: Member) -> int:
    return max(
        one.recent_opponents.count(other.account_id), other.recent_opponents.count(one.account_id)
    )


def _has_flaw(table: Sequence[Member]) -> bool:
    return any(member.bot_level for member in table) or any(
        _meetings(one, other) or abs(one.mu - other.mu) > 2 * _NEAR
        for one, other in combinations(table, 2)
    )


def _wait_for_better(pool: Pool, table: Sequence[Member]) -> Seconds:
    patience = pool.settings.pairing_wait_seconds
    is_rematch = any(_have_just_met(*pair, pool.table_size) for pair in combinations(table, 2))
    if patience and is_rematch and pool.active_people > len(pool.waiting):
        # Those who finish together would otherwise never part, so they wait for another game's end.
        wait = _BANKS_TO_WAIT_FOR_NEW_FACES * pool.settings.clock.bank_seconds
        return max(patience, min(wait, _LONGEST_WAIT_FOR_NEW_FACES))
    known = {*table[0].recent_opponents, *(member.account_id for member in table)}
    if pool.active_people <= len(known.difference(bot.account_id for bot in pool.house_bots)):
        return min(patience, _GATHERING_SECONDS)
    return patience
