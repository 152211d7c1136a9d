"""Keep a copy of a game up to date from its events alone.

python examples/in_step.py http://127.0.0.1:8080 GAME_ID [TOKEN]

`apply` keeps every field right but `legal_actions`, `can_take_back`, `updated_at` and `join_url`.
"""

import json
import sys
from collections import Counter
from typing import Any

from trunkline_client import Trunkline, TrunklineError


def apply(game: Any, event: Any, board: Any) -> None:
    """`board` is the reply from the game's `map_url`."""
    game["version"], game["last_event_seq"] = event["version"], event["seq"]
    data = event["data"]
    (transamerica if game["title"] == "transamerica" else first_journey)(game, event, board)
    match event["type"]:
        case "game_finished":
            game["result"], game["seed"] = data["result"], data["seed"]
        case "game_cancelled":
            game["cancel_reason"], game["seed"] = data["reason"], data.get("seed")
            game["annulled"] = data["reason"] == "annulled"
        case "game_annulled":
            game["annulled"], game["annulled_reason"] = True, data["reason"]
        case "rematch_offered":
            game["rematch_id"] = data["game_id"]
        case "seat_moved" if game["creator_id"] == game["seats"][event["seat"]]["account_id"]:
            game["creator_id"] = data["account_id"]
        case "take_back_asked":
            game["take_back"] = {"seat": event["seat"], **data, "agreed": [event["seat"]]}
        case "take_back_agreed":
            game["take_back"]["agreed"] = sorted([*game["take_back"]["agreed"], event["seat"]])
        case "take_back_withdrawn" | "take_back_declined" | "take_back_lapsed" | "turns_taken_back":
            game["take_back"] = None
    if afterwards := event["afterwards"]:
        game["status"], game["waiting_on"] = afterwards["status"], afterwards["waiting_on"]
        for seat in afterwards["seats"]:
            game["seats"][seat["seat"]] = seat
        if game["status"] != "open":
            game["expires_at"] = None
        if game["status"] != "running":
            game["take_back"] = None
        if game["state"] and not game["waiting_on"]:
            game["state"]["phase"] = "scoring" if game["status"] == "running" else "over"


def transamerica(game: Any, event: Any, _board: Any) -> None:
    state, seat, data, seats = game["state"], event["seat"], event["data"], len(game["seats"])
    match event["type"]:
        case "game_started":
            scores = [game["options"]["starting_points"]] * seats
            game["state"] = {"title": game["title"], "scores": scores, "ending_score": 0}
            game["state"].update(last_round=None, my_cities=[], completion_rails=[])
        case "round_started":
            state.update(data, markers=[None] * seats, rails=[], cities=None)
        case "cities_dealt" if "cities" in data:
            state["my_cities"] = data["cities"]
        case "turn_began":
            state.update(data, budget=2 if data["phase"] == "building" else 0)
        case "marker_placed":
            state["markers"][seat] = data["point"]
        case "rail_placed":
            state["rails"].append({"edge": data["edge"], "seat": seat})
            state["budget"] = data["budget"]
        case "round_ended":
            state.update(cities=data["cities"], budget=0)
        case "completion_rail_placed":
            state["completion_rails"].append({"edge": data["edge"], "seat": seat})
        case "round_scored":
            state.update(data, completion_rails=[])
        case "game_finished" | "game_cancelled" if state:
            state["budget"] = 0


