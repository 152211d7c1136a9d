"""Games of First Journey that the policy plays against itself, and what they teach."""

from functools import cache
from itertools import product

import numpy as np
from msgspec.structs import replace

from training.experience import Choices, Judgements, compiled_afresh, copy, draw, hindsight, joined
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

# How far the judge's later guesses, rather than its next, rate a move: for each turn.
_TRACE = 0.85
_TABLES_A_BATCH = 8
_MOST_TURNS, _MOST_MOVES = 300, 6000


def gather_experience(
    games: int, networks: Record, rng: np.random.Generator
) -> tuple[Choices, Judgements]:
    """From so many games at each of a few tables."""
    tables, outlook, parts = all_tables(), new_record(OUTLOOK), []
    for table in (tables[drawn] for drawn in rng.integers(len(tables), size=_TABLES_A_BATCH)):
        setup = setup_of(table)
        parts += [_play(setup, game, networks, outlook, rng) for game in deals(table, games, rng)]
    choices, judgements = map(joined, zip(*parts, strict=True))
    return Choices(*choices), Judgements(*judgements)


@cache
def all_tables() -> list[FirstJourneyTable]:
    """Mostly the presets, and every other option besides."""
    mixes = product((STANDARD, PUBLISHED), ("off", "first", "each"), (True, False), (0, 12))
    others = [
        replace(preset, coast_to_coast=coast, grey_routes=grey, locomotives=wild)
        for preset, coast, grey, wild in mixes
    ]
    boards = [FIRST_JOURNEY.board_of(source) for source in built_in_maps(FIRST_JOURNEY)]
    choices = product(
        [STANDARD, STANDARD, PUBLISHED] * len(others) + others, boards, (2, 2, 2, 3, 4, 4)
    )
    return [Table(*choice) for choice in choices]  # type: ignore[arg-type]


def deals(table: FirstJourneyTable, count: int, rng: np.random.Generator) -> Array:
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
def _play(
    setup: Record, game: Record, networks: Record, outlook: Record, rng: np.random.Generator
) -> tuple[tuple[Array, ...], ...]:
    seats, turn, row = setup.seats, 0, 0
    standings = np.empty((_MOST_TURNS, seats, STANDING_FEATURES), np.float32)
    foreseen, chances = np.empty((_MOST_TURNS, seats)), np.empty(_MOST_TURNS)
    shared = np.empty((_MOST_TURNS, STANDING_FEATURES), np.float32)
    own = np.empty((_MOST_MOVES, MOVE_FEATURES), np.float32)
    sizes, taken, movers = np.empty((3, _MOST_TURNS), np.int64)
    while not game.is_over and turn < _MOST_TURNS and row < _MOST_MOVES - len(outlook.moves):
        for after in range(1, seats + 1):
            seat = (game.mover + after) % seats
            if seat == game.mover:
                score_moves(setup, game, networks, outlook)
            else:
                survey(setup, game, seat, outlook)
            copy(standings[turn, seat], outlook.standing, STANDING_FEATURES)
            foreseen[turn, seat] = strength_of(outlook.standing, networks, outlook)
        foreseen[turn] /= foreseen[turn].sum()
        count = outlook.move_count
        copy(shared[turn], outlook.standing, STANDING_FEATURES)
        copy(own[row:], outlook.features, count * MOVE_FEATURES)
        taken[turn], chances[turn] = draw(outlook.scores[:count], rng.random())
        sizes[turn], movers[turn] = count, game.mover
        play(setup, game, outlook.moves[taken[turn]])
        turn, row = turn + 1, row + count

    shares = np.array([share_of_the_win(setup, game, seat) for seat in range(seats)])
    targets = hindsight(foreseen[:turn], shares, _TRACE)
    surprises = targets - foreseen[:turn]
    advantages = np.array([surprises[earlier, movers[earlier]] for earlier in range(turn)])
    judged = standings[:turn].reshape(-1, STANDING_FEATURES)
    return (
        (shared[:turn], own[:row], sizes[:turn], taken[:turn], chances[:turn], advantages),
        (np.ones((turn, 1), np.float32), judged, np.full(turn, seats), targets.ravel()),
    )
