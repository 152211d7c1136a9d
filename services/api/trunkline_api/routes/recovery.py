from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.routing import Routes
from trunkline_api.routes import account_schemas as schemas
from trunkline_core.accounts.credentials import emails, new_passwords, revocations
from trunkline_core.accounts.credentials.mail_links import MailNotice
from trunkline_core.accounts.identity.account import Account
from trunkline_core.base.paging import Page

routes = Routes("recovery", "The caller's email address and password, and resetting a lost one.")

_CODE = {"code": "5f1d7c0a9b3e4d628a41c7e09b2f6d13"}
_EMAIL = {"email": "ada@example.org"}
_PASSWORD = {"password": "your own"}
_NEW_PASSWORD = {"new_password": "choose your own"}


@routes.add(
    "PUT", "/v1/me/email", Access.DEVICE, body=schemas.EmailChange, example=_EMAIL | _PASSWORD
)
def change_email(body: dict[str, Any]) -> Account:
    """Set or remove the caller's email address

    A new one is sent a link. Until it is verified, a verified one before it stays in use. That
    one is sent a link with which it can undo the change for 7 days.
    """
    return emails.change_email(caller.backend(), caller.bearer(), **body)


@routes.add("POST", "/v1/me/email/resend", Access.DEVICE, status=202)
def resend_verification() -> MailNotice:
    """Send the verification mail again"""
    return emails.ask_to_verify(caller.backend(), caller.account(), caller.bearer().token_id)


@routes.add(
    "POST",
    "/v1/email-verifications",
    Access.EVEN_OUTSIDERS,
    body=schemas.EmailVerification,
    example=_CODE,
    status=204,
)
def verify_email(body: dict[str, Any]) -> None:
    """Verify an address by the code that it was sent

    The link in the mail does the same, so an app need not offer this.
    """
    emails.verify_email(caller.backend(), body["code"])


@routes.add(
    "PUT",
    "/v1/me/password",
    Access.DEVICE,
    body=schemas.PasswordChange,
    example=_PASSWORD | _NEW_PASSWORD,
    status=204,
)
def change_password(body: dict[str, Any]) -> None:
    """Change the caller's password

    Every other device is signed out. Only the personal tokens and webhooks that this device made
    stay. `GET /v1/me/revocations` then says what was revoked.
    """
    new_passwords.change_password(caller.backend(), caller.bearer(), **body)


@routes.add("GET", "/v1/me/revocations", Access.DEVICE)
def list_revocations() -> Page[revocations.Revocation]:
    """What a change or reset of the caller's password revoked

    Only the latest is kept.
    """
    return revocations.list_revocations(caller.backend(), caller.account().id)


@routes.add(
    "POST",
    "/v1/password-resets",
    Access.EVEN_OUTSIDERS,
    body=schemas.ResetRequest,
    example=_EMAIL,
    status=202,
)
def request_password_reset(body: dict[str, Any]) -> MailNotice:
    """Ask for a mail with which to choose a new password

    It goes only to a verified address, or to an imported member who has no password yet. The
    reply does not say whether there is one.
    """
    return new_passwords.ask_for_reset(caller.backend(), caller.address(), **body)


@routes.add(
    "POST",
    "/v1/password-resets/confirm",
    Access.EVEN_OUTSIDERS,
    body=schemas.PasswordReset,
    example=_CODE | _NEW_PASSWORD,
    status=204,
)
def reset_password(body: dict[str, Any]) -> None:
    """Choose a new password, with the code from the mail

    Every device, personal token and webhook is revoked. The code in a mail about a change of
    address works too, and brings that address back. The link in either mail does the same.
    """
    new_passwords.reset_password(caller.backend(), **body)
