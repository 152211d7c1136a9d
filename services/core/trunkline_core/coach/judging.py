"""Judging a turn that was tried. A worker runs it."""

import logging
from typing import NamedTuple

import msgspec

from trunkline_core.coach.attempts import ComparedTurn, Documents, Turns
from trunkline_core.coach.puzzles import open_puzzle
from trunkline_core.coach.statuses import CoachStatus
from trunkline_core.games.queries.bot_situation import situation_at, with_time_to_think
from trunkline_core.games.storage.loading import find_game
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import JudgeAttempt
from trunkline_engine.actions import read_actions
from trunkline_engine.bots.situation import AnySituation, situation_of
from trunkline_engine.coaching.explaining import drawback_of, reason_for
from trunkline_engine.coaching.judging import COACHS_SEED, Weighed, weigh
from trunkline_engine.coaching.reasons import ReasonCode
from trunkline_engine.coaching.turns import essence_of
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title

logger = logging.getLogger(__name__)


class _Pending(NamedTuple):
    of_id: str
    version: int
    seat: Seat
    turns: msgspec.Raw


_PENDING = """
SELECT of_id, version, seat, turns FROM tried_turns WHERE id = %(id)s AND status = 'pending'
"""

_STORE = "UPDATE tried_turns SET status = %(status)s, verdict = %(verdict)s WHERE id = %(id)s"


def judge_attempt(backend: Backend, job: JudgeAttempt) -> None:
    with backend.statements() as sql:
        if (pending := sql.first(_Pending, _PENDING, id=job.attempt_id)) is None:
            return
        title, seen = _position_of(sql, pending)
    try:
        turns = msgspec.json.decode(pending.turns, type=Turns)
        status, verdict = CoachStatus.READY, as_json(_verdict(title, seen, turns))
    except Exception:  # It would fail alike on every retry, so the asker is told instead.
        logger.exception("The coach failed at attempt %s.", job.attempt_id)
        status, verdict = CoachStatus.FAILED, None
    with backend.statements() as sql:
        sql.execute(_STORE, id=job.attempt_id, status=status, verdict=verdict)


def _position_of(sql: Sql, pending: _Pending) -> tuple[Title, AnySituation]:
    if pending.version and (game := find_game(sql, pending.of_id)):
        return game.title, situation_at(sql, game, pending.version, pending.seat, COACHS_SEED)
    opened = open_puzzle(sql, pending.of_id)
    rules, state, seat, events = opened.stop
    return opened.title, situation_of(rules, state, seat, COACHS_SEED, events)


def _verdict(title: Title, seen: AnySituation, turns: Turns) -> dict[str, object]:
    """All are weighed afresh, since the stored ones may be an older expert's."""

    known: dict[tuple[str, bool], Weighed] = {}

    def weighed(documents: Documents, goes_on: bool = False) -> Weighed:
        turn = read_actions(title.action_types, documents)
        if (key := (essence_of(turn), goes_on)) not in known:
            known[key] = weigh(title.key, with_time_to_think(seen), turn)._replace(goes_on=goes_on)
        return known[key]

    def chance_after(one: Weighed) -> float:
        """From one starting point, so that the figures agree with the comparisons."""
        return round(min(1, max(0, best.at_best - one.cost.mean)), 3)

    def compared_with(other: Weighed) -> ComparedTurn:
        return ComparedTurn(tried.against(other), chance_after(other))

    tried, best = weighed(turns.tried), weighed(turns.best)
    played = weighed(turns.played, turns.played_goes_on) if turns.played else None
    verdict: dict[str, object] = {
        "win_chance": chance_after(tried),
        "best": compared_with(best),
        "played": played and compared_with(played),
    }
    if tried.against(best) == "worse":
        return verdict | {"why_not": drawback_of(title.key, seen, tried.turn, best.turn)}
    instead_of = played.turn if played and tried.against(played) != "same" else ()
    why = reason_for(title.key, seen, tried.turn, instead_of)
    is_flattery = why.code is ReasonCode.BEST_IN_PLAYOUTS and tried.against(best) == "as_good"
    return verdict if is_flattery else verdict | {"why": why}
