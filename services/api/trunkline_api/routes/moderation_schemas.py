"""The requests that reports and moderation take."""

from typing import Any

from marshmallow import ValidationError, fields, post_load, validate, validates_schema

from trunkline_api.http.parsing import (
    Length,
    PageQuery,
    RequestSchema,
    about,
    at_most,
    matching,
    switch,
    whole_number,
)
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.competition_schemas import username_field
from trunkline_core.accounts.audit_log import MAX_REASON_LENGTH, AdminAction
from trunkline_core.accounts.identity.sanctions import SanctionKind
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.games.play import chat
from trunkline_core.moderation import evidence, reporting
from trunkline_core.moderation.directory import AccountFilter
from trunkline_core.moderation.sanctioning import LONGEST, Order
from trunkline_core.moderation.wording import Wording
from trunkline_core.personal_data.moderation_records import ReportOutcome
from trunkline_core.site import word_list
from trunkline_engine.errors import Fault

Given = dict[str, Any]

_IMPOSED = [kind.value for kind in SanctionKind if kind is not SanctionKind.REMOVAL]


def _id(description: str, **options: Any) -> fields.String:
    rule = matching(ID_PATTERN, Fault("not_an_id", "Must be an id."))
    return fields.String(validate=rule, metadata=about(description), **options)


def _message_id(**options: Any) -> fields.String:
    rule = matching("[0-9]{1,9}", Fault("not_an_id", "Must be a message's `id`."))
    return fields.String(validate=rule, metadata=about("A chat message's `id`."), **options)


def _message(**options: Any) -> fields.String:
    return text_field(1, MAX_REASON_LENGTH, "What the person is told. Name no reporter.", **options)


def _seconds(description: str) -> fields.Integer:
    return whole_number(60, int(LONGEST.total_seconds()), description)


def _kind(**options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(_IMPOSED), **options)


def _wording(**options: Any) -> fields.List[Wording]:
    return fields.List(
        fields.Enum(Wording, by_value=fields.String),
        pre_load=at_most(len(Wording)),
        metadata=about("A name becomes a neutral one. The others are blanked."),
        **options,
    )


class NewReport(RequestSchema):
    username = username_field("The player, or a competition's organiser.")
    reason = text_field(1, reporting.MAX_REASON_LENGTH, "Plain text.", lines=True, required=True)
    game_id = _id("The game whose chat to keep.")
    message_id = _message_id()
    quote = fields.String(
        validate=Length(max=chat.MAX_LENGTH),
        metadata=about("That message's `text`, in case its author has deleted their account."),
    )
    competition_id = _id("A ladder or a tournament whose wording to keep.")

    @validates_schema
    def _is_about_one_thing(self, given: Given, **_: object) -> None:
        for field, needed in (("message_id", "game_id"), ("quote", "message_id")):
            if field in given and needed not in given:
                raise ValidationError(
                    Fault("needs_another_field", "Needs `{field}`.", field=needed), field
                )
        if "game_id" in given and "competition_id" in given:
            raise ValidationError(
                Fault("one_of_two", "Give either this or `game_id`."), "competition_id"
            )


class NewUsername(RequestSchema):
    username = username_field("As for signing up.")


class ReportQuery(PageQuery):
    status = fields.String(load_default="open", validate=validate.OneOf(["open", "closed"]))
    username = username_field("Only those about this player.", required=False)


class AccountQuery(PageQuery):
    search = text_field(0, 254, "A part of the username. An admin may give a whole email address.")
    show = fields.Enum(AccountFilter, by_value=fields.String)


class AuditQuery(PageQuery):
    action = fields.Enum(AdminAction, by_value=fields.String)
    by = username_field("Who did it.", required=False)
    about = username_field("Whom it concerns.", required=False)


class Suspension(RequestSchema):
    reason = text_field(1, MAX_REASON_LENGTH, "For the audit log.", required=True)
    message = _message()
    seconds = _seconds("Leave it out to suspend until it is lifted.")


class _Deed(RequestSchema):
    reason = text_field(1, MAX_REASON_LENGTH, "For the audit log. The person is never shown it.")


class _Sanctioning(_Deed):
    seconds = _seconds("A mute needs it. A suspension without it lasts until it is lifted.")
    may_choose_name = switch("For a rename. By default the person may then choose a name, once.")

    @validates_schema
    def _fits_its_kind(self, given: Given, **_: object) -> None:
        kind = given.get("sanction")
        if kind == SanctionKind.MUTE and "seconds" not in given:
            raise ValidationError(Fault("missing", "A mute needs it."), "seconds")
        if "seconds" in given and kind not in (SanctionKind.MUTE, SanctionKind.SUSPENSION):
            raise ValidationError(
                Fault("not_applicable", "Only for a mute or a suspension."), "seconds"
            )
        if "may_choose_name" in given and kind != SanctionKind.RENAME:
            raise ValidationError(Fault("not_applicable", "Only for a rename."), "may_choose_name")

    @post_load
    def _with_its_order(self, given: Given, **_: object) -> Given:
        terms = {name: given.pop(name) for name in ("seconds", "may_choose_name") if name in given}
        kind = SanctionKind(given.pop("sanction", SanctionKind.REMOVAL))
        message = given.pop("message", None)
        return given | {"order": message and Order(kind, message, **terms)}


class NewSanction(_Sanctioning):
    sanction = _kind(required=True)
    message = _message(required=True)


class MessageToRemove(RequestSchema):
    game_id = _id("Its game.", required=True)
    id = _message_id(required=True)


class ReportDecision(_Sanctioning):
    outcome = fields.Enum(ReportOutcome, by_value=fields.String, required=True)
    sanction = _kind()
    message = _message()
    remove_messages = fields.List(
        fields.Nested(MessageToRemove), pre_load=at_most(evidence.MOST_MESSAGES)
    )
    clear = _wording()

    @validates_schema
    def _tells_of_what_it_does(self, given: Given, **_: object) -> None:
        acts = any(given.get(name) for name in ("sanction", "remove_messages", "clear"))
        if acts and given["outcome"] is ReportOutcome.DISMISSED:
            raise ValidationError(
                Fault("must_be_upheld", "A report that is acted on is `upheld`."), "outcome"
            )
        if acts and "message" not in given:
            raise ValidationError(Fault("missing", "The person must be told why."), "message")
        if not acts and "message" in given:
            raise ValidationError(
                Fault("not_applicable", "Nothing is done, so there is nothing to tell."), "message"
            )


class Clearing(_Deed):
    clear = _wording(required=True, validate=Length(min=1))
    message = _message(required=True)


class Words(RequestSchema):
    words = fields.List(
        text_field(1, word_list.LONGEST_WORD, "A word or phrase. A `*` at an end is any letters."),
        required=True,
        pre_load=at_most(word_list.MOST_WORDS),
    )


class Sample(RequestSchema):
    text = text_field(1, chat.MAX_LENGTH, "Plain text.", lines=True, required=True)
