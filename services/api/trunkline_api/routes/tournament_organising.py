from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.routing import Routes
from trunkline_api.routes import competition_schemas as shared
from trunkline_api.routes import tournament_schemas as schemas
from trunkline_api.routes.ladders import BOB
from trunkline_api.routes.refereeing import Body, add_refereeing
from trunkline_api.routes.tournaments import TOURNAMENT
from trunkline_core.base.paging import Page
from trunkline_core.competitions import admission, succession
from trunkline_core.tournaments.organising import setting_up, substituting
from trunkline_core.tournaments.organising.kind import TOURNAMENTS
from trunkline_core.tournaments.running import opening
from trunkline_core.tournaments.views.entries import TournamentEntry, view_entry
from trunkline_core.tournaments.views.tournament_view import TournamentView, read_tournament
from trunkline_core.transactions.idempotency import Outcome

routes = Routes(
    "directing", "Create a tournament and run it. An admin too can change, hand over or cancel one."
)

_A_CUP = {
    "name": "Winter cup",
    "title": "transamerica",
    "stages": [
        {"format": "swiss", "rounds": 3, "table_size": 4, "advance": 4},
        {"format": "knockout", "table_size": 4},
    ],
}


@routes.add(
    "POST",
    "/v1/tournaments",
    Access.ORGANISE,
    body=schemas.NewTournament,
    example=_A_CUP,
    status=201,
)
def create_tournament(wanted: setting_up.TournamentRequest) -> Outcome[TournamentView]:
    """Create a tournament or a league

    The caller organises it, and may join it like anyone else.
    """
    key = caller.idempotency_key()
    return setting_up.create_tournament(caller.backend(), caller.account(), wanted, key)


@routes.add(
    "PATCH",
    TOURNAMENT,
    Access.ORGANISE,
    body=schemas.TournamentChanges,
    example={"max_players": 16},
)
def change_tournament(changes: Body, tournament_id: str) -> TournamentView:
    """Change a tournament's settings

    Running games, and a league's current season, keep what they began with.
    """
    options, bearer = changes.pop("options", None), caller.bearer()
    return setting_up.change_tournament(caller.backend(), bearer, tournament_id, changes, options)


@routes.add("DELETE", TOURNAMENT, Access.ORGANISE, status=204)
def cancel_tournament(tournament_id: str) -> None:
    """Call a tournament off

    Its running games are cancelled, and its results can still be read.
    """
    setting_up.cancel_tournament(caller.backend(), caller.bearer(), tournament_id)


@routes.add("POST", f"{TOURNAMENT}/start", Access.ORGANISE)
def start_tournament(tournament_id: str) -> TournamentView:
    """Start it now

    A worker pairs the first round. If check-in is open, only those who have checked in play.
    """
    opening.start_tournament(caller.backend(), caller.account(), tournament_id)
    return read_tournament(caller.backend(), caller.account().id, tournament_id)


@routes.add(
    "PUT",
    f"{TOURNAMENT}/seeds",
    Access.ORGANISE,
    body=schemas.Seeds,
    example={"usernames": ["ada", "bob"]},
    status=204,
)
def set_seeds(body: Body, tournament_id: str) -> None:
    """Name the top seeds, before the start"""
    setting_up.set_seeds(caller.backend(), caller.account(), tournament_id, **body)


@routes.add(
    "PUT",
    f"{TOURNAMENT}/round-deadline",
    Access.ORGANISE,
    body=schemas.RoundDeadline,
    example={"deadline": None},
)
def move_round_deadline(body: Body, tournament_id: str) -> TournamentView:
    """Set, move or lift the running round's deadline"""
    return setting_up.move_deadline(caller.backend(), caller.account(), tournament_id, **body)


@routes.add("POST", f"{TOURNAMENT}/organiser", Access.DEVICE, body=shared.NamedMember, example=BOB)
def hand_over_tournament(body: Body, tournament_id: str) -> TournamentView:
    """Make a member or a co-organiser the organiser"""
    succession.hand_over(caller.backend(), TOURNAMENTS, caller.bearer(), tournament_id, **body)
    return read_tournament(caller.backend(), caller.account().id, tournament_id)


@routes.add(
    "POST",
    f"{TOURNAMENT}/invitations",
    Access.ORGANISE,
    body=shared.NamedMember,
    example=BOB,
    status=201,
)
def invite_to_tournament(body: Body, tournament_id: str) -> TournamentEntry:
    """Invite an account, or let a removed one back"""
    invited = admission.invite(
        caller.backend(), TOURNAMENTS, caller.account(), tournament_id, **body
    )
    return view_entry(invited)


@routes.add("GET", f"{TOURNAMENT}/invitations", Access.ORGANISE, query=PageQuery)
def list_tournament_invitations(query: dict[str, Any], tournament_id: str) -> Page[TournamentEntry]:
    """Those who are invited and have not answered"""
    organiser = caller.account()
    page = admission.list_invitations(
        caller.backend(), TOURNAMENTS, organiser, tournament_id, **query
    )
    return Page(list(map(view_entry, page.items)), page.next)


@routes.add(
    "POST",
    f"{TOURNAMENT}/bots",
    Access.ORGANISE,
    body=shared.NewHouseBot,
    example={"level": "normal"},
    status=201,
)
def add_tournament_bot(body: Body, tournament_id: str) -> Outcome[TournamentEntry]:
    """Add a house bot as a player"""
    where = (TOURNAMENTS, caller.account(), tournament_id)
    bot = admission.add_house_bot(caller.backend(), *where, body["level"], caller.idempotency_key())
    return Outcome(view_entry(bot.resource), bot.replayed)


@routes.add(
    "DELETE",
    f"{TOURNAMENT}/members/<username:username>",
    Access.ORGANISE,
    query=shared.MembershipGuard,
    status=204,
)
def remove_from_tournament(guard: dict[str, Any], tournament_id: str, username: str) -> None:
    """Remove a player, or take back an invitation

    A removed player's running game is resigned, and they stand last in their stage.
    """
    where = (TOURNAMENTS, caller.account(), tournament_id)
    admission.remove_member(caller.backend(), *where, username, **guard)


@routes.add(
    "POST",
    f"{TOURNAMENT}/substitutions",
    Access.ORGANISE,
    body=shared.Substitution,
    example={"username": "bob", "substitute": "cat", "reason": "Bob is ill"},
    status=204,
)
def substitute_in_tournament(body: Body, tournament_id: str) -> Outcome[None]:
    """Give a player's place to someone who is waiting

    The substitute takes over their points, and their seat in a running game.
    """
    key, organiser = caller.idempotency_key(), caller.account()
    return substituting.substitute_player(
        caller.backend(), organiser, tournament_id, key=key, **body
    )


add_refereeing(routes, TOURNAMENTS, TOURNAMENT)
