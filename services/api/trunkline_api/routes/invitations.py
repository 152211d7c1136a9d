from typing import Any

from flask import Response
from msgspec import Struct

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.parsing import PageQuery
from trunkline_api.http.replies import SVG
from trunkline_api.http.routing import Routes
from trunkline_api.http.site_address import qr_code, site_url
from trunkline_api.routes import joining_schemas as schemas
from trunkline_core.base.paging import Page
from trunkline_core.joining.links import following, managing
from trunkline_core.joining.links.managing import InvitationLink
from trunkline_core.joining.links.preview import InvitationPreview, preview_invitation
from trunkline_core.transactions.idempotency import Outcome

routes = Routes("invitations", "Links that bring people to the server, a competition or a group.")

_LINKS = "/v1/invitation-links"
_INVITATION = "/v1/invitations/<key:invitation>"


class SignInPage(Struct, frozen=True):
    """The browser client's page for signing in."""

    url: str


@routes.add(
    "POST",
    _LINKS,
    Access.DEVICE,
    body=schemas.NewInvitationLink,
    example={"to": "server", "max_uses": 30},
    status=201,
)
def create_invitation_link(wanted: managing.LinkRequest) -> Outcome[InvitationLink]:
    """Make an invitation link

    It takes an admin for the server, an organiser for a competition, and a leader or an admin for
    a group. It works only for as long as its maker is one.
    """
    key = caller.idempotency_key()
    return managing.create_link(caller.backend(), caller.account(), wanted, site_url(), key)


@routes.add("GET", _LINKS, Access.DEVICE, query=schemas.PlaceQuery)
def list_invitation_links(query: dict[str, Any]) -> Page[InvitationLink]:
    """The links to something that the caller runs, newest first"""
    at, page = schemas.address_in(query), (query["after"], query["limit"])
    return managing.list_links(caller.backend(), caller.account(), at, site_url(), *page)


@routes.add("GET", "/v1/admin/invitation-links", Access.ADMIN, query=PageQuery)
def list_every_invitation_link(query: dict[str, Any]) -> Page[InvitationLink]:
    """Every link on the server, newest first"""
    return managing.list_links(caller.backend(), caller.account(), None, site_url(), **query)


@routes.add("DELETE", f"{_LINKS}/<id:link_id>", Access.DEVICE, status=204)
def revoke_invitation_link(link_id: str) -> None:
    """Revoke a link

    Those who have come by it stay.
    """
    managing.revoke_link(caller.backend(), caller.account(), link_id)


@routes.add("GET", _INVITATION, Access.EVEN_OUTSIDERS)
def get_invitation(invitation: str) -> InvitationPreview:
    """Where a link's `code` leads

    With a token, it also says whether the caller is in, and whom they could enrol. A newcomer
    sends the code as `invitation` to `POST /v1/accounts`, and a guest to `POST /v1/me/upgrade`.
    """
    bearer = caller.bearer_if_valid()
    viewer = bearer.account if bearer and bearer.is_device else caller.child()
    return preview_invitation(caller.backend(), viewer, invitation)


@routes.add("GET", f"{_INVITATION}/qr.svg", Access.EVEN_OUTSIDERS, file_type=SVG)
def get_invitation_qr_code(invitation: str) -> Response:
    """A QR code of a link's page"""
    return qr_code(managing.page_of(site_url(), invitation))


@routes.add("POST", f"{_INVITATION}/accept", Access.DEVICE, body=schemas.Acceptance, example={})
def accept_invitation(body: dict[str, Any], invitation: str) -> InvitationPreview:
    """Join what a link leads to

    A repeat spends no further use.
    """
    return following.accept_invitation(caller.backend(), caller.bearer(), invitation, **body)


@routes.add(
    "POST",
    f"{_INVITATION}/enrol",
    Access.DEVICE,
    body=schemas.Enrolment,
    example={"account_ids": ["0641f3a2b7c9d0a1b2c3d4e5f6"]},
)
def enrol_wards(body: dict[str, Any], invitation: str) -> InvitationPreview:
    """Follow a link for accounts in the care of the caller's groups

    Each spends a use. The caller does not join.
    """
    return following.enrol_wards(caller.backend(), caller.account(), invitation, **body)


@routes.add("GET", "/v1/sign-in", Access.EVEN_OUTSIDERS)
def get_sign_in_page() -> SignInPage:
    """The address to print on a sign-in card"""
    return SignInPage(f"{site_url()}/sign-in")


@routes.add("GET", "/v1/sign-in/qr.svg", Access.EVEN_OUTSIDERS, file_type=SVG)
def get_sign_in_qr_code() -> Response:
    """A QR code of the browser client's page for signing in"""
    return qr_code(get_sign_in_page().url)
