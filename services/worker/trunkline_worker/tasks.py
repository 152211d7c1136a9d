"""The one Celery task, and the use case behind each kind of job."""

import logging
from collections.abc import Callable, Collection
from pkgutil import resolve_name
from typing import Any

from celery.signals import worker_process_shutdown, worker_shutdown

from trunkline_core.base.refusals import Unavailable
from trunkline_core.jobs.runner import run_job
from trunkline_core.operations.metrics_reporter import Reporter
from trunkline_core.transactions import job_kinds
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.broker import RUN_JOB

# By name, so that a worker loads only what its own queues need.
USE_CASES: dict[type[job_kinds.Job], tuple[str, ...]] = {
    job_kinds.ScoreGame: ("games.jobs.scoring:score_game",),
    job_kinds.PlayBotTurn: ("games.jobs.bot_turns:play_bot_turn",),
    job_kinds.PlayExpertTurn: ("games.jobs.bot_turns:play_bot_turn",),
    job_kinds.GiveHint: ("coach.analysing:give_hint",),
    job_kinds.ReviewGame: ("coach.analysing:review_game",),
    job_kinds.JudgeAttempt: ("coach.judging:judge_attempt",),
    job_kinds.FindPuzzle: ("coach.finding_puzzles:find_puzzle",),
    job_kinds.FollowPlan: ("games.play.plans:run_plan",),
    job_kinds.CheckClocks: ("games.jobs.deadlines:check_clocks",),
    job_kinds.Adjudicate: ("games.jobs.adjudicating:adjudicate",),
    job_kinds.SpreadVacation: (
        "games.jobs.vacation_sync:spread_vacation",
        "ladders.pairing.pair_members:pair_again_for",
    ),
    job_kinds.EndVacation: ("games.jobs.vacation_sync:announce_return",),
    job_kinds.VoidStandingOrders: ("games.play.standing_orders:void_standing_orders",),
    job_kinds.DropGame: ("competitions.results:drop_game",),
    job_kinds.CountGame: (
        "ladders.record_result:count_game",
        "tournaments.running.advancing:notice_game",
    ),
    job_kinds.PairMembers: ("ladders.pairing.pair_members:pair_members",),
    job_kinds.RebuildRatings: ("ladders.ratings.rating:rebuild_ratings",),
    job_kinds.SinkPausedMembers: ("ladders.challenges.climb_and_sink:sink_paused_members",),
    job_kinds.TurnSeason: ("ladders.seasons:turn_season",),
    job_kinds.AdvanceTournament: ("tournaments.running.advancing:advance_tournament",),
    job_kinds.OpenTournament: ("tournaments.running.opening:open_tournament",),
    job_kinds.CallTime: ("tournaments.running.deadlines:call_time",),
    job_kinds.HideGames: ("competitions.going_private:hide_games",),
    job_kinds.ShelterChild: ("personal_data.sheltering:shelter_child",),
    job_kinds.CheckImport: ("joining.imports.checking:check_import",),
    job_kinds.ImportMembers: ("joining.imports.running:import_members",),
    job_kinds.MergeGuest: ("personal_data.merging:merge_guest",),
    job_kinds.EraseAccount: ("personal_data.erase_leftovers:erase_account",),
    job_kinds.WithdrawAccount: ("moderation.suspended_accounts:withdraw_account",),
    job_kinds.EndSuspension: ("moderation.suspensions:end_suspension",),
    job_kinds.SpreadName: ("profiles.names:spread_name",),
    job_kinds.DeliverNotifications: ("notifications.delivery.deliver:deliver",),
    job_kinds.SendTest: ("notifications.delivery.deliver:send_test",),
    job_kinds.SendAccountMail: ("accounts.credentials.send_account_mail:send_account_mail",),
    job_kinds.SendTestMail: ("operations.mail_trials:send_test_mail",),
    job_kinds.BackUp: ("operations.daily_backups:back_up", "operations.disks:measure_disks"),
    job_kinds.PackGames: ("games.jobs.packing:pack_games",),
    job_kinds.PruneInboxes: ("operations.pruning_inboxes:prune_inboxes",),
    job_kinds.TidyUp: (
        "operations.pruning:prune",
        "profiles.names:free_former_names",
        "personal_data.sheltering:shelter_strays",
        "competitions.succession:replace_deleted_organisers",
    ),
}

logger = logging.getLogger(__name__)


def use_cases_of(kind: type[job_kinds.Job]) -> list[Callable[[Backend, Any], None]]:
    return [resolve_name(f"trunkline_core.{name}") for name in USE_CASES[kind]]


def perform(backend: Backend, job: job_kinds.Job) -> None:
    for use_case in use_cases_of(type(job)):
        use_case(backend, job)


def register_tasks(backend: Backend, queues: Collection[job_kinds.Queue]) -> None:
    for kind in USE_CASES:
        if kind.queue in queues:  # Now, lest an upgrade change the files under a running worker.
            use_cases_of(kind)

    reporter = Reporter(backend)
    for ending in (worker_shutdown, worker_process_shutdown):
        ending.connect(lambda **_: reporter.finish(), weak=False)

    @backend.broker.celery.task(name=RUN_JOB, shared=False)
    def run(key: str) -> None:
        reporter.start()
        try:
            run_job(backend, key, perform)
        except Unavailable as error:
            logger.warning("Job %s is left for the sweeper: %s", key, error)
