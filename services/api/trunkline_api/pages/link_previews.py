"""The Open Graph tags by which chat apps show a link to a public game or competition."""

import re
from contextlib import suppress
from html import escape
from textwrap import shorten
from typing import NamedTuple

from flask import request

from trunkline_api.http import caller
from trunkline_api.http.languages import worded
from trunkline_api.http.site_address import site_url
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.base.refusals import Refusal
from trunkline_core.games.model.game import CompetitionKind, Game, GameSeat, GameStatus
from trunkline_core.profiles.showcase import public_competition, public_game
from trunkline_engine.words import Words, in_context, joined, looked_up
from trunkline_web.edition import File, current_edition

_PREVIEWED = re.compile(rf"/(game|ladder|tournament)s/({ID_PATTERN})(?:/replay)?/?")
_LONGEST_DESCRIPTION = 200
_STATUSES = {
    GameStatus.OPEN: Words("Waiting for players"),
    GameStatus.RUNNING: in_context("a game", "In play"),
    GameStatus.FINISHED: in_context("a game", "Finished"),
    GameStatus.CANCELLED: in_context("a game", "Cancelled"),
}


class _Preview(NamedTuple):
    title: str
    description: str
    image: str
    card: str


def with_preview(page: File) -> File:
    """The page as it is for anything else. It opens even while the database is away."""
    if found := _PREVIEWED.fullmatch(request.path):
        with suppress(Refusal):
            tags = _tags(_preview_of(*found.groups())).encode()
            return File(page.content.replace(b"</head>", tags + b"</head>", 1), page.media_type)
    return page


def title_of(game: Game) -> str:
    names = ", ".join(filter(None, map(_name_of, game.seats)))
    return worded(joined(looked_up(game.title.name), names, by=": "))


def _name_of(seat: GameSeat) -> str | None:
    return seat.username or ("Bot" if seat.bot_level else None)


def _preview_of(kind: str, its_id: str) -> _Preview:
    if kind == "game":
        game = public_game(caller.backend(), its_id)
        # Chat apps keep a picture by its address.
        image = f"/v1/games/{game.id}/board.png" + f"?version={game.version}" * (game.version > 0)
        return _Preview(
            title_of(game), worded(_STATUSES[game.status]), image, "summary_large_image"
        )
    competition = public_competition(caller.backend(), CompetitionKind(kind), its_id)
    about = f"{worded(looked_up(competition.title.name))}. {competition.settings.description}"
    image = f"/assets/{current_edition().name}/icons/icon-512.png"
    description = shorten(about, _LONGEST_DESCRIPTION, placeholder="…")
    return _Preview(competition.settings.name, description, image, "summary")


def _tags(preview: _Preview) -> str:
    properties = {
        "type": "website",
        "url": site_url() + request.path,
        "title": preview.title,
        "description": preview.description,
        "image": site_url() + preview.image,
    }
    tags = (f'<meta property="og:{k}" content="{escape(v)}" />' for k, v in properties.items())
    return "".join(tags) + f'<meta name="twitter:card" content="{preview.card}" />'
