from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import FeedQuery, NumberedPageQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes.competition_schemas import MembershipGuard, NamedMember
from trunkline_api.routes.ladder_schemas import JoinRequest, LadderQuery, StandingsQuery
from trunkline_core.base.paging import Feed, Page
from trunkline_core.competitions import feed
from trunkline_core.games.model.views import GameView
from trunkline_core.ladders import seasons, standings
from trunkline_core.ladders.challenges import requested_games
from trunkline_core.ladders.membership import joining
from trunkline_core.ladders.model import directory, views
from trunkline_core.ladders.organising.kind import LADDERS
from trunkline_core.ladders.ratings import results
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("ladders", "Find a ladder, play in it, and follow it.")

LADDER = "/v1/ladders/<id:ladder_id>"
BOB = {"username": "bob"}


@routes.add("GET", "/v1/ladders", Access.VIEWER, query=LadderQuery)
def list_ladders(wanted: directory.LadderFilter) -> Page[views.LadderView]:
    """Ladders, oldest first or the most active first"""
    return directory.list_ladders(caller.backend(), caller.viewer_id_for_list(wanted.mine), wanted)


@routes.add("GET", LADDER, Access.VIEWER)
def get_ladder(ladder_id: str) -> views.LadderView:
    """A ladder, with the caller's part in it"""
    return views.read_ladder(caller.backend(), caller.viewer_id(), ladder_id)


@routes.add(
    "POST",
    f"{LADDER}/join",
    Access.PLAY,
    query=MembershipGuard,
    body=JoinRequest,
    example={"max_games": 2},
)
def join_ladder(guard: dict[str, Any], body: dict[str, Any], ladder_id: str) -> views.Membership:
    """Join, come back from a pause, or change how many games you want"""
    return joining.join_ladder(caller.backend(), caller.account(), ladder_id, **body, **guard)


@routes.add("POST", f"{LADDER}/pause", Access.PLAY)
def pause_membership(ladder_id: str) -> views.Membership:
    """Take no new games until you join again"""
    return joining.pause_membership(caller.backend(), caller.account(), ladder_id)


@routes.add("POST", f"{LADDER}/leave", Access.PLAY, query=MembershipGuard)
def leave_ladder(guard: dict[str, Any], ladder_id: str) -> views.Membership:
    """Leave, or decline an invitation

    Running games go on and count, and the rating is kept for a return.
    """
    return joining.leave_ladder(caller.backend(), caller.account(), ladder_id, **guard)


@routes.add("POST", f"{LADDER}/challenges", Access.PLAY, body=NamedMember, example=BOB, status=201)
def challenge_member(body: dict[str, Any], ladder_id: str) -> Outcome[GameView]:
    """Challenge a member

    The game starts at once. The standings say whom the caller can challenge.
    """
    key = caller.idempotency_key()
    return requested_games.challenge(
        caller.backend(), caller.account(), ladder_id, body["username"], key
    )


@routes.add("GET", f"{LADDER}/standings", Access.VIEWER, query=StandingsQuery)
def list_standings(query: dict[str, Any], ladder_id: str) -> Page[standings.Standing]:
    """The table as it stands, from the top"""
    return standings.read_standings(caller.backend(), caller.viewer_id(), ladder_id, **query)


@routes.add("GET", f"{LADDER}/results", Access.ANYONE, query=NumberedPageQuery)
def list_results(query: dict[str, Any], ladder_id: str) -> Page[results.LadderResult]:
    """Results, newest first, annulled ones too"""
    return results.list_results(
        caller.backend(), ladder_id, **query, for_a_child=bool(caller.child())
    )


@routes.add("GET", f"{LADDER}/members/<username:username>/ratings", Access.ANYONE, query=FeedQuery)
def list_ratings(query: dict[str, Any], ladder_id: str, username: str) -> Feed[results.RatingPoint]:
    """A member's rating after each result, oldest first"""
    return results.read_rating_history(caller.backend(), ladder_id, username, **query)


@routes.add("GET", f"{LADDER}/feed", Access.ANYONE, query=FeedQuery)
def list_ladder_events(query: dict[str, Any], ladder_id: str) -> Feed[feed.LadderEvent]:
    """Pairings, results, changes of place and the rest, oldest first"""
    return feed.read_feed(
        caller.backend(),
        LADDERS,
        feed.LadderEvent,
        ladder_id,
        **query,
        for_a_child=bool(caller.child()),
    )


@routes.add("GET", f"{LADDER}/seasons", Access.ANYONE, query=NumberedPageQuery)
def list_seasons(query: dict[str, Any], ladder_id: str) -> Page[views.SeasonView]:
    """Seasons, newest first"""
    return seasons.list_seasons(caller.backend(), ladder_id, **query)


@routes.add(
    "GET", f"{LADDER}/seasons/<number:season>/standings", Access.ANYONE, query=NumberedPageQuery
)
def list_final_standings(
    query: dict[str, Any], ladder_id: str, season: int
) -> Page[standings.FinalStanding]:
    """A closed season's final table"""
    return standings.read_final_table(caller.backend(), ladder_id, season, **query)
