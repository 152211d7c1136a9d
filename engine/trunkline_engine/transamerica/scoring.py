"""Subtracting a round's losses, and ending the game."""

from msgspec import Struct
from msgspec.structs import replace

from trunkline_engine.chance import Seed
from trunkline_engine.events import Event
from trunkline_engine.result import EndReason, Result, rank_highest_first
from trunkline_engine.rules import Step
from trunkline_engine.transamerica import rounds
from trunkline_engine.transamerica.board import Board, Edge
from trunkline_engine.transamerica.completion import finishers, is_complete
from trunkline_engine.transamerica.events import RoundScored
from trunkline_engine.transamerica.refusals import Rule
from trunkline_engine.transamerica.state import Phase, ScoredRound, State, TransAmericaTable

BARRIER_ROUND = 2
BARRIER_GAP = 3


class Scoring(Struct, frozen=True):
    """The scorer's answer: by seat, the rails still missing after any that it laid itself."""

    missing_rails: tuple[tuple[Edge, ...], ...]


def settle(table: TransAmericaTable, seed: Seed, state: State, scoring: Scoring) -> Step[State]:
    if state.phase is not Phase.SCORING:
        raise Rule.WRONG_PHASE.broken()
    if not _completes_everyone(table.board, state, scoring):
        raise Rule.BAD_SCORING.broken()

    scored = _scored_round(table.board, state, scoring)
    scores = tuple(had - lost for had, lost in zip(state.scores, scored.points_lost, strict=True))
    ending_score = state.ending_score
    if table.options.barrier and state.round == BARRIER_ROUND:
        ending_score = max(0, min(scores) - BARRIER_GAP)
    state = replace(
        state, scores=scores, ending_score=ending_score, last_round=scored, completion_rails=()
    )

    if min(scores) <= ending_score or state.round == table.options.max_rounds:
        sequel = rounds.call(state, Phase.OVER, ())
    elif table.options.confirm_rounds:
        sequel = rounds.call(state, Phase.CONFIRMING, tuple(range(table.seat_count)))
    else:
        sequel = rounds.start_next_round(table, seed, state)
    return sequel.after([Event(None, RoundScored(scored, scores, ending_score))])


def result(state: State) -> Result | None:
    if state.phase is not Phase.OVER:
        return None
    out_of_points = min(state.scores) <= state.ending_score
    reason = EndReason.OUT_OF_POINTS if out_of_points else EndReason.MAX_ROUNDS
    return Result(reason, rank_highest_first(state.scores), state.scores)


def _completes_everyone(board: Board, state: State, scoring: Scoring) -> bool:
    if len(scoring.missing_rails) != len(state.hands):
        return False
    finished = finishers(board, state)
    for seat, missing in enumerate(scoring.missing_rails):
        new_edges = (board.costs.keys() & missing).difference(state.track_for(seat))
        if len(new_edges) != len(missing):
            return False
        if not (missing == () if seat in finished else is_complete(board, state, seat, missing)):
            return False
    return True


def _scored_round(board: Board, state: State, scoring: Scoring) -> ScoredRound:
    completions = tuple(
        (*state.laid_in_completion(seat), *missing)
        for seat, missing in enumerate(scoring.missing_rails)
    )
    return ScoredRound(
        round=state.round,
        rails=state.rails,
        markers=tuple(state.marker_of(seat) for seat in range(len(state.hands))),
        cities=state.hands,
        points_lost=tuple(board.cost_of(completion) for completion in completions),
        completions=completions,
    )
