"""A person's turns, and the scoring of their rounds, with and without 50 expert games running.

./run exec python -m benchmarks.busy_experts
"""

import os
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import cycle
from typing import Any

import httpx

from benchmarks.local_stack import running_stack
from examples.bot_moves import choose
from trunkline_engine.bots.warming import warm_up
from trunkline_engine.titles import TITLES

EXPERT_GAMES = 50
ROUNDS = 30


class Player:
    def __init__(self, url: str) -> None:
        self._http = httpx.Client(base_url=url, trust_env=False, timeout=60)
        self._http.headers["Authorization"] = f"Bearer {self.call('/v1/guests', {})['token']}"
        self._boards: dict[str, Any] = {}

    def call(self, path: str, body: object = None) -> Any:
        reply = self._http.request("GET" if body is None else "POST", path, json=body)
        return reply.raise_for_status().json()

    def start(self, title: str, *others: object, **options: object) -> Any:
        game = self.call(
            "/v1/games", {"title": title, "seats": [{"kind": "me"}, *others], "options": options}
        )
        self._boards[title] = self._boards.get(title) or self.call(game["map_url"])
        return game

    def turn_for(self, game: Any) -> Any:
        return {"version": game["version"], "actions": choose(game, self._boards[game["title"]])}


def time_rounds(url: str) -> None:
    player, turns, scorings = Player(url), list[float](), list[float]()
    for _ in range(ROUNDS):
        game = player.start("transamerica", {"kind": "bot", "level": "normal"}, max_rounds=1)
        path = f"/v1/games/{game['id']}"
        while game["status"] == "running":
            if game["legal_actions"]:
                turn, began = player.turn_for(game), time.perf_counter()
                game = player.call(f"{path}/turns", turn)
                turns.append(time.perf_counter() - began)
            else:
                player.call(f"{path}/events?after={game['last_event_seq']}&wait=30")
                game = player.call(path)
        events = player.call(f"{path}/events?limit=1000")["items"]
        at = {event["type"]: datetime.fromisoformat(event["at"]) for event in events}
        scorings.append((at["round_scored"] - at["round_ended"]).total_seconds())
    for name, seconds in (("A turn", turns), ("Scoring", scorings)):
        median, longest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"  {name}: median {median:.0f} ms, longest {longest:.0f} ms of {len(seconds)}")


@contextmanager
def experts_kept_busy(url: str) -> Iterator[None]:
    player, stop, titles = Player(url), threading.Event(), cycle(("transamerica", "first-journey"))
    waiting: list[int] = []

    def answer_at_once() -> None:
        while not stop.wait(0.2):
            games = player.call("/v1/me/overview")["games"]
            waiting.append(sum(not game["your_turn"] for game in games))
            for _ in range(EXPERT_GAMES - len(games)):
                player.start(next(titles), {"kind": "bot", "level": "expert"})
            for listed in (game for game in games if game["your_turn"]):
                path = f"/v1/games/{listed['id']}"
                player.call(f"{path}/turns", player.turn_for(player.call(path)))

    (answering := threading.Thread(target=answer_at_once)).start()
    time.sleep(10)
    try:
        yield
    finally:
        stop.set()
        answering.join()
    print(f"  Waiting for an expert: a median of {statistics.median(waiting):.0f} games")


def main() -> None:
    warm_up(TITLES.values())
    os.environ["TRUNKLINE_RATE_LIMITS"] = "off"
    with running_stack() as (url, *_):
        time.sleep(15)  # For the workers to finish starting.
        print("Alone")
        time_rounds(url)
        print(f"Beside {EXPERT_GAMES} expert games")
        with experts_kept_busy(url):
            time_rounds(url)


if __name__ == "__main__":
    main()
