"""The one Celery task, and the use case behind each kind of job."""

import logging
from typing import assert_never

from trunkline_core.accounts.account_mails import send_account_mail
from trunkline_core.backend import Backend
from trunkline_core.games.absences import spread_vacation
from trunkline_core.games.adjudicating import adjudicate
from trunkline_core.games.deadlines import check_clocks
from trunkline_core.games.plans import run_plan
from trunkline_core.games.server_turns import play_bot_turn, score_game
from trunkline_core.jobs import kinds
from trunkline_core.jobs.broker import RUN_JOB
from trunkline_core.jobs.running import run_job
from trunkline_core.ladders.counting import count_game
from trunkline_core.ladders.pairing import pair_again_for, pair_members
from trunkline_core.ladders.rating import rebuild_ratings
from trunkline_core.ladders.rungs import sink_paused_members
from trunkline_core.ladders.seasons import turn_season
from trunkline_core.notifications.delivery import deliver, send_test
from trunkline_core.notifications.senders.courier import courier_of
from trunkline_core.personal_data.erasing import erase_account
from trunkline_core.refusals import Unavailable
from trunkline_core.tidying import tidy_up

logger = logging.getLogger(__name__)


def perform(backend: Backend, job: kinds.Job) -> None:
    match job:
        case kinds.ScoreGame():
            score_game(backend, job)
        case kinds.PlayBotTurn():
            play_bot_turn(backend, job)
        case kinds.FollowPlan():
            run_plan(backend, job)
        case kinds.CheckClocks():
            check_clocks(backend, job)
        case kinds.Adjudicate():
            adjudicate(backend, job)
        case kinds.SpreadVacation():
            spread_vacation(backend, job)
            pair_again_for(backend, job.account_id)
        case kinds.CountGame():
            count_game(backend, job)
        case kinds.PairMembers():
            pair_members(backend, job)
        case kinds.RebuildRatings():
            rebuild_ratings(backend, job)
        case kinds.SinkPausedMembers():
            sink_paused_members(backend, job)
        case kinds.TurnSeason():
            turn_season(backend, job)
        case kinds.EraseAccount():
            erase_account(backend, job)
        case kinds.DeliverNotifications():
            deliver(backend, job, courier_of(backend))
        case kinds.SendTest():
            send_test(backend, job, courier_of(backend))
        case kinds.SendAccountMail():
            send_account_mail(backend, job)
        case kinds.TidyUp():
            tidy_up(backend)
        case _:
            assert_never(job)


def register_tasks(backend: Backend) -> None:
    @backend.broker.celery.task(name=RUN_JOB, shared=False)
    def run(key: str) -> None:
        try:
            run_job(backend, key, perform)
        except Unavailable as error:
            logger.warning("Job %s is left for the sweeper: %s", key, error)
