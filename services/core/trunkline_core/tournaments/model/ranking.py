"""Putting a stage's players in order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import groupby, takewhile
from typing import Literal, NamedTuple, TypeAlias

from trunkline_core.tournaments.model.entrants import Entrant
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.knockouts import final_of, knockout_order, survivors
from trunkline_core.tournaments.model.settings import StageFormat, TieBreak, TournamentSettings
from trunkline_core.tournaments.model.tallies import Tally, tallies_of

Decider: TypeAlias = Literal["opponents_points", "head_to_head", "margin", "seed"]


class Tier(IntEnum):
    """It comes before any result, and only those of the first can win."""

    CONTENDING = 0
    OUT = 1
    REMOVED = 2


class Ranked(NamedTuple):
    tally: Tally
    tier: Tier = Tier.CONTENDING
    group_position: int = 0
    # Against those with whom they were still level. None if it did not come to that.
    head_to_head: int | None = None
    # The last tie-break that was needed to place them.
    decided_by: Decider | None = None
    # Nothing but their seed puts them below the one above.
    is_level_with_last: bool = False


def rank_stage(
    settings: TournamentSettings, stage: PlayedStage, entrants: Mapping[str, Entrant]
) -> list[Ranked]:
    """The best first. Divisions follow each other, but groups' winners come before any second."""
    tallies = tallies_of(stage, active_among(entrants))
    tiers = _tiers(settings, stage, entrants, tallies)
    ranked: list[Ranked] = []
    for group in stage.groups:
        for tier in Tier:
            among = {one: tallies[one] for one in group if tiers[one] is tier}
            if stage.rules.format is StageFormat.KNOCKOUT:
                lines = _by_rounds_reached(stage, among)
            else:
                lines = _by_points(list(among.values()), settings.tie_breaks)
            ranked += (line._replace(tier=tier) for line in lines)
    return list(_numbered(ranked)) if settings.league else across_groups(ranked)


def across_groups(ranked: Iterable[Ranked]) -> list[Ranked]:
    """Each group's come in order. Groups can differ in size, and so in their number of rounds."""

    def key(line: Ranked) -> tuple[float, ...]:
        tally = line.tally
        merit = -tally.points_a_round, -tally.margin / max(1, tally.games)
        return line.tier, line.group_position, *merit, tally.seed, tally.group

    return sorted(_numbered(ranked), key=key)


def count_winners(ranked: Sequence[Ranked]) -> int:
    if not ranked or ranked[0].tier is not Tier.CONTENDING:
        return 0
    sharing = takewhile(lambda line: line.is_level_with_last, ranked[1:])
    return 1 + sum(line.tier is Tier.CONTENDING for line in sharing)


def active_among(entrants: Mapping[str, Entrant]) -> set[str]:
    return {account_id for account_id, entrant in entrants.items() if entrant.is_active}


def _tiers(
    settings: TournamentSettings,
    stage: PlayedStage,
    entrants: Mapping[str, Entrant],
    tallies: Mapping[str, Tally],
) -> dict[str, Tier]:
    """Out are those who withdrew with nothing, and all but the last one left in a knockout."""
    active = active_among(entrants)
    contenders = active | {one for one, tally in tallies.items() if tally.games or tally.points}
    gives_the_title = stage.ended_at is not None and not settings.stage_after(stage.number)
    if stage.rules.format is StageFormat.KNOCKOUT and gives_the_title and not final_of(stage):
        contenders = set(survivors(stage, active))

    def tier(account_id: str) -> Tier:
        if entrants[account_id].is_removed:
            return Tier.REMOVED
        return Tier.CONTENDING if account_id in contenders else Tier.OUT

    return {one: tier(one) for one in tallies}


def _numbered(ranked: Iterable[Ranked]) -> Iterator[Ranked]:
    seen = Counter[int]()
    for line in ranked:
        seen[line.tally.group] += 1
        yield line._replace(group_position=seen[line.tally.group])


def _by_rounds_reached(stage: PlayedStage, tallies: Mapping[str, Tally]) -> Iterator[Ranked]:
    """An annulled final has no ranks, and leaves its players level."""
    seats = final.seats if (final := final_of(stage)) else ()
    first = {seat.account_id for seat in seats if (seat.rank or 1) == 1 and not seat.is_absent}
    for account_id in filter(tallies.__contains__, knockout_order(stage) if tallies else ()):
        yield Ranked(tallies[account_id], is_level_with_last=account_id in first)


def _by_points(tallies: Sequence[Tally], tie_breaks: Sequence[TieBreak]) -> Iterator[Ranked]:
    for _, level in groupby(sorted(tallies, key=lambda t: -t.points), key=lambda t: t.points):
        yield from _untied([Ranked(tally) for tally in level], tie_breaks)


def _untied(level: list[Ranked], tie_breaks: Sequence[TieBreak]) -> Iterator[Ranked]:
    if len(level) == 1:
        yield level[0]
        return
    if not tie_breaks:
        for index, line in enumerate(sorted(level, key=lambda line: line.tally.seed)):
            yield line._replace(decided_by="seed", is_level_with_last=index > 0)
        return
    tie_break, among = tie_breaks[0], {line.tally.account_id for line in level}
    level = [line._replace(decided_by=tie_break.value) for line in level]
    if tie_break is TieBreak.HEAD_TO_HEAD:
        level = [line._replace(head_to_head=_lead(line.tally, among)) for line in level]

    def behind(line: Ranked) -> float:
        if tie_break is TieBreak.HEAD_TO_HEAD:
            return -(line.head_to_head or 0)
        return -(line.tally.margin if tie_break is TieBreak.MARGIN else line.tally.opponents_points)

    for _, still_level in groupby(sorted(level, key=behind), key=behind):
        yield from _untied(list(still_level), tie_breaks[1:])


def _lead(tally: Tally, among: set[str]) -> int:
    return sum(lead for other, lead in tally.leads.items() if other in among)