def first_journey(game: Any, event: Any, board: Any) -> None:
    state, seat, data = game["state"], event["seat"], event["data"]
    is_mine = seat is not None and seat == game["you"]

    def change(**amounts: int) -> None:
        for name, amount in amounts.items():
            if isinstance(state[name], list):
                state[name][seat] += amount
            else:
                state[name] += amount

    def take(cards: list[str], tickets: list[str]) -> None:
        state["my_hand"] = dict(Counter(state["my_hand"]) + Counter(cards))
        state["my_tickets"] += tickets

    match event["type"]:
        case "game_started":
            game["state"] = first_journey_before_the_deal(len(game["seats"]), board)
        case "hand_dealt":
            change(card_counts=4, deck_count=-4, ticket_counts=2, ticket_deck_count=-2)
            take(data.get("cards", []), data.get("tickets", []))
        case "turn_began":
            state.update(data)
            state.setdefault("first_seat", seat)
        case "deck_refilled":
            change(deck_count=data["count"], discard_count=-data["count"])
        case "cards_drawn":
            change(card_counts=data["count"], deck_count=-data["count"], turns_since_a_claim=1)
            take(data.get("cards", []), [])
        case "route_claimed":
            length = sum(data["cards"].values())
            change(card_counts=-length, trains_left=-length, discard_count=length)
            state["claims"].append({"route": data["route"], "seat": seat})
            state["turns_since_a_claim"] = 0
            if is_mine:
                state["my_hand"] = dict(Counter(state["my_hand"]) - Counter(data["cards"]))
        case "tickets_offered":
            change(offered_ticket_count=data["count"], ticket_deck_count=-data["count"])
            state.update(phase="choosing_tickets", my_offered_tickets=data.get("tickets", []))
        case "tickets_kept":
            returned = state["offered_ticket_count"] - data["count"]
            change(ticket_counts=data["count"], ticket_deck_count=returned, turns_since_a_claim=1)
            state.update(offered_ticket_count=0, my_offered_tickets=[])
            take([], data.get("tickets", []))
        case "tickets_swapped":
            gained = data["count"] - state["ticket_counts"][seat]
            change(ticket_counts=gained, ticket_deck_count=-gained, turns_since_a_claim=1)
            state["my_tickets"] = data.get("tickets", state["my_tickets"])
        case "ticket_completed":
            change(ticket_counts=-1, scores=1)
            state["completed_tickets"][seat].append(data["ticket"])
            if is_mine:
                state["my_tickets"].remove(data["ticket"])
        case "ticket_replaced":
            change(ticket_counts=1, ticket_deck_count=-1)
            take([], [data["ticket"]] if is_mine else [])
        case "coast_bonus_earned":
            change(scores=1)
            state["coast_bonus"][seat] = True
        case "passed":
            change(turns_since_a_claim=1)
        case "play_ended" if data["reason"] == "sixth_ticket" and game["options"]["golden_ticket"]:
            state["golden_ticket"] = game["waiting_on"][0]
        case "routes_measured":
            state["longest_routes"] = data["lengths"]


def first_journey_before_the_deal(seats: int, board: Any) -> Any:
    return {
        "title": "first-journey",
        **{name: [0] * seats for name in ("card_counts", "ticket_counts", "scores")},
        **{name: [] for name in ("claims", "my_tickets", "my_offered_tickets")},
        **dict.fromkeys(("discard_count", "offered_ticket_count", "turns_since_a_claim"), 0),
        **dict.fromkeys(("golden_ticket", "longest_routes")),
        "trains_left": [20] * seats,
        "completed_tickets": [[] for _ in range(seats)],
        "coast_bonus": [False] * seats,
        "deck_count": 72,
        "ticket_deck_count": len(board["tickets"]),
        "my_hand": {},
    }


def main(server: str, game_id: str, token: str | None = None) -> None:
    client = Trunkline(server, token)
    game: Any = client.get_game(game_id)
    events = client.events(game_id, after=game["last_event_seq"])
    while game["status"] in ("open", "running"):
        apply(game, event := next(events), client.map_of(game))
        if event["type"] == "game_restored":  # This copy may hold turns that were lost.
            game = client.get_game(game_id)
            events = client.events(game_id, after=game["last_event_seq"])
        if event["afterwards"] and game["state"]:
            print(event["seq"], game["state"]["phase"], game["state"]["scores"], flush=True)
    print(game["status"], json.dumps(game["result"]))


if __name__ == "__main__":
    if not 3 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except (TrunklineError, ValueError) as error:
        sys.exit(f"Cannot follow that game: {error}")
