import random
from collections import Counter

import pytest
from msgspec.structs import replace

import trunkline_lab as lab
from tests.engine.playthrough import kit_of
from tests.lab.games import TABLES, positions_of, with_state
from trunkline_engine.first_journey.cards import all_cards
from trunkline_engine.first_journey.tickets import count_completions
from trunkline_engine.titles import TITLES
from trunkline_engine.transamerica.completion import finishers
from trunkline_lab.dealing import shuffle_to_fit
from trunkline_lab.first_journey import DrawCards, SwapTickets


def some_of(positions, rng, each=4):
    """A few from every phase."""
    by_phase = {}
    for position in positions:
        by_phase.setdefault(position._state.phase, []).append(position)
    return [p for found in by_phase.values() for p in rng.sample(found, min(each, len(found)))]


def assert_it_could_have_been_played(position):
    state, table = position._state, position.setup.table
    if position.setup.title == "transamerica":
        assert state.phase != "building" or not finishers(table.board, state)
        cities = [table.board.cities[city] for hand in state.hands for city in hand]
        assert len(set(cities)) == len(cities)
        assert [city.colour for city in cities] == [city.colour for city in cities[:5]] * len(
            state.hands
        )
        assert all(city.min_players <= table.seat_count for city in cities)
        return

    cards = [*state.deck, *state.discards, *(c for player in state.players for c in player.hand)]
    assert Counter(cards) == Counter(all_cards(table.options.locomotives))
    held = [ticket for player in state.players for ticket in player.tickets + player.completed]
    assert sorted([*held, *state.offered, *state.ticket_deck]) == sorted(table.board.tickets)
    for seat in range(table.seat_count):
        assert not count_completions(table, replace(state, mover=seat)).events


def assert_samples_fit(position, rng):
    for seat in [None, *range(position.setup.seats)]:
        for with_events in (True, False):
            view = position.view(seat, with_events=with_events)
            drawn = lab.sample(view, rng)
            assert drawn.view(seat, with_events=with_events) == view
            assert drawn.result == position.result
            assert_it_could_have_been_played(drawn)
            if position.setup.title == "transamerica":
                assert replace(drawn._state, hands=position._state.hands) == position._state
            elif with_events:
                assert Counter(drawn._state.discards) == Counter(position._state.discards)
                assert drawn._state.passes_in_a_row == position._state.passes_in_a_row


@pytest.mark.parametrize(("title", "seats", "options"), TABLES)
def test_a_sample_gives_back_the_view_that_it_was_drawn_from(title, seats, options):
    rng = random.Random(0)
    for position in some_of(positions_of(title, seats, options), rng):
        assert_samples_fit(position, rng)


@pytest.mark.drill
@pytest.mark.parametrize("randomness", [0.1, 1])
@pytest.mark.parametrize(("title", "seats", "options"), TABLES)
def test_samples_fit_throughout_good_games_and_random_ones(title, seats, options, randomness):
    rng = random.Random(0)
    for position in some_of(positions_of(title, seats, options, 1, randomness), rng, each=50):
        assert_samples_fit(position, rng)


@pytest.mark.parametrize("title", TITLES)
def test_the_tables_of_these_tests_reach_every_phase(title):
    _, seats, options = next(table.values for table in TABLES if table.values[0] == title)
    phases = {position._state.phase for position in positions_of(title, seats, options)}
    assert {*phases, "scoring"} == set(type(next(iter(phases))))


@pytest.mark.parametrize("title", TITLES)
def test_what_a_seat_may_not_know_changes_neither_its_view_nor_its_samples(title):
    rng, changed = random.Random(0), 0
    for position in some_of(positions_of(title, 3, {"preset": "published"}), rng, each=8):
        table, state = position.setup.table, position._state
        other = kit_of(TITLES[title]).with_other_secrets(table, state, 0, rng)
        twin = with_state(position, other)
        twin._rules = lab.start(title, 3, preset="published", seed="other deals")._rules
        changed += twin.secrets != position.secrets
        assert twin.view(0) == position.view(0)
        one, another = (lab.sample(each.view(0), random.Random(1)) for each in (position, twin))
        assert (one._state, one._rules.seed) == (another._state, another._rules.seed)
        assert all(event.seat == 0 for event in position.view(0).events if event.private)
    assert changed >= 8


def test_each_city_that_a_rival_could_hold_is_drawn_about_as_often():
    view, rng = lab.start("transamerica", 4, seed=1).view(0), random.Random(0)
    drawn = Counter(c for _ in range(600) for c in lab.sample(view, rng).secrets.cities[2])
    assert len(drawn) == 30
    assert 65 < min(drawn.values()) < max(drawn.values()) < 135


def test_tickets_that_a_seat_put_under_the_deck_stay_there():
    position = lab.start("first-journey", seed=1, preset="published")
    seat, rng = position.mover, random.Random(0)
    mine = position.view(seat).state.my_tickets
    position = position.step(SwapTickets()).step(SwapTickets())
    assert position.secrets.ticket_deck[-4:-2] == mine
    for _ in range(5):
        assert lab.sample(position.view(seat), rng).secrets.ticket_deck[-4:-2] == mine
    assert lab.sample(position.view(1 - seat), rng).secrets.ticket_deck[-4:-2] != mine


def test_a_deck_made_of_the_discards_holds_only_those_cards():
    position, rng = lab.start("first-journey", seed=1), random.Random(0)
    while position.view(0, with_events=False).state.deck_count:
        position = position.step(DrawCards())
    for _ in range(6):
        position = position.step(position.legal_actions()[0])
    seat = position.mover
    position = position.step(DrawCards())
    deck = Counter(position.secrets.deck)
    assert deck.total() > 4
    assert Counter(lab.sample(position.view(seat), rng).secrets.deck) == deck
    assert Counter(lab.sample(position.view(seat, with_events=False), rng).secrets.deck) != deck


def test_a_deal_is_found_even_if_almost_none_fits():
    pile = ["odd", "even"] * 15

    def misfits():
        return [(pile, place) for place in range(15) if pile[place] == "odd"]

    shuffle_to_fit([pile], misfits, random.Random(0))
    assert pile == ["even"] * 15 + ["odd"] * 15
