"""The only pages that another site may frame. They show what is public, and cannot act.

Each is sandboxed into an origin of its own, so it cannot reach the token that the client stores.
Nor does anything here look at who is asking.
"""

import base64
import hashlib
from pathlib import Path

from flask import Blueprint, Response, render_template, request
from markupsafe import Markup

from trunkline_api.http import caller
from trunkline_api.http.languages import language, worded
from trunkline_api.http.replies import HTML, with_etag
from trunkline_api.pages.link_previews import title_of
from trunkline_api.pictures.drawing import draw
from trunkline_core.base.refusals import NotFound
from trunkline_core.games.model.game import CompetitionKind
from trunkline_core.games.model.views import view_scene
from trunkline_core.profiles.showcase import public_competition, public_game, top_lines
from trunkline_engine.words import Words, in_context

embeds = Blueprint("embeds", __name__, url_prefix="/embed", template_folder="templates")

_USUAL_ROWS, _MOST_ROWS = 20, 200
# Between one look and the next.
_GAME_SECONDS, _STANDINGS_SECONDS, _QUIET_SECONDS = 3, 30, 300

_TEMPLATES = Path(__file__).parent / "templates"
_SCRIPT, _STYLE = ((_TEMPLATES / f"embed.{kind}").read_text("utf-8") for kind in ("js", "css"))


def _hash_of(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


_HEADERS = {
    "Content-Security-Policy": "; ".join(
        (
            "default-src 'none'",
            f"script-src {_hash_of(_SCRIPT)}",
            f"style-src {_hash_of(_STYLE)}",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox",
        )
    ),
    # To the sandboxed page, its own address is another origin's.
    "Access-Control-Allow-Origin": "*",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
}


@embeds.get("/games/<id:game_id>")
def embedded_game(game_id: str) -> Response:
    game = public_game(caller.backend(), game_id)
    picture = draw(view_scene(game, None, game.version, game.state), language())
    return _page(
        title_of(game),
        _QUIET_SECONDS if game.is_over else _GAME_SECONDS,
        link=(f"/games/{game.id}", Words("Open this game")),
        picture=Markup(picture.decode()),  # The XML library has escaped its text.
    )


@embeds.get("/ladders/<id:ladder_id>")
def embedded_ladder(ladder_id: str) -> Response:
    return _standings(CompetitionKind.LADDER, ladder_id, Words("Rating"))


@embeds.get("/tournaments/<id:tournament_id>")
def embedded_tournament(tournament_id: str) -> Response:
    return _standings(CompetitionKind.TOURNAMENT, tournament_id, Words("Points"))


@embeds.errorhandler(NotFound)
def _nothing_to_show(_: NotFound) -> Response:
    """The same for what is private as for what does not exist."""
    words = Words("There is nothing public to show here.")
    response = _page(words, _QUIET_SECONDS, note=words)
    response.status_code = 404
    return response


def _standings(kind: CompetitionKind, competition_id: str, figure: str) -> Response:
    competition = public_competition(caller.backend(), kind, competition_id)
    rows = min(max(1, request.args.get("rows", _USUAL_ROWS, type=int)), _MOST_ROWS)
    lines = top_lines(caller.backend(), competition, rows)
    return _page(
        competition.settings.name,
        _STANDINGS_SECONDS,
        link=(f"/{kind}s/{competition.id}", Words("See the full standings")),
        columns=(
            in_context("in standings", "Place"),
            Words("Player"),
            figure,
            Words("Games"),
            Words("Wins"),
        ),
        lines=lines,
        note=None if lines else Words("There are no standings yet."),
    )


def _page(title: str, seconds: int, **parts: object) -> Response:
    inline = {"script": Markup(_SCRIPT), "style": Markup(_STYLE)}
    parts |= {"language": language(), "worded": worded}
    page = render_template("embed.html", title=title, seconds=seconds, **inline, **parts)
    response = with_etag(page.encode(), "no-cache", HTML)
    response.headers.update(_HEADERS)
    return response
