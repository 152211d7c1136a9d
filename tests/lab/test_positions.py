import copy
import pickle
import random

import pytest

import trunkline_lab as lab
from tests.engine.playthrough import play_through, rules_for
from tests.lab.games import HOSTS_MAPS, positions_of
from trunkline_engine.bots.roster import BOTS
from trunkline_engine.titles import TITLES
from trunkline_lab.first_journey import DrawCards


@pytest.mark.parametrize("title", TITLES)
def test_a_seed_and_a_log_give_the_game_that_the_servers_rules_give(title):
    rules = rules_for(TITLES[title], 3, "7", "published")
    game = play_through(TITLES[title], rules, "7", randomness=0.2)
    position = lab.start(title, 3, seed=7, preset="published")
    for turn in game.log:
        if turn.seat is not None:
            position = position.step(lab.to_json(turn.content), turn.seat)
    assert position.result == rules.result(game.states[-1])
    assert position.secrets == rules.secrets(game.states[-1])
    told = [event.seen_by(1) for step in game.steps for event in step.events]
    assert [event.seen_by(1) for event in position.view(1).events] == told


def test_a_step_leaves_the_position_as_it_was():
    position = lab.start("first-journey", seed=1)
    before, kept = position.view(0), copy.deepcopy(position)
    assert position.step(DrawCards()).view(0) != before
    assert position.view(0) == kept.view(0) == before


def test_a_long_game_survives_pickling_with_its_deals_to_come():
    position = lab.start("transamerica", seed=1, starting_points=50)
    for _ in range(1200):
        position = position.step(position.legal_actions()[0])
    twin, deals = pickle.loads(pickle.dumps(position)), position.view(0).state.round
    while position.view(0, with_events=False).state.round == deals:
        position, twin = (each.step(each.legal_actions()[0]) for each in (position, twin))
    assert (twin.view(0), twin.secrets) == (position.view(0), position.secrets)


def test_the_measure_of_a_finished_round_is_the_points_lost():
    *_, end = positions_of("transamerica", 4, {"max_rounds": 1})
    lost = end.view(None).state.last_round.points_lost
    assert tuple(map(end.measure, range(4))) == lost
    assert max(lost) > 0


def test_the_measure_of_first_journey_is_the_longest_route():
    first, *_, end = positions_of("first-journey", 2, {})
    assert (first.measure(0), first.measure(1)) == (0, 0)
    assert (end.measure(0), end.measure(1)) == end.view(None).state.longest_routes


def test_a_marker_never_lowers_the_measure_of_the_cities_alone():
    position = lab.start("transamerica", seed=1)
    seat, markers = position.mover, position.legal_actions()
    assert min(position.step(marker).measure(seat) for marker in markers) == position.measure(seat)


@pytest.mark.parametrize("title", TITLES)
def test_every_house_bot_can_be_asked_for_a_turn(title, quick_experts):
    position = lab.start(title, seed=1)
    assert set(BOTS[title]) <= set(lab.levels(title))
    for level in lab.levels(title):
        view = position.view(position.mover)
        turn = lab.house_turn(view, level, seed=1)
        assert turn == lab.house_turn(view, level, seed=1)
        position = position.step(turn)


def test_a_program_that_seeds_random_repeats():
    def secrets():
        random.seed(1)
        position = lab.start("first-journey")
        return position.secrets, lab.sample(position.view(0)).secrets

    assert secrets() == secrets()
    assert lab.start("first-journey").secrets != lab.start("first-journey").secrets


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_map_file_is_read_as_windows_saves_it(tmp_path, encoding):
    original = HOSTS_MAPS["first-journey"]
    (tmp_path / "my.map").write_text(original.read_text(), encoding, newline="\r\n")
    setups = [
        lab.start("first-journey", map=path).setup for path in (tmp_path / "my.map", original)
    ]
    assert setups[0] == setups[1]


@pytest.mark.parametrize(
    ("title", "arguments", "message"),
    [
        ("chess", {}, "must be transamerica or first-journey, not 'chess'"),
        ("first-journey", {"seats": 5}, "seats 2 to 4, not 5"),
        ("first-journey", {"seats": "2"}, "seats 2 to 4, not '2'"),
        ("first-journey", {"preset": "fast"}, "must be standard or published"),
        ("first-journey", {"locomotives": 5}, "options.locomotives: Must be one of: 0, 6"),
        ("first-journey", {"barrier": True}, "options.barrier: Unknown option"),
        ("first-journey", {"map": "mars"}, "must be europe, usa or a file, not 'mars'"),
        ("first-journey", {"map": HOSTS_MAPS["transamerica"]}, "is a map for transamerica"),
        ("first-journey", {"map": __file__}, "is faulty"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_its_cause(title, arguments, message):
    with pytest.raises(ValueError, match=message):
        lab.start(title, **arguments)


@pytest.mark.parametrize(
    ("misuse", "error", "message"),
    [
        (lambda p: p.step([]), ValueError, "an action or a list of them"),
        (lambda p: p.step("draw_cards"), ValueError, "an action or a list of them"),
        (lambda p: p.step({"type": "fly"}), ValueError, "fly.*type: Must be one of: draw_cards"),
        (lambda p: p.step({"type": "pass"}), lab.IllegalAction, "pass"),
        (lambda p: p.step(DrawCards(), 1 - p.mover), lab.IllegalAction, "not waiting"),
        (lab.sample, TypeError, "needs a view"),
        (lambda p: lab.house_turn(p, "easy"), TypeError, "needs a view"),
        (lambda p: lab.sample(p.view(0), 1), TypeError, "random.Random"),
        (lambda p: p.view(-1), ValueError, "seats are 0 to 1, not -1"),
        (lambda p: lab.house_turn(p.view(p.mover), "best"), ValueError, "one of easy"),
        (lambda p: lab.house_turn(p.view(1 - p.mover), "easy"), ValueError, "not waiting"),
    ],
)
def test_misuse_is_refused_with_its_cause(misuse, error, message):
    with pytest.raises(error, match=message):
        misuse(lab.start("first-journey", seed=1))
