"""The words of each mail about an account itself."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import msgspec

from trunkline_core.accounts.credentials.mail_links import UNDO_PERIOD, WELCOME_PERIOD, Purpose
from trunkline_core.accounts.credentials.revocations import Revocation
from trunkline_core.base.ids import new_id
from trunkline_core.outbound.mail.composing import Letter
from trunkline_engine.words import Words, joined


@dataclass(frozen=True)
class WaitingMail:
    account_id: str
    purpose: str
    address: str
    username: str
    words: str | None
    age: timedelta
    is_dropped: bool
    revocation: msgspec.Raw | None
    language: str


def letter_for(mail: WaitingMail, public_url: str, code: str) -> Letter:
    link, username = f"{public_url}/mail/{mail.purpose}/{code}", mail.username
    code_is = Words("If an app asks for a code, it is {code}", code=code)
    for_apps = joined(Words("If it was not you, ignore this mail."), code_is)
    take_back = (Words("Take my account back"), f"{public_url}/mail/undo/{code}")
    # A new id for each try, as each has a code of its own.
    letter = partial(Letter, new_id(), language=mail.language)
    match Purpose(mail.purpose):
        case Purpose.VERIFY:
            # Anyone can have this sent to anyone, so it holds nothing that they chose.
            text = Words(
                "Someone gave this address for a Trunkline account. The link works for a day."
            )
            return letter(
                Words("Confirm your email address"), [text], (Words("Confirm"), link), for_apps
            )
        case Purpose.WELCOME:
            # Nor does this one, not even the account's name.
            text = Words(
                "An organiser at {server} has made you an account there, to play board games. "
                "The link shows your username, and works for {days} days.",
                server=public_url,
                days=WELCOME_PERIOD.days,
            )
            note = joined(Words("If you do not want it, ignore this mail."), code_is)
            button = (Words("Choose a password"), link)
            return letter(Words("An account is waiting for you"), [text], button, note)
        case Purpose.RESET:
            text = Words(
                "Someone asked to reset the password of your account, {username}. "
                "The link works for an hour.",
                username=username,
            )
            button = (Words("Choose a new password"), link)
            return letter(Words("Reset your password"), [text], button, for_apps)
        case Purpose.PASSWORD_CHANGED:
            return letter(Words("Your password was changed"), _of_a_new_password(mail))
        case Purpose.EMAIL_CHANGED:
            text = Words(
                "Someone with the password is changing or removing the address of your account, "
                "{username}.",
                username=username,
            )
            advice = Words(
                "If it was not you, this link brings this address back and lets you choose a new "
                "password. It works for {days} days, whatever else they change.",
                days=UNDO_PERIOD.days,
            )
            note = joined(Words("If it was you, ignore this mail."), code_is)
            return letter(
                Words("Your email address is being changed"), [text, advice], take_back, note
            )
        case Purpose.SECOND_FACTOR_ON:
            text = Words(
                "Signing in to your account, {username}, now needs a code from an app as well as "
                "the password.",
                username=username,
            )
            advice = Words(
                "If it was not you, this link switches that off and lets you choose a new "
                "password. It works for {days} days. If it was you, delete this mail.",
                days=UNDO_PERIOD.days,
            )
            note = Words(
                "If an app asks for a code to take the account back, it is {code}", code=code
            )
            return letter(Words("A second factor was switched on"), [text, advice], take_back, note)
        case Purpose.SANCTION:
            text = Words("This is about your account, {username}.", username=username)
            return letter(Words("A message from the moderators"), [text, mail.words or ""])


def _of_a_new_password(mail: WaitingMail) -> list[str]:
    text = Words("The password of your account, {username}, was changed.", username=mail.username)
    advice = Words("If it was not you, reset it now. If you cannot, tell the host.")
    if mail.is_dropped:
        text = Words(
            "The password of your account, {username}, was changed, and this address was removed "
            "from it.",
            username=mail.username,
        )
        advice = Words(
            "If you did not ask for that, tell the host. No reset can be mailed here now."
        )
    return [text, *_what_was_revoked(mail), advice]


def _what_was_revoked(mail: WaitingMail) -> list[str]:
    """Only how many, since an intruder may have chosen their names."""
    lists = msgspec.json.decode(mail.revocation, type=Revocation).lists if mail.revocation else []
    counts = [Words("{what}: {number}.", what=what, number=len(items)) for what, items in lists]
    return [joined(*counts, Words("Your account's settings name them."))] if counts else []
