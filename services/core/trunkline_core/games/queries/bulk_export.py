"""Every finished public game, in the order in which each was published or last ruled on."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, NamedTuple, Self, TypeAlias

from msgspec import Raw, Struct

from trunkline_core.base.timestamps import EPOCH, Timestamp
from trunkline_core.games.model.game import Correction
from trunkline_core.games.queries.records import map_of, record_of
from trunkline_core.games.storage.loading import find_game
from trunkline_core.games.storage.sight import IS_SHOWN_TO_ALL
from trunkline_core.postgres.horizon import raise_horizon, read_horizon
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.backend import Backend
from trunkline_engine.described import doc
from trunkline_engine.records.record import GameRecord

_MICROSECOND = timedelta(microseconds=1)
_NO_GAME = "0" * 26
CURSOR_PATTERN = "[0-9a-f]{40}"


class ExportedMap(Struct, frozen=True, tag_field="type", tag="map"):
    """A map. It comes once in a reply, before the first game on it."""

    map_edition: str
    map: Annotated[Raw, doc("As at a game's `map_url`.")]


class ExportedPlayer(Struct, frozen=True):
    """Who had a seat, and what the game did to their rating."""

    account_id: Annotated[str | None, doc("Null for a casual game's bot.")]
    bot_account: bool
    rating_before: Annotated[int | None, doc("Null unless a ladder has rated them for it.")]
    rating_after: int | None


class ExportedGame(Struct, frozen=True, tag_field="type", tag="game"):
    """A finished public game. It comes again if its ratings or its standing change."""

    cursor: Annotated[str, doc("Send as `after` to go on from here.")]
    map_edition: str
    ladder_id: str | None
    tournament_id: str | None
    created_at: Timestamp
    correction: Correction | None
    players: Annotated[list[ExportedPlayer], doc("By seat.")]
    record: Annotated[GameRecord, doc("Its `map` is null. With the map there, it is whole.")]


class ExportEnd(Struct, frozen=True, tag_field="type", tag="end"):
    """The last line. A reply without it was cut short."""

    next: Annotated[str, doc("Send as `after`, now if there is `more` and otherwise later.")]
    more: Annotated[bool, doc("The reply stopped at its `limit`, with games still to come.")]
    games: Annotated[int, doc("In this reply.")]


ExportLine: TypeAlias = ExportedMap | ExportedGame | ExportEnd


class _Place(NamedTuple):
    changed_at: datetime
    game_id: str

    @classmethod
    def from_cursor(cls, cursor: str) -> Self:
        return cls(EPOCH + int(cursor[:14], 16) * _MICROSECOND, cursor[14:])

    @property
    def cursor(self) -> str:
        return f"{(self.changed_at - EPOCH) // _MICROSECOND:014x}{self.game_id}"


# A competition's game waits until it is counted, which gives it a new place.
_IS_WANTED = f"""
{IS_SHOWN_TO_ALL} AND games.status = 'finished' AND sealed IS NOT TRUE
AND (%(title)s IS NULL OR title = %(title)s)
AND NOT EXISTS (SELECT FROM ladder_games WHERE game_id = games.id AND counted_at IS NULL)
"""

# Unwanted games are listed too, so that no statement has to pass over any number of them.
_NEXT = f"""
SELECT changed_at, game_id, EXISTS (
    SELECT FROM games WHERE id = published_games.game_id AND {_IS_WANTED}
) AS is_wanted
FROM published_games
WHERE (changed_at, game_id) > (%(changed_at)s, %(game_id)s) AND changed_at < %(horizon)s
ORDER BY changed_at, game_id LIMIT %(limit)s
"""

_LATEST = "SELECT max(changed_at) FROM published_games"

_PLAYERS = """
SELECT seats.account_id, bot_account, round(rating_before)::integer AS rating_before,
       round(rating)::integer AS rating_after
FROM seats LEFT JOIN ladder_seats USING (game_id, seat) WHERE game_id = %(id)s ORDER BY seat
"""


def export_games(
    backend: Backend, after: str | None, limit: int, title: str | None = None
) -> Iterator[list[ExportLine]]:
    """A few lines at a time, with no connection held in between. It ends with what was there."""
    place = _Place.from_cursor(after) if after else _Place(EPOCH, _NO_GAME)
    batch = backend.settings.limits.exported_games_at_once
    maps_sent: set[str] = set()
    games, has_more = 0, False
    with backend.statements() as sql:
        raise_horizon(sql, past=sql.column(_LATEST)[0])
        wanted = {"horizon": read_horizon(sql), "title": title, "limit": batch}
    while not has_more:
        lines: list[ExportLine] = []
        with backend.snapshot(may_use_replica=True) as sql:
            found = sql.rows(_listed, _NEXT, **place._asdict(), **wanted)
            for its_place, is_wanted in found:
                if has_more := is_wanted and games == limit:
                    break
                place = its_place
                if is_wanted:
                    lines += _lines_of(sql, place, maps_sent)
                    games += 1
        yield lines
        if len(found) < batch:
            break
    yield [ExportEnd(place.cursor, has_more, games)]


def _listed(changed_at: datetime, game_id: str, is_wanted: bool) -> tuple[_Place, bool]:
    return _Place(changed_at, game_id), is_wanted


def _lines_of(sql: Sql, place: _Place, maps_sent: set[str]) -> Iterator[ExportLine]:
    """A game that only a newer release can read stops the export, so that it is not passed over."""
    game = find_game(sql, place.game_id)
    assert game is not None
    if game.map_edition not in maps_sent:
        maps_sent.add(game.map_edition)
        yield ExportedMap(game.map_edition, Raw(map_of(sql, game)))
    yield ExportedGame(
        cursor=place.cursor,
        map_edition=game.map_edition,
        ladder_id=game.ladder_id,
        tournament_id=game.tournament_id,
        created_at=game.created_at,
        correction=game.correction,
        players=sql.rows(ExportedPlayer, _PLAYERS, id=game.id),
        record=record_of(sql, game, map_json=b"null"),
    )
