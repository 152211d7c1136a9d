"""Looking for a puzzle, in steps that each ask the expert one question.

A position is kept if `normal` goes clearly wrong in it. The expert must then choose the same turn
on fresh samples, and find every other sensible turn clearly worse.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from trunkline_engine.actions import Action, read_actions
from trunkline_engine.bots.advice import Estimate
from trunkline_engine.bots.roster import BOTS, expert_of
from trunkline_engine.bots.situation import AnySituation, situation_of
from trunkline_engine.chance import Chance, Seed
from trunkline_engine.coaching.explaining import TEACHERS, reason_for
from trunkline_engine.coaching.judging import COACHS_SEED
from trunkline_engine.coaching.puzzles import GameSoFar, Puzzle, Search
from trunkline_engine.coaching.reasons import ReasonCode
from trunkline_engine.coaching.turns import essence_of
from trunkline_engine.replay import LoggedTurn
from trunkline_engine.title import Title

# Of the chance of winning, what every other turn must give away.
CLEAR_LEAD = 0.03
# Nobody enjoys finding the best way to lose.
_LEAST_CHANCE = 0.3
_LARGEST_TABLE = 3
# Few plans are settled in a game's first laps.
_FIRST_LAP = 4


def search_on(title: Title, board: object, search: Search) -> Search:
    if search.candidate is None:
        return _try_a_game(title, board, replace(search, games_tried=search.games_tried + 1))
    puzzle, (other, *unchecked) = search.candidate, search.unchecked
    seen = _as_seen(title, board, puzzle.game, COACHS_SEED)
    advice = expert_of(title.key).advise(seen, read_actions(title.action_types, other))
    # With no cost, the other turn is the solution in another form.
    is_ahead = advice.cost is None or _is_clear(advice.cost)
    is_chosen_again = essence_of(advice.turn) == essence_of(puzzle.turn(title))
    if not (advice.chance and is_chosen_again and is_ahead):
        return Search(search.seed, search.games_tried)
    lead = min(puzzle.lead, round(advice.cost.mean, 3)) if advice.cost else puzzle.lead
    puzzle = replace(puzzle, win_chance=round(advice.chance.mean, 3), lead=lead)
    return replace(search, candidate=puzzle, unchecked=unchecked)


def _try_a_game(title: Title, board: object, search: Search) -> Search:
    seed = Seed.from_text(f"{search.seed}:{search.games_tried}")
    if (game := _game_between_bots(title, board, seed)) is None:
        return search
    seen = _as_seen(title, board, game, seed.derive("first look"))
    usual = BOTS[title.key]["normal"](seen)
    advice = expert_of(title.key).advise(seen, usual)
    if not (advice.chance and advice.cost and _is_clear(advice.cost)):
        return search
    why = reason_for(title.key, seen, advice.turn, instead_of=usual)
    if advice.chance.mean < _LEAST_CHANCE or why.code is ReasonCode.BEST_IN_PLAYOUTS:
        return search
    puzzle = Puzzle(game, _as_data(advice.turn), why, advice.chance.mean, lead=1)
    others = [usual, *TEACHERS[title.key].other_turns(seen, advice.turn)]
    distinct = {essence_of(turn): _as_data(turn) for turn in others}
    return replace(search, candidate=puzzle, unchecked=list(distinct.values()))


def _game_between_bots(title: Title, board: object, seed: Seed) -> GameSoFar | None:
    """Stopped at a random turn. None if it was over too soon."""
    options = replace(title.presets["standard"], **TEACHERS[title.key].PUZZLE_OPTIONS)
    chance = Chance(seed, "puzzle")
    seat_count = title.min_players + chance.below(_LARGEST_TABLE - title.min_players + 1)
    log: list[LoggedTurn] = []
    game = GameSoFar(
        msgspec.to_builtins(options), seat_count, title.rules_version, seed.reveal(), log
    )
    rules, stops = game.rules_on(title, board), []
    state = rules.start().state
    while awaited := rules.waiting_on(state):
        seen = situation_of(rules, state, awaited[0], seed.derive(f"bot:{len(log)}"))
        if rules.is_start_of_turn(state) and len(log) >= _FIRST_LAP * seat_count:
            stops.append(len(log))
        turn = BOTS[title.key]["normal"](seen)
        state = rules.play(state, seen.seat, turn).state
        log.append(LoggedTurn(seen.seat, msgspec.Raw(msgspec.json.encode(turn))))
    return replace(game, log=log[: stops[chance.below(len(stops))]]) if stops else None


def _as_seen(title: Title, board: object, game: GameSoFar, seed: Seed) -> AnySituation:
    rules, state, seat, events = game.replayed(title, board)
    return situation_of(rules, state, seat, seed, events)


def _is_clear(cost: Estimate) -> bool:
    return cost.mean >= max(CLEAR_LEAD, 1.5 * cost.margin)


def _as_data(turn: Sequence[Action]) -> list[dict[str, Any]]:
    documents: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(turn))
    return documents
