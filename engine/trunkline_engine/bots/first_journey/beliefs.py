"""Guessing the rivals' tickets and cards from what they have done."""

from collections import Counter

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, kernel, new_record
from trunkline_engine.bots.first_journey import games
from trunkline_engine.bots.first_journey.games import DRAW_CARDS
from trunkline_engine.bots.first_journey.networks import score_moves
from trunkline_engine.bots.first_journey.normal import Seen
from trunkline_engine.bots.first_journey.outlooks import OUTLOOK
from trunkline_engine.bots.first_journey.reader import RULED_OUT, ticket_odds
from trunkline_engine.events import Move
from trunkline_engine.first_journey.board import Card
from trunkline_engine.first_journey.cards import CARDS_DRAWN, all_cards
from trunkline_engine.first_journey.events import CardsDrawn, RouteClaimed
from trunkline_engine.seats import Seat

_TRIES_FOR_A_HAND = 4
_CARDS = list(Card)


def known_game(seen: Seen) -> Record:
    """What the seat can see. Rivals' hands and the decks have only their sizes."""
    view, board, game = seen.view, seen.table.board, games.empty_game()
    setup, seats = games.setup_of(seen.table), slice(seen.table.seat_count)
    routes, tickets = list(board.routes), list(board.tickets)
    game["mover"] = game["searcher"] = seen.seat
    game["turns_since_a_claim"] = view.turns_since_a_claim
    game["trains"][seats], game["held"][seats] = view.trains_left, view.ticket_counts
    game["completed"][seats] = list(map(len, view.completed_tickets))
    game["coast_bonus"][seats] = view.coast_bonus
    game["deck"]["bottom"], game["ticket_deck"]["bottom"] = view.deck_count, view.ticket_deck_count
    game["hands"][seats, 0] = view.card_counts
    game["hands"][seen.seat] = [view.my_hand.get(card, 0) for card in Card]
    game["tickets"][seen.seat, : len(view.my_tickets)] = list(map(tickets.index, view.my_tickets))
    game["is_shown"][[tickets.index(t) for done in view.completed_tickets for t in done]] = True
    discards = _discards(seen)
    game["discards"] = [discards[card] for card in Card]
    for claim in view.claims:
        games.join(setup, game, claim.seat, routes.index(claim.route))
    return game


def draw_samples(seen: Seen, count: int, networks: Record, rng: np.random.Generator) -> Array:
    known, view, setup = known_game(seen), seen.view, games.setup_of(seen.table)
    samples = np.array([known]).repeat(count)
    samples["shuffler"] = rng.integers(2**63, size=count)
    rivals = [seat for seat in range(seen.table.seat_count) if seat != seen.seat]

    is_unseen = known["is_shown"][: setup["tickets"]] == 0
    is_unseen[known["tickets"][seen.seat, : len(view.my_tickets)]] = False
    unseen = np.tile(np.flatnonzero(is_unseen), (count, 1))
    for rival, odds in _odds_in_dealing_order(seen, rivals):
        # Pareto sampling: a ticket is among the largest keys about as often as its odds say.
        keys = odds[unseen] + rng.logistic(size=unseen.shape)
        unseen, held = np.take_along_axis(unseen, np.argsort(-keys), 1), view.ticket_counts[rival]
        samples["tickets"][:, rival, :held], unseen = unseen[:, :held], unseen[:, held:]
    _fill(samples["ticket_deck"], rng.permuted(unseen, axis=1))

    cards = Counter(all_cards(seen.table.options.locomotives)) - Counter(view.my_hand)
    pool = [_CARDS.index(card) for card in (cards - _discards(seen)).elements()]
    _fill(samples["deck"], rng.permuted(np.tile(np.array(pool, int), (count, 1)), axis=1))
    # Any discards that are not known lie at the bottom, and stay out of play.
    samples["deck"]["bottom"] = view.deck_count + sum(view.card_counts[rival] for rival in rivals)
    last_moves = {e.seat: e.public for e in seen.history if isinstance(e.public, Move)}
    for rival in rivals:
        tries = _TRIES_FOR_A_HAND if isinstance(last_moves.get(rival), CardsDrawn) else 0
        _deal_hands(
            setup, samples, rival, view.card_counts[rival], tries, networks, new_record(OUTLOOK)
        )
    return samples


def _odds_in_dealing_order(seen: Seen, rivals: list[Seat]) -> list[tuple[Seat, Array]]:
    """The fewer places are left where a ticket could lie, the likelier this rival is to have it."""
    counts, places_left = seen.view.ticket_counts, seen.view.ticket_deck_count + 1e-9
    last_first = []
    for rival in sorted(rivals, key=counts.__getitem__, reverse=True):
        odds = ticket_odds(seen, rival)
        last_first.append((rival, odds - np.log(places_left)))
        places_left = places_left + counts[rival] * (odds > RULED_OUT)
    return last_first[::-1]


def _fill(piles: Array, items: Array) -> None:
    piles["items"][:, : items.shape[1]], piles["bottom"] = items, items.shape[1]


def _discards(seen: Seen) -> Counter[Card]:
    """They are what the latest claims were paid with."""
    discards: Counter[Card] = Counter()
    for event in reversed(seen.history):
        if isinstance(event.public, RouteClaimed) and discards.total() < seen.view.discard_count:
            discards.update(event.public.cards)
    return discards


@kernel
def _deal_hands(
    setup: Record,
    samples: Array,
    seat: int,
    size: int,
    tries: int,
    networks: Record,
    outlook: Record,
) -> None:
    """A seat that has just drawn cards probably had none that it wanted to spend."""
    for number in range(len(samples)):
        game = samples[number]
        deck, hand, mover = game.deck, game.hands[seat], game.mover
        start, before_drawing = deck.top, max(0, size - CARDS_DRAWN)
        game.mover = seat
        for _ in range(tries):
            if start + 2 * size > deck.bottom:
                break
            hand[:] = 0
            for card in deck.items[start : start + before_drawing]:
                hand[card] += 1
            if outlook.moves[score_moves(setup, game, networks, outlook)] == DRAW_CARDS:
                break
            start += size
        game.mover = mover
        hand[:] = 0
        for place in range(size):
            card = deck.items[start + place]
            deck.items[start + place] = deck.items[deck.top]
            hand[card] += 1
            deck.top += 1
