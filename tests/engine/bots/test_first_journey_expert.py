"""The compiled game, held to the engine's rules, and what the expert makes of it."""

import random
from collections import Counter

import pytest

from tests.engine.first_journey.kit import OPTION_SETS
from tests.engine.first_journey.position import FIVE_DONE, Position, claim
from tests.engine.playthrough import bot_turn, rules_for
from trunkline_engine.bots.compiled import new_record
from trunkline_engine.bots.first_journey import beliefs, expert, games, instinct
from trunkline_engine.bots.first_journey.networks import score_moves, trained_networks
from trunkline_engine.bots.first_journey.outlooks import OUTLOOK
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.first_journey.actions import DrawCards, DrawTickets
from trunkline_engine.first_journey.board import Card
from trunkline_engine.first_journey.scorer import measure_routes
from trunkline_engine.first_journey.state import Phase
from trunkline_engine.first_journey.title import FIRST_JOURNEY

pytestmark = pytest.mark.usefixtures("quick_experts")
SEED, CARDS = Seed.from_text("bot"), list(Card)


def counts(cards):
    counted = Counter(cards)
    return [counted[card] for card in Card]


def stack(pile, items):
    pile["items"][: len(items)], pile["top"], pile["bottom"] = items, 0, len(items)


def items_in(pile):
    under = [
        pile["items"][games.TICKETS + n % games.TICKETS] for n in range(pile["under"], pile["end"])
    ]
    return [*pile["items"][pile["top"] : pile["bottom"]], *under]


def compiled_copy(rules, state):
    tickets = list(rules.table.board.tickets)
    game = beliefs.known_game(situation_of(rules, state, state.mover, SEED))
    game["searcher"] = games.NOBODY
    for seat, player in enumerate(state.players):
        game["hands"][seat] = counts(player.hand)
        game["tickets"][seat, : len(player.tickets)] = list(map(tickets.index, player.tickets))
    stack(game["deck"], list(map(CARDS.index, state.deck)))
    stack(game["ticket_deck"], list(map(tickets.index, state.ticket_deck)))
    return game


def assert_the_same(board, game, state):
    tickets, owners = list(board.tickets), {claim.route: claim.seat for claim in state.claims}
    assert (game["mover"], game["is_over"]) == (state.mover, state.end_reason is not None)
    assert game["owner"][: len(board.routes)].tolist() == [owners.get(r, -1) for r in board.routes]
    assert game["discards"].tolist() == counts(state.discards)
    assert [tickets[number] for number in items_in(game["ticket_deck"])] == list(state.ticket_deck)
    for seat, player in enumerate(state.players):
        assert game["hands"][seat].tolist() == counts(player.hand)
        held = game["tickets"][seat, : game["held"][seat]]
        assert tuple(tickets[number] for number in held) == player.tickets
        public = (game[name][seat] for name in ("trains", "completed", "coast_bonus"))
        assert tuple(public) == (player.trains, len(player.completed), player.coast_bonus)


@pytest.mark.slow
@pytest.mark.parametrize("options", OPTION_SETS, ids=str)
@pytest.mark.parametrize(("board", "seats"), [("usa", 2), ("europe", 3), ("usa", 4)])
@pytest.mark.parametrize("randomness", [0, 0.5, 1])
def test_a_playout_keeps_to_the_rules(options, board, seats, randomness):
    name = f"{options} {board} {randomness}"
    rules, rng = rules_for(FIRST_JOURNEY, seats, name, map=board, **options), random.Random(name)
    table, state, outlook = rules.table, rules.start().state, new_record(OUTLOOK)
    setup, game = games.setup_of(table), compiled_copy(rules, state)
    while state.end_reason is None:
        legal = {
            instinct.move_for(table, a): a
            for a in reversed(rules.legal_actions(state, state.mover))
        }
        best = score_moves(setup, game, trained_networks(), outlook)
        moves = outlook["moves"][: outlook["move_count"]].tolist()
        move = rng.choice(list(legal)) if rng.random() < randomness else moves[best]
        assert set(moves) <= legal.keys()
        before, state = state, rules.play(state, state.mover, [legal[move]]).state
        if state.phase is Phase.CHOOSING_TICKETS:
            state = rules.play(
                state, state.mover, rules.legal_actions(state, state.mover)[:1]
            ).state
        games.play(setup, game, move)
        if state.refills > before.refills:  # Each shuffles in its own way.
            hand = game["hands"][before.mover]
            assert (hand + counts(CARDS[n] for n in items_in(game["deck"]))).tolist() == counts(
                state.players[before.mover].hand + state.deck
            )
            hand[:] = counts(state.players[before.mover].hand)
            stack(game["deck"], list(map(CARDS.index, state.deck)))
        assert_the_same(table.board, game, state)
    ranks = rules.result(rules.settle(state, measure_routes(table, state)).state).ranks
    shares = [games.share_of_the_win(setup, game, seat) for seat in range(seats)]
    assert sum(shares) == pytest.approx(1)
    assert all(shares[seat] > 0 for seat in range(seats) if ranks[seat] == 1)


def choice(position):
    return bot_turn(FIRST_JOURNEY, position.rules, position.state, 0, level="expert")


def with_the_other_tickets_in_the_deck(position):
    held = {t for player in position.state.players for t in player.tickets + player.completed}
    return position.but(
        ticket_deck=tuple(t for t in position.rules.table.board.tickets if t not in held)
    )


@pytest.mark.slow
def test_it_ends_the_game_on_trains_when_it_is_ahead_and_not_when_it_is_behind():
    ahead = (
        Position()
        .seat(0, "red", trains=1, completed=FIVE_DONE[:2])
        .seat(1, completed=FIVE_DONE[2:3])
    )
    assert choice(with_the_other_tickets_in_the_deck(ahead))[0].cards == {Card.RED: 1}
    behind = Position().seat(0, "red", tickets=("b_x",), trains=1, completed=FIVE_DONE[:1])
    behind.seat(1, completed=FIVE_DONE[1:3])
    seen = situation_of(behind.rules, with_the_other_tickets_in_the_deck(behind).state, 0, SEED)
    advice = expert.advise(seen, [claim("a_b", red=1)])
    assert advice.turn[0] in (DrawCards(), DrawTickets())
    assert advice.cost.mean == advice.chance.mean > 0


@pytest.mark.slow
def test_the_coach_counts_what_missing_a_win_costs():
    position = Position().seat(0, "white", tickets=("b_x",), completed=FIVE_DONE)
    position.seat(
        1, "red red red", routes="a_b b_c c_d", completed=("a_b", "a_c", "a_d", "b_c", "b_d")
    )
    seen = situation_of(position.rules, with_the_other_tickets_in_the_deck(position).state, 0, SEED)
    advice = expert.advise(seen, [DrawCards()])
    assert (advice.turn, advice.chance.mean) == ([claim("b_x", white=1)], 1)
    assert advice.cost.mean > advice.cost.margin
