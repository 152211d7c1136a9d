from functools import partial

import pytest

from tests.support.client import at_once, ok
from tests.support.cup import Cup, names, swiss
from tests.support.database.tournaments import count_rounds
from trunkline_core.tournaments.running import advancing, drafting, rounds
from trunkline_core.transactions.job_kinds import AdvanceTournament

pytestmark = pytest.mark.slow


def advance(cup):
    advancing.advance_tournament(cup.server.backend, AdvanceTournament(cup.id))


def test_tables_that_end_together_under_many_workers_lead_to_one_next_round(bench):
    cup = Cup(bench, names(8), swiss(4, 2)).start()
    for number in range(2, 5):
        endings = [partial(cup.finish, table) for table in cup.tables()]
        at_once(endings + [partial(advance, cup)] * 2)
        at_once([partial(advance, cup)] * 4)
        at_once([partial(advance, cup)] * 4)
        bench.settle()
        assert count_rounds(bench) == len(cup.feed("round_started")) == number
        assert len(cup.organiser.pages("/v1/games", tournament_id=cup.id)) == 4 * number
    cup.play_out()


@pytest.mark.parametrize(("module", "step"), [(drafting, "pair"), (rounds, "discard_draft")])
def test_a_worker_that_dies_while_pairing_or_dealing_leaves_it_to_the_next(
    bench, monkeypatch, module, step
):
    cup = Cup(bench, names(4), swiss(2, 2)).start()
    for table in cup.tables():
        cup.finish(table)
    with monkeypatch.context() as patch:
        patch.setattr(module, step, lambda *_: 1 / 0)
        for _ in range(4):
            bench.run_jobs()
    assert count_rounds(bench) == 1
    cup.check_audit()
    bench.pass_time(120)
    bench.run_jobs()
    bench.settle()
    assert count_rounds(bench) == 2
    assert cup["p000"].told().count("round_started") == 2


def test_one_who_withdraws_while_the_round_is_being_paired_is_not_seated(bench, monkeypatch):
    cup, pair = Cup(bench, "abc", swiss(2)).start(), drafting.pair

    def pair_while_one_leaves(upcoming):
        ok(cup.do("c", "leave"))
        return pair(upcoming)

    monkeypatch.setattr(drafting, "pair", pair_while_one_leaves)
    cup.play_round()
    assert sorted(cup.tables()[0]["usernames"]) == ["a", "b"]


def test_many_who_join_at_once_never_pass_the_cap(bench):
    cup = Cup(bench, [], swiss(1), max_players=3)
    at_once([partial(cup[name].post, f"{cup.path}/join") for name in names(8)])
    assert sorted(cup.statuses().values()) == ["active"] * 3 + ["waiting"] * 5
