"""Plans: turns queued in advance. Only their owner can tell that there is one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.games.model.clocks import SeatClock
from trunkline_core.games.model.game import Actor, Game, StoredPlan
from trunkline_core.games.model.permissions import require_playing, require_seat, require_visible
from trunkline_core.games.play.apply_turn import play_turn
from trunkline_core.games.play.standing_orders import DISOWNED, without_disowned_orders
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.loading import find_game, lock_game
from trunkline_core.games.storage.saving import save_unseen
from trunkline_core.postgres.play_time import Now
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import FollowPlan
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.actions import read_tagged
from trunkline_engine.described import doc
from trunkline_engine.errors import IllegalAction
from trunkline_engine.plans import PlannedTurn, PlanStep
from trunkline_engine.seats import Seat
from trunkline_engine.words import Words, looked_up

MAX_STEPS = 200
_USUAL_DELAY_SECONDS = 2

_ROUND_OVER = IllegalAction("round_over", Words("The round that this plan was for is over."))
# Besides the rules of play, why a plan can stop.
PLAN_RULES = {_ROUND_OVER.rule, DISOWNED.rule}


class Plan(Struct, frozen=True):
    """The caller's plan in a game."""

    status: Annotated[Literal["none", "active", "stopped"], doc("`none` once it is carried out.")]
    steps: Annotated[Sequence[PlanStep], doc("What is left to do.")]
    rule: Annotated[str | None, doc("Why it stopped, such as `route_taken`.")] = None
    detail: str | None = None
    index: Annotated[int | None, doc("Of the step that it stopped for.")] = None


def read_plan(backend: Backend, account: Account, game_id: str) -> Plan:
    with backend.statements() as sql:
        game = require_visible(find_game(sql, game_id), account.id)
    return _view(game, require_seat(game, account))


def set_plan(
    backend: Backend, account: Account, game_id: str, steps: Sequence[Mapping[str, Any]]
) -> Plan:
    """In place of any other. No steps means no plan."""
    with backend.transaction() as tx:
        game = require_visible(lock_game(tx, game_id), account.id)
        seat = require_playing(game, account)
        if typed := _read_steps(game, steps):
            game.rules.check_plan(game.state, seat, typed)
        had_a_plan = game.seats[seat].follows_a_plan
        game = save_unseen(tx, game, replace(game.seats[seat], plan=_stored(game, typed)))
        if game.seats[seat].awaited and typed:
            enqueue(tx, FollowPlan(game.id, seat))
        elif game.seats[seat].awaited and had_a_plan:  # It was not told while the plan stood.
            tell(tx, game, game.seats[seat], "your_turn")
    return _view(game, seat)


def run_plan(backend: Backend, job: FollowPlan) -> None:
    with backend.transaction() as tx:
        if game := lock_game(tx, job.game_id):
            follow_plan(tx, game, job.seat)


def follow_plan(tx: Transaction, game: Game, seat: Seat) -> Game:
    """Play the seat's turn as far as its plan goes, and tell the player if the rest is theirs."""
    game = without_disowned_orders(tx, game)
    planner = game.seats[seat]
    if not (planner.plan and planner.follows_a_plan and planner.awaited):
        return game
    steps = _read_steps(game, planner.plan.steps)
    if planner.plan.deal_number == game.rules.deal_number(game.state):
        turn = game.rules.follow_plan(game.state, seat, steps)
    else:
        turn = PlannedTurn((), steps, _ROUND_OVER)

    if turn.rest and not (turn.actions or turn.misfit):
        return game  # The player is in the middle of something that no plan does.

    planner = replace(planner, clock=_without_servers_delay(planner.clock, planner.plan, game.now))
    plan = _stored(game, turn.rest)
    if plan and turn.misfit:
        misfit = turn.misfit
        plan = replace(plan, broken_rule=misfit.rule, detail=str(misfit.detail), index=misfit.index)
        tell(tx, game, planner, "plan_stopped")
    game = save_unseen(tx, game, replace(planner, plan=plan))
    if turn.actions:
        game = play_turn(tx, game, seat, game.version, turn.actions, Actor.PLAYER, planned=True)
    after = game.seats[seat]
    is_same_turn = after.awaited and after.clock.deadline == planner.clock.deadline
    if is_same_turn and not after.follows_a_plan:
        tell(tx, game, planner, "your_turn")
    return game


def _without_servers_delay(clock: SeatClock, plan: StoredPlan, now: Now) -> SeatClock:
    """The usual moment's delay is left alone, or a deadline that moved would betray a plan."""
    fair = clock.given_back(plan.set_at, now)
    return fair if (fair.deadline or 0) > (clock.deadline or 0) + _USUAL_DELAY_SECONDS else clock


def _read_steps(game: Game, documents: Sequence[Mapping[str, Any]]) -> Sequence[PlanStep]:
    return read_tagged(
        game.title.plan_step_types, documents, "steps", Words("/docs shows the form.")
    )


def _stored(game: Game, steps: Sequence[PlanStep]) -> StoredPlan | None:
    documents = tuple(map(msgspec.to_builtins, steps))
    return (
        StoredPlan(documents, game.rules.deal_number(game.state), game.now.time) if steps else None
    )


def _view(game: Game, seat: Seat) -> Plan:
    plan = game.seats[seat].plan
    if plan is None:
        return Plan("none", ())
    steps = _read_steps(game, plan.steps)
    if plan.broken_rule:
        detail = plan.detail and looked_up(plan.detail)  # A rule's sentence has no parameters.
        return Plan("stopped", steps, plan.broken_rule, detail, plan.index)
    return Plan("active", steps)
