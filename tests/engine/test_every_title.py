"""Properties that every title must have, on every map and table size and across its options."""

import random
from functools import cache
from itertools import cycle, product, takewhile
from types import SimpleNamespace

import msgspec
import pytest

from tests.engine.playthrough import boards_of, kit_of, play_through, rules_for
from trunkline_engine.actions import read_actions
from trunkline_engine.bots.roster import BOTS, YARDSTICKS, expert_of
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.errors import IllegalAction
from trunkline_engine.events import Event, Fact
from trunkline_engine.replay import replay
from trunkline_engine.scorers import SCORERS
from trunkline_engine.titles import TITLES

pytestmark = pytest.mark.slow


def cases():
    for title in TITLES.values():
        sizes = cycle(range(title.min_players, title.max_players + 1))
        for board, options in product(boards_of(title), kit_of(title).OPTION_SETS):
            size = next(sizes)
            name = "-".join([title.key, board, str(size), *map(str, options.values())])
            yield pytest.param((name, title, size, (("map", board), *options.items())), id=name)


@cache
def played(name, title, seat_count, options):
    rules = rules_for(title, seat_count, name, **dict(options))
    return rules, play_through(title, rules, name, randomness=0.3)


@pytest.fixture(params=cases())
def game(request):
    name, title, seat_count, _ = request.param
    rules, playthrough = played(*request.param)
    rng = random.Random(name)
    return SimpleNamespace(
        title=title,
        kit=kit_of(title),
        rules=rules,
        rules_with_other_seed=type(rules)(rules.table, Seed.from_text(f"not {name}")),
        steps=playthrough.steps,
        states=playthrough.states,
        log=playthrough.log,
        events_up_to=playthrough.events_up_to,
        seats=range(seat_count),
        rng=rng,
    )


def some_states(game, per_phase):
    by_phase = {}
    for state in game.states:
        by_phase.setdefault(game.rules.view(state, None).phase, []).append(state)
    return [
        state
        for states in by_phase.values()
        for state in game.rng.sample(states, min(per_phase, len(states)))
    ]


def test_any_view_can_be_shown_as_over(game):
    assert game.rules.view(game.states[0], None).halted().phase == "over"


def refusal_of(rules, state, seat, actions):
    try:
        rules.play(state, seat, actions)
    except IllegalAction as refusal:
        return refusal.rule, refusal.index, refusal.detail
    return None


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_title_has_a_scorer_and_the_bots_that_it_offers(title):
    assert title.key in SCORERS
    assert tuple(BOTS[title.key]) == title.bot_levels


def test_every_listed_action_is_accepted_and_any_other_refused(game):
    for state in some_states(game, per_phase=3):
        every_action = game.kit.every_action(game.rules.table, state)
        for seat in game.seats:
            listed = game.rules.legal_actions(state, seat)
            accepted = [a for a in every_action if not refusal_of(game.rules, state, seat, [a])]
            assert sorted(map(repr, listed)) == sorted(map(repr, accepted))


def test_exactly_the_awaited_seats_have_something_to_do(game):
    for state in game.states:
        able = {seat for seat in game.seats if game.rules.legal_actions(state, seat)}
        assert able == set(game.rules.waiting_on(state))


def test_a_seat_is_called_before_it_is_awaited(game):
    awaited = set()
    for step in game.steps:
        now_awaited = set(game.rules.waiting_on(step.state))
        assert now_awaited - awaited <= set(step.called) <= now_awaited
        awaited = now_awaited


def test_the_game_ends_with_a_rank_for_every_seat(game):
    final = game.states[-1]
    result = game.rules.result(final)
    assert len(result.ranks) == len(result.scores) == len(game.seats)
    assert all(rank == 1 + sum(other < rank for other in result.ranks) for rank in result.ranks)
    assert not game.rules.waiting_on(final)
    assert not game.rules.awaits_scorer(final)


