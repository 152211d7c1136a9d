from typing import Any

from flask import Response
from marshmallow import fields, validate

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.languages import language
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.replies import with_etag
from trunkline_api.http.routing import Routes
from trunkline_core.base.paging import Page
from trunkline_core.maps import catalogue
from trunkline_core.maps.editions import stored_map
from trunkline_engine.title import Map
from trunkline_engine.titles import TITLES

routes = Routes("titles", "What can be played, and on which maps.")

_MAP = "/v1/titles/<key:title>/maps/<key:map>"


class TitleQuery(PageQuery):
    after = fields.String(load_default=None, validate=validate.OneOf(list(TITLES)))


@routes.add("GET", "/v1/titles", Access.ANYONE, query=TitleQuery)
def list_titles(query: dict[str, Any]) -> Page[catalogue.TitleView]:
    """Every title, with its maps, bots, presets and options"""
    return catalogue.list_titles(caller.backend(), language(), **query)


@routes.add("GET", _MAP, Access.ANYONE, etag_of=Map)
def get_map(title: str, map: str) -> Response:
    """A map, as new games get it"""
    return with_etag(stored_map(caller.backend(), title, map), "no-cache")


@routes.add("GET", f"{_MAP}/editions/<key:edition>", Access.ANYONE, etag_of=Map)
def get_map_edition(title: str, map: str, edition: str) -> Response:
    """One edition of a map

    A game's `map_url` leads here. The reply never changes, so cache it for ever.
    """
    content = stored_map(caller.backend(), title, map, edition)
    return with_etag(content, "public, max-age=31536000, immutable")
