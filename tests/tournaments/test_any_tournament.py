"""Random formats, fields and withdrawals, through the real standings and pairing."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.tournaments.test_standings import round_of, rules_of
from trunkline_core.competitions.roster import MemberStatus
from trunkline_core.tournaments.model.entrants import Entrant
from trunkline_core.tournaments.model.settings import StageFormat, TournamentSettings
from trunkline_core.tournaments.model.stages import new_stage
from trunkline_core.tournaments.model.standings import Book
from trunkline_core.tournaments.model.upcoming import has_no_more_rounds, upcoming_round
from trunkline_core.tournaments.running.drafting import pair

LONGEST_STAGE = 40


@st.composite
def stages(draw, is_last):
    its_format, size = draw(st.sampled_from(list(StageFormat))), draw(st.integers(2, 6))
    own = {
        "swiss": {"rounds": draw(st.none() | st.integers(1, 5))},
        "round_robin": {"group_size": draw(st.integers(2, 9))},
        "knockout": {"advance_per_table": draw(st.integers(1, size - 1))},
    }
    advance = None if is_last else draw(st.none() | st.integers(1, 40))
    return rules_of(its_format, size, advance=advance, **own[its_format])


def check_round(draft, upcoming, byes):
    seated = [one for table in draft.tables for one in table.account_ids]
    assert set(Counter([*seated, *draft.byes, *draft.walkovers]).values()) == {1}
    rules = upcoming.stage.rules
    for group, field in enumerate(upcoming.fields, start=1):
        sizes = [len(table.account_ids) for table in draft.tables if table.group == group]
        here = draft.account_ids & set(field.seeds)
        has_finished = rules.format is StageFormat.ROUND_ROBIN and not here
        assert has_finished or here == set(field.points)
        assert not sizes or 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, rules.table_size)
    if rules.format is not StageFormat.ROUND_ROBIN:
        assert len(draft.byes) == (rules.table_size == 2 and len(draft.account_ids) % 2)
        assert all(byes[one] == min(byes[n] for n in draft.account_ids) for one in draft.byes)
    byes.update(draft.byes)


def run_to_its_end(count, formats, chance):
    chosen = TournamentSettings(name="", stages=formats)
    entrants = {str(n): Entrant("", str(n), str(n), MemberStatus.ACTIVE) for n in range(count)}
    played, byes, leaving = [], Counter(), chance.choice([0, 0.02, 0.3])
    stage = new_stage(chosen, 1, formats[0], list(entrants))
    while stage:
        book = Book(chosen, entrants, [*played, stage])
        upcoming = upcoming_round(book, stage)
        if has_no_more_rounds(book, stage) or (draft := pair(upcoming)) is None:
            played.append(stage)
            before, stage = stage, book.stage_after(stage)
            assert not stage or len(stage.account_ids) <= (before.rules.advance or count)
            continue
        check_round(draft, upcoming, byes)
        assert upcoming.round <= LONGEST_STAGE
        tables = [{one: chance.randint(0, 4) for one in t.account_ids} for t in draft.tables]
        new = round_of(stage.number, upcoming.round, tables, draft.byes, draft.walkovers)
        stage = replace(stage, rounds=(*stage.rounds, new))
        for name in (name for name in entrants if chance.random() < leaving):
            entrants[name] = replace(entrants[name], status=MemberStatus.LEFT)
    for stage in played:
        ranked = [line.tally.account_id for line in Book(chosen, entrants, played).ranked(stage)]
        assert sorted(ranked) == sorted(stage.account_ids)


def any_tournament(most, examples):
    formats = st.tuples(st.lists(stages(False), max_size=2), stages(True))
    drawn = given(st.integers(2, most), formats, st.randoms(use_true_random=True))

    @settings(max_examples=examples, deadline=None, database=None)
    @drawn
    def run(count, formats, chance):
        run_to_its_end(count, (*formats[0], formats[1]), chance)

    run()


@pytest.mark.slow
def test_everyone_is_seated_once_a_round_and_it_always_ends():
    any_tournament(most=30, examples=40)


@pytest.mark.drill
def test_the_same_holds_for_up_to_200_players():
    any_tournament(most=200, examples=150)
