"""First Journey, fitted to the title protocol."""

from collections.abc import Sequence
from typing import get_args

from trunkline_engine.first_journey import deal, plans, turns
from trunkline_engine.first_journey.actions import FirstJourneyAction
from trunkline_engine.first_journey.board import Board, FirstJourneyMap
from trunkline_engine.first_journey.events import FACT_TYPES
from trunkline_engine.first_journey.options import PUBLISHED, STANDARD, FirstJourneyOptions
from trunkline_engine.first_journey.scoring import Scoring, result, settle
from trunkline_engine.first_journey.state import Phase, State
from trunkline_engine.first_journey.view import FirstJourneySecrets, FirstJourneyView, secrets, view
from trunkline_engine.plans import PlannedTurn, PlanStep
from trunkline_engine.result import Result
from trunkline_engine.rules import Rules, Step
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title


class FirstJourneyRules(Rules[FirstJourneyOptions, Board, State, FirstJourneyAction, Scoring]):
    def start(self) -> Step[State]:
        return deal.start_game(self.table, self.seed)

    def waiting_on(self, state: State) -> tuple[Seat, ...]:
        return state.waiting_on

    def _legal_actions(self, state: State, seat: Seat) -> Sequence[FirstJourneyAction]:
        return turns.legal_actions(self.table, state)

    def _play(self, state: State, seat: Seat, actions: Sequence[FirstJourneyAction]) -> Step[State]:
        return turns.play(self.table, self.seed, state, actions)

    def settle(self, state: State, scoring: Scoring) -> Step[State]:
        return settle(self.table, state, scoring)

    def view(self, state: State, viewer: Seat | None) -> FirstJourneyView:
        return view(self.table.options, state, viewer)

    def secrets(self, state: State) -> FirstJourneySecrets:
        return secrets(state)

    def result(self, state: State) -> Result | None:
        return result(self.table.options, state)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def is_start_of_turn(self, state: State) -> bool:
        return state.phase is Phase.PLAYING

    def check_plan(self, state: State, seat: Seat, steps: Sequence[PlanStep]) -> None:
        plans.routes_to_claim(self.table, state, seat, steps)

    def follow_plan(self, state: State, seat: Seat, steps: Sequence[PlanStep]) -> PlannedTurn:
        return plans.follow_plan(self.table, state, seat, steps)


FIRST_JOURNEY = Title(
    key="first-journey",
    name="Ticket to Ride: First Journey",
    description="Collect train cards, claim routes, and be the first to complete six tickets.",
    min_players=2,
    max_players=4,
    bot_levels=("easy", "normal", "expert"),
    presets={"standard": STANDARD, "published": PUBLISHED},
    ladder_options={},
    rules_versions={1: FirstJourneyRules},
    board_of=Board,
    map_type=FirstJourneyMap,
    options_type=FirstJourneyOptions,
    state_type=State,
    view_type=FirstJourneyView,
    secrets_type=FirstJourneySecrets,
    scoring_type=Scoring,
    action_types=get_args(FirstJourneyAction),
    plan_step_types=(plans.PlannedRoute,),
    fact_types=FACT_TYPES,
)
