"""Dealing a tournament's games. The caller holds its lock."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from trunkline_core.base.ids import new_id
from trunkline_core.competitions.dealing import deal, seat_for, setup_of
from trunkline_core.competitions.events import PairedBy
from trunkline_core.games.lobby.new_games import new_game
from trunkline_core.games.model.game import Game, Visibility
from trunkline_core.games.model.policy import COMPETITIVE
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.tournaments.model.entrants import Entrant
from trunkline_core.tournaments.model.tournament import Tournament
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.chance import SEED_BYTES

# Every table must give a result, or its players could agree to spare each other one.
_POLICY = replace(COMPETITIVE, allows_cancelling=False, is_dropped_if_unplayed=False)


def deal_tables(
    tx: Transaction,
    tournament: Tournament,
    tables: Sequence[Sequence[Entrant]],
    by: PairedBy,
    is_duplicate: bool = False,
) -> list[Game]:
    """In duplicate, all tables of one size get one seed."""
    seeds: dict[int, str] = {}
    games = []
    for table in tables:
        game = _new_game(tx, tournament, table, seeds.get(len(table)))
        if is_duplicate:
            seeds[len(table)] = game.seed.reveal()
            game = replace(game, is_sealed=True, visibility=Visibility.PRIVATE)
        games.append(game)
        for seat in game.seats:
            tell(tx, game, seat, "round_started")
    return deal(tx, tournament, games, by)


def _new_game(
    tx: Transaction, tournament: Tournament, table: Sequence[Entrant], seed: str | None
) -> Game:
    """Seeds are drawn until one has seat 0 move first. That says nothing about its cards."""
    now, setup = tournament.now, setup_of(tournament, _POLICY)
    seats = [seat_for(entrant, number, now.time) for number, entrant in enumerate(table)]
    while True:
        game = new_game(tx, new_id(), setup, seats, now, seed or secrets.token_hex(SEED_BYTES))
        if seed or 0 in game.rules.start().called:
            return replace(game, seeded=False)
