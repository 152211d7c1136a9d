import socket
from contextlib import closing, suppress
from dataclasses import replace
from datetime import timedelta
from typing import get_type_hints

import pytest

from tests.support.bench import Bench
from tests.support.client import BOT, ME, at_once, good_turn, ok
from tests.support.database.clocks import database_time
from tests.support.database.jobs import (
    change_kind_of_jobs,
    lease_jobs_for_a_day,
    only_job,
    set_clock_back,
)
from tests.support.waiting import wait_for
from trunkline_cli.stack.ports import free_port
from trunkline_core.jobs.runner import TryLater, run_job
from trunkline_core.jobs.sweeper import sweep
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.broker import BrokerDown
from trunkline_core.transactions.job_kinds import KINDS, PlayBotTurn, ScoreGame, TidyUp
from trunkline_core.transactions.queueing import NUDGE_GRACE, enqueue, write_jobs
from trunkline_worker.tasks import USE_CASES, perform, use_cases_of

JOB = ScoreGame("some game", 1)


def ask_for(bench, *jobs):
    with bench.backend.transaction() as tx:
        for job in jobs:
            enqueue(tx, job)


def ask_without_a_nudge(bench, *jobs):
    with closing(Backend(bench.settings, tells_redis=False)) as mute, mute.transaction() as tx:
        write_jobs(tx, jobs)


def freeze_time(bench):
    """Put every job's times far enough ahead that only the test can make them due."""
    bench.pass_time(-1000)


def fail(*_):
    raise ZeroDivisionError("a bug")


def play_until(bench, ada, game, phase):
    while (game := ada.fetch(game))["state"]["phase"] != phase:
        if game["legal_actions"]:
            ok(ada.move(game, good_turn(game)))
        else:
            bench.run_jobs()
    return game


@pytest.mark.slow
def test_a_job_reaches_its_queue_after_the_commit_and_never_after_a_rollback(bench):
    def rolled_back():
        with bench.backend.transaction() as tx:
            enqueue(tx, TidyUp())
            fail()

    with pytest.raises(ZeroDivisionError):
        rolled_back()
    ask_for(bench, JOB)
    wait_for(lambda: bench.redis.llen("scoring"))
    assert (bench.job_keys(), bench.redis.llen("maintenance")) == ([JOB.key], 0)


@pytest.mark.slow
def test_a_job_that_is_sent_many_times_runs_once(bench):
    ask_for(bench, JOB, JOB)
    runs = []
    at_once([lambda: run_job(bench.backend, JOB.key, lambda _, job: runs.append(job))] * 5)
    assert (runs, bench.job_keys()) == ([JOB], [])


def test_a_job_that_is_asked_for_while_it_runs_runs_again(bench):
    ask_without_a_nudge(bench, JOB)
    bench.run_jobs(lambda _, job: ask_for(bench, job))
    assert bench.job_keys() == [JOB.key]
    wait_for(lambda: bench.redis.llen("scoring"))
    bench.run_jobs(lambda *_: None)
    assert bench.job_keys() == []


def test_a_dead_workers_job_is_taken_over_when_its_lease_ends(bench):
    def die(*_):
        raise SystemExit

    job = TidyUp()
    ask_without_a_nudge(bench, job)
    with pytest.raises(SystemExit):
        bench.run_jobs(die)
    bench.run_jobs()
    assert (bench.job_keys(), sweep(bench.backend)) == ([job.key], 0)
    bench.pass_time(job.lease.total_seconds())
    assert sweep(bench.backend) == 1
    bench.run_jobs()
    assert bench.job_keys() == []


@pytest.mark.slow
def test_a_failing_job_backs_off_is_never_given_up_and_holds_up_nothing(bench):
    other = ScoreGame("another game", 1)
    ask_for(bench, JOB, other)
    waits = []
    for _ in range(9):
        before = database_time(bench)
        bench.run_jobs(lambda _, job: job == other or fail())
        failed = only_job(bench)
        waits.append((failed.due_in.total_seconds(), (failed.run_at - before).total_seconds()))
        bench.pass_time(60)
    expected = [1, 2, 4, 8, 16, 32, 60, 60, 60]
    assert all(low <= wait <= high for wait, (low, high) in zip(expected, waits, strict=True))
    assert "a bug" in failed.last_error


def test_the_sweeper_resends_a_lost_job_once_however_many_sweep(bench):
    ask_without_a_nudge(bench, *(ScoreGame("lost", version) for version in range(20)))
    bench.pass_time(3600)
    assert sum(at_once([lambda: sweep(bench.backend)] * 4)) == 20
    assert bench.redis.llen("scoring") == 20


