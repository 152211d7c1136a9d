from typing import Any

from flask import Response

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import FeedQuery, PageQuery
from trunkline_api.http.replies import CALENDAR, CSV
from trunkline_api.http.routing import Routes
from trunkline_api.routes import tournament_calendar, tournament_files
from trunkline_api.routes import tournament_schemas as schemas
from trunkline_api.routes.competition_schemas import MembershipGuard
from trunkline_core.base.paging import Feed, Page
from trunkline_core.competitions.feed import TournamentEvent, read_feed
from trunkline_core.tournaments.entries import joining
from trunkline_core.tournaments.organising.kind import TOURNAMENTS
from trunkline_core.tournaments.views import entries, results, tournament_view
from trunkline_core.tournaments.views.entries import TournamentEntry, view_entry
from trunkline_core.tournaments.views.results import TournamentRound, TournamentStanding
from trunkline_core.tournaments.views.tournament_view import TournamentFilter, TournamentView

routes = Routes("tournaments", "Find a tournament or a league, play in it, and follow it.")

TOURNAMENT = "/v1/tournaments/<id:tournament_id>"

Query = dict[str, Any]


@routes.add("GET", "/v1/tournaments", Access.VIEWER, query=schemas.TournamentQuery)
def list_tournaments(wanted: TournamentFilter) -> Page[TournamentView]:
    """Tournaments and leagues, newest first"""
    viewer_id = caller.viewer_id_for_list(wanted.mine)
    return tournament_view.list_tournaments(caller.backend(), viewer_id, wanted)


@routes.add("GET", TOURNAMENT, Access.VIEWER)
def get_tournament(tournament_id: str) -> TournamentView:
    """A tournament, with the caller's part in it"""
    return tournament_view.read_tournament(caller.backend(), caller.viewer_id(), tournament_id)


@routes.add("POST", f"{TOURNAMENT}/join", Access.PLAY, query=MembershipGuard)
def join_tournament(guard: Query, tournament_id: str) -> TournamentEntry:
    """Sign up, or come back after withdrawing

    If it is full, the entry is `waiting`.
    """
    entrant = joining.join_tournament(caller.backend(), caller.account(), tournament_id, **guard)
    return view_entry(entrant)


@routes.add("POST", f"{TOURNAMENT}/check-in", Access.PLAY)
def check_in(tournament_id: str) -> TournamentEntry:
    """Say that you are here, while check-in is open"""
    return view_entry(joining.check_in(caller.backend(), caller.account(), tournament_id))


@routes.add("POST", f"{TOURNAMENT}/leave", Access.PLAY, query=schemas.LeavingQuery)
def leave_tournament(query: Query, tournament_id: str) -> TournamentEntry:
    """Withdraw, or decline an invitation

    A running game is resigned, so that the round does not wait for it. Earlier results stand.
    """
    entrant = joining.leave_tournament(caller.backend(), caller.account(), tournament_id, **query)
    return view_entry(entrant)


@routes.add("GET", f"{TOURNAMENT}/members", Access.ANYONE, query=PageQuery)
def list_entries(query: Query, tournament_id: str) -> Page[TournamentEntry]:
    """Those who play, wait or have played, in the order of signing up"""
    return entries.list_entries(caller.backend(), tournament_id, **query)


@routes.add("GET", f"{TOURNAMENT}/rounds", Access.ANYONE, query=schemas.RoundsQuery)
def list_rounds(query: Query, tournament_id: str) -> Page[TournamentRound]:
    """The rounds that have started, oldest first"""
    return results.list_rounds(
        caller.backend(), tournament_id, **query, for_a_child=bool(caller.child())
    )


@routes.add("GET", f"{TOURNAMENT}/standings", Access.ANYONE, query=schemas.TournamentStandingsQuery)
def list_tournament_standings(query: Query, tournament_id: str) -> Page[TournamentStanding]:
    """The standings, from the top

    Those who went further stand higher. A league's are those of its latest season.
    """
    return results.list_standings(caller.backend(), tournament_id, **query)


@routes.add("GET", f"{TOURNAMENT}/feed", Access.ANYONE, query=FeedQuery)
def list_tournament_events(query: Query, tournament_id: str) -> Feed[TournamentEvent]:
    """Rounds, results, rulings and the rest, oldest first"""
    return read_feed(
        caller.backend(),
        TOURNAMENTS,
        TournamentEvent,
        tournament_id,
        **query,
        for_a_child=bool(caller.child()),
    )


@routes.add("GET", f"{TOURNAMENT}/calendar.ics", Access.ANYONE, file_type=CALENDAR)
def get_tournament_calendar(tournament_id: str) -> Response:
    """Its start, its next round and its deadline, for a calendar to subscribe to"""
    return tournament_calendar.calendar_file(caller.backend(), caller.child(), tournament_id)


@routes.add(
    "GET", f"{TOURNAMENT}/standings.csv", Access.ANYONE, query=schemas.StageQuery, file_type=CSV
)
def export_tournament_standings(query: Query, tournament_id: str) -> Response:
    """The standings, for a spreadsheet"""
    return tournament_files.standings_file(tournament_id, **query)


@routes.add(
    "GET", f"{TOURNAMENT}/rounds.csv", Access.ANYONE, query=schemas.StageQuery, file_type=CSV
)
def export_rounds(query: Query, tournament_id: str) -> Response:
    """Every round, with a row for each player, for a spreadsheet"""
    return tournament_files.rounds_file(tournament_id, **query)


@routes.add(
    "GET", f"{TOURNAMENT}/cross-table.csv", Access.ANYONE, query=schemas.StageQuery, file_type=CSV
)
def export_cross_table(query: Query, tournament_id: str) -> Response:
    """One stage, by default the latest, with a row for each player and columns for each round"""
    return tournament_files.cross_table_file(tournament_id, **query)
