"""Trying a turn in a puzzle or in a past position. The same turn is judged only once."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Struct

from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import NotFound, RateLimited
from trunkline_core.coach.reasons import CoachReason, worded
from trunkline_core.coach.statuses import CoachStatus
from trunkline_core.maps.editions import map_url
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import JudgeAttempt
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.actions import Action, read_actions
from trunkline_engine.coaching.turns import Comparison, as_a_whole_turn, essence_of
from trunkline_engine.described import doc
from trunkline_engine.options import Options
from trunkline_engine.rules import AnyRules, View
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title

Documents = list[dict[str, Any]]


class Exercise(Struct, frozen=True):
    """A position in which to try a turn. Its fields mean what a game's do."""

    title: str
    map_url: str
    options: Options
    seat_count: int
    you: Seat
    state: View
    legal_actions: Sequence[Action]
    attempts_url: Annotated[str, doc("POST a turn's `actions` to it.")]


class ComparedTurn(Struct, frozen=True):
    """How an attempt stands to another turn in the same position."""

    attempt_is: Annotated[Comparison, doc("Only `worse` is a wrong answer.")]
    win_chance: Annotated[float, doc("After that other turn.")]


class Attempt(Struct, frozen=True):
    """A turn that was tried. What the coach makes of it is null until it is `ready`."""

    id: str
    url: Annotated[str, doc("Fetch it until `status` is no longer `pending`.")]
    status: CoachStatus
    actions: Annotated[Sequence[Action], doc("As a whole turn, and perhaps in another order.")]
    win_chance: float | None
    best: Annotated[ComparedTurn | None, doc("A puzzle's solution, or a review's better turn.")]
    played: Annotated[ComparedTurn | None, doc("The turn that was played. Null in a puzzle.")]
    reason: Annotated[CoachReason | None, doc("What speaks for it, unless it is worse.")]
    drawback: Annotated[CoachReason | None, doc("What speaks against it, if it is worse.")]


class Question(NamedTuple):
    """An exercise, with its secrets and its answer."""

    # A puzzle's id with version 0, or a game's.
    of_id: str
    version: int
    url: str
    title: Title
    map_edition: str
    rules: AnyRules
    state: Any
    seat: Seat
    best: Documents
    played: Documents | None = None

    def whole_turn(self, documents: Documents) -> list[Action]:
        actions = read_actions(self.title.action_types, documents)
        return as_a_whole_turn(self.rules, self.state, self.seat, actions)

    def as_exercise(self) -> Exercise:
        table = self.rules.table
        return Exercise(
            title=self.title.key,
            map_url=map_url(self.title.key, table.options.map, self.map_edition),
            options=table.options,
            seat_count=table.seat_count,
            you=self.seat,
            state=self.rules.view(self.state, self.seat),
            legal_actions=self.rules.legal_actions(self.state, self.seat),
            attempts_url=f"{self.url}/attempts",
        )


class Turns(Struct, frozen=True):
    """Those that an attempt compares."""

    tried: Documents
    best: Documents
    played: Documents | None
    played_goes_on: bool = False


class _Stored(NamedTuple):
    status: CoachStatus
    turns: msgspec.Raw
    verdict: msgspec.Raw | None


_OF_THE_QUESTION = "of_id = %(of_id)s AND version = %(version)s"

_TRIED = f"""
SELECT id FROM tried_turns WHERE {_OF_THE_QUESTION} AND essence = %(essence)s AND status <> 'failed'
"""

_TRY = """
INSERT INTO tried_turns (id, of_id, version, seat, essence, turns, status)
VALUES (%(id)s, %(of_id)s, %(version)s, %(seat)s, %(essence)s, %(turns)s, 'pending')
ON CONFLICT (of_id, version, essence) DO UPDATE
SET status = CASE WHEN tried_turns.status = 'failed' THEN 'pending' ELSE tried_turns.status END
RETURNING id
"""

_WAITING = "SELECT count(*) FROM jobs WHERE starts_with(key, %(start)s)"

_READ = f"SELECT status, turns, verdict FROM tried_turns WHERE id = %(id)s AND {_OF_THE_QUESTION}"


def try_turn(backend: Backend, who: str, question: Question, documents: Documents) -> Attempt:
    """`who` is an account or an address, of whose allowance a turn that is new takes one."""
    turn, limits = question.whole_turn(documents), backend.settings.limits
    key = {"of_id": question.of_id, "version": question.version, "essence": essence_of(turn)}
    with backend.statements() as sql:
        for attempt_id in sql.column(_TRIED, **key):
            return find_attempt(sql, question, attempt_id)
        if sql.column(_WAITING, start=JudgeAttempt("").key)[0] >= limits.waiting_attempts:
            raise RateLimited("coach_is_busy", 5)
    backend.spend(limits.attempts, who)
    played = question.played
    goes_on = played is not None and len(question.whole_turn(played)) > len(played)
    turns = as_json(Turns(msgspec.to_builtins(turn), question.best, played, goes_on))
    with backend.transaction() as tx:
        (attempt_id,) = tx.column(_TRY, id=new_id(), seat=question.seat, turns=turns, **key)
        enqueue(tx, JudgeAttempt(attempt_id))
        return find_attempt(tx, question, attempt_id)


def find_attempt(sql: Sql, question: Question, attempt_id: str) -> Attempt:
    where = {"id": attempt_id, "of_id": question.of_id, "version": question.version}
    if (stored := sql.first(_Stored, _READ, **where)) is None:
        raise NotFound("attempt")
    verdict = msgspec.json.decode(stored.verdict or b"{}")
    return Attempt(
        id=attempt_id,
        url=f"{question.url}/attempts/{attempt_id}",
        status=stored.status,
        actions=msgspec.json.decode(stored.turns)["tried"],
        win_chance=verdict.get("win_chance"),
        best=verdict.get("best"),
        played=verdict.get("played"),
        reason=worded(verdict.get("why"), question.title, question.rules.table),
        drawback=worded(verdict.get("why_not"), question.title, question.rules.table),
    )
