"""The coach's thinking. A worker runs it."""

import logging
import time
from typing import Any, Literal, NamedTuple

import msgspec

from trunkline_core.coach.reviews import COSTLIEST, ChancePoint
from trunkline_core.coach.statuses import CoachStatus
from trunkline_core.games.model.game import Game
from trunkline_core.games.queries.bot_situation import situation_at
from trunkline_core.games.storage.loading import find_game
from trunkline_core.games.storage.turn_log import StoredTurn, next_standing_turn
from trunkline_core.postgres.sql import as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import GiveHint, ReviewGame
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.actions import Action, read_actions
from trunkline_engine.bots.advice import Advice, Estimate
from trunkline_engine.bots.roster import expert_of
from trunkline_engine.coaching.explaining import drawback_of, reason_for
from trunkline_engine.coaching.judging import COACHS_SEED, LEAST_GAP
from trunkline_engine.coaching.reasons import Why
from trunkline_engine.seats import Seat

logger = logging.getLogger(__name__)


class _Position(NamedTuple):
    game_id: str
    version: int
    seat: Seat


class _Lesson(NamedTuple):
    advice: Advice
    why: Why
    why_not: Why | None


_PENDING_HINT = "SELECT game_id, version, seat FROM hints WHERE id = %(id)s AND status = 'pending'"

_STORE_HINT = "UPDATE hints SET status = %(status)s, advice = %(advice)s WHERE id = %(id)s"

_PENDING_REVIEW = """
SELECT players FROM reviews
WHERE game_id = %(game_id)s AND status = 'pending' AND reviewed_to = %(began_at)s
"""


_STORE_REVIEW = """
UPDATE reviews SET status = %(status)s, reviewed_to = %(reviewed_to)s, players = %(players)s
WHERE game_id = %(game_id)s AND reviewed_to = %(began_at)s
"""


def give_hint(backend: Backend, job: GiveHint) -> None:
    with backend.statements() as sql:
        asked = sql.first(_Position, _PENDING_HINT, id=job.hint_id)
        game = asked and find_game(sql, asked.game_id)
    if not (asked and game):
        return
    stored, status = None, CoachStatus.FAILED
    if lesson := _teach(backend, game, asked, played=None):
        advice, why, _ = lesson
        chance, status = advice.chance, CoachStatus.READY
        found = {
            "actions": advice.turn,
            "why": why,
            "win_chance": chance and round(chance.mean, 3),
            "win_chance_margin": chance and round(chance.margin, 3),
        }
        stored = as_json(found)
    with backend.statements() as sql:
        sql.execute(_STORE_HINT, id=job.hint_id, status=status, advice=stored)


def review_game(backend: Backend, job: ReviewGame) -> None:
    began_at = job.after_version
    stop_at = time.monotonic() + backend.settings.limits.review_run_seconds
    with backend.statements() as sql:
        pending = sql.column(_PENDING_REVIEW, game_id=job.game_id, began_at=began_at)
        game = find_game(sql, job.game_id)
    if not (pending and game):
        return
    players, reviewed_to, status = msgspec.json.decode(pending[0]), began_at, CoachStatus.PENDING
    while status is CoachStatus.PENDING and (reviewed_to == began_at or time.monotonic() < stop_at):
        with backend.statements() as sql:
            turn = next_standing_turn(sql, game, after=reviewed_to)
        if turn is None:
            status, reviewed_to = CoachStatus.READY, game.version
        elif _review_turn(backend, game, turn, players):
            reviewed_to = turn.version
        else:
            status = CoachStatus.FAILED
    with backend.transaction() as tx:
        progress = {"status": status, "reviewed_to": reviewed_to, "players": as_json(players)}
        tx.execute(_STORE_REVIEW, game_id=game.id, began_at=began_at, **progress)
        if status is CoachStatus.PENDING:
            enqueue(tx, ReviewGame(game.id, reviewed_to))


def _review_turn(backend: Backend, game: Game, turn: StoredTurn, players: list[Any]) -> bool:
    """Into `players`, each a stored `PlayerReview`. False if the expert failed."""
    if turn.seat is None:
        return True
    before, player = _Position(game.id, turn.version - 1, turn.seat), players[turn.seat]
    played = read_actions(game.title.action_types, msgspec.json.decode(turn.content))
    if (lesson := _teach(backend, game, before, played)) is None:
        return False
    chance, cost = lesson.advice.chance, lesson.advice.cost
    if chance is None:
        return True
    player["turns"] += 1
    kept = min(1, max(0, round(chance.mean, 3) - (round(cost.mean, 3) if cost else 0)))
    player.setdefault("chances", []).append(ChancePoint(before.version, round(kept, 3)))
    if cost and cost.mean >= LEAST_GAP:
        costly: dict[str, Any] = {
            "version": before.version,
            "by": turn.actor,
            "played": played,
            "better": lesson.advice.turn,
            "win_chance": round(chance.mean, 3),
            "cost": round(cost.mean, 3),
            "cost_margin": round(cost.margin, 3),
            "trust": _trust_in(cost),
            "why": lesson.why,
            "why_not": lesson.why_not,
        }
        found = [*player["costliest"], costly]
        player["costliest"] = sorted(found, key=lambda each: -each["cost"])[:COSTLIEST]
    return True


def _trust_in(cost: Estimate) -> Literal["high", "medium", "low"]:
    if cost.mean > 2 * cost.margin:
        return "high"
    return "medium" if cost.mean > cost.margin else "low"


def _teach(
    backend: Backend, game: Game, at: _Position, played: tuple[Action, ...] | None
) -> _Lesson | None:
    with backend.statements() as sql:
        seen = situation_at(sql, game, at.version, at.seat, COACHS_SEED)
    try:
        advice = expert_of(title := game.title.key).advise(seen, played)
        why = reason_for(title, seen, advice.turn, instead_of=played or ())
        return _Lesson(
            advice, why, drawback_of(title, seen, played, advice.turn) if played else None
        )
    except Exception:  # It would fail alike on every retry, so the asker is told instead.
        logger.exception("The coach failed in game %s at version %s.", game.id, at.version)
        return None
