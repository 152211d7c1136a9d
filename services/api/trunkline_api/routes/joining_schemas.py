"""The requests that the routes for invitation links, groups and imports take."""

import base64
from datetime import timedelta
from typing import Any

from marshmallow import ValidationError, fields, post_load, validate, validates_schema

from trunkline_api.http.parsing import (
    Length,
    NumberedPageQuery,
    PageQuery,
    Pattern,
    RequestSchema,
    about,
    at_most,
    switch,
    whole_number,
)
from trunkline_api.http.text_fields import text_field
from trunkline_api.routes.account_schemas import TYPED_USERNAME
from trunkline_core.accounts.credentials import passwords
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.joining.imports import sheet
from trunkline_core.joining.imports.managing import ImportRequest
from trunkline_core.joining.imports.stored import RowPlan, Wish
from trunkline_core.joining.links.managing import LinkRequest
from trunkline_core.joining.places import Address, PlaceKind
from trunkline_core.postgres.play_time import DAY
from trunkline_engine.errors import Fault
from trunkline_engine.words import Words

# A file grows by a third in base64.
LARGEST_IMPORT = 3 * sheet.MAX_BYTES // 2
_MOST_ENROLLED_AT_ONCE = 100


def _id(description: str, **options: Any) -> fields.String:
    rule = Pattern(rf"^{ID_PATTERN}$", Fault("not_an_id", "Must be an id."))
    return fields.String(validate=[rule, Length(max=26)], metadata=about(description), **options)


class Addressed(RequestSchema):
    to = fields.Enum(PlaceKind, by_value=fields.String, required=True)
    to_id = _id("Of the ladder, the tournament or the group.", load_default=None)

    @validates_schema
    def _names_one(self, given: dict[str, Any], **_: object) -> None:
        if (given["to"] is PlaceKind.SERVER) != (given["to_id"] is None):
            raise ValidationError(Fault("missing", "Give it unless `to` is `server`."), "to_id")


def address_in(given: dict[str, Any]) -> Address:
    return Address(given["to"], given["to_id"])


class PlaceQuery(Addressed, PageQuery):
    pass


class NewInvitationLink(Addressed):
    expires_in_seconds = whole_number(60, 365 * DAY, "From now.", load_default=14 * DAY)
    max_uses = whole_number(1, 10_000, "How many accounts it lets in.", load_default=50)
    for_children = switch(
        "Only for a group. It puts an account in kid mode, in the group's care.", load_default=False
    )

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> LinkRequest:
        if given["for_children"] and given["to"] is not PlaceKind.GROUP:
            raise ValidationError(
                Fault("not_applicable", "Only a group's link can be for children."), "for_children"
            )
        life = timedelta(seconds=given["expires_in_seconds"])
        return LinkRequest(address_in(given), life, given["max_uses"], given["for_children"])


class Acceptance(RequestSchema):
    password = fields.String(
        load_default=None,
        validate=Length(max=passwords.MAX_LENGTH),
        metadata=about("The account's own. Needed for a link for children."),
    )


class Enrolment(RequestSchema):
    account_ids = fields.List(
        _id("One of the invitation's `wards`."),
        required=True,
        pre_load=at_most(_MOST_ENROLLED_AT_ONCE),
        validate=Length(1, _MOST_ENROLLED_AT_ONCE),
    )


class GroupName(RequestSchema):
    name = text_field(1, 100, "Its members see it, and so do those who are invited.", required=True)


class NewWard(RequestSchema):
    username = fields.String(required=True, validate=TYPED_USERNAME)
    kid = switch("Whether it starts in kid mode.", load_default=True)


class GroupMemberChanges(RequestSchema):
    leader = switch("Whether they lead the group.")
    kid = switch("Of an account in the group's care.")
    username = fields.String(
        validate=TYPED_USERNAME, metadata=about("Of an account that the group made.")
    )


class NewGroupEntry(RequestSchema):
    to = fields.String(required=True, validate=validate.OneOf(["ladder", "tournament"]))
    to_id = _id("The caller must organise it.", required=True)


class NewImport(Addressed):
    file = fields.String(metadata=about("A CSV file's bytes, in base64."))
    text = fields.String(metadata=about("In place of `file`, for pasted rows."))
    kid_mode = switch(
        "For a group. New accounts start in kid mode, and all get cards.", load_default=True
    )

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> ImportRequest:
        if ("file" in given) == ("text" in given):
            raise ValidationError(Fault("one_of_two", "Give either `file` or `text`."))
        try:
            content = (
                given["text"] if "text" in given else base64.b64decode(given["file"], None, True)
            )
        except ValueError as error:
            raise ValidationError(Fault("not_base64", "Must be base64."), "file") from error
        if len(content) > sheet.MAX_BYTES:
            why = Words(
                "May be at most {most:,} bytes. Remove the columns that are not needed.",
                most=sheet.MAX_BYTES,
            )
            raise ValidationError(Fault("unreadable_list", why), "list")
        return ImportRequest(address_in(given), content, given["kid_mode"])


class ImportRowQuery(NumberedPageQuery):
    plan = fields.Enum(RowPlan, by_value=fields.String, load_default=None)


class ImportRowChanges(RequestSchema):
    name = text_field(1, sheet.LONGEST_CELL, "In place of the list's.")
    email = text_field(0, sheet.LONGEST_CELL, "Empty for none.")
    wish = fields.Enum(Wish, by_value=fields.String)
