"""Play TransAmerica against a bot, with nothing but Python's standard library.

python3 examples/play.py [http://127.0.0.1:8080]
"""

import json
import math
import sys
import time
import urllib.error
import urllib.request
from typing import Any

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8080"
headers = {"Content-Type": "application/json"}
without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def call(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    try:
        with without_proxy.open(urllib.request.Request(SERVER + path, data, headers)) as reply:
            return json.load(reply)
    except urllib.error.HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])
    except (OSError, ValueError) as error:
        sys.exit(f"No server answers at {SERVER}: {error}")


def choose(game: Any) -> Any:
    """Put the marker on a city, then head for whichever other city is nearest to a legal rail."""
    state, offers = game["state"], game["legal_actions"]
    rails = [offer for offer in offers if offer["type"] == "place_rail"]
    goals = [city_points[city] for city in state["my_cities"]]
    if state["phase"] == "markers":
        return min(offers, key=lambda offer: offer["point"] not in goals)
    if not rails:
        return offers[0]
    on_track = {end for rail in state["rails"] for end in rail["edge"]} | {*state["markers"]}
    goals = [goal for goal in goals if goal not in on_track] or goals
    return min(rails, key=lambda rail: min(distance(rail["edge"], goal) for goal in goals))


def distance(edge: list[str], goal: str) -> float:
    return min(math.dist(places[end], places[goal]) for end in edge)


headers["Authorization"] = f"Bearer {call('/v1/guests', {})['token']}"
game = call("/v1/games", {"title": "transamerica", "seats": [{"kind": "me"}, {"kind": "bot"}]})
board = call(game["map_url"])
places = {point["id"]: (point["x"], point["y"]) for point in board["points"]}
city_points = {city["id"]: city["point"] for city in board["cities"]}

while game["status"] == "running":
    if game["legal_actions"]:
        if game["state"]["phase"] == "confirming":
            print(f"Round {game['state']['round']}: {game['state']['scores']}")
        turn = {"version": game["version"], "actions": [choose(game)]}
        game = call(f"/v1/games/{game['id']}/turns", turn)
    else:
        time.sleep(0.05)  # A bot is thinking, or a worker is scoring the round.
        game = call(f"/v1/games/{game['id']}")

print(f"Final scores: {game['result']['scores']}. You came {game['result']['ranks'][0]} of 2.")
