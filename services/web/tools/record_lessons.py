"""Play each guided first game through the rules, and write down what its learner would see.

A lesson then needs neither an account nor a game on the server. Run it from the checkout's top:

    ./run exec python services/web/tools/record_lessons.py
"""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from trunkline_engine.actions import read_actions
from trunkline_engine.chance import Seed
from trunkline_engine.first_journey.board import TICKETS_DEALT, Card
from trunkline_engine.first_journey.deal import CARDS_DEALT
from trunkline_engine.first_journey.state import State
from trunkline_engine.map_formats import built_in_maps
from trunkline_engine.rules import AnyRules, Step, Table
from trunkline_engine.scorers import SCORERS
from trunkline_engine.title import Title
from trunkline_engine.titles import TITLES
from trunkline_web.edition import STATIC

SCRIPTS = Path(__file__).with_name("lessons.toml")
LEARNER = 0


def recordings() -> dict[Path, bytes]:
    scripts = tomllib.loads(SCRIPTS.read_text(encoding="utf-8"))
    return {
        STATIC / "recordings" / f"{key}.json": msgspec.json.encode(record(TITLES[key], script))
        for key, script in scripts.items()
    }


def record(title: Title, script: Mapping[str, Any]) -> dict[str, object]:
    options = replace(title.presets["standard"], **script["options"])
    source = next(one for one in built_in_maps(title) if one.key == options.map)
    table = Table(options, title.board_of(source), 2)
    rules = title.rules_versions[title.rules_version](table, Seed.from_text(script["seed"]))
    return {"options": options, "positions": list(positions(title, rules, script))}


def positions(title: Title, rules: AnyRules, script: Mapping[str, Any]) -> Iterator[object]:
    step = rules.start()
    if "cards" in script:
        step = Step(stacked(step.state, script["cards"].split(), script["tickets"].split()), ())
    for turn in script["turns"]:
        (seat,) = rules.waiting_on(step.state)
        actions = read_actions(title.action_types, actions_in(turn))
        yield seen(rules, step) | {"taught": actions if seat == LEARNER else []}
        step = rules.play(step.state, seat, actions)
    scoring = SCORERS[title.key].solve(rules.table, step.state)
    step = rules.settle(step.state, scoring).after(step.events)
    yield seen(rules, step) | {"taught": [], "secrets": rules.secrets(step.state)}


def seen(rules: AnyRules, step: Step[Any]) -> dict[str, object]:
    return {
        "state": rules.view(step.state, LEARNER),
        "waiting_on": rules.waiting_on(step.state),
        "result": rules.result(step.state),
        "events": [
            {"type": event.public.type, "seat": event.seat, "data": event.seen_by(LEARNER)}
            for event in step.events
        ],
    }


def actions_in(turn: Mapping[str, Any]) -> list[dict[str, object]]:
    match turn:
        case {"marker": point}:
            return [{"type": "place_marker", "point": point}]
        case {"rails": rails}:
            return [{"type": "place_rail", "edge": rail.split()} for rail in rails]
        case {"route": _}:
            return [{"type": "claim_route", **turn}]
        case {"keep": tickets}:
            return [{"type": "keep_tickets", "tickets": tickets}]
        case _:
            return [{"type": turn["do"]}]


def stacked(state: State, cards: Sequence[str], tickets: Sequence[Any]) -> State:
    """First Journey dealt again, with these on top of its decks and the learner to move."""
    held_cards = [card for player in state.players for card in player.hand]
    held_tickets = [ticket for player in state.players for ticket in player.tickets]
    deck = on_top(list(map(Card, cards)), [*state.deck, *held_cards])
    pile = on_top(tickets, [*state.ticket_deck, *held_tickets])
    players = tuple(
        replace(
            player,
            hand=tuple(deck.pop(0) for _ in range(CARDS_DEALT)),
            tickets=tuple(pile.pop(0) for _ in range(TICKETS_DEALT)),
        )
        for player in state.players
    )
    return State(state.phase, LEARNER, LEARNER, players, tuple(deck), tuple(pile))


def on_top(chosen: Sequence[Any], deck: Sequence[Any]) -> list[Any]:
    return [*chosen, *(Counter(deck) - Counter(chosen)).elements()]


if __name__ == "__main__":
    for path, content in recordings().items():
        path.parent.mkdir(exist_ok=True)
        print(f"{path.name}: {path.write_bytes(content):,} bytes")
