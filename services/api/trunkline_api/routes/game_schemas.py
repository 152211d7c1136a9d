"""The requests that the game routes take."""

import re
from datetime import timedelta
from typing import Any

from marshmallow import ValidationError, fields, post_load, validate, validates_schema

from trunkline_api.http.library_faults import NOT_A_TIME
from trunkline_api.http.parsing import (
    MAX_SEQUENCE_NUMBER,
    NOT_AN_OBJECT,
    Length,
    PageQuery,
    Range,
    RequestSchema,
    about,
    at_most,
    matching,
    switch,
    whole_number,
)
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.account_schemas import TYPED_USERNAME
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.base.timestamps import EPOCH
from trunkline_core.games.lobby.creating import GameRequest, SeatRequest
from trunkline_core.games.model.clocks import LONGEST_BANK, SHORTEST_BANK, Clock
from trunkline_core.games.model.game import GameStatus, Visibility
from trunkline_core.games.play import chat, plans
from trunkline_core.games.play.phrases import PHRASES
from trunkline_core.games.queries.reading import GameFilter
from trunkline_engine.errors import Fault
from trunkline_engine.titles import TITLES
from trunkline_engine.words import Words

# A turn is a few actions, but a completion by hand can be dozens.
MAX_ACTIONS = 200
MAX_SEATS = max(title.max_players for title in TITLES.values())
MAX_SEED_LENGTH = 1000


class ClockRequest(RequestSchema):
    bank_seconds = whole_number(
        SHORTEST_BANK, LONGEST_BANK, "What each seat starts with.", required=True
    )
    increment_seconds = whole_number(
        0, LONGEST_BANK, "Added after each whole turn.", load_default=0
    )
    max_seconds = whole_number(
        SHORTEST_BANK, LONGEST_BANK, "A bank never holds more. By default, `bank_seconds`."
    )

    @post_load
    def _typed(self, given: dict[str, int], **_: object) -> Clock:
        clock = Clock(**{"max_seconds": given["bank_seconds"]} | given)
        if clock.max_seconds < clock.bank_seconds:
            raise ValidationError(
                Fault("too_small_for_another_field", "Must be at least `bank_seconds`."),
                "max_seconds",
            )
        return clock


class NewSeat(RequestSchema):
    kind = fields.String(required=True, validate=validate.OneOf(["me", "bot", "open", "invite"]))
    level = fields.String(metadata=about("For a `bot`. The default is `normal`."))
    username = fields.String(validate=TYPED_USERNAME, metadata=about("For an `invite`."))

    @validates_schema
    def _fields_fit_the_kind(self, seat: dict[str, str], **_: object) -> None:
        if seat["kind"] == "invite" and "username" not in seat:
            raise ValidationError(Fault("missing", "Say whom to invite."), "username")
        for field, kind in (("level", "bot"), ("username", "invite")):
            if field in seat and seat["kind"] != kind:
                raise ValidationError(
                    Fault("not_applicable", "Only for a seat whose kind is {kind}.", kind=kind),
                    field,
                )

    @post_load
    def _typed(self, seat: dict[str, Any], **_: object) -> SeatRequest:
        return SeatRequest(**seat)


class NewGame(RequestSchema):
    title = fields.String(required=True, validate=validate.OneOf(list(TITLES)))
    seats = fields.List(
        fields.Nested(NewSeat),
        required=True,
        pre_load=at_most(MAX_SEATS),
        metadata=about("Numbered from 0 in this order. Exactly one is `me`."),
    )
    preset = fields.String(load_default="standard")
    options = fields.Dict(
        error_messages=NOT_AN_OBJECT,
        metadata=about("Laid over the preset. /v1/titles describes them."),
    )
    visibility = fields.Enum(Visibility, by_value=fields.String)
    chat = switch("False switches chat off at this table, and in its rematches.")
    seed = fields.String(
        allow_none=True,
        validate=Length(max=MAX_SEED_LENGTH),
        metadata=about("Any text, to repeat a deal. The game then shows `seeded` to everyone."),
    )
    clock = fields.Nested(
        ClockRequest, allow_none=True, metadata=about("By default 3 days, plus 1, capped at 3.")
    )
    expires_in_seconds = whole_number(
        SHORTEST_BANK, LONGEST_BANK, "How long the table waits to be filled. By default 7 days."
    )

    @post_load
    def _typed(self, game: dict[str, Any], **_: object) -> GameRequest:
        return GameRequest(**game)


def _actions(description: str) -> fields.List[Any]:
    return fields.List(
        fields.Dict(error_messages=NOT_AN_OBJECT),
        required=True,
        pre_load=at_most(MAX_ACTIONS),
        validate=Length(1, MAX_ACTIONS),
        metadata=about(description),
    )


class Turn(RequestSchema):
    version = fields.Integer(
        required=True,
        strict=True,
        validate=Range(0, MAX_SEQUENCE_NUMBER),
        metadata=about("The game's `version`, as last seen."),
    )
    actions = _actions("One action, or a whole turn. If any is illegal, none is applied.")


