"""The requests that the routes for notifications take."""

from typing import Any

from marshmallow import ValidationError, fields, post_load

from trunkline_api.http.parsing import (
    Length,
    Pattern,
    RequestSchema,
    about,
    at_most,
    matching,
    stripped,
    switch,
)
from trunkline_api.routes.account_schemas import language_field
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.notifications.channels.push_keys import Subscription
from trunkline_core.notifications.channels.register import ChannelRequest
from trunkline_core.notifications.channels.stored_channels import ChannelKind, WebhookFormat
from trunkline_core.outbound.address_checks import MAX_URL_LENGTH
from trunkline_engine.errors import Fault
from trunkline_engine.words import Words

_URL_LENGTH = Length(max=MAX_URL_LENGTH)
# A channel needs at least one of its kind's.
_ADDRESSES = {
    ChannelKind.WEBHOOK: ("url",),
    ChannelKind.WEB_PUSH: ("subscription",),
    ChannelKind.FCM: ("token", "fid"),
}
_ONLY_FOR = {name: kind for kind, names in _ADDRESSES.items() for name in names}
_ONLY_FOR |= dict.fromkeys(("format", "ladder_id", "tournament_id"), ChannelKind.WEBHOOK)


class ReadMark(RequestSchema):
    through = fields.String(
        required=True,
        validate=Pattern(r"^[0-9]{1,18}$", Fault("not_an_id", "Must be a notification's `id`.")),
        metadata=about("The `id` of the last notification read.", "12"),
    )


class PushKeys(RequestSchema):
    p256dh = fields.String(required=True, validate=Length(max=200))
    auth = fields.String(required=True, validate=Length(max=200))


class PushSubscription(RequestSchema):
    endpoint = fields.String(required=True, validate=_URL_LENGTH)
    keys = fields.Nested(PushKeys, required=True)
    expiration_time = fields.Float(
        data_key="expirationTime", allow_none=True, metadata=about("Ignored.")
    )

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> Subscription:
        return Subscription(given["endpoint"], **given["keys"])


class _Preferences(RequestSchema):
    types = fields.List(
        fields.String(),
        allow_none=True,
        pre_load=at_most(100),
        metadata=about("Only these are sent. Null for all. /v1/notification-options lists them."),
    )
    format = fields.Enum(
        WebhookFormat,
        by_value=fields.String,
        metadata=about("`webhook`: at first `standard`, unless `url` is Discord's or Slack's."),
    )
    language = language_field("Of what it is sent. Null for its owner's.")


class ChannelChanges(_Preferences):
    active = switch("True also ends any back-off.")


class ChannelRegistration(_Preferences):
    kind = fields.Enum(ChannelKind, by_value=fields.String, required=True)
    url = fields.String(
        validate=_URL_LENGTH,
        metadata=about("`webhook`: a public address.", "https://example.org/trunkline"),
    )
    ladder_id = fields.String(
        validate=matching(ID_PATTERN, Fault("not_an_id", "Must be a ladder's `id`.")),
        metadata=about("`webhook`: send the feed of this ladder, which the caller organises."),
    )
    tournament_id = fields.String(
        validate=matching(ID_PATTERN, Fault("not_an_id", "Must be a tournament's `id`.")),
        metadata=about("`webhook`: the same, for a tournament."),
    )
    subscription = fields.Nested(
        PushSubscription, metadata=about("`web_push`: the browser's `PushSubscription`, as JSON.")
    )
    token = fields.String(
        pre_load=stripped,
        validate=matching(
            "[!-~]{1,4096}", Fault("not_a_push_token", "Must be an FCM registration token.")
        ),
        metadata=about(
            "`fcm`: the app's registration token, if it has no `fid` or is moving to one."
        ),
    )
    fid = fields.String(
        pre_load=stripped,
        validate=matching(
            "[A-Za-z0-9_-]{1,128}", Fault("not_a_push_token", "Must be a Firebase installation ID.")
        ),
        metadata=about("`fcm`: the app's Firebase installation ID."),
    )

    @post_load
    def _typed(self, given: dict[str, Any], **_: object) -> ChannelRequest:
        for name, kind in _ONLY_FOR.items():
            if name in given and kind is not given["kind"]:
                raise ValidationError(
                    Fault("not_applicable", "Only for a channel of the kind {kind}.", kind=kind),
                    name,
                )
        if given.keys() >= {"ladder_id", "tournament_id"}:
            raise ValidationError(
                Fault("one_of_two", "A channel sends one feed. Leave out `ladder_id`."),
                "tournament_id",
            )
        if (names := _ADDRESSES.get(given["kind"])) and given.keys().isdisjoint(names):
            why = Words("Needed for a channel of the kind {kind}.", kind=given["kind"])
            if len(names) > 1:
                why = Words(
                    "Needed for a channel of the kind {kind}, unless `{other}` is given.",
                    kind=given["kind"],
                    other=names[1],
                )
            raise ValidationError(Fault("missing", why), names[0])
        preferences = {
            name: given.pop(name) for name in given.keys() & {"types", "format", "language"}
        }
        return ChannelRequest(**given, preferences=preferences)
