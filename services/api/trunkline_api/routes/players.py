from typing import Any

from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import (
    Length,
    NumberedPageQuery,
    PageQuery,
    RequestSchema,
    about,
    switch,
    whole_number,
)
from trunkline_api.http.routing import Routes
from trunkline_core.accounts import blocks, vacations
from trunkline_core.base.paging import Page
from trunkline_core.profiles import profile, search

routes = Routes("players", "Finding players, their profiles, and the caller's vacation and blocks.")


class VacationRequest(RequestSchema):
    seconds = whole_number(
        vacations.SHORTEST,
        vacations.FULL_BANK,
        "From now. By default, until the bank is empty.",
        load_default=None,
    )
    only_if_present = switch("Refuse with `already_away` instead of changing a vacation under way.")


class PlayerSearch(NumberedPageQuery):
    q = fields.String(
        required=True, validate=Length(1, 100), metadata=about("How the username begins.", "ad")
    )


@routes.add("GET", "/v1/players", Access.VIEWER, query=PlayerSearch)
def find_players(query: dict[str, Any]) -> Page[search.FoundPlayer]:
    """Find players by the beginning of their names

    Case and accents do not matter, and letters that look alike count as the same.
    """
    caller.spend(caller.backend().settings.limits.player_searches)
    return search.find_players(caller.backend(), caller.viewer(), **query)


@routes.add("GET", "/v1/players/<username:username>", Access.VIEWER)
def get_profile(username: str) -> profile.Profile:
    """A player's record, ratings and recent games"""
    return profile.read_profile(caller.backend(), caller.viewer(), username)


@routes.add("GET", "/v1/me/vacation", Access.READ)
def get_vacation() -> vacations.Vacation:
    """The caller's vacation, and what is left in its bank"""
    return vacations.read_vacation(caller.backend(), caller.account().id)


@routes.add(
    "PUT", "/v1/me/vacation", Access.PLAY, body=VacationRequest, example={"seconds": 604800}
)
def start_vacation(body: dict[str, Any]) -> vacations.Vacation:
    """Go on vacation, or change its length

    Within seconds the caller's clock stops in every game that has `allow_vacation`.
    """
    return vacations.start_vacation(caller.backend(), caller.account().id, **body)


@routes.add("DELETE", "/v1/me/vacation", Access.PLAY)
def end_vacation() -> vacations.Vacation:
    """Come back early, and keep what is unspent"""
    return vacations.end_vacation(caller.backend(), caller.account().id)


@routes.add("GET", "/v1/me/blocks", Access.READ, query=PageQuery)
def list_blocks(query: dict[str, Any]) -> Page[blocks.Block]:
    """The accounts that the caller blocks"""
    return blocks.list_blocks(caller.backend(), caller.account(), **query)


@routes.add("PUT", "/v1/me/blocks/<username:username>", Access.PLAY, status=204)
def block_account(username: str) -> None:
    """Keep an account from inviting you, messaging you or joining your tables

    In a ladder this only mutes their chat.
    """
    blocks.block(caller.backend(), caller.account(), username)


@routes.add("DELETE", "/v1/me/blocks/<username:username>", Access.PLAY, status=204)
def unblock_account(username: str) -> None:
    """Lift a block"""
    blocks.unblock(caller.backend(), caller.account(), username)