def test_the_sweeper_leaves_a_job_that_is_not_due(bench):
    ask_without_a_nudge(bench, JOB)
    freeze_time(bench)
    assert sweep(bench.backend) == 0


def die(*_):
    raise SystemExit


def postpone(*_):
    raise TryLater("Not yet.", timedelta(hours=1))


@pytest.mark.parametrize(
    ("attempt", "wait"),
    [(None, timedelta()), (postpone, timedelta(hours=1)), (die, JOB.lease)],
    ids=["waiting", "backing off", "leased"],
)
def test_a_job_waits_its_own_time_and_not_for_a_clock_that_was_set_back(bench, attempt, wait):
    ask_without_a_nudge(bench, JOB)
    if attempt:
        with suppress(SystemExit):
            bench.run_jobs(attempt)
    set_clock_back(bench, days=1)
    before = database_time(bench)
    sweep(bench.backend)
    assert before + wait <= only_job(bench).run_at <= database_time(bench) + wait
    bench.pass_time((wait + NUDGE_GRACE).total_seconds())
    assert sweep(bench.backend) == 1


@pytest.mark.slow
def test_a_backlog_is_resent_less_and_less_often(bench):
    ask_without_a_nudge(bench, JOB)
    sent = 0
    for _ in range(120):
        bench.pass_time(1)
        sent += sweep(bench.backend)
    assert 4 <= sent <= 12


def test_a_sweep_that_cannot_reach_redis_leaves_its_jobs_for_the_next(bench):
    cut_off = Bench(replace(bench.settings, redis_url=f"redis://127.0.0.1:{free_port()}"))
    ask_without_a_nudge(bench, JOB)
    bench.pass_time(3600)
    with pytest.raises(BrokerDown):
        sweep(cut_off.backend)
    assert sweep(bench.backend) == 1


@pytest.mark.slow
def test_a_redis_that_never_answers_times_out(bench):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        ask_without_a_nudge(bench, JOB)
        bench.pass_time(3600)
        with pytest.raises(BrokerDown):
            sweep(Bench(replace(bench.settings, redis_url=url)).backend)


@pytest.mark.slow
def test_a_bots_turn_that_runs_many_times_is_played_once(bench):
    ada = bench.guest()
    game = play_until(bench, ada, ada.create(ME, BOT), "building")
    if game["legal_actions"]:
        game = ok(ada.move(game, good_turn(game)))
    job = PlayBotTurn(game["id"], 1, game["version"])
    at_once([lambda: perform(bench.backend, job)] * 4)
    game = ada.fetch(game)
    assert game["version"] == job.version + 1
    game = ok(ada.move(game, good_turn(game)))
    perform(bench.backend, job)
    assert ada.fetch(game) == game


@pytest.mark.slow
def test_a_round_whose_scoring_runs_many_times_is_scored_once(bench):
    ada = bench.guest()
    game = play_until(bench, ada, ada.create(ME, BOT), "scoring")
    at_once([lambda: perform(bench.backend, ScoreGame(game["id"], game["version"]))] * 4)
    assert ada.fetch(game)["version"] == game["version"] + 1
    assert [notification["type"] for notification in ada.inbox()].count("round_scored") == 1


@pytest.mark.slow
def test_another_seats_action_does_not_cancel_a_bots_job(bench):
    ada = bench.guest()
    game = ada.create(ME, BOT, BOT, options={"starting_points": 50})
    game = play_until(bench, ada, game, "confirming")
    assert ok(ada.move(game, [{"type": "confirm_round"}]))["waiting_on"] == [1, 2]
    bench.run_jobs()
    assert ada.fetch(game)["state"]["round"] == 2


def test_a_run_that_has_outlived_its_lease_does_not_disturb_the_next(bench):
    def overtaken(*_):
        lease_jobs_for_a_day(bench, "another")
        fail()

    ask_for(bench, JOB)
    bench.run_jobs(overtaken)
    job = only_job(bench)
    assert (job.lease, job.due_in.total_seconds() > 3600) == ("another", True)


def test_a_job_from_a_newer_release_backs_off_and_says_why(bench):
    ask_for(bench, JOB)
    change_kind_of_jobs(bench, "teleport")
    bench.run_jobs()
    assert "newer release" in only_job(bench).last_error


def test_every_kind_of_job_has_a_use_case_that_takes_it():
    assert USE_CASES.keys() == set(KINDS)
    for kind in USE_CASES:
        for use_case in use_cases_of(kind):
            _, (_, taken), *_ = get_type_hints(use_case).items()
            assert issubclass(kind, taken)