class NewAttempt(RequestSchema):
    actions = _actions("A whole turn. One that could go on is taken to stop there.")


class Cancelling(RequestSchema):
    only_if_open = switch(
        "If the game has started, refuse with `game_not_open`, and make no offer."
    )
    only_to_agree = switch("Unless another player's offer stands, refuse with `no_offer`.")


class TakingBack(RequestSchema):
    only_to_agree = switch("Unless another player's request stands, refuse with `no_offer`.")
    version = whole_number(
        0,
        MAX_SEQUENCE_NUMBER,
        "As last seen. It is stale if a person has moved, or taken a turn back, since.",
    )
    seat = whole_number(
        0, MAX_SEATS - 1, "Whose turn you mean. The call never asks for, or agrees to, another's."
    )


class PlanRequest(RequestSchema):
    steps = fields.List(
        fields.Dict(error_messages=NOT_AN_OBJECT),
        required=True,
        pre_load=at_most(plans.MAX_STEPS),
        metadata=about("In order. An empty list drops the plan."),
    )


class NewMessage(RequestSchema):
    text = text_field(1, chat.MAX_LENGTH, "Plain text.", lines=True)
    phrase = fields.String(
        validate=validate.OneOf(list(PHRASES)), metadata=about("In place of `text`.")
    )

    @post_load
    def _with_its_text(self, given: dict[str, str], **_: object) -> dict[str, str]:
        if len(given) != 1:
            raise ValidationError(Fault("required", "Give either `text` or `phrase`."), "text")
        return given if "text" in given else given | {"text": PHRASES[given["phrase"]]}


_MOST_IDS = 100
# No index has every game by its last change, as each turn would have to write to it.
_NARROWING = ("player", "mine", "stage", "my_turn", "ids", "ladder_id", "tournament_id")


def _with_its_plus(typed: str) -> str:
    """A plus sign that is not escaped in an address arrives as a space."""
    return re.sub(r"(:\d\d(?:\.\d+)?) (\d\d:?\d\d)$", r"\1+\2", typed)


class GameQuery(PageQuery):
    status = fields.Enum(GameStatus, by_value=fields.String)
    title = fields.String(validate=validate.OneOf(list(TITLES)))
    ladder_id = fields.String(
        validate=matching(ID_PATTERN, Fault("not_an_id", "Must be a ladder's `id`."))
    )
    tournament_id = fields.String(
        validate=matching(ID_PATTERN, Fault("not_an_id", "Must be a tournament's `id`."))
    )
    mine = fields.Boolean(metadata=about("Only games in which the caller sits or is invited."))
    my_turn = fields.Boolean(metadata=about("Only games that wait for the caller."))
    stage = fields.String(
        validate=validate.OneOf(["current", "past"]),
        metadata=about(
            "Only the caller's games. `past` ones are over, or the caller has left or declined "
            "them. They are listed by `updated_at`, the latest first."
        ),
    )
    visibility = fields.Enum(Visibility, by_value=fields.String)
    ids = fields.String(
        validate=matching(
            f"{ID_PATTERN}(,{ID_PATTERN}){{0,{_MOST_IDS - 1}}}",
            Fault(
                "not_an_id",
                "Must be 1 to {maximum} games' ids, with commas between them.",
                maximum=_MOST_IDS,
            ),
        ),
        metadata=about(f"Only these games: up to {_MOST_IDS} ids, with commas between them."),
    )

    player = fields.String(
        validate=TYPED_USERNAME, metadata=about("Only games in which this username has a seat.")
    )
    since = fields.AwareDateTime(
        pre_load=_with_its_plus,
        error_messages=dict.fromkeys(("invalid", "invalid_awareness"), NOT_A_TIME),
        metadata=about(
            "Only games that have changed at this time or later. It goes with `player`, `mine`, "
            "`stage`, `my_turn`, `ids`, `ladder_id` or `tournament_id`."
        ),
    )

    @validates_schema
    def _since_is_narrowed(self, query: dict[str, Any], **_: object) -> None:
        if "since" in query and not any(query.get(name) for name in _NARROWING):
            why = Words(
                "Say whose games, or which competition's. /v1/exports/games has everyone's."
            )
            raise ValidationError(Fault("needs_another_field", why), "since")

    @post_load
    def _typed(self, query: dict[str, Any], **_: object) -> tuple[GameFilter, str | None]:
        """With the player's name, which is yet to be looked up."""
        ids, player = query.pop("ids", None), query.pop("player", None)
        since = query.pop("since", None)
        # Postgres refuses some zones that Python takes, and no game is older.
        since = since and EPOCH + min(max(since - EPOCH, timedelta()), timedelta(days=10**6))
        return GameFilter(**query, ids=ids and ids.split(","), since=since), player
