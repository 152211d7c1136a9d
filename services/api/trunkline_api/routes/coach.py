from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.routing import Routes
from trunkline_api.routes.game_schemas import NewAttempt
from trunkline_core.coach import hints, mistakes, reviews
from trunkline_core.coach.attempts import Attempt, Exercise

routes = Routes("coach", "Hints in a running game, and reviews of a finished one.")

_GAME = "/v1/games/<id:game_id>"
_MISTAKE = f"{_GAME}/review/mistakes/<number:version>"


@routes.add("POST", f"{_GAME}/hints", Access.PLAY, status=202)
def ask_for_hint(game_id: str) -> hints.Hint:
    """Ask what `expert` would do in the caller's place

    Only on the caller's turn, and never in a ladder. Nobody else can tell.
    """
    return hints.ask_for_hint(caller.backend(), caller.account(), game_id)


@routes.add("GET", f"{_GAME}/hints/<id:hint_id>", Access.READ)
def get_hint(game_id: str, hint_id: str) -> hints.Hint:
    """One of the caller's hints"""
    return hints.read_hint(caller.backend(), caller.account(), game_id, hint_id)


@routes.add("POST", f"{_GAME}/review", Access.PLAY, status=202)
def ask_for_review(game_id: str) -> reviews.Review:
    """Ask for a finished game's review

    A game has one, which all who can see the game share.
    """
    return reviews.ask_for_review(caller.backend(), caller.account(), game_id)


@routes.add("GET", f"{_GAME}/review", Access.VIEWER)
def get_review(game_id: str) -> reviews.Review:
    """Each player's costliest turns, with the better move"""
    return reviews.read_review(caller.backend(), caller.viewer_id(), game_id)


@routes.add("GET", _MISTAKE, Access.READ)
def get_mistake(game_id: str, version: int) -> Exercise:
    """The position before one of the caller's costliest turns, to try again from"""
    return mistakes.read_mistake(caller.backend(), caller.account(), game_id, version)


@routes.add(
    "POST",
    f"{_MISTAKE}/attempts",
    Access.PLAY,
    body=NewAttempt,
    example={"actions": [{"type": "draw_cards"}]},
    status=202,
)
def try_again(body: dict[str, Any], game_id: str, version: int) -> Attempt:
    """Have the coach judge another turn in place of a costly one

    The game and its review stay as they are, and nobody else can tell.
    """
    return mistakes.try_again(caller.backend(), caller.account(), game_id, version, body["actions"])


@routes.add("GET", f"{_MISTAKE}/attempts/<id:attempt_id>", Access.READ)
def get_mistake_attempt(game_id: str, version: int, attempt_id: str) -> Attempt:
    """How a new turn compares with the played one, and with the coach's"""
    return mistakes.read_attempt(caller.backend(), caller.account(), game_id, version, attempt_id)
