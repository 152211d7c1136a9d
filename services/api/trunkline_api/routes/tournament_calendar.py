"""A tournament's dates, as an iCalendar feed."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from flask import Response
from icalendar import Calendar, Event

from trunkline_api.http.languages import worded
from trunkline_api.http.replies import CALENDAR
from trunkline_core.accounts.identity.account import Account
from trunkline_core.tournaments.model.tournament import TournamentStatus
from trunkline_core.tournaments.views.tournament_view import TournamentView, read_tournament
from trunkline_core.transactions.backend import Backend
from trunkline_engine.words import Words, in_context

_START_LASTS = timedelta(hours=1)


def calendar_file(backend: Backend, child: Account | None, tournament_id: str) -> Response:
    tournament = read_tournament(backend, child.id if child else None, tournament_id)
    calendar = Calendar(prodid="-//Trunkline//Tournaments//EN", version="2.0")
    calendar.add("x-wr-calname", tournament.name)
    is_cancelled = tournament.status is TournamentStatus.CANCELLED
    for key, what, start, end in _dates(tournament):
        event = Event()
        event.add("uid", f"{tournament.id}-{key}@trunkline")
        event.add("dtstamp", datetime.now(UTC))
        event.add("sequence", tournament.last_feed_seq)
        event.add("summary", f"{tournament.name}: {worded(what)}")
        event.add("description", tournament.description)
        event.add("dtstart", start)
        if end:
            event.add("dtend", end)
        event.add("status", "CANCELLED" if is_cancelled else "CONFIRMED")
        if public_url := backend.settings.public_url:
            event.add("url", f"{public_url}/tournaments/{tournament.id}")
        calendar.add_component(event)
    caching = {"Cache-Control": "no-store" if tournament.private else "no-cache"}
    return Response(calendar.to_ical(), mimetype=CALENDAR, headers=caching)


def _dates(tournament: TournamentView) -> Iterator[tuple[str, str, datetime, datetime | None]]:
    """Each with a key that stays the same when its time is moved."""
    if start := tournament.starts_at:
        yield "start", Words("the start"), start, start + _START_LASTS
        if seconds := tournament.check_in_seconds:
            yield (
                "check-in",
                in_context("in a calendar", "check in"),
                start - timedelta(seconds=seconds),
                start,
            )
    if at := tournament.progress:
        key = f"{at.stage}-{at.round}"
        if at.round_deadline:
            yield (
                f"{key}-deadline",
                Words("round {number} ends", number=at.round),
                at.round_deadline,
                None,
            )
        if at.next_round_at:
            yield f"{key}-next", Words("the next round starts"), at.next_round_at, None
