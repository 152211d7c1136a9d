from functools import partial
from typing import Any

from flask import Response

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.replies import CSV
from trunkline_api.http.routing import Routes
from trunkline_api.routes import competition_schemas as shared
from trunkline_api.routes import ladder_files
from trunkline_api.routes import ladder_schemas as schemas
from trunkline_api.routes.ladders import BOB, LADDER
from trunkline_api.routes.refereeing import add_refereeing
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.base.paging import Page
from trunkline_core.competitions import admission, rulings, succession
from trunkline_core.games.model.views import GameView
from trunkline_core.games.queries.reading import read_game_as_a_watcher
from trunkline_core.ladders import seasons
from trunkline_core.ladders.challenges import requested_games
from trunkline_core.ladders.model.views import LadderView, Membership, read_ladder, view_membership
from trunkline_core.ladders.organising import annulling, closing, setting_up
from trunkline_core.ladders.organising.kind import LADDERS, substitute
from trunkline_core.ladders.ratings.results import LadderResult
from trunkline_core.transactions.idempotency import Outcome

routes = Routes(
    "organising", "Create a ladder and run it. An admin too can change, hand over or delete one."
)

_A_LADDER = {"name": "Tuesday club", "title": "transamerica", "format": "rated", "table_size": 4}


@routes.add(
    "POST", "/v1/ladders", Access.ORGANISE, body=schemas.NewLadder, example=_A_LADDER, status=201
)
def create_ladder(wanted: setting_up.LadderRequest) -> Outcome[LadderView]:
    """Create a ladder

    The caller organises it, and may join it like anyone else.
    """
    key = caller.idempotency_key()
    return setting_up.create_ladder(caller.backend(), caller.account(), wanted, key)


@routes.add("PATCH", LADDER, Access.ORGANISE, body=schemas.LadderChanges, example={"paused": True})
def change_ladder(changes: dict[str, Any], ladder_id: str) -> LadderView:
    """Change a ladder's settings, or pause it

    Running games and the current season keep what they began with.
    """
    options = changes.pop("options", None)
    return setting_up.change_ladder(caller.backend(), caller.bearer(), ladder_id, changes, options)


@routes.add("DELETE", LADDER, Access.ORGANISE, status=204)
def delete_ladder(ladder_id: str) -> None:
    """Remove a ladder that has no results, or archive any other

    Removing it cancels its games. An archived one can still be read, and its running games count.
    """
    closing.delete_ladder(caller.backend(), caller.bearer(), ladder_id)


@routes.add(
    "POST",
    f"{LADDER}/organiser",
    Access.DEVICE,
    body=shared.NamedMember,
    example=BOB,
)
def hand_over_ladder(body: dict[str, Any], ladder_id: str) -> LadderView:
    """Make a member or a co-organiser the organiser

    The old organiser's channels for the ladder are deleted.
    """
    succession.hand_over(caller.backend(), LADDERS, caller.bearer(), ladder_id, body["username"])
    return read_ladder(caller.backend(), caller.account().id, ladder_id)


@routes.add(
    "POST",
    f"{LADDER}/invitations",
    Access.ORGANISE,
    body=shared.NamedMember,
    example=BOB,
    status=201,
)
def invite_member(body: dict[str, Any], ladder_id: str) -> Membership:
    """Invite an account, or let a removed one back"""
    member = admission.invite(caller.backend(), LADDERS, caller.account(), ladder_id, **body)
    return view_membership(member)


@routes.add("GET", f"{LADDER}/invitations", Access.ORGANISE, query=PageQuery)
def list_invitations(query: dict[str, Any], ladder_id: str) -> Page[Membership]:
    """Those who are invited and have not answered"""
    page = admission.list_invitations(
        caller.backend(), LADDERS, caller.account(), ladder_id, **query
    )
    return Page(list(map(view_membership, page.items)), page.next)


@routes.add(
    "POST",
    f"{LADDER}/bots",
    Access.ORGANISE,
    body=shared.NewHouseBot,
    example={"level": "normal"},
    status=201,
)
def add_house_bot(body: dict[str, Any], ladder_id: str) -> Outcome[Membership]:
    """Add a house bot as a member"""
    key = caller.idempotency_key()
    bot = admission.add_house_bot(
        caller.backend(), LADDERS, caller.account(), ladder_id, key=key, **body
    )
    return Outcome(view_membership(bot.resource), bot.replayed)


