"""Games of First Journey that the policy plays against itself, and what they teach."""

from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numba
import numpy as np
from msgspec.structs import replace

from trunkline_engine.bots.compiled import Array, Record, new_record
from trunkline_engine.bots.first_journey.games import (
    CITIES,
    GAME,
    NOBODY,
    SEATS,
    play,
    setup_of,
    share_of_the_win,
)
from trunkline_engine.bots.first_journey.networks import score_moves, strength_of
from trunkline_engine.bots.first_journey.outlooks import MOVE_FEATURES, OUTLOOK, STANDING_FEATURES
from trunkline_engine.bots.first_journey.standings import survey
from trunkline_engine.first_journey.board import TICKETS_DEALT, TRAINS, Card
from trunkline_engine.first_journey.cards import all_cards
from trunkline_engine.first_journey.deal import CARDS_DEALT
from trunkline_engine.first_journey.options import PUBLISHED, STANDARD
from trunkline_engine.first_journey.state import FirstJourneyTable
from trunkline_engine.first_journey.title import FIRST_JOURNEY
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.rules import Table

# How far the critic's later guesses, rather than its next, judge a move: for each turn.
_TRACE = 0.85
_MOST_TURNS, _MOST_MOVES = 20_000, 200_000
# Not cached, since the cache knows only the engine's sources.
compiled_afresh: Any = numba.njit


class Experience(NamedTuple):
    # A row for each seat at each turn, and its chance of winning as hindsight has it.
    standings: Array
    targets: Array
    seat_counts: Array
    # A row for each move on offer at each turn.
    moves: Array
    move_counts: Array
    # By turn: the move taken, its chance under the policy, and how it did against expectation.
    taken: Array
    chances: Array
    advantages: Array


def gather_experience(
    ticket_action: str, games: int, networks: Record, rng: np.random.Generator
) -> Experience:
    tables = _tables(ticket_action)
    parts = []
    for table in (tables[drawn] for drawn in rng.integers(len(tables), size=4)):
        deals = _deals(table, games // 4, rng)
        parts.append(_play_games(setup_of(table), deals, networks, new_record(OUTLOOK), rng))
    return Experience(*map(np.concatenate, zip(*parts, strict=True)))


@cache
def _tables(ticket_action: str) -> list[FirstJourneyTable]:
    """Mostly the preset that has this way of getting tickets, and every other option besides."""
    preset = STANDARD if ticket_action == STANDARD.ticket_action else PUBLISHED
    others = [
        replace(preset, coast_to_coast=coast, grey_routes=grey, locomotives=wild)
        for coast, grey, wild in product(("off", "first", "each"), (True, False), (0, 12))
    ]
    boards = [FIRST_JOURNEY.board_of(source) for source in built_in_maps(FIRST_JOURNEY)]
    choices = product([preset] * 2 * len(others) + others, boards, (2, 2, 2, 3, 4, 4))
    return [Table(*choice) for choice in choices]  # type: ignore[arg-type]


def _deals(table: FirstJourneyTable, count: int, rng: np.random.Generator) -> Array:
    games, seats, tickets = np.zeros(count, GAME), table.seat_count, len(table.board.tickets)
    games["searcher"], games["owner"], games["group"] = NOBODY, NOBODY, np.arange(CITIES)
    games["trains"], games["held"] = TRAINS, TICKETS_DEALT
    games["shuffler"] = rng.integers(2**63, size=count)
    cards = [list(Card).index(card) for card in all_cards(table.options.locomotives)]
    for name, items, dealt in (
        ("deck", cards, CARDS_DEALT),
        ("ticket_deck", range(tickets), TICKETS_DEALT),
    ):
        games[name]["items"][:, : len(items)] = rng.permuted(np.tile(items, (count, 1)), axis=1)
        games[name]["top"], games[name]["bottom"] = seats * dealt, len(items)
    hands = games["deck"]["items"][:, : SEATS * CARDS_DEALT].reshape(count, SEATS, -1, 1)
    games["hands"] = (hands == np.arange(len(Card))).sum(axis=2)
    dealt_tickets = games["ticket_deck"]["items"][:, : SEATS * TICKETS_DEALT]
    games["tickets"][:, :, :TICKETS_DEALT] = dealt_tickets.reshape(count, SEATS, -1)
    return games


@compiled_afresh  # type: ignore[untyped-decorator]
def _play_games(
    setup: Record, games: Array, networks: Record, outlook: Record, rng: np.random.Generator
) -> tuple[Array, ...]:
    seats, turn, row = setup.seats, 0, 0
    standings = np.empty((_MOST_TURNS, seats, STANDING_FEATURES), np.float32)
    targets, guesses = np.empty((_MOST_TURNS, seats)), np.empty((_MOST_TURNS, seats))
    moves = np.empty((_MOST_MOVES, STANDING_FEATURES + MOVE_FEATURES), np.float32)
    counts, taken, movers = np.empty((3, _MOST_TURNS), np.int64)
    chances, advantages = np.empty((2, _MOST_TURNS))
    for game in games:
        first_turn = turn
        while not game.is_over and turn < _MOST_TURNS and row < _MOST_MOVES - len(outlook.moves):
            for seat in range(seats):
                if seat != game.mover:
                    survey(setup, game, seat, outlook)
                    standings[turn, seat] = outlook.standing
            best, count = score_moves(setup, game, networks, outlook), outlook.move_count
            standings[turn, game.mover] = outlook.standing
            for move in range(count):
                for feature in range(STANDING_FEATURES):
                    moves[row + move, feature] = outlook.standing[feature]
                for feature in range(MOVE_FEATURES):
                    moves[row + move, STANDING_FEATURES + feature] = outlook.features[move, feature]
            odds = np.exp(networks.scores[:count] - networks.scores[best])
            drawn = min(np.searchsorted(np.cumsum(odds), rng.random() * odds.sum()), count - 1)
            counts[turn], taken[turn], movers[turn] = count, drawn, game.mover
            chances[turn] = odds[drawn] / odds.sum()
            for seat in range(seats):
                guesses[turn, seat] = strength_of(standings[turn, seat], networks)
            guesses[turn] /= guesses[turn].sum()
            play(setup, game, outlook.moves[drawn])
            turn, row = turn + 1, row + count
        for seat in range(seats):
            later = share_of_the_win(setup, game, seat)
            for earlier in range(turn - 1, first_turn - 1, -1):
                targets[earlier, seat] = later
                if movers[earlier] == seat:
                    advantages[earlier] = later - guesses[earlier, seat]
                later = _TRACE * later + (1 - _TRACE) * guesses[earlier, seat]
    return (
        standings[:turn].reshape(-1, STANDING_FEATURES),
        targets[:turn].ravel(),
        np.full(turn, seats),
        moves[:row],
        counts[:turn],
        taken[:turn],
        chances[:turn],
        advantages[:turn],
    )
