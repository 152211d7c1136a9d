"""What must be true once the faults are over. Each check returns whatever breaks its promise."""

from collections import defaultdict
from contextlib import suppress

from tests.support.database.games import (
    games_outside_ladders,
    signs_of_time_outs,
    turns_of_players,
    unfinished_games,
)
from tests.support.database.jobs import stored_jobs
from tests.support.database.ladders import miscounted_members
from tests.support.database.tournaments import rounds_not_announced_once, unfinished_tournaments
from tests.support.stack import trunkline
from tests.support.waiting import wait_for


def each_acknowledged_turn_is_stored_once(cluster, witness):
    stored = defaultdict(list)
    for game_id, seat, actions in turns_of_players(cluster):
        stored[game_id, seat].append(actions)
    return [seat for seat in stored | witness.turns if stored[seat] != witness.turns[seat]]


def each_game_was_created_once(cluster, witness):
    stored = set(games_outside_ladders(cluster))
    return stored.symmetric_difference(witness.created_games)


def every_game_has_finished(cluster, witness):
    return unfinished_games(cluster)


def every_job_is_done(cluster, witness):
    """A finished game's last alarm may have rung a moment ago, so its job gets time to run."""
    left = stored_jobs(cluster)
    fresh = {job.key for job in left if job.queue != "maintenance"}

    def still_there():
        return [job for job in stored_jobs(cluster) if job.key in fresh]

    with suppress(AssertionError):
        wait_for(lambda: not still_there())
    return [job for job in left if job.last_error is not None] + still_there()


def every_result_is_rated_once(cluster, witness):
    return miscounted_members(cluster)


def every_round_was_paired_once_and_every_tournament_ended(cluster, witness):
    return rounds_not_announced_once(cluster) + unfinished_tournaments(cluster)


def a_copy_has_missed_no_change(cluster, witness):
    kept, fresh = witness.copies
    return [game for game in fresh if kept.get(game) != fresh[game]]


def nobody_has_run_out_of_time(cluster, witness):
    return signs_of_time_outs(cluster)


def its_fault_explains_every_5xx(cluster, witness):
    return witness.unexplained


def no_process_logged_a_bug_or_a_deadlock(cluster, witness):
    return [
        entry["message"]
        for entry in cluster.log_entries()
        if "traceback" in entry
        # A statement can time out behind a lock that a frozen or flooded process holds.
        and entry.get("reason") != "statement_timeout"
        # Celery's words for a Redis that goes away just as a nudge is taken.
        and not entry["message"].startswith("Couldn't ack")
    ]


def verify_is_clean(cluster, witness):
    done = trunkline("verify", **cluster.settings)
    return done.returncode and done.stdout + done.stderr


PROMISES = (
    each_acknowledged_turn_is_stored_once,
    each_game_was_created_once,
    every_game_has_finished,
    every_job_is_done,
    every_result_is_rated_once,
    every_round_was_paired_once_and_every_tournament_ended,
    a_copy_has_missed_no_change,
    nobody_has_run_out_of_time,
    its_fault_explains_every_5xx,
    no_process_logged_a_bug_or_a_deadlock,
    verify_is_clean,
)
