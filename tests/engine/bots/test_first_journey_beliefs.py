"""The expert's guesses at what its rivals hold, against what they do hold."""

from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from tests.engine.first_journey.position import LINE, Position
from tests.engine.playthrough import play_through, rules_for
from trunkline_engine.bots.first_journey import beliefs
from trunkline_engine.bots.first_journey.clues import clues_to
from trunkline_engine.bots.first_journey.networks import trained_networks
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.coaching.ticket_ways import TicketWays
from trunkline_engine.first_journey.board import Card
from trunkline_engine.first_journey.state import Phase
from trunkline_engine.first_journey.title import FIRST_JOURNEY
from trunkline_engine.networks import Networks

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_experts")]
SEED, GUESSES = Seed.from_text("bot"), 50


@cache
def positions(preset="standard", seats=2, deals=30):
    found = []
    for deal in range(deals):
        rules = rules_for(FIRST_JOURNEY, seats, f"guess {deal}", preset)
        game = play_through(FIRST_JOURNEY, rules, "guess")
        for state in [s for s in game.states if s.phase is Phase.PLAYING][6::5]:
            found.append(
                (situation_of(rules, state, state.mover, SEED, game.events_up_to(state)), state)
            )
    return found


def guesses_at(seen):
    return beliefs.draw_samples(seen, GUESSES, trained_networks(), np.random.default_rng(0))


def tickets_guessed(seen, samples, rival):
    names = np.array(list(seen.table.board.tickets))
    return names[samples["tickets"][:, rival, : seen.view.ticket_counts[rival]]]


def in_pile(pile):
    return pile["items"][pile["top"] : pile["bottom"]]


@pytest.mark.parametrize(("preset", "seats"), [("standard", 2), ("published", 4)])
def test_a_guess_has_every_card_and_ticket_once(preset, seats):
    for seen, state in positions(preset, seats, deals=3):
        samples, tickets = guesses_at(seen), list(seen.table.board.tickets)
        guessed = [tickets[number] for number in in_pile(samples[0]["ticket_deck"])]
        guessed += [t for seat in range(seats) for t in tickets_guessed(seen, samples, seat)[0]]
        assert sorted(guessed) == sorted(sum((p.tickets for p in state.players), state.ticket_deck))

        cards = Counter(list(Card)[number] for number in in_pile(samples[0]["deck"]))
        cards += Counter(dict(zip(Card, samples[0]["hands"][:seats].sum(axis=0), strict=True)))
        assert cards == Counter(sum((p.hand for p in state.players), state.deck))


def test_a_guess_at_tickets_hits_far_more_than_a_blind_one():
    hits, blind = [], []
    for seen, state in positions():
        held = state.players[1 - seen.seat].tickets
        if len(held) <= 4:  # Of a larger hand, even a blind guess hits much.
            hits.append(
                np.isin(tickets_guessed(seen, guesses_at(seen), 1 - seen.seat), held).mean()
            )
            blind.append(len(held) / (len(held) + len(state.ticket_deck)))
    assert np.mean(hits) > 1.25 * np.mean(blind)


def test_guessed_tickets_are_as_far_from_done_as_the_real_ones():
    """Easy tickets get completed, so those still in a hand are the harder ones."""
    gaps = []
    for seen, state in positions():
        rival = 1 - seen.seat
        if state.players[rival].completed and state.players[rival].tickets:
            ways = TicketWays(replace(seen, seat=rival))
            nearest = [
                min(10, *map(ways.need, hand))
                for hand in (
                    state.players[rival].tickets,
                    *tickets_guessed(seen, guesses_at(seen), rival),
                )
            ]
            gaps.append(np.mean(nearest[1:]) - nearest[0])
    assert abs(np.mean(gaps)) < 0.25


def test_no_rival_is_dealt_a_ticket_that_they_would_have_shown():
    joined_somewhere = 0
    for seen, state in positions():
        board, rival = seen.table.board, 1 - seen.seat
        networks = Networks(board.routes[route].between for route in state.routes_of(rival))
        joined = [t for t in state.ticket_deck if networks.join(board.tickets[t].between)]
        assert not np.isin(tickets_guessed(seen, guesses_at(seen), rival), joined).any()
        joined_somewhere += bool(joined)
    assert joined_somewhere


@pytest.mark.parametrize("preset", ["standard", "published"])
def test_a_history_may_begin_anywhere(preset):
    seen, _ = positions(preset, deals=1)[-1]
    whole = clues_to(seen, 1 - seen.seat)
    for start in range(len(seen.history) + 1):
        clues = clues_to(replace(seen, history=seen.history[start:]), 1 - seen.seat)
        assert clues.tickets.tolist() == whole.tickets.tolist()
        assert np.isfinite(clues.by_ticket).all()
        assert np.isfinite(clues.shared).all()


def test_a_ticket_that_one_rival_would_have_shown_goes_to_another_when_the_deck_is_empty():
    others = tuple(t for t in LINE.tickets if t not in ("a_b", "a_z"))
    for joiner, other in ((1, 2), (2, 1)):
        position = Position(seats=3).seat(0, tickets=others).but(ticket_deck=())
        position.seat(joiner, routes="a_b", tickets=("a_z",)).seat(other, tickets=("a_b",))
        seen = situation_of(position.rules, position.state, 0, SEED)
        assert set(tickets_guessed(seen, guesses_at(seen), other).ravel()) == {"a_b"}