@routes.add(
    "DELETE",
    f"{LADDER}/members/<username:username>",
    Access.ORGANISE,
    query=shared.MembershipGuard,
    status=204,
)
def remove_member(guard: dict[str, Any], ladder_id: str, username: str) -> None:
    """Remove a member or a house bot, or take back an invitation"""
    admission.remove_member(
        caller.backend(), LADDERS, caller.account(), ladder_id, username, **guard
    )


@routes.add(
    "POST",
    f"{LADDER}/games",
    Access.ORGANISE,
    body=schemas.NewFixture,
    example={"usernames": ["ada", "bob"]},
    status=201,
)
def set_game(body: dict[str, Any], ladder_id: str) -> Outcome[GameView]:
    """Start a game between members

    It counts like any other. In a `challenge` ladder the lower member is the challenger.
    """
    key = caller.idempotency_key()
    backend = caller.backend()
    outcome = requested_games.set_game(backend, caller.account(), ladder_id, body["usernames"], key)
    if caller.bearer().may(Scope.READ):
        return outcome
    # The organiser may have a seat, whose cards are not for this token to see.
    return Outcome(
        read_game_as_a_watcher(backend, caller.account().id, outcome.resource.id), outcome.replayed
    )


@routes.add(
    "POST",
    f"{LADDER}/results/<id:game_id>/annul",
    Access.ORGANISE,
    body=schemas.Annulment,
    example={"reason": "Played by mistake"},
)
def annul_result(body: dict[str, Any], ladder_id: str, game_id: str) -> LadderResult:
    """Annul a result

    A worker then makes the ratings what they would be had the game never been played.
    """
    return annulling.annul_result(caller.backend(), caller.account(), ladder_id, game_id, **body)


@routes.add(
    "POST",
    f"{LADDER}/games/<id:game_id>/substitute",
    Access.ORGANISE,
    body=shared.Substitution,
    example={"username": "bob", "substitute": "cat", "reason": "Bob is ill"},
    status=204,
)
def substitute_in_ladder_game(body: dict[str, Any], ladder_id: str, game_id: str) -> Outcome[None]:
    """Have another member finish a player's game

    It then moves the rating of neither of the two, and no rung.
    """
    reason, key = body.pop("reason"), caller.idempotency_key()
    case = (LADDERS, caller.account(), ladder_id, game_id, reason)
    return rulings.make_ruling(caller.backend(), *case, partial(substitute, **body), key)


@routes.add("POST", f"{LADDER}/seasons/<number:season>/close", Access.ORGANISE, status=204)
def close_season(ladder_id: str, season: int) -> None:
    """Close the current season now

    A worker adjudicates its games, keeps its final table, and starts the next.
    """
    seasons.close_early(caller.backend(), caller.account(), ladder_id, season)


@routes.add("GET", f"{LADDER}/standings.csv", Access.ANYONE, file_type=CSV)
def export_standings(ladder_id: str) -> Response:
    """The table as it stands, for a spreadsheet"""
    caller.backend().spend(caller.backend().settings.limits.ladder_files, caller.address())
    return ladder_files.standings_file(caller.backend(), ladder_id)


@routes.add("GET", f"{LADDER}/seasons/<number:season>/standings.csv", Access.ANYONE, file_type=CSV)
def export_final_standings(ladder_id: str, season: int) -> Response:
    """A closed season's final table, for a spreadsheet"""
    caller.backend().spend(caller.backend().settings.limits.ladder_files, caller.address())
    return ladder_files.final_table_file(caller.backend(), ladder_id, season)


@routes.add("GET", f"{LADDER}/results.csv", Access.ORGANISE, file_type=CSV)
def export_results(ladder_id: str) -> Response:
    """Every result, with a row for each player, for a spreadsheet"""
    setting_up.require_organiser_of(caller.backend(), caller.account(), ladder_id)
    return ladder_files.results_file(caller.backend(), ladder_id)


add_refereeing(routes, LADDERS, LADDER)
