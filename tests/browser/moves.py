"""A turn, as the taps that make it."""

import re

from tests.support.client import good_turn, in_phase, next_to_move, ok, play, seat_all

DRAW = [{"type": "draw_cards"}]
FIRST_JOURNEY = {"title": "first-journey", "seed": "browser"}


def edge_target(edge):
    return "_".join(sorted(edge))


def stage(tab, actions):
    for action in actions:
        if "point" in action or "edge" in action:
            tab.tap_board(action.get("point") or edge_target(action["edge"]))


def take_transamerica_turn(tab, game, actions=None):
    actions = actions or good_turn(game)
    stage(tab, actions)
    names = "Place marker|Send turn|Continue|Next round|Finish for me"
    tab.send(re.compile(f"^\\s*({names})\\s*$"))


def pick_route(tab, client, game, route_id):
    """Gives the route's colour, as the game has it."""
    route = next(r for r in ok(client.get(game["map_url"]))["routes"] if r["id"] == route_id)
    tab.tap_board(route_id)
    return "grey" if route["grey"] and game["options"]["grey_routes"] else route["colour"]


def take_first_journey_turn(tab, client, game, action):
    if action["type"] == "keep_tickets":
        offers = tab.role("group", "Tickets to keep").get_by_role("button")
        for place, ticket in enumerate(game["state"]["my_offered_tickets"]):
            if ticket not in action["tickets"]:
                tab.hit(offers.nth(place))
        return tab.send(re.compile(r"Keep \d"))
    tab.shows("Your turn")
    if action["type"] != "claim_route":
        return tab.send(action["type"].replace("_", " ").capitalize())
    colour = pick_route(tab, client, game, action["route"])
    kinds = sorted(action["cards"], key=lambda kind: kind == "locomotive")
    cards = " and ".join(f"{action['cards'][kind]} {kind}s?" for kind in kinds)
    tab.hit(tab.role("button", re.compile(f"^Pay {cards} for the {colour} route$")).first)
    return tab.send("Claim")


def my_turns(client, game):
    """Each position in which the first seat is to move, until the game ends."""
    while not (game := next_to_move([client], game)[1])["result"]:
        yield game


def on_my_turn(players, game, phase):
    return play(players, game, lambda now: in_phase(phase)(now) and is_first_seats_turn(now))


def is_first_seats_turn(game):
    return game["you"] == 0 and game["legal_actions"]


def building(ada, bob, **fields):
    """TransAmerica, at Ada's first rails."""
    return on_my_turn([ada, bob], seat_all([ada, bob], seed="browser", **fields), "building")


def on_adas_turn(ada, bob, until=lambda game: True, **fields):
    """First Journey, in which both have only drawn cards."""
    game = seat_all([ada, bob], **FIRST_JOURNEY, **fields)
    return play(
        [ada, bob], game, lambda now: is_first_seats_turn(now) and until(now), lambda _: DRAW
    )


def claims_in(game):
    return [action for action in game["legal_actions"] if action["type"] == "claim_route"]


def routes_of(client, game):
    return {route["id"]: route for route in ok(client.get(game["map_url"]))["routes"]}
