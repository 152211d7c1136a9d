"""The pages that links in mail lead to. Mail scanners open every link, so only a POST acts."""

from flask import Blueprint, Response, render_template, request

from trunkline_api.http import caller
from trunkline_api.http.access import Access, admit
from trunkline_api.http.json_body import MAX_BYTES
from trunkline_core.accounts.credentials import passwords
from trunkline_core.accounts.credentials.emails import verify_email
from trunkline_core.accounts.credentials.mail_links import UNDOING, Link, Purpose, read_link
from trunkline_core.accounts.credentials.new_passwords import reset_password
from trunkline_core.base.refusals import NotFound, sentence_of
from trunkline_core.notifications.channels.update import unsubscribe
from trunkline_engine.errors import InvalidInput

pages = Blueprint("mail_pages", __name__, url_prefix="/mail", template_folder="templates")
pages.before_request(lambda: admit(Access.EVEN_OUTSIDERS))

_CHANGED = ("Your password is changed", "Every device is signed out. Sign in again.")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
}


@pages.route("/verify/<key:code>", methods=["GET", "POST"])
def verify(code: str) -> Response:
    link = read_link(caller.backend(), code, Purpose.VERIFY)
    if request.method != "POST":
        text = f"Is {link.username} your account? It will then send its mail to {link.address}."
        return _page("Confirm your email address", text, button="Confirm")
    verify_email(caller.backend(), code)
    return _page("Your address is confirmed", "Mail about your games can now be switched on.")


@pages.route("/reset/<key:code>", methods=["GET", "POST"])
def reset(code: str) -> Response:
    link = read_link(caller.backend(), code, Purpose.RESET)
    return _new_password_page("Choose a new password", f"For {link.username}.", link, code)


@pages.route("/welcome/<key:code>", methods=["GET", "POST"])
def welcome(code: str) -> Response:
    link = read_link(caller.backend(), code, Purpose.WELCOME)
    text = f"Your username is {link.username}. Choose a password to go with it."
    done = ("Your account is ready", f"Sign in as {link.username}.")
    return _new_password_page("Welcome", text, link, code, "Set password", done)


@pages.route("/undo/<key:code>", methods=["GET", "POST"])
def undo_change_of_address(code: str) -> Response:
    link = read_link(caller.backend(), code, *UNDOING)
    undone = f"The address of {link.username} will be {link.address} again. Whoever changed it"
    if link.purpose == Purpose.SECOND_FACTOR_ON:
        undone = f"The second factor of {link.username} will be off. Whoever switched it on"
    text = f"{undone} knows the password, so choose a new one."
    return _new_password_page("Take your account back", text, link, code)


@pages.route("/unsubscribe/<key:code>", methods=["GET", "POST"])
def stop_mail(code: str) -> Response:
    """A mailbox's own button (RFC 8058) posts here too."""
    if request.method != "POST":
        return _page("Unsubscribe", "Stop mail about your games and ladders?", button="Unsubscribe")
    unsubscribe(caller.backend(), code)
    return _page("You are unsubscribed", "You can switch mail on again in your settings.")


@pages.errorhandler(InvalidInput)
def _dead_link(_: InvalidInput) -> Response:
    return _page("This link no longer works", "It is used or has expired. Ask for a new mail.", 404)


@pages.errorhandler(NotFound)
def _nothing_to_stop(refusal: NotFound) -> Response:
    return _page("Nothing to unsubscribe from", sentence_of(refusal), 404)


def _new_password_page(
    heading: str,
    text: str,
    link: Link,
    code: str,
    button: str = "Change password",
    done: tuple[str, str] = _CHANGED,
) -> Response:
    request.max_content_length = MAX_BYTES
    password = request.form.get("password", "")
    least, most = passwords.MIN_LENGTH, passwords.MAX_LENGTH
    if request.method == "POST" and least <= len(password) <= most:
        revoked = reset_password(caller.backend(), code, password).lists
        return _page(*done, lists=revoked)
    status = 422 if request.method == "POST" else 200
    form = {"button": button, "username": link.username, "least": least}
    return _page(heading, f"{text} It must be {least} to {most} characters long.", status, **form)


def _page(heading: str, text: str, status: int = 200, **form: object) -> Response:
    html = render_template("mail_page.html", heading=heading, text=text, **form)
    return Response(html, status, _HEADERS)
