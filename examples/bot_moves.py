"""How examples/bot.py chooses its moves. This is the file to replace.

Several threads call `choose` at once, each for another game. They share `board`: only read it.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

# For each place: (a neighbour, the cost of getting there, the edge or route that leads there).
Graph = dict[str, list[tuple[str, int, Any]]]


def choose(game: Any, board: Any) -> list[Any]:
    """The actions of a turn, or of its next part. `board` is the reply from `map_url`."""
    match game["title"], game["state"]["phase"]:
        case "transamerica", "markers":
            return [place_marker(game, board)]
        case "transamerica", "building":
            return lay_rails(game, board)
        case "transamerica", "completing":
            return [{"type": "complete_for_me"}]
        case "first-journey", "playing":
            return [claim_or_draw(game, board)]
    return [game["legal_actions"][0]]


def place_marker(game: Any, board: Any) -> Any:
    """On one of our cities, so that no rail is spent on reaching the first."""
    goals = city_points(game, board)
    return min(game["legal_actions"], key=lambda offer: offer["point"] not in goals)


def lay_rails(game: Any, board: Any) -> list[Any]:
    """Build towards the nearest city not yet reached. A whole turn at once saves a request."""
    state = game["state"]
    laid = {frozenset(rail["edge"]) for rail in state["rails"]}
    marker, budget = state["markers"][game["you"]], state["budget"]
    actions: list[Any] = []
    while budget:
        ways = cheapest_ways(
            marker,
            graph_of(
                (edge, 0 if frozenset(edge["between"]) in laid else edge["cost"])
                for edge in board["edges"]
            ),
        )
        to_build = [ways[goal] for goal in city_points(game, board) if ways[goal][1]]
        first_edges = [edges[0] for _, edges in sorted(to_build, key=lambda way: way[0])]
        edge = next((edge for edge in first_edges if edge["cost"] <= budget), None)
        if edge is None:
            return [*actions, {"type": "end_turn"}]
        actions.append({"type": "place_rail", "edge": edge["between"]})
        laid.add(frozenset(edge["between"]))
        budget -= edge["cost"]
    return actions


def city_points(game: Any, board: Any) -> list[str]:
    return [city["point"] for city in board["cities"] if city["id"] in game["state"]["my_cities"]]


def claim_or_draw(game: Any, board: Any) -> Any:
    """Claim a route that a ticket needs, the cheapest ticket first. Otherwise draw."""
    offers = game["legal_actions"]
    claims = [offer for offer in offers if offer["type"] == "claim_route"]
    claims.sort(key=lambda claim: claim["cards"].get("locomotive", 0))
    wanted = routes_wanted(game, board)
    for route in wanted:
        if claim := next((claim for claim in claims if claim["route"] == route), None):
            return claim
    # With every ticket cut off, only a new one can score.
    kinds = ("draw_cards",) if wanted else ("draw_tickets", "swap_tickets")
    return next((offer for offer in offers if offer["type"] in kinds), (claims or offers)[0])


def routes_wanted(game: Any, board: Any) -> list[str]:
    state = game["state"]
    owners = {claim["route"]: claim["seat"] for claim in state["claims"]}
    graph = graph_of(
        (route, 0 if route["id"] in owners else route["length"])
        for route in board["routes"]
        if owners.get(route["id"], game["you"]) == game["you"]
    )
    ends = [ticket["between"] for ticket in board["tickets"] if ticket["id"] in state["my_tickets"]]
    ways = filter(None, (cheapest_ways(start, graph).get(goal) for start, goal in ends))
    return [
        route_id
        for trains, routes in sorted(ways, key=lambda way: way[0])
        if trains <= state["trains_left"][game["you"]]
        for route in routes
        for route_id in (route["id"], route["twin"])
        if route_id
    ]


def graph_of(links_and_costs: Iterable[tuple[Any, int]]) -> Graph:
    graph: Graph = defaultdict(list)
    for link, cost in links_and_costs:
        one, other = link["between"]
        graph[one].append((other, cost, link))
        graph[other].append((one, cost, link))
    return graph


def cheapest_ways(start: str, graph: Graph) -> dict[str, tuple[int, list[Any]]]:
    """Dijkstra. For each place in reach: its cost, and the links to pay for, from `start` on."""
    ways: dict[str, tuple[int, list[Any]]] = {start: (0, [])}
    frontier = [(0, start)]
    while frontier:
        so_far, place = heapq.heappop(frontier)
        if so_far > ways[place][0]:
            continue
        for neighbour, cost, link in graph[place]:
            if neighbour not in ways or so_far + cost < ways[neighbour][0]:
                ways[neighbour] = so_far + cost, ways[place][1] + ([link] if cost else [])
                heapq.heappush(frontier, (so_far + cost, neighbour))
    return ways
