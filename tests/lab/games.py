"""Games played in the lab, at every kind of table."""

import random
from pathlib import Path

import pytest

import trunkline_lab as lab
from trunkline_engine.map_formats import read_map
from trunkline_engine.titles import TITLES

EXAMPLES = Path(__file__).parents[2] / "examples"
HOSTS_MAPS = {read_map(path.read_text()).title: path for path in EXAMPLES.glob("*.map")}
# Short games that reach every phase.
_SHORT = {
    "transamerica": [{"max_rounds": 2, "completion": "manual"}, {"max_rounds": 2}],
    "first-journey": [{"coast_to_coast": "first"}, {}],
}


def table_sizes(title):
    return range(TITLES[title].min_players, TITLES[title].max_players + 1)


def _tables():
    for title, (standard, published) in _SHORT.items():
        for seats in table_sizes(title):
            yield title, seats, standard
            yield title, seats, {"preset": "published", "map": "europe", **published}
        for preset in TITLES[title].presets:
            yield title, 2, {"preset": preset, "map": HOSTS_MAPS[title], **published}


TABLES = [
    pytest.param(*table, id=f"{table[0]}-{table[1]}-{number}")
    for number, table in enumerate(_tables())
]


def positions_of(title, seats, options, seed=0, randomness=0.3):
    """`normal` plays an action at a time, but with chance `randomness` any legal one is taken."""
    rng, position = random.Random(seed), lab.start(title, seats, seed=seed, **options)
    while not position.is_over:
        yield position
        seat = rng.choice(position.waiting_on)
        view = position.view(seat, with_events=False)
        is_random = rng.random() < randomness
        turn = view.legal_actions if is_random else lab.house_turn(view, "normal", seed)[:1]
        position = position.step(rng.choice(turn), seat)
    yield position


def with_state(position, state):
    """The same game and history, in another of the engine's states."""
    twin = object.__new__(lab.Position)
    for name in lab.Position.__slots__:
        setattr(twin, name, getattr(position, name))
    twin._state = state
    return twin
