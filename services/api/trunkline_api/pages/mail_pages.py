"""The pages that links in mail lead to. Mail scanners open every link, so only a POST acts."""

from flask import Blueprint, Response, render_template, request

from trunkline_api.http import caller
from trunkline_api.http.access import Access, admit
from trunkline_api.http.json_body import MAX_BYTES
from trunkline_api.http.languages import language, worded
from trunkline_core.accounts.credentials import passwords
from trunkline_core.accounts.credentials.emails import verify_email
from trunkline_core.accounts.credentials.mail_links import UNDOING, Link, Purpose, read_link
from trunkline_core.accounts.credentials.new_passwords import reset_password
from trunkline_core.base.refusals import NotFound, sentence_of
from trunkline_core.notifications.channels.update import unsubscribe
from trunkline_engine.errors import InvalidInput
from trunkline_engine.words import Words, joined

pages = Blueprint("mail_pages", __name__, url_prefix="/mail", template_folder="templates")
pages.before_request(lambda: admit(Access.EVEN_OUTSIDERS))

_CHANGE = Words("Change password")
_CHANGED = (Words("Your password is changed"), Words("Every device is signed out. Sign in again."))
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
        text = Words(
            "Is {username} your account? It will then send its mail to {address}.",
            username=link.username,
            address=link.address,
        )
        return _page(Words("Confirm your email address"), text, button=Words("Confirm"))
    verify_email(caller.backend(), code)
    return _page(
        Words("Your address is confirmed"), Words("Mail about your games can now be switched on.")
    )


@pages.route("/reset/<key:code>", methods=["GET", "POST"])
def reset(code: str) -> Response:
    link = read_link(caller.backend(), code, Purpose.RESET)
    return _new_password_page(
        Words("Choose a new password"), Words("For {username}.", username=link.username), link, code
    )


@pages.route("/welcome/<key:code>", methods=["GET", "POST"])
def welcome(code: str) -> Response:
    link = read_link(caller.backend(), code, Purpose.WELCOME)
    text = Words(
        "Your username is {username}. Choose a password to go with it.", username=link.username
    )
    done = (Words("Your account is ready"), Words("Sign in as {username}.", username=link.username))
    return _new_password_page(Words("Welcome"), text, link, code, Words("Set password"), done)


@pages.route("/undo/<key:code>", methods=["GET", "POST"])
def undo_change_of_address(code: str) -> Response:
    link = read_link(caller.backend(), code, *UNDOING)
    text = Words(
        "The address of {username} will be {address} again. Whoever changed it knows the password, "
        "so choose a new one.",
        username=link.username,
        address=link.address,
    )
    if link.purpose == Purpose.SECOND_FACTOR_ON:
        text = Words(
            "The second factor of {username} will be off. Whoever switched it on knows the "
            "password, so choose a new one.",
            username=link.username,
        )
    return _new_password_page(Words("Take your account back"), text, link, code)


@pages.route("/unsubscribe/<key:code>", methods=["GET", "POST"])
def stop_mail(code: str) -> Response:
    """A mailbox's own button (RFC 8058) posts here too."""
    if request.method != "POST":
        return _page(
            Words("Unsubscribe"),
            Words("Stop mail about your games and ladders?"),
            button=Words("Unsubscribe"),
        )
    unsubscribe(caller.backend(), code)
    return _page(
        Words("You are unsubscribed"), Words("You can switch mail on again in your settings.")
    )


@pages.errorhandler(InvalidInput)
def _dead_link(_: InvalidInput) -> Response:
    return _page(
        Words("This link no longer works"),
        Words("It is used or has expired. Ask for a new mail."),
        404,
    )


@pages.errorhandler(NotFound)
def _nothing_to_stop(refusal: NotFound) -> Response:
    return _page(Words("Nothing to unsubscribe from"), sentence_of(refusal), 404)


def _new_password_page(
    heading: str,
    text: str,
    link: Link,
    code: str,
    button: str = _CHANGE,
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
    rule = Words("It must be {least} to {most} characters long.", least=least, most=most)
    return _page(heading, joined(text, rule), status, **form)


def _page(heading: str, text: str, status: int = 200, **form: object) -> Response:
    form |= {"new_password": Words("New password"), "home": Words("Go to Trunkline")}
    reader = {"language": language(), "worded": worded}
    html = render_template("mail_page.html", heading=heading, text=text, **form, **reader)
    return Response(html, status, _HEADERS)