def test_the_log_replays_to_the_state(game):
    for length in (len(game.log) // 2, len(game.log)):
        assert (
            replay(game.title, game.rules, game.states[0], game.log[:length]) == game.states[length]
        )


def test_states_survive_serialisation(game):
    for state in game.states:
        assert msgspec.json.decode(msgspec.json.encode(state), type=game.title.state_type) == state


def test_listed_actions_can_be_sent_as_they_are(game):
    for state in some_states(game, per_phase=3):
        for seat in game.rules.waiting_on(state):
            listed = game.rules.legal_actions(state, seat)
            documents = msgspec.json.decode(msgspec.json.encode(listed))
            assert read_actions(game.title.action_types, documents) == tuple(listed)


def test_every_event_is_of_a_declared_type(game):
    facts = {type(event.seen_by(event.seat)) for step in game.steps for event in step.events}
    assert facts <= set(game.title.fact_types)


def test_no_piece_is_ever_lost_or_made(game):
    for state in game.states:
        game.kit.assert_all_is_accounted_for(game.rules.table, state)


def twins(game, per_phase):
    """Pairs of positions that differ only in what one viewer may not know."""
    for state in some_states(game, per_phase):
        for viewer in (None, *game.seats):
            twin = game.kit.with_other_secrets(game.rules.table, state, viewer, game.rng)
            yield viewer, state, twin


def test_no_view_changes_with_what_its_reader_may_not_know(game):
    pairs = list(twins(game, per_phase=20))
    assert any(state != twin for _, state, twin in pairs)
    for viewer, state, twin in pairs:
        other = game.rules_with_other_seed
        assert game.rules.view(state, viewer) == other.view(twin, viewer)
        if viewer is not None:
            assert game.rules.legal_actions(state, viewer) == other.legal_actions(twin, viewer)


def test_no_event_changes_with_what_its_reader_may_not_know(game):
    def news(step, viewer):
        events = takewhile(lambda event: not game.kit.shows_secrets(event), step.events)
        # A reader's own new secrets are, of course, its to know.
        return [
            (event.seat, event.public if event.seat == viewer else event.seen_by(viewer))
            for event in events
        ]

    for state, turn, step in zip(game.states, game.log, game.steps[1:], strict=False):
        viewer = game.rng.choice([None, *game.seats])
        twin = game.kit.with_other_secrets(game.rules.table, state, viewer, game.rng, step.state)
        other = game.rules_with_other_seed
        if turn.seat is None:
            twin_step = other.settle(twin, SCORERS[game.title.key].solve(other.table, twin))
        else:
            actions = read_actions(game.title.action_types, msgspec.json.decode(turn.content))
            twin_step = other.play(twin, turn.seat, actions)
        seen, twin_seen = news(step, viewer), news(twin_step, viewer)
        if any(map(game.kit.shows_secrets, step.events + twin_step.events)):
            shared = min(len(seen), len(twin_seen))
            seen, twin_seen = seen[:shared], twin_seen[:shared]
        assert seen == twin_seen


def test_no_refusal_changes_with_what_its_reader_may_not_know(game):
    every_action = game.kit.every_action(game.rules.table, game.states[0])
    for state, turn, sequel in zip(game.states, game.log, game.states[1:], strict=False):
        if turn.seat is None:
            continue
        twin = game.kit.with_other_secrets(game.rules.table, state, turn.seat, game.rng, sequel)
        played = read_actions(game.title.action_types, msgspec.json.decode(turn.content))
        listed = game.rules.legal_actions(state, turn.seat)
        offered_next = game.rules.legal_actions(sequel, turn.seat)
        for length in range(len(played) + 1):
            for last in (game.rng.choice(every_action), game.rng.choice(listed), *offered_next[:1]):
                probe = [*played[:length], last]
                assert refusal_of(game.rules, state, turn.seat, probe) == refusal_of(
                    game.rules_with_other_seed, twin, turn.seat, probe
                )


def with_other_private_facts(events, viewer):
    return [e if e.seat == viewer else Event(e.seat, e.public, Fact()) for e in events]


@pytest.mark.usefixtures("quick_experts")
def test_no_bots_move_and_no_advice_changes_with_what_its_seat_may_not_know(game):
    key, seed, differing = game.title.key, Seed.from_text("bot"), 0
    thinkers = [*(BOTS[key] | YARDSTICKS[key]).values(), lambda s: expert_of(key).advise(s, None)]
    for state in some_states(game, per_phase=2):
        for seat in game.rules.waiting_on(state)[:1]:
            twin, events = (
                game.kit.with_other_secrets(game.rules.table, state, seat, game.rng),
                game.events_up_to(state),
            )
            seen = situation_of(game.rules, state, seat, seed, events)
            other_events = with_other_private_facts(events, seat)
            twin_seen = situation_of(game.rules_with_other_seed, twin, seat, seed, other_events)
            assert seen == twin_seen
            assert [think(seen) for think in thinkers] == [think(twin_seen) for think in thinkers]
            differing += state != twin
    assert differing


@pytest.mark.usefixtures("quick_experts")
def test_every_bot_has_a_legal_turn_and_the_coach_a_verdict_wherever_play_has_led(game):
    key = game.title.key
    for state in some_states(game, per_phase=5):
        for seat in game.rules.waiting_on(state)[:1]:
            seen = situation_of(
                game.rules, state, seat, Seed.from_text("bot"), game.events_up_to(state)
            )
            for bot in (BOTS[key] | YARDSTICKS[key]).values():
                assert refusal_of(game.rules, state, seat, bot(seen)) is None
            advice = expert_of(key).advise(seen, [game.rng.choice(seen.legal_actions)])
            assert refusal_of(game.rules, state, seat, advice.turn) is None
            assert advice.chance is None or 0 <= advice.chance.mean <= 1
