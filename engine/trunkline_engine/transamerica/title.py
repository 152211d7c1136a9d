"""TransAmerica, fitted to the title protocol."""

from collections.abc import Sequence
from typing import get_args

from trunkline_engine.plans import PlannedTurn, PlanStep
from trunkline_engine.result import Result
from trunkline_engine.rules import Rules, Step
from trunkline_engine.seats import Seat
from trunkline_engine.title import Title
from trunkline_engine.transamerica import plans, rounds, turns
from trunkline_engine.transamerica.actions import CompleteForMe, TransAmericaAction
from trunkline_engine.transamerica.board import Board, TransAmericaMap
from trunkline_engine.transamerica.events import FACT_TYPES
from trunkline_engine.transamerica.options import PUBLISHED, STANDARD, TransAmericaOptions
from trunkline_engine.transamerica.scoring import Scoring, result, settle
from trunkline_engine.transamerica.state import Phase, State
from trunkline_engine.transamerica.view import TransAmericaSecrets, TransAmericaView, view


class TransAmericaRules(Rules[TransAmericaOptions, Board, State, TransAmericaAction, Scoring]):
    def start(self) -> Step[State]:
        return rounds.start_game(self.table, self.seed)

    def waiting_on(self, state: State) -> tuple[Seat, ...]:
        return state.waiting_on

    def _legal_actions(self, state: State, seat: Seat) -> Sequence[TransAmericaAction]:
        return turns.legal_actions(self.table.board, state, seat)

    def _play(self, state: State, seat: Seat, actions: Sequence[TransAmericaAction]) -> Step[State]:
        return turns.play(self.table, self.seed, state, seat, actions)

    def settle(self, state: State, scoring: Scoring) -> Step[State]:
        return settle(self.table, self.seed, state, scoring)

    def view(self, state: State, viewer: Seat | None) -> TransAmericaView:
        return view(state, viewer)

    def secrets(self, state: State) -> TransAmericaSecrets:
        return TransAmericaSecrets(state.hands)

    def result(self, state: State) -> Result | None:
        return result(state)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def is_start_of_turn(self, state: State) -> bool:
        return turns.is_start_of_turn(state)

    def formality(self, state: State, seat: Seat) -> TransAmericaAction | None:
        return turns.formality(state)

    def way_to_scoring(self, state: State, seat: Seat) -> TransAmericaAction | None:
        return CompleteForMe() if state.phase is Phase.COMPLETING else None

    def deal_number(self, state: State) -> int:
        return state.round

    def check_plan(self, state: State, seat: Seat, steps: Sequence[PlanStep]) -> None:
        plans.check_plan(self.table.board, state, seat, steps)

    def follow_plan(self, state: State, seat: Seat, steps: Sequence[PlanStep]) -> PlannedTurn:
        return plans.follow_plan(self.table.board, state, seat, steps)


TRANSAMERICA = Title(
    key="transamerica",
    name="TransAmerica",
    description="Join your five secret cities first, on a rail network that everyone shares.",
    min_players=2,
    max_players=6,
    bot_levels=("easy", "normal", "sharp", "strong", "veteran", "expert"),
    presets={"standard": STANDARD, "published": PUBLISHED},
    ladder_options={"confirm_rounds": False, "max_rounds": 3},
    rules_versions={1: TransAmericaRules},
    board_of=Board,
    map_type=TransAmericaMap,
    options_type=TransAmericaOptions,
    state_type=State,
    view_type=TransAmericaView,
    secrets_type=TransAmericaSecrets,
    scoring_type=Scoring,
    action_types=get_args(TransAmericaAction),
    plan_step_types=get_args(plans.TransAmericaStep),
    fact_types=FACT_TYPES,
)
