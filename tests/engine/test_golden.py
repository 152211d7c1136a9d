"""Recorded games must replay to the same events for ever, or stored games would break too.

To record a game for a new title or preset: ./run exec python -m tests.engine.test_golden
"""

import json
from pathlib import Path

import msgspec
import pytest

from tests.engine.playthrough import play_through, rules_for
from trunkline_engine.actions import read_actions
from trunkline_engine.titles import TITLES

SEAT_COUNT = 3
PRESETS = [(title.key, preset) for title in TITLES.values() for preset in title.presets]


def golden_file(title_key, preset):
    return Path(__file__).parent / "golden" / f"{title_key}-{preset}.jsonl"


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def told(step):
    return plain([(e.public.type, e.seat, e.seen_by(e.seat)) for e in step.events])


@pytest.mark.parametrize(("title_key", "preset"), PRESETS)
def test_the_golden_playthrough_replays(title_key, preset):
    title = TITLES[title_key]
    start, *turns, end = map(json.loads, golden_file(title_key, preset).read_text().splitlines())
    rules = rules_for(title, SEAT_COUNT, start["seed"], preset)
    step = rules.start()
    assert told(step) == start["events"]
    for turn in turns:
        if turn["seat"] is None:
            step = rules.settle(step.state, msgspec.convert(turn["content"], title.scoring_type))
        else:
            actions = read_actions(title.action_types, turn["content"])
            step = rules.play(step.state, turn["seat"], actions)
        assert told(step) == turn["events"]
    assert plain(rules.result(step.state)) == end["result"]
    assert step.state == msgspec.convert(end["state"], title.state_type)


def record(title, preset):
    seed = f"golden {preset}"
    rules = rules_for(title, SEAT_COUNT, seed, preset)
    game = play_through(title, rules, seed, randomness=0.1)
    yield {"seed": seed, "events": told(game.steps[0])}
    for turn, step in zip(game.log, game.steps[1:], strict=True):
        yield {"seat": turn.seat, "content": turn.content, "events": told(step)}
    yield {"result": rules.result(game.states[-1]), "state": game.states[-1]}


if __name__ == "__main__":
    for title_key, preset in PRESETS:
        if not (file := golden_file(title_key, preset)).exists():
            file.write_bytes(msgspec.json.Encoder().encode_lines(record(TITLES[title_key], preset)))
