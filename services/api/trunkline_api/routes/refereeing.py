"""The routes that are the same for a ladder's organiser and a tournament's."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import FeedQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes import competition_schemas as schemas
from trunkline_core.base.paging import Feed
from trunkline_core.competitions import (
    announcements,
    co_organisers,
    next_round,
    rulings,
    table_talk,
)
from trunkline_core.competitions.kind import AnyKind
from trunkline_core.competitions.next_round import NextRound
from trunkline_core.games.play.chat import ChatMessage
from trunkline_core.transactions.idempotency import Outcome

Body = dict[str, Any]
Handler = Callable[..., object]

_GAME = "/games/<id:game_id>"
_CO_ORGANISER = "/co-organisers/<username:username>"

# Each with its method, the end of its path, and the rest of what `Routes.add` takes.
_SHARED: list[tuple[Handler, str, str, dict[str, Any]]] = []


def _shared(method: str, path: str, **options: Any) -> Callable[[Handler], Handler]:
    def note(handler: Handler) -> Handler:
        _SHARED.append(
            (handler, method, path, {"access": Access.ORGANISE, "status": 204} | options)
        )
        return handler

    return note


def add_refereeing(routes: Routes, kind: AnyKind, prefix: str) -> None:
    for handler, method, path, options in _SHARED:
        routes.add(method, prefix + path, **options)(_for_kind(handler, kind))


def _for_kind(handler: Handler, kind: AnyKind) -> Handler:
    """In its name, `competition` becomes `ladder` or `tournament`."""

    @wraps(handler)
    def serve(*checked: object, **parts: str) -> object:
        return handler(*checked, kind=kind, its_id=parts.pop(f"{kind.name}_id"), **parts)

    serve.__name__ = handler.__name__.replace("competition", kind.name)
    return serve


def _rule(
    rule: Callable[..., None], body: Body, kind: AnyKind, its_id: str, game_id: str
) -> Outcome[None]:
    case = (kind, caller.account(), its_id, game_id, body.pop("reason"))
    key = caller.idempotency_key()
    return rulings.make_ruling(caller.backend(), *case, partial(rule, **body), key)


@_shared("PUT", _CO_ORGANISER, access=Access.DEVICE)
def name_competition_co_organiser(kind: AnyKind, its_id: str, username: str) -> None:
    """Name a co-organiser

    They can do all that the organiser can, but name others, hand it over or take it down.
    """
    co_organisers.name_co_organiser(caller.backend(), kind, caller.account(), its_id, username)


@_shared("DELETE", _CO_ORGANISER)
def drop_competition_co_organiser(kind: AnyKind, its_id: str, username: str) -> None:
    """Drop a co-organiser, or step down as one"""
    co_organisers.drop_co_organiser(caller.backend(), kind, caller.account(), its_id, username)


@_shared("POST", "/announcements", body=schemas.NewAnnouncement, example={"text": "Room 2, please"})
def announce_to_competition(body: Body, kind: AnyKind, its_id: str) -> Outcome[None]:
    """Write to all members

    It goes to their inboxes, and into the feed.
    """
    key = caller.idempotency_key()
    return announcements.announce(caller.backend(), kind, caller.account(), its_id, key=key, **body)


@_shared("GET", f"{_GAME}/messages", access=Access.DEVICE, query=FeedQuery, status=200)
def list_competition_game_messages(
    query: Body, kind: AnyKind, its_id: str, game_id: str
) -> Feed[ChatMessage]:
    """Read a game's chat, as its organiser

    A sealed game's opens when its round ends.
    """
    reader = (kind, caller.account(), its_id, game_id)
    return table_talk.read_table_talk(caller.backend(), *reader, **query)


@_shared("GET", "/next-round", status=200)
def get_competition_next_round(kind: AnyKind, its_id: str) -> NextRound:
    """The pairings that are waiting to start"""
    return next_round.read_next_round(caller.backend(), kind, caller.account(), its_id)


@_shared(
    "PUT",
    "/next-round",
    body=schemas.NextRoundChanges,
    example={"tables": [["ada", "bob"], ["cat", "dan"]]},
    status=200,
)
def change_competition_next_round(body: Body, kind: AnyKind, its_id: str) -> NextRound:
    """Change the pairings that are waiting to start"""
    return next_round.change_next_round(caller.backend(), kind, caller.account(), its_id, **body)


@_shared("POST", "/next-round/start", body=schemas.NextRoundStart, example={})
def start_competition_next_round(body: Body, kind: AnyKind, its_id: str) -> None:
    """Have a worker start the pairings that are waiting"""
    next_round.start_next_round(caller.backend(), kind, caller.account(), its_id, **body)


@_shared(
    "POST", f"{_GAME}/clocks", body=schemas.ClockRuling, example={"paused": True, "reason": "Lunch"}
)
def set_competition_game_clocks(body: Body, **where: Any) -> Outcome[None]:
    """Pause a game's clocks, or let them run again"""
    return _rule(rulings.set_clocks, body, **where)


@_shared(
    "POST",
    f"{_GAME}/time",
    body=schemas.TimeRuling,
    example={"seconds": 300, "reason": "No signal"},
)
def add_competition_game_time(body: Body, **where: Any) -> Outcome[None]:
    """Add time to one player's clock, or to all"""
    return _rule(rulings.add_time, body, **where)


@_shared("POST", f"{_GAME}/end", body=schemas.Ruling, example={"reason": "The hall is closing"})
def end_competition_game(body: Body, **where: Any) -> Outcome[None]:
    """End a game on its scores as they stand"""
    return _rule(rulings.end_game, body, **where)


@_shared(
    "POST",
    f"{_GAME}/forfeit",
    body=schemas.Forfeit,
    example={"username": "bob", "reason": "Absent"},
)
def forfeit_competition_game(body: Body, **where: Any) -> Outcome[None]:
    """Have a player forfeit now, as if their time had run out"""
    return _rule(rulings.forfeit, body, **where)


@_shared(
    "POST",
    f"{_GAME}/reseat",
    body=schemas.Reseating,
    example={"usernames": ["ada", "cat", "dan"], "reason": "Bob has not come"},
)
def reseat_competition_game(body: Body, **where: Any) -> Outcome[None]:
    """Deal a table again, without a no-show or with one who has turned up

    The old game counts for nothing.
    """
    return _rule(rulings.reseat, body, **where)


@_shared(
    "POST",
    "/results/<id:game_id>/correct",
    body=schemas.ResultCorrection,
    example={"ranks": {"ada": 1, "bob": 2}, "reason": "Finished over the board"},
)
def correct_competition_result(body: Body, **where: Any) -> Outcome[None]:
    """Correct the places of a counted game

    All that follows from them is worked out again. A tournament refuses with `too_late_to_correct`
    if other players would have gone on to games that have begun.
    """
    return _rule(rulings.correct_result, body, **where)
