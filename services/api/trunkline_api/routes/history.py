from typing import Any

from flask import Response, current_app, request
from marshmallow import fields

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.languages import language
from trunkline_api.http.parsing import Range, RequestSchema, about
from trunkline_api.http.replies import PNG, SVG, for_this_viewer, tag_of
from trunkline_api.http.routing import Routes
from trunkline_api.pictures.drawing import draw
from trunkline_api.pictures.png import NARROWEST, WIDEST, Pngs
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.games.model.views import Position, Scene
from trunkline_core.games.queries import history, records
from trunkline_engine.records.record import GameRecord

routes = Routes("history", "A game at any turn, as data or as a picture, and its whole record.")


class PictureQuery(RequestSchema):
    version = fields.Integer(
        load_default=None, metadata=about("By default, the game as it is now.")
    )
    secrets = fields.Boolean(
        load_default=True,
        metadata=about("False leaves out the caller's cities, cards and tickets."),
    )


def _scene(game_id: str, version: int | None, secrets: bool) -> Scene:
    """A token that may only notify gets a watcher's picture, but of a private game too."""
    bearer = caller.bearer() if caller.has_token() else None
    asker_id = bearer.account.id if bearer and bearer.may(Scope.NOTIFY) else caller.viewer_id()
    shows_secrets = secrets and caller.viewer_id() is not None
    return history.read_scene(caller.backend(), asker_id, game_id, version, shows_secrets)


@routes.add(
    "GET", "/v1/games/<id:game_id>/board.svg", Access.VIEWER, query=PictureQuery, etag_of=SVG
)
def get_picture(query: dict[str, Any], game_id: str) -> Response:
    """A picture of a game, as the caller may see it"""
    scene = _scene(game_id, **query)
    response = for_this_viewer(draw(scene, language()), SVG)
    response.headers["Content-Security-Policy"] = "default-src 'none'"
    return response


class PngQuery(PictureQuery):
    width = fields.Integer(
        load_default=1000, validate=Range(NARROWEST, WIDEST), metadata=about("In pixels.")
    )


@routes.add("GET", "/v1/games/<id:game_id>/board.png", Access.VIEWER, query=PngQuery, etag_of=PNG)
def get_png_picture(query: dict[str, Any], game_id: str) -> Response:
    """The same picture as a PNG, for chat apps"""
    width, limits = query.pop("width"), caller.backend().settings.limits
    scene = _scene(game_id, **query)
    svg = draw(scene, language())
    if request.if_none_match.contains_weak(tag := f"{tag_of(svg)}-{width}"):
        return for_this_viewer(b"", PNG, tag)
    pngs: Pngs = current_app.extensions["trunkline.pngs"]
    if (png := pngs.kept(tag)) is None:
        caller.spend(limits.new_pictures)
        png = pngs.make(tag, svg, width, limits.picture_seconds)
    return for_this_viewer(png, PNG, tag)


@routes.add("GET", "/v1/games/<id:game_id>/versions/<int:version>", Access.VIEWER)
def get_position(game_id: str, version: int) -> Position:
    """A game as it stood after any turn

    As the caller could see it then. Once the game is over, `secrets` has all the rest.
    """
    return history.read_position(caller.backend(), caller.viewer_id(), game_id, version)


@routes.add("GET", "/v1/games/<id:game_id>/record", Access.VIEWER)
def get_record(game_id: str) -> GameRecord:
    """A finished or cancelled game, whole

    `trunkline replay FILE` checks it offline.
    """
    return records.export_game(caller.backend(), caller.viewer_id(), game_id)
