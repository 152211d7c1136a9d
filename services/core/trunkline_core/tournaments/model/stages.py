"""Who is in each stage, and in which of its groups."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import TypeAlias

from msgspec.structs import replace

from trunkline_core.tournaments.model.entrants import Entrant
from trunkline_core.tournaments.model.history import PlayedStage
from trunkline_core.tournaments.model.knockouts import survivors
from trunkline_core.tournaments.model.ranking import Ranked, across_groups, active_among
from trunkline_core.tournaments.model.settings import (
    LARGEST_GROUP,
    Stage,
    StageFormat,
    TournamentSettings,
)

Groups: TypeAlias = tuple[tuple[str, ...], ...]

_FEWEST_SWISS_ROUNDS = 3


def new_stage(
    settings: TournamentSettings, number: int, rules: Stage, seeds: Sequence[str]
) -> PlayedStage:
    if rules.format is StageFormat.SWISS and rules.rounds is None:
        # One more than it takes to leave a single player unbeaten.
        enough = math.ceil(round(math.log(max(2, len(seeds)), rules.table_size), 9)) + 1
        rules = replace(rules, rounds=max(_FEWEST_SWISS_ROUNDS, enough))
    if rules.format is not StageFormat.ROUND_ROBIN:
        return PlayedStage(number, rules, (tuple(seeds),))
    split = _divisions if settings.league else _even_groups
    return PlayedStage(number, rules, split(seeds, rules.group_size or LARGEST_GROUP))


def going_on(
    settings: TournamentSettings,
    stage: PlayedStage,
    ranked: Sequence[Ranked],
    entrants: Mapping[str, Entrant],
) -> list[str]:
    """The seeds of the next stage, as things stand. A league's newcomers come last."""
    active = active_among(entrants)
    if stage.rules.format is StageFormat.KNOCKOUT:
        return survivors(stage, active)
    staying = [line for line in ranked if line.tally.account_id in active]
    if not settings.league:
        return [line.tally.account_id for line in across_groups(staying)][: stage.rules.advance]
    by_division = groupby(staying, key=lambda line: line.tally.group)
    divisions = [[line.tally.account_id for line in lines] for _, lines in by_division]
    for upper, lower in pairwise(divisions):
        if count := min(settings.league.promoted, len(upper) // 2, len(lower) // 2):
            upper[-count:], lower[:count] = lower[:count], upper[-count:]
    known = [one for division in divisions for one in division]
    return list(dict.fromkeys([*known, *(one for one in entrants if one in active)]))


def _even_groups(seeds: Sequence[str], size: int) -> Groups:
    """Seeds are dealt out there and back, so that the groups are equally strong."""
    count = max(1, min(math.ceil(len(seeds) / size), len(seeds) // 2))
    groups: list[list[str]] = [[] for _ in range(count)]
    for index, account_id in enumerate(seeds):
        lap, step = divmod(index, count)
        groups[-1 - step if lap % 2 else step].append(account_id)
    return tuple(map(tuple, groups))


def _divisions(seeds: Sequence[str], size: int) -> Groups:
    """Filled from the top, so that newcomers move nobody. A small remainder joins the last."""
    divisions = [tuple(seeds[first : first + size]) for first in range(0, len(seeds), size)]
    if len(divisions) > 1 and len(divisions[-1]) < max(2, size / 2):
        divisions[-2:] = [divisions[-2] + divisions[-1]]
    return tuple(divisions)
