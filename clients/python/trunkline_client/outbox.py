"""Turns that the server has not answered. Each is repeated under its key, even after a restart."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from trunkline_client.connection import log, new_key, segment
from trunkline_client.errors import RateLimited, TrunklineError, Unauthenticated, Unavailable
from trunkline_client.session import Session

if TYPE_CHECKING:
    from trunkline_client.types import Action, GameView


async def play(
    session: Session, game: GameView, actions: Sequence[Action], seconds: float | None = None
) -> GameView:
    name, turn = _name_in(game), {"version": game["version"], "actions": list(actions)}
    stored = session.storage.get(name)
    # The same turn again keeps its key, or it would be refused for having been played.
    if not (stored and json.loads(stored)["turn"] == turn):
        await resume(session, game, seconds)
        session.storage[name] = stored = json.dumps({"key": new_key(), "turn": turn})
    return await _deliver(session, name, stored, seconds)


async def resume(session: Session, game: GameView, seconds: float | None) -> GameView:
    """The game after its stored turn, if it has one."""
    name = _name_in(game)
    if stored := session.storage.get(name):
        try:
            return await _deliver(session, name, stored, seconds)
        except TrunklineError as refusal:
            if _is_no_answer(refusal):
                raise
            log.warning("A stored turn in game %s was not played: %s", game["id"], refusal)
    return game


async def flush(session: Session) -> dict[str, TrunklineError]:
    prefix, refused = _name((await session.request("GET", "/v1/me"))["id"], ""), {}
    for name in [name for name in list(session.storage) if name.startswith(prefix)]:
        try:
            if stored := session.storage.get(name):
                await _deliver(session, name, stored, None)
        except TrunklineError as refusal:
            if _is_no_answer(refusal):
                raise
            refused[name.removeprefix(prefix)] = refusal
    return refused


async def _deliver(session: Session, name: str, stored: str, seconds: float | None) -> GameView:
    path, sent = f"/v1/games/{segment(name.rpartition(' ')[2])}/turns", json.loads(stored)
    try:
        game: GameView = await session.request(
            "POST", path, sent["turn"], None, sent["key"], seconds
        )
    except TrunklineError as error:
        if not _is_no_answer(error):
            _forget(session, name, stored)
        raise
    _forget(session, name, stored)
    return game


def _is_no_answer(error: TrunklineError) -> bool:
    """It says nothing of the turn itself. A hotel's sign-in page, for one, is not Trunkline."""
    is_passing = isinstance(error, Unavailable | RateLimited | Unauthenticated)
    return is_passing or error.code == "not_trunkline"


def _forget(session: Session, name: str, stored: str) -> None:
    """Another process may have had its answer first, and stored the next turn."""
    if session.storage.get(name) == stored:
        session.storage.pop(name, None)


def _name_in(game: GameView) -> str:
    seat = game["you"]
    return _name(None if seat is None else game["seats"][seat]["account_id"], game["id"])


def _name(account_id: str | None, game_id: str) -> str:
    """With the account, so that whoever signs in next does not play it."""
    return f"turn {account_id} {game_id}"
