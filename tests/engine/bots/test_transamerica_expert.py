"""The compiled round, held to the engine's rules, and what the expert makes of it."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from tests.engine.playthrough import bot_turn, play_through, rules_for
from tests.engine.transamerica.position import Position, rail
from trunkline_engine.bots.compiled import new_record
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.bots.transamerica import baseline, beliefs, expert, instinct, playouts, rounds
from trunkline_engine.bots.transamerica.chances import chances_after
from trunkline_engine.bots.transamerica.networks import score_moves, trained_networks
from trunkline_engine.bots.transamerica.outlooks import OUTLOOK
from trunkline_engine.bots.transamerica.reading import Reading
from trunkline_engine.bots.transamerica.styles import GREEDY, TRAINED, simple_move
from trunkline_engine.bots.transamerica.suspicions import advance
from trunkline_engine.bots.transamerica.trees import loss_of, plant
from trunkline_engine.chance import Seed
from trunkline_engine.transamerica.actions import EndTurn
from trunkline_engine.transamerica.distances import Distances
from trunkline_engine.transamerica.scorer import costs, score_round
from trunkline_engine.transamerica.state import Phase
from trunkline_engine.transamerica.steiner import cheapest_tree
from trunkline_engine.transamerica.title import TRANSAMERICA

pytestmark = pytest.mark.usefixtures("quick_experts")
SEED = Seed.from_text("bot")


def seen_by_the_mover(rules, state):
    return situation_of(rules, state, state.queue[0], SEED)


def cities_of(rules, state, seat):
    """In the order of their colours."""
    return Reading(situation_of(rules, state, seat, SEED)).play["cities"][seat]


def play_in_step(rules, state):
    """The kernels choose each rail, and the engine must agree. Gives the losses of both."""
    board, seats, outlook = rules.table.board, rules.table.seat_count, new_record(OUTLOOK)
    index, reading = Distances(board, ()).index, Reading(seen_by_the_mover(rules, state))
    grid, play, networks = reading.grid, reading.play, trained_networks()
    sample = np.zeros(1, playouts.SAMPLE)
    sample["cities"][0, :seats] = [cities_of(rules, state, seat) for seat in range(seats)]
    sample["styles"], sample["whims"] = np.arange(6) % 3, np.arange(6)
    styles, nothing = sample["styles"][0], np.array([[playouts.NO_MOVE]])
    at_once = playouts.play_out(
        grid, np.array([play]), nothing, sample, playouts.WHIMS, networks, outlook
    )
    play["cities"] = sample["cities"][0]
    for seat in range(seats):
        plant(grid, play, seat, outlook["forest"])
    while state.phase is Phase.BUILDING:
        seat = state.queue[0]
        assert (play["mover"], play["budget"], rounds.is_over(play)) == (seat, state.budget, False)
        home = play["network_of"][play["markers"][seat]]
        exact = Distances(board, state.track_for(seat)).matrix[index[state.markers[seat]]]
        assert play["reach"][home, : len(index)].tolist() == exact.tolist()
        if styles[seat] == TRAINED:
            share = (np.delete(styles[:seats], seat) != TRAINED).mean()
            point = int(outlook["moves"][score_moves(grid, play, share, networks, outlook)])
        else:
            point = simple_move(grid, play, styles[seat], playouts.WHIMS[seat], outlook["row"])
        move = point, rounds.cost_of(play, point)
        state = rules.play(
            state, seat, Reading(seen_by_the_mover(rules, state)).as_turn((move,))
        ).state
        advance(grid, play, networks["clue_odds"], *move)
    assert rounds.is_over(play)
    losses = [loss_of(grid, play, seat, outlook["forest"]) for seat in range(seats)]
    assert losses == at_once[0, 0].tolist()
    return losses, costs(rules.table, score_round(rules.table, state))


@pytest.mark.slow
@pytest.mark.parametrize("board", ["usa", "europe"])
@pytest.mark.parametrize("track_supply", [None, 40])
def test_a_playout_keeps_to_the_rules_and_scores_almost_exactly(board, track_supply):
    excesses = []
    for seats in range(2, 7):
        options = {"map": board, "track_supply": track_supply, "max_rounds": 1}
        rules = rules_for(TRANSAMERICA, seats, f"step {seats}", **options)
        states = play_through(TRANSAMERICA, rules, "step", randomness=0.3).states
        building = [state for state in states if state.phase is Phase.BUILDING]
        for state in building[:: len(building) // 3]:
            compiled, exact = play_in_step(rules, state)
            excesses += [ours - true for ours, true in zip(compiled, exact, strict=True)]
    assert min(excesses) == 0
    assert excesses.count(0) > 0.8 * len(excesses)


@pytest.mark.slow
def test_a_hands_trees_cost_what_the_cheapest_trees_do():
    rules, forest = rules_for(TRANSAMERICA, 2, "trees"), new_record(OUTLOOK)["forest"]
    board, reading = rules.table.board, Reading(seen_by_the_mover(rules, rules.start().state))
    plant(reading.grid, reading.play, reading.seat, forest)
    hand = [board.points[city] for city in reading.play["cities"][reading.seat]]
    for subset, number in product(range(1, 32), range(0, len(board.points), 23)):
        cities = [city for bit, city in enumerate(hand) if subset >> bit & 1]
        tree = cheapest_tree(Distances(board, ()), [board.points[number], *cities])
        assert forest["trees"][reading.seat, number, subset] == board.cost_of(tree)


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "style"), [(baseline, GREEDY), (instinct, TRAINED)])
def test_a_rivals_marker_and_rails_give_its_cities_and_its_style_away(bot, style):
    before, after, styles = [], [], []
    for deal in range(8):
        rules = rules_for(TRANSAMERICA, 2, f"reading {deal}")
        state = rules.start().state
        me, rival = state.queue
        for found, turns in ((before, 0), (after, 12)):
            for _ in range(turns):
                turn = bot.choose_turn(seen_by_the_mover(rules, state))
                state = rules.play(state, state.queue[0], turn).state
            reading, rng = Reading(situation_of(rules, state, me, SEED)), np.random.default_rng(0)
            samples = beliefs.sampler(reading, 300, new_record(OUTLOOK), rng)(200)
            assert not np.isin(samples["cities"][:, rival], cities_of(rules, state, me)).any()
            found.append((samples["cities"][:, rival] == cities_of(rules, state, rival)).mean())
        styles.append((samples["styles"][:, rival] == style).mean())
    assert np.mean(before) == pytest.approx(0.25, abs=0.03)
    assert np.mean(after) > 0.55
    assert np.mean(styles) > 0.7


@pytest.mark.slow
def test_it_finishes_when_it_can_and_the_coach_counts_what_straying_costs():
    position = Position(markers=("1,0", "9,2")).play(rail("1,0 2,0"), rail("2,0 3,0"))
    position.play(rail("9,2 9,1"), EndTurn())
    finishing = [rail("3,0 4,0"), rail("4,0 5,0")]
    assert bot_turn(TRANSAMERICA, position.rules, position.state, 0, level="expert") == finishing
    seen = seen_by_the_mover(position.rules, position.state)
    assert expert.advise(seen, finishing[:1]).cost is None
    straying = expert.advise(seen, [rail("1,0 0,0"), EndTurn()]).cost
    assert straying.mean > straying.margin


@pytest.mark.slow
def test_a_rail_that_only_closes_a_loop_is_not_taken_for_the_best_turn():
    position = Position(markers=("1,0", "9,2")).play(rail("1,0 2,0"), rail("2,0 3,0"))
    position.play(rail("9,2 9,1"), EndTurn()).play(rail("3,0 3,1"), EndTurn())
    seen = seen_by_the_mover(position.rules, position.play(rail("9,1 9,0"), EndTurn()).state)
    assert expert.advise(seen, [rail("3,0 4,0"), rail("3,1 4,0")]).cost is not None


@pytest.mark.slow
def test_chances_are_certain_only_once_the_game_is_over():
    position = Position(starting_points=5)
    seen = seen_by_the_mover(position.rules, position.state)
    lost, won, level, ahead = chances_after(seen, np.array([[5, 0], [0, 7], [0, 0], [0, 3]]))
    assert (lost, won, level, 0.5 < ahead < 1) == (0, 1, 0.5, True)
    last_round = Position(max_rounds=1)
    seen = seen_by_the_mover(last_round.rules, last_round.state)
    assert chances_after(seen, np.array([[0, 1], [0, 0]])).tolist() == [1, 0.5]


@pytest.mark.slow
def test_past_its_deadline_it_cuts_the_search_short_and_still_moves(monkeypatch):
    rules, counts = rules_for(TRANSAMERICA, 2, "late"), []
    state = rules.start().state
    monkeypatch.setattr(
        expert,
        "play_out",
        lambda *given: counts.append(len(given[2]) * len(given[3])) or playouts.play_out(*given),
    )
    expert.choose_turn(seen := seen_by_the_mover(rules, state))
    in_full, counts[:] = sum(counts), []
    rules.play(state, seen.seat, expert.choose_turn(replace(seen, is_late=lambda: True)))
    assert sum(counts) < in_full / 2
