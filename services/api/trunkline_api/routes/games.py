from dataclasses import replace
from typing import Any

from flask import Response

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.languages import worded_json
from trunkline_api.http.replies import for_this_viewer
from trunkline_api.http.routing import Routes
from trunkline_api.routes.game_schemas import (
    Cancelling,
    GameQuery,
    NewGame,
    PlanRequest,
    TakingBack,
    Turn,
)
from trunkline_core.games.lobby import creating
from trunkline_core.games.model.views import GameView
from trunkline_core.games.play import cancelling, plans, playing, taking_back
from trunkline_core.games.queries import reading
from trunkline_core.profiles.profile import id_of_player
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("games", "Create, find, play and watch games.")

_A_GAME = {"title": "transamerica", "seats": [{"kind": "me"}, {"kind": "bot", "level": "normal"}]}
_A_TURN = {"version": 1, "actions": [{"type": "place_marker", "point": "3,4"}]}
_A_PLAN = {"steps": [{"type": "place_rail", "edge": ["3,4", "4,4"]}]}


@routes.add("POST", "/v1/games", Access.PLAY, body=NewGame, example=_A_GAME, status=201)
def create_game(wanted: creating.GameRequest) -> Outcome[GameView]:
    """Create a game

    It starts when its last seat is filled: at once, against bots.
    """
    return creating.create_game(
        caller.backend(), caller.account(), wanted, caller.idempotency_key()
    )


@routes.add("GET", "/v1/games", Access.VIEWER, query=GameQuery)
def list_games(query: tuple[reading.GameFilter, str | None]) -> reading.GameViewPage:
    """The games that the caller may see, newest first"""
    wanted, player = query
    viewer_id = caller.viewer_id_for_list(wanted.is_only_mine)
    wanted = replace(wanted, as_a_player=caller.is_an_admins_app())
    if player:
        wanted = replace(wanted, player_id=id_of_player(caller.backend(), caller.viewer(), player))
    return reading.list_games(caller.backend(), viewer_id, wanted)


@routes.add("GET", "/v1/games/<id:game_id>", Access.VIEWER, etag_of=GameView)
def get_game(game_id: str) -> Response:
    """A game, as the caller may see it"""
    game = reading.read_game(caller.backend(), caller.viewer_id(), game_id)
    return for_this_viewer(worded_json(game))


@routes.add("POST", "/v1/games/<id:game_id>/turns", Access.PLAY, body=Turn, example=_A_TURN)
def take_turn(turn: dict[str, Any], game_id: str) -> Outcome[GameView]:
    """Take a turn

    The reply is sent only once the turn is stored. `version` is stale only if this seat has acted,
    or has been newly called on, since.
    """
    key = caller.idempotency_key()
    return playing.take_turn(caller.backend(), caller.account(), game_id, **turn, key=key)


@routes.add("POST", "/v1/games/<id:game_id>/resign", Access.PLAY)
def resign(game_id: str) -> Outcome[GameView]:
    """Resign

    A bot takes the seat, and the caller ranks below everyone who stays.
    """
    return playing.resign(caller.backend(), caller.account(), game_id, caller.idempotency_key())


@routes.add(
    "POST",
    "/v1/games/<id:game_id>/cancel",
    Access.PLAY,
    body=Cancelling,
    example={"only_if_open": False},
)
def cancel_game(body: dict[str, Any], game_id: str) -> Outcome[GameView]:
    """Call off your open table, or agree to cancel a running game

    A running game is cancelled once every person still in it has agreed. It is unrated for them.
    """
    key = caller.idempotency_key()
    return cancelling.ask_to_cancel(caller.backend(), caller.account(), game_id, key, **body)


@routes.add("DELETE", "/v1/games/<id:game_id>/cancel", Access.PLAY)
def withdraw_cancel(game_id: str) -> GameView:
    """Take back your agreement to cancel"""
    return cancelling.withdraw_offer(caller.backend(), caller.account(), game_id)


@routes.add("POST", "/v1/games/<id:game_id>/cancel/decline", Access.PLAY)
def decline_cancel(game_id: str) -> Outcome[GameView]:
    """Decline another player's offer to cancel

    Nobody's agreement then stands. If nobody else offers, nothing changes.
    """
    key = caller.idempotency_key()
    return cancelling.decline_offer(caller.backend(), caller.account(), game_id, key)


@routes.add(
    "POST",
    "/v1/games/<id:game_id>/take-back",
    Access.PLAY,
    body=TakingBack,
    example={"only_to_agree": False},
)
def take_back(body: dict[str, Any], game_id: str) -> Outcome[GameView]:
    """Ask to take back your last turn, or agree to the request that stands

    That turn and all since are undone once every person still in the game has agreed: at once,
    against bots. A turn that showed something hidden is refused with `cannot_take_back`.
    """
    key = caller.idempotency_key()
    return taking_back.ask_or_agree(caller.backend(), caller.account(), game_id, key, **body)


@routes.add("DELETE", "/v1/games/<id:game_id>/take-back", Access.PLAY)
def drop_take_back(game_id: str) -> GameView:
    """Withdraw your request to take back a turn, or decline another player's"""
    return taking_back.withdraw_or_decline(caller.backend(), caller.account(), game_id)


@routes.add("GET", "/v1/games/<id:game_id>/plan", Access.READ)
def get_plan(game_id: str) -> plans.Plan:
    """What is left of the caller's plan"""
    return plans.read_plan(caller.backend(), caller.account(), game_id)


@routes.add("PUT", "/v1/games/<id:game_id>/plan", Access.PLAY, body=PlanRequest, example=_A_PLAN)
def set_plan(body: dict[str, Any], game_id: str) -> plans.Plan:
    """Queue your next turns

    A worker plays them as each turn comes. Nobody else can tell that there is a plan.
    """
    return plans.set_plan(caller.backend(), caller.account(), game_id, body["steps"])
