"""Asking for a finished game's review, and fetching it. All who can see the game share one."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Struct

from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.coach.reasons import CoachReason, worded
from trunkline_core.coach.statuses import CoachStatus
from trunkline_core.games.model.game import Actor, Game
from trunkline_core.games.model.permissions import require_unsealed
from trunkline_core.games.storage.watching import watched_game
from trunkline_core.postgres.sql import Sql, as_json
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.job_kinds import ReviewGame
from trunkline_core.transactions.queueing import enqueue
from trunkline_engine.actions import Action
from trunkline_engine.described import doc
from trunkline_engine.seats import Seat

COSTLIEST = 5


class CostlyTurn(Struct, frozen=True):
    """A turn that `expert`, seeing only what the player saw, would have taken otherwise."""

    version: Annotated[int, doc("Of the position before it, as in /versions/{version}.")]
    by: Actor
    played: Sequence[Action]
    better: Sequence[Action]
    win_chance: Annotated[float, doc("After the better turn.")]
    cost: Annotated[float, doc("How much less it was after the played one.")]
    cost_margin: Annotated[float, doc("Half of the cost's 95% interval.")]
    trust: Annotated[Literal["high", "medium", "low"], doc("How surely the better turn is better.")]
    reason: Annotated[CoachReason | None, doc("What speaks for the better turn.")]
    drawback: Annotated[
        CoachReason | None, doc("What speaks against the played one, if it is plain.")
    ]


class ChancePoint(Struct, frozen=True):
    """A seat's chance of winning at one of its turns, going by what it could see."""

    version: Annotated[int, doc("Of the position before the turn.")]
    win_chance: Annotated[float, doc("After the turn that was played.")]


class PlayerReview(Struct, frozen=True):
    """One seat's play."""

    seat: Seat
    turns: Annotated[int, doc("With a real choice. One sent in parts counts for each.")]
    costliest: Annotated[list[CostlyTurn], doc(f"At most {COSTLIEST}, the worst first.")]
    chances: Annotated[list[ChancePoint], doc("In order. An older release's review has none.")]


class Review(Struct, frozen=True):
    """Where each player gave most away."""

    url: Annotated[str, doc("Fetch it until `status` is no longer `pending`.")]
    game_id: str
    status: CoachStatus
    progress: Annotated[float, doc("From 0 to 1. `players` has what is found so far.")]
    players: list[PlayerReview]


_ASK = """
INSERT INTO reviews (game_id, status, players) VALUES (%(game_id)s, 'pending', %(players)s)
ON CONFLICT (game_id) DO UPDATE SET status = 'pending' WHERE reviews.status = 'failed'
RETURNING reviewed_to
"""

_READ = "SELECT status, reviewed_to, players FROM reviews WHERE game_id = %(game_id)s"


def ask_for_review(backend: Backend, account: Account, game_id: str) -> Review:
    with backend.statements() as sql:
        game = require_unsealed(watched_game(sql, account.id, game_id))
        if game.result is None:
            raise Conflict("game_not_finished.review")
        if (review := _find(sql, game)) and review.status != CoachStatus.FAILED:
            return review
    backend.spend(backend.settings.limits.reviews, account.id)
    with backend.transaction() as tx:
        players = [PlayerReview(seat.seat, 0, [], []) for seat in game.seats]
        for reviewed_to in tx.column(_ASK, game_id=game_id, players=as_json(players)):
            enqueue(tx, ReviewGame(game_id, reviewed_to))
        return _require(tx, game)


def read_review(backend: Backend, account_id: str | None, game_id: str) -> Review:
    with backend.statements() as sql:
        return _require(sql, watched_game(sql, account_id, game_id))


def stored_players(sql: Sql, game: Game) -> list[dict[str, Any]]:
    """By seat. It is empty if nobody has asked for a review."""
    row = sql.first(dict[str, Any], _READ, game_id=game.id)
    return msgspec.json.decode(row["players"]) if row else []


def _require(sql: Sql, game: Game) -> Review:
    if (review := _find(sql, game)) is None:
        raise NotFound("review")
    return review


def _find(sql: Sql, game: Game) -> Review | None:
    def review_from(status: Any, reviewed_to: int, players: msgspec.Raw) -> Review:
        progress = round(reviewed_to / game.version, 3)
        url = f"/v1/games/{game.id}/review"
        read = [_player_from(game, player) for player in msgspec.json.decode(players)]
        return Review(url, game.id, status, progress, read)

    return sql.first(review_from, _READ, game_id=game.id)


def _player_from(game: Game, stored: dict[str, Any]) -> PlayerReview:
    def turn_from(turn: dict[str, Any]) -> CostlyTurn:
        known = {name: turn[name] for name in CostlyTurn.__struct_fields__ if name in turn}
        reason, drawback = (
            worded(turn.get(name), game.title, game.rules.table) for name in ("why", "why_not")
        )
        return CostlyTurn(**known, reason=reason, drawback=drawback)

    costliest, chances = list(map(turn_from, stored["costliest"])), stored.get("chances", [])
    # Where an older release did part of the work, a graph would have a gap.
    is_whole = len(chances) == stored["turns"]
    return PlayerReview(stored["seat"], stored["turns"], costliest, chances if is_whole else [])
