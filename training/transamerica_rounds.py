"""Rounds of TransAmerica that the policies play, mostly against themselves, and what they teach."""

from functools import cache
from typing import NamedTuple, cast

import numpy as np

from training.experience import Choices, Judgements, compiled_afresh, copy, draw, hindsight, joined
from training.transamerica_judge import SEAT_FEATURES, TABLE_FEATURES, describe_standings, foresee
from trunkline_engine.bots.compiled import Array, Record, new_record
from trunkline_engine.bots.transamerica import rounds
from trunkline_engine.bots.transamerica.networks import score_moves, simple_share
from trunkline_engine.bots.transamerica.outlooks import (
    MOST_MOVES,
    MOVE_FEATURES,
    OUTLOOK,
    SHARED_FEATURES,
)
from trunkline_engine.bots.transamerica.rounds import (
    CITIES,
    MOST_SEATS,
    NOWHERE,
    WATCHED,
    WIDTH,
    cost_of,
    is_over,
)
from trunkline_engine.bots.transamerica.styles import TRAINED, WHIM_RANGE, simple_move
from trunkline_engine.bots.transamerica.suspicions import CLUES, advance, clue_from
from trunkline_engine.bots.transamerica.trees import loss_of, plant
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.transamerica.board import Board
from trunkline_engine.transamerica.options import PUBLISHED
from trunkline_engine.transamerica.title import TRANSAMERICA

# How far the judge's later guesses, rather than its next, rate a move: for each lap of the table.
_TRACE = 0.92
_SEAT_COUNTS = (2, 2, 2, 2, 3, 4, 4, 4, 5, 6)
_SHARE_WITH_SIMPLE_RIVALS = 0.25
_MOST_STEPS = 400
# The judge learns from one position in so many, since neighbours say much the same.
_JUDGED_ONCE_IN = 4


class Guesses(NamedTuple):
    """For each colour of some hands, each city's clues, and which city it was."""

    clues: Array
    is_dealt: Array
    is_held: Array


class Experience(NamedTuple):
    markers: Choices
    rails: Choices
    judgements: Judgements
    guesses: Guesses


def gather_experience(
    count: int, networks: Record, judge: Record, rng: np.random.Generator
) -> Experience:
    """From `count` rounds at each of the table sizes."""
    parts = []
    for seats in _SEAT_COUNTS:
        board = _boards()[rng.integers(len(_boards()))]
        plays, styles = deal(board, seats, count, rng)
        grid = rounds.grid_of(board, seats)
        parts += [
            _play_round(grid, *dealt, networks, judge, _outlook(), rng)
            for dealt in zip(plays, styles, strict=True)
        ]
    markers, rails, judgements, guesses = map(joined, zip(*parts, strict=True))
    return Experience(
        Choices(*markers), Choices(*rails), Judgements(*judgements), Guesses(*guesses)
    )


@cache
def _boards() -> list[Board]:
    return [cast(Board, TRANSAMERICA.board_of(source)) for source in built_in_maps(TRANSAMERICA)]


@cache
def _outlook() -> Record:
    return new_record(OUTLOOK)


