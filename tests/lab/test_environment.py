import copy
import json
import random
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import trunkline_lab as lab
from tests.engine.playthrough import kit_of
from tests.lab.games import TABLES, positions_of, table_sizes, with_state
from trunkline_engine.titles import TITLES

SIZES = [(title, seats) for title in TITLES for seats in table_sizes(title)]


def pass_pettingzoos_tests(title, seats, options, cycles):
    api_test(lab.env(title, seats, **options), num_cycles=cycles)
    seed_test(lambda: lab.env(title, seats, **options), num_cycles=cycles)


# As in PettingZoo's own board games, nothing is legal once the game is over.
# An earlier test's idle connection may be collected at any time.
@pytest.mark.filterwarnings(
    "error", "ignore::ResourceWarning", "ignore:Action mask numpy array is all zeros"
)
class TestWithPettingZoo:
    @pytest.mark.parametrize(("title", "seats"), SIZES)
    def test_it_passes_at_every_table_size(self, title, seats):
        pass_pettingzoos_tests(title, seats, {}, cycles=50)

    @pytest.mark.drill
    @pytest.mark.parametrize(("title", "seats", "options"), [*TABLES, *((*s, {}) for s in SIZES)])
    def test_it_passes_through_whole_games(self, title, seats, options):
        pass_pettingzoos_tests(title, seats, options, cycles=10_000)


@pytest.mark.parametrize(("title", "seats", "options"), TABLES[::3])
def test_the_mask_holds_exactly_the_legal_actions(title, seats, options):
    env = lab.env(title, seats, **options)
    for position in list(positions_of(title, seats, options))[:-1:2]:
        env.reset(options={"position": position})
        masks = {agent: env.observe(agent)["action_mask"] for agent in env.agents}
        numbers = masks.pop(env.agent_selection).nonzero()[0].tolist()
        legal = position.legal_actions()
        assert sorted(map(env.number_of, legal)) == numbers
        assert env.number_of(lab.to_json(legal[-1])) == env.number_of(legal[-1])
        assert [env.action_of(env.number_of(action)) for action in legal] == legal
        assert not any(mask.any() for mask in masks.values())


@pytest.mark.parametrize(("title", "seats", "options"), TABLES[::3])
def test_an_observation_changes_with_the_seats_own_secrets_and_no_others(title, seats, options):
    rng, env, others_noticed = random.Random(0), lab.env(title, seats, **options), 0

    def observed(position, seat):
        env.reset(options={"position": position})
        return [array.tolist() for array in env.observe(f"player_{seat}").values()]

    for position in list(positions_of(title, seats, options))[:-1:4]:
        seat, table = rng.randrange(seats), position.setup.table
        state = kit_of(TITLES[title]).with_other_secrets(table, position._state, seat, rng)
        twin, rival = with_state(position, state), (seat + 1) % seats
        assert observed(twin, seat) == observed(position, seat)
        others_noticed += observed(twin, rival) != observed(position, rival)
    assert others_noticed


def test_transamericas_parts_are_the_view_from_the_observers_side():
    env = lab.env("transamerica", 3, max_rounds=2)
    points = [point.id for point in env.setup.map.points]
    edges = [edge.between for edge in env.setup.map.edges]
    positions = list(positions_of("transamerica", 3, {"max_rounds": 2}))[3:-1]
    # Back and forth, since it builds on the last observation.
    for position in [*positions, *positions[::-7]]:
        env.reset(options={"position": position})
        parts, seen = env.parts(env.observe("player_1")["observation"]), position.view(1).state
        laid = {(edges[edge], (row + 1) % 3) for row, edge in np.argwhere(parts["rails"])}
        assert laid == {(rail.edge, rail.seat) for rail in seen.rails}
        assert parts["scores"] * 13 == pytest.approx([seen.scores[seat] for seat in (1, 2, 0)])
        assert parts["cities"].sum(axis=1).tolist() == ([5, 5, 5] if seen.cities else [5, 0, 0])
        if seen.phase == "building" and position.mover == 1 and seen.budget == 2:
            network = {points[point] for point in parts["my_network"].nonzero()[0]}
            touching = {edge for edge in edges if network & set(edge)} - {edge for edge, _ in laid}
            assert touching == {action.edge for action in position.legal_actions()}


def test_first_journeys_parts_are_the_view_from_the_observers_side():
    env, (*_, position, _) = lab.env("first-journey", 3), positions_of("first-journey", 3, {})
    env.reset(options={"position": position})
    parts, seen = env.parts(env.observe("player_2")["observation"]), position.view(2).state
    routes, tickets = env.setup.map.routes, env.setup.map.tickets
    claims = {(routes[route].id, (row + 2) % 3) for row, route in np.argwhere(parts["claims"])}
    assert claims == {(claim.route, claim.seat) for claim in seen.claims}
    assert {tickets[n].id for n in parts["my_tickets"].nonzero()[0]} == set(seen.my_tickets)
    assert parts["my_hand"].sum() * 12 == pytest.approx(seen.card_counts[2])
    assert parts["completed_tickets"][0].sum() == seen.scores[2] > 0


def test_a_reward_is_the_share_of_rivals_beaten_less_the_share_lost_to():
    env, rewards = lab.env("first-journey", 3), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, rewards[agent], is_over, _, _ = env.last(observe=False)
        if is_over:
            env.step(None)
        else:
            assert rewards[agent] == 0
            turn = lab.house_turn(env.position.view(env.position.mover), "normal", seed=1)
            env.step(env.number_of(turn[0]))
    by_rank = sorted(zip(env.position.result.ranks, rewards.values(), strict=True))
    assert by_rank == [(1, 1), (2, 0), (3, -1)]


def test_one_seed_fixes_a_run_of_different_games():
    def deals(env):
        env.reset(seed=5)
        return [env.position.secrets, *(env.reset() or env.position.secrets for _ in range(2))]

    first, second, third = deals(lab.env("transamerica"))
    assert [first, second, third] == deals(lab.env("transamerica"))
    assert first == lab.start("transamerica", seed=5).secrets != second != third


@pytest.mark.parametrize("title", TITLES)
def test_a_copy_of_an_environment_plays_on_by_itself(title):
    env = lab.env(title, render_mode="ansi")
    env.reset(seed=1)
    twin, before = copy.deepcopy(env), env.render()
    for _ in range(5):
        twin.step(twin.last()[0]["action_mask"].argmax())
    assert env.render() == before != twin.render()
    assert json.loads(before)["title"] == title


def test_an_action_that_is_masked_out_is_refused_and_changes_nothing():
    env = lab.env("first-journey")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    with pytest.raises(RuntimeError, match="reset"):
        env.last()
    env.reset(seed=1)
    position, mask = env.position, env.last()[0]["action_mask"]
    for action in [*np.flatnonzero(mask == 0), -1, len(mask), None]:
        with pytest.raises((lab.IllegalAction, ValueError)):
            env.step(action)
    assert env.position is position


def test_an_action_is_not_mistaken_for_its_number_or_for_a_list():
    env = lab.env("first-journey")
    env.reset(seed=1)
    action = env.position.legal_actions()[0]
    with pytest.raises(TypeError, match="number_of"):
        env.step(action)
    with pytest.raises(ValueError, match="not one action"):
        env.number_of([action])


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "trunkline_lab.environment", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ModuleNotFoundError, match=r"pip install './engine\[pettingzoo\]'"):
        lab.env("transamerica")
