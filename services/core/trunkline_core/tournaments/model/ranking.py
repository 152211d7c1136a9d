"""Putting a stage's players in order."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.tournaments.model.entrants import Entrant
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.knockouts import knockout_order
from trunkline_core.tournaments.model.settings import StageFormat, TieBreak, TournamentSettings
from trunkline_core.tournaments.model.tallies import Tally, tallies_of

Decider: TypeAlias = Literal["opponents_points", "head_to_head", "margin", "seed"]


class Ranked(NamedTuple):
    tally: Tally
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

    def is_removed(line: Ranked) -> bool:
        return entrants[line.tally.account_id].status is MemberStatus.REMOVED

    ranked: list[Ranked] = []
    for group in stage.groups:
        if stage.rules.format is StageFormat.KNOCKOUT:
            lines = _by_rounds_reached(stage, tallies)
        else:
            lines = _by_points([tallies[one] for one in group], settings.tie_breaks)
        in_order = enumerate(sorted(lines, key=is_removed), start=1)
        ranked += (line._replace(group_position=position) for position, line in in_order)
    return ranked if settings.league else sorted(ranked, key=_across_groups)


def active_among(entrants: Mapping[str, Entrant]) -> set[str]:
    return {account_id for account_id, entrant in entrants.items() if entrant.is_active}


def _across_groups(line: Ranked) -> tuple[float, ...]:
    """Groups can differ in size, and so in their number of rounds."""
    tally = line.tally
    margin = tally.margin / max(1, tally.games)
    return line.group_position, -tally.points_a_round, -margin, tally.seed, tally.group


def _by_rounds_reached(stage: PlayedStage, tallies: Mapping[str, Tally]) -> Iterator[Ranked]:
    last = stage.rounds[-1].tables if stage.rounds else ()
    ranks = {seat.account_id: seat.rank for seat in last[0].seats} if len(last) == 1 else {}
    for account_id in knockout_order(stage):
        yield Ranked(tallies[account_id], is_level_with_last=ranks.get(account_id) == 1)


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
