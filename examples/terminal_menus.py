"""What examples/terminal.py shows of a game, and the moves that it offers. The first is advice."""

from typing import Any

from bot_moves import cheapest_ways, choose, graph_of  # type: ignore[import-not-found]

Menu = list[tuple[str, list[Any]]]


def summary_of(game: Any, board: Any) -> str:
    state, names = game["state"], city_names(board)
    players = [seat["username"] or f"{seat['bot_level']} bot" for seat in game["seats"]]
    scores = ", ".join(map("{} {}".format, players, state["scores"]))
    if game["title"] == "transamerica":
        cities = ", ".join(names[city] for city in state["my_cities"])
        return f"Round {state['round']}: {scores}\nYour cities: {cities}"
    tickets = ", ".join(ends_of(ticket, board) for ticket in state["my_tickets"])
    return (
        f"Tickets done: {scores}\nYour tickets: {tickets}\nYour hand: {counted(state['my_hand'])}"
    )


def menu_for(game: Any, board: Any) -> Menu:
    if game["title"] == "transamerica":
        return transamerica_menu(game, board)
    (advice,) = choose(game, board)
    offers = sorted(game["legal_actions"], key=lambda offer: offer != advice)
    return [(in_words(offer, board), [offer]) for offer in offers]


def transamerica_menu(game: Any, board: Any) -> Menu:
    """A list of all legal rails would mean nothing, so it offers the next towards each city."""
    state, offers = game["state"], game["legal_actions"]
    mine = {c["point"]: c["name"] for c in board["cities"] if c["id"] in state["my_cities"]}
    if state["phase"] == "markers":
        on_a_city = [offer for offer in offers if offer["point"] in mine] or offers[:1]
        return [(f"Start at {mine.get(o['point'], o['point'])}", [o]) for o in on_a_city]
    others = [(in_words(o, board), [o]) for o in offers if o["type"] != "place_rail"]
    if state["phase"] != "building":
        return others
    laid = {frozenset(rail["edge"]) for rail in state["rails"]}
    costs = ((e, 0 if frozenset(e["between"]) in laid else e["cost"]) for e in board["edges"])
    ways = cheapest_ways(state["markers"][game["you"]], graph_of(costs))
    rails = {frozenset(offer["edge"]): offer for offer in offers if offer["type"] == "place_rail"}
    menu = []
    for point in sorted(mine, key=lambda point: ways[point][0]):
        cost, edges = ways[point]
        if edges and (rail := rails.get(frozenset(edges[0]["between"]))):
            menu.append((f"Build towards {mine[point]} ({cost} to go)", [rail]))
    return menu + others


def in_words(action: Any, board: Any) -> str:
    match action["type"]:
        case "claim_route":
            return f"Claim {ends_of(action['route'], board)} with {counted(action['cards'])}"
        case "keep_tickets":
            return "Keep " + " and ".join(ends_of(ticket, board) for ticket in action["tickets"])
    return str(action["type"]).replace("_", " ").capitalize()


def ends_of(route_or_ticket: str, board: Any) -> str:
    found = next(one for one in board["routes"] + board["tickets"] if one["id"] == route_or_ticket)
    return " to ".join(city_names(board)[city] for city in found["between"])


def city_names(board: Any) -> dict[str, str]:
    return {city["id"]: city["name"] for city in board["cities"]}


def counted(cards: dict[str, int]) -> str:
    return ", ".join(f"{count} {card}" for card, count in cards.items() if count) or "no cards"