def deal(board: Board, seats: int, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    supply = PUBLISHED.track_supply if rng.random() < 0.3 else None
    plays = np.array([rounds.empty_round(rounds.grid_of(board, seats), seats, 0, supply)] * count)
    for colour, pile in enumerate(rounds.piles_of(board, seats)):
        plays["cities"][:, :seats, colour] = rng.permuted([pile] * count, axis=1)[:, :seats]
    is_simple = (rng.random((count, 1)) < _SHARE_WITH_SIMPLE_RIVALS) & (
        rng.random((count, MOST_SEATS)) < 0.8
    )
    is_simple[np.arange(count), rng.integers(seats, size=count)] = False
    return plays, np.where(is_simple, rng.integers(TRAINED, size=is_simple.shape), TRAINED)


@compiled_afresh  # type: ignore[untyped-decorator]
def _play_round(
    grid: Record,
    play: Record,
    styles: Array,
    networks: Record,
    judge: Record,
    outlook: Record,
    rng: np.random.Generator,
) -> tuple[tuple[Array, ...], ...]:
    seats, step, chosen, row = play.seats, 0, 0, 0
    tables = np.empty((_MOST_STEPS, TABLE_FEATURES), np.float32)
    standings = np.empty((_MOST_STEPS, seats, SEAT_FEATURES), np.float32)
    foreseen = np.empty((_MOST_STEPS, seats))
    shared = np.empty((_MOST_STEPS, SHARED_FEATURES), np.float32)
    own = np.empty((8 * _MOST_STEPS + MOST_MOVES, MOVE_FEATURES), np.float32)
    sizes, taken, movers, steps = np.empty((4, _MOST_STEPS), np.int64)
    chances, marker_count = np.empty(_MOST_STEPS), 0
    clues = np.zeros((seats, CITIES * WATCHED, CLUES), np.float32)
    watched_until, leakiness = rng.integers(1, 20 + 12 * seats), rng.uniform(-0.3, 0.7)
    whims = (rng.random((seats, WIDTH)) * WHIM_RANGE).astype(np.int16)
    for seat in range(seats):
        plant(grid, play, seat, outlook.forest)
    while not is_over(play) and step < _MOST_STEPS and row <= len(own) - MOST_MOVES:
        describe_standings(play, styles, outlook, tables[step], standings[step])
        foresee(judge, tables[step], standings[step], outlook, foreseen[step])
        if styles[play.mover] == TRAINED:
            score_moves(grid, play, simple_share(play, styles), networks, outlook)
            count = outlook.move_count
            taken[chosen], chances[chosen] = draw(outlook.scores[:count], rng.random())
            point, sizes[chosen] = outlook.moves[taken[chosen]], count
            if count > 1 or step < seats:
                copy(shared[chosen], outlook.shared, SHARED_FEATURES)
                copy(own[row:], outlook.features, count * MOVE_FEATURES)
                movers[chosen], steps[chosen] = play.mover, step
                chosen, row, marker_count = chosen + 1, row + count, marker_count + (step < seats)
        else:
            point = simple_move(grid, play, styles[play.mover], whims[play.mover], outlook.row)
        if step < watched_until and point != NOWHERE:
            for city in range(CITIES * WATCHED):
                clues[play.mover, city, clue_from(grid, play, point, city)] += 1
        if point != NOWHERE and rng.random() < leakiness:
            _leak(grid, play, rng)
        advance(grid, play, networks.clue_odds, point, cost_of(play, point))
        step += 1

    losses = np.array([loss_of(grid, play, seat, outlook.forest) * 1.0 for seat in range(seats)])
    targets = hindsight(foreseen[:step], losses, _TRACE ** (1 / (2 * seats)))
    advantages = np.empty(chosen)
    for choice in range(chosen):
        surprise = targets[steps[choice]] - foreseen[steps[choice]]
        advantages[choice] = (surprise.mean() - surprise[movers[choice]]) * seats / (seats - 1)
    judged = np.arange(rng.integers(0, _JUDGED_ONCE_IN), step, _JUDGED_ONCE_IN)
    is_held = np.zeros((seats, CITIES, WATCHED), np.float32)
    watched = grid.watched[: CITIES * WATCHED].copy().reshape(CITIES, WATCHED)
    for seat in range(seats):
        for colour in range(CITIES):
            is_held[seat, colour] = watched[colour] == play.cities[seat, colour]
    m, r = marker_count, sizes[:marker_count].sum()
    return (
        (shared[:m], own[:r], sizes[:m], taken[:m], chances[:m], advantages[:m]),
        (
            shared[m:chosen],
            own[r:row],
            sizes[m:chosen],
            taken[m:chosen],
            chances[m:chosen],
            advantages[m:],
        ),
        (
            tables[judged],
            standings[judged].reshape(-1, SEAT_FEATURES),
            np.full(len(judged), seats),
            targets[judged].ravel(),
        ),
        (clues[0].reshape(CITIES, WATCHED, CLUES), watched != NOWHERE, is_held[0]),
    )


@compiled_afresh  # type: ignore[untyped-decorator]
def _leak(grid: Record, play: Record, rng: np.random.Generator) -> None:
    """Tell the table a city: half of the time the mover's, and otherwise any of its colour.

    The expert guesses better than a watcher does, so the policies must learn to use good guesses.
    """
    colour = int(rng.random() * CITIES)
    pile = grid.watched[colour * WATCHED : (colour + 1) * WATCHED]
    size, told = (pile != NOWHERE).sum(), int(np.argmax(pile == play.cities[play.mover, colour]))
    if rng.random() < 0.5:
        told = int(rng.random() * size)
    play.suspicion[play.mover, colour * WATCHED + told] *= 1 + size
