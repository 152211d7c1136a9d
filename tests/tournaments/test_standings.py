"""Points and tie-breaks, on results that are written out."""

from datetime import UTC, datetime

import pytest

from trunkline_core.competitions.results import CountedAs
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.tournaments.model.entrants import Entrant
from trunkline_core.tournaments.model.history import Placing, PlayedStage, Round, Table
from trunkline_core.tournaments.model.knockouts import survivors
from trunkline_core.tournaments.model.points import points_by_place
from trunkline_core.tournaments.model.ranking import rank_stage
from trunkline_core.tournaments.model.settings import (
    Stage,
    StageFormat,
    TieBreak,
    TournamentSettings,
)
from trunkline_engine.result import rank_highest_first

NOW = datetime.now(UTC)


def rules_of(its_format, table_size, **others):
    unset = {"rounds": None, "group_size": None, "advance": None, "advance_per_table": 1}
    points = tuple(map(float, reversed(range(table_size))))
    given = unset | {"duplicate": False, "points": points} | others
    return Stage(format=StageFormat(its_format), table_size=table_size, **given)


def round_of(stage, number, tables, byes=(), walkovers=()):
    """Each table is its players' scores, by name."""

    def table(index, scores):
        ranks = rank_highest_first(list(scores.values()))
        seats = tuple(
            Placing(name, name, name, CountedAs.RANK, rank, scores[name])
            for name, rank in zip(scores, ranks, strict=True)
        )
        return Table(index, 1, f"{stage} {number} {index}", False, True, True, None, seats, ())

    played = tuple(table(index, scores) for index, scores in enumerate(tables))
    return Round(stage, number, byes, walkovers, None, 1, NOW, NOW, played)


def stage_of(rules, seeds, *rounds):
    played = tuple(round_of(1, number, tables) for number, tables in enumerate(rounds, start=1))
    return PlayedStage(1, rules, (tuple(seeds),), rounds=played)


def ranking(stage, *tie_breaks):
    settings = TournamentSettings(name="", stages=(stage.rules,), tie_breaks=tie_breaks)
    entrants = {one: Entrant("", one, one, MemberStatus.ACTIVE) for one in stage.account_ids}
    return {
        line.tally.account_id: line.decided_by for line in rank_stage(settings, stage, entrants)
    }


@pytest.mark.parametrize("full", range(2, 7))
def test_by_the_usual_points_every_size_of_table_has_the_same_top_bottom_and_mean(full):
    for size in range(2, full + 1):
        points = points_by_place(list(reversed(range(full))), size)
        assert (points[0], points[-1]) == (full - 1, 0)
        assert sum(points) / size == pytest.approx((full - 1) / 2)


def test_each_tie_break_decides_in_the_order_that_the_organiser_sets():
    # b and c each win once. c has met the stronger players, b has won by more, and they never meet.
    stage = stage_of(
        rules_of("swiss", 2),
        "abcdef",
        [{"a": 1, "c": 0}, {"b": 9, "f": 0}, {"d": 1, "e": 0}],
        [{"a": 1, "d": 0}, {"c": 1, "f": 0}, {"e": 1, "b": 0}],
    )

    def first_of_the_two(*tie_breaks):
        order = ranking(stage, *tie_breaks)
        return next((name, order[name]) for name in order if name in "bc")

    assert first_of_the_two(*TieBreak)[0] == "c"
    assert first_of_the_two(TieBreak.MARGIN, TieBreak.OPPONENTS_POINTS) == ("b", "margin")
    assert ranking(stage, TieBreak.HEAD_TO_HEAD) == {
        "a": None,
        "d": "head_to_head",
        "c": "seed",
        "e": "seed",
        "b": "head_to_head",
        "f": None,
    }


def test_the_best_second_is_the_one_closest_to_their_winner():
    tables = [{"a": 9, "b": 3, "c": 0}, {"d": 5, "e": 4, "f": 4}, {"g": 7, "h": 7, "i": 6}]
    stage = stage_of(rules_of("knockout", 3, advance=5), "abcdefghi", tables)
    assert survivors(stage, set("abcdefghi")) == list("adghe")
