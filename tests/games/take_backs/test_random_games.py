"""Random games with random take-backs: they verify, leak nothing, and keep clients in step."""

import random
from collections import Counter
from types import ModuleType

import pytest

from examples import in_step
from tests.stored.release import released_file
from tests.support.client import BOT, good_turn, ok, seat_all
from tests.support.taking_back import ask, checked_record, refuse

pytestmark = pytest.mark.drill

NEED_A_FETCH = {"legal_actions", "can_take_back", "updated_at", "join_url"}
BY_HAND = {"completion": "manual", "track_supply": 20, "starting_points": 50, "max_rounds": 2}
SHOWN_TO_ALL = {"ticket_completed", "deck_refilled", "round_ended", "round_scored", "play_ended"}
DRAWS = {"cards_drawn", "tickets_offered", "tickets_swapped", "ticket_replaced", "cities_dealt"}


def released_example():
    module = ModuleType("released_in_step")
    exec(released_file("examples/in_step.py"), vars(module))
    return module


class Follower:
    """Fetches the game once, and then knows only its events."""

    def __init__(self, reader, game, example, unknown_fields=()):
        self._reader, self._apply, self._copy = reader, example.apply, reader.fetch(game)
        self._board = ok(reader.get(game["map_url"]))
        self._excused = NEED_A_FETCH.union(unknown_fields)

    def check(self):
        copy, fresh = self._copy, self._reader.fetch(self._copy)
        query = {"after": copy["last_event_seq"], "limit": 1000}
        for event in ok(self._reader.get(f"/v1/games/{copy['id']}/events", params=query))["items"]:
            assert event["version"] >= copy["version"]
            self._apply(copy, event, self._board)
        assert copy | {name: fresh[name] for name in self._excused} == fresh


def play_with_take_backs(bench, players, game, rng, check):
    """Returns how often each thing was done."""
    done = Counter()
    while not (game := players[0].fetch(game))["result"]:
        check()
        player = rng.choice(players)
        own = player.fetch(game)
        eagerness = 3 / (4 + done["asked"]) if own["can_take_back"] else 0.3
        if own["take_back"] and rng.random() < 0.9:
            if rng.random() < 0.1:
                refuse(player, game)
            else:
                ok(ask(player, game))
        elif not own["take_back"] and rng.random() < eagerness:
            reply = ask(player, game)
            assert reply.is_success == own["can_take_back"], reply.text
            done["asked" if reply.is_success else reply.json()["code"]] += 1
        elif own["legal_actions"]:
            aimless = [rng.choice(own["legal_actions"])]
            ok(player.move(own, aimless if rng.random() < 0.2 else good_turn(own)))
        else:
            bench.run_jobs()
    check()
    return done


def assert_nothing_leaked(record, people):
    """Returns the count of take-backs. It knows events by name, and not by what they declare."""
    standing, moved_on_from, count = [], set(), 0
    for turn in record["turns"]:
        if turn["seat"] is not None or "to_version" not in turn["content"]:
            moved_on_from |= {t["version"] for t in standing if t["seat"] == turn["seat"]}
            standing.append(turn)
            continue
        count += 1
        undone = [t for t in standing if t["version"] > turn["content"]["to_version"]]
        standing = standing[: -len(undone)]
        assert undone[0]["by"] == "player"
        for earlier in undone:
            types = {event["type"] for event in earlier["events"]}
            assert not types & SHOWN_TO_ALL
            if types & DRAWS:
                assert earlier["seat"] >= people
                assert earlier["version"] not in moved_on_from
    return count


@pytest.mark.parametrize(("people", "bots"), [(1, 1), (2, 1)])
@pytest.mark.parametrize(
    "setup",
    [
        {"options": BY_HAND},
        {"preset": "published", "options": {"max_rounds": 1}},
        {"title": "first-journey"},
        {"title": "first-journey", "preset": "published"},
    ],
    ids=["by hand", "published rails", "standard routes", "published routes"],
)
def test_a_game_with_take_backs(bench, setup, people, bots):
    players = [bench.guest() for _ in range(people)]
    game = seat_all(players, *[BOT] * bots, **setup, seed=f"second chances {people}")
    readers = [*players, bench.watcher()]
    followers = [Follower(reader, game, in_step) for reader in readers]
    followers += [Follower(reader, game, released_example(), {"take_back"}) for reader in readers]
    rng = random.Random(people)

    def check():
        rng.choice(followers).check()

    done = play_with_take_backs(bench, players, game, rng, check)
    for follower in followers:
        follower.check()
    assert done["cannot_take_back"]
    assert assert_nothing_leaked(checked_record(bench, players[0], game), people) >= 2
    for reader in readers:
        for event in reader.events(game):
            if any(field.startswith("my_") for field in event["data"]):
                assert reader is players[event["seat"]]
