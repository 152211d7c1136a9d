import re
from functools import partial
from typing import Any

from flask import Response, request
from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.event_streams import event_stream
from trunkline_api.http.languages import worded_json
from trunkline_api.http.parsing import MAX_SEQUENCE_NUMBER, FeedQuery, Range, RequestSchema, about
from trunkline_api.http.replies import EVENT_STREAM, for_this_viewer
from trunkline_api.http.routing import Routes
from trunkline_core.accounts.tokens import stream_tickets
from trunkline_core.base.paging import Feed
from trunkline_core.games.model.views import GameEvent
from trunkline_core.games.queries import overview, reading
from trunkline_core.notifications import inbox
from trunkline_core.streams.following import Followed, read_or_wait
from trunkline_engine.errors import Fault, InvalidInput

routes = Routes("news", "Stay in step with a game or an inbox: poll, wait, or stream.")

# Under the 60 seconds after which nginx, and most others, give up on a silent reply.
_LONGEST_WAIT = 55


class WaitingQuery(FeedQuery):
    wait = fields.Integer(
        load_default=0,
        validate=Range(0, _LONGEST_WAIT),
        metadata=about("If there is nothing yet, wait for up to this many seconds."),
    )


class StreamQuery(RequestSchema):
    after = fields.Integer(
        load_default=0,
        validate=Range(0, MAX_SEQUENCE_NUMBER),
        metadata=about("The last id that you have. A `Last-Event-ID` header overrides it."),
    )
    ticket = fields.String(metadata=about("From POST /v1/stream-tickets, in place of a token."))


@routes.add("GET", "/v1/games/<id:game_id>/events", Access.VIEWER, query=WaitingQuery)
def list_events(query: dict[str, Any], game_id: str) -> Feed[GameEvent]:
    """A game's events, oldest first

    Everyone gets every `seq`, from 1, and `after` takes one. Only `game_restored` skips numbers.
    """
    return read_or_wait(caller.subscriptions(), _events_of(game_id), **query)


@routes.add(
    "GET", "/v1/games/<id:game_id>/stream", Access.VIEWER, query=StreamQuery, file_type=EVENT_STREAM
)
def stream_events(query: dict[str, Any], game_id: str) -> Response:
    """A game's events, as server-sent events

    Each one's `data` is a `GameEvent`, and its `id` is the `seq`.
    """
    return event_stream(_events_of(game_id), _start(query), lambda e: e.seq)


@routes.add("GET", "/v1/me/notifications", Access.NEWS, query=WaitingQuery)
def list_notifications(query: dict[str, Any]) -> Feed[inbox.Notification]:
    """The inbox, oldest first"""
    return read_or_wait(caller.subscriptions(), _inbox(), **query)


@routes.add("GET", "/v1/me/stream", Access.NEWS, query=StreamQuery, file_type=EVENT_STREAM)
def stream_notifications(query: dict[str, Any]) -> Response:
    """The inbox, as server-sent events

    Each one's `data` is a `Notification`, with the same `id`.
    """
    return event_stream(_inbox(), _start(query), lambda n: n.id)


@routes.add("POST", "/v1/stream-tickets", Access.READ, status=201)
def create_stream_ticket() -> stream_tickets.StreamTicket:
    """A ticket that opens streams for the next minute

    For browsers, whose `EventSource` sends no headers. Never put a token in a URL.
    """
    return stream_tickets.issue_ticket(caller.backend(), caller.bearer())


@routes.add("GET", "/v1/me/overview", Access.NEWS, etag_of=overview.Overview)
def get_overview() -> Response:
    """Which of the caller's games have changed, and where they are to move"""
    found = overview.read_overview(caller.backend(), caller.account().id)
    return for_this_viewer(worded_json(found))


def _events_of(game_id: str) -> Followed[GameEvent]:
    read = partial(reading.read_events, caller.backend(), caller.viewer_id(), game_id)
    return Followed(game_id, caller.bearer_if_any(), caller.address(), read)


def _inbox() -> Followed[inbox.Notification]:
    account_id = caller.account().id
    read = partial(inbox.read_inbox, caller.backend(), account_id)
    return Followed(account_id, caller.bearer(), caller.address(), read)


def _start(query: dict[str, Any]) -> int:
    """A browser that reconnects repeats its first URL, so the header is the newer."""
    last_id = request.headers.get("Last-Event-ID", "").strip() or str(query["after"])
    if not re.fullmatch("[0-9]{1,10}", last_id) or int(last_id) > MAX_SEQUENCE_NUMBER:
        raise InvalidInput(
            {"Last-Event-ID": Fault("not_an_id", "Must be the `id` of an event of this stream.")}
        )
    return int(last_id)
