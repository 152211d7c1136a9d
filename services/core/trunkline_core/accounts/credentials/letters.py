"""The words of each mail about an account itself."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import msgspec

from trunkline_core.accounts.credentials.mail_links import UNDO_PERIOD, WELCOME_PERIOD, Purpose
from trunkline_core.accounts.credentials.revocations import Revocation
from trunkline_core.base.ids import new_id
from trunkline_core.outbound.mail.composing import Letter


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


def letter_for(mail: WaitingMail, public_url: str, code: str) -> Letter:
    link, yours = f"{public_url}/mail/{mail.purpose}/{code}", f"your account, {mail.username}"
    for_apps = f"If it was not you, ignore this mail. If an app asks for a code, it is {code}"
    # A new id for each try, as each has a code of its own.
    letter = partial(Letter, new_id())
    match Purpose(mail.purpose):
        case Purpose.VERIFY:
            # Anyone can have this sent to anyone, so it holds nothing that they chose.
            text = "Someone gave this address for a Trunkline account. The link works for a day."
            return letter("Confirm your email address", [text], ("Confirm", link), for_apps)
        case Purpose.WELCOME:
            # Nor does this one, not even the account's name.
            text = (
                f"An organiser at {public_url} has made you an account there, to play board games. "
                f"The link shows your username, and works for {WELCOME_PERIOD.days} days."
            )
            note = (
                f"If you do not want it, ignore this mail. If an app asks for a code, it is {code}"
            )
            return letter(
                "An account is waiting for you", [text], ("Choose a password", link), note
            )
        case Purpose.RESET:
            text = f"Someone asked to reset the password of {yours}. The link works for an hour."
            return letter("Reset your password", [text], ("Choose a new password", link), for_apps)
        case Purpose.PASSWORD_CHANGED if mail.is_dropped:
            text = f"The password of {yours}, was changed, and this address was removed from it."
            advice = "If you did not ask for that, tell the host. No reset can be mailed here now."
            return letter("Your password was changed", [text, *_what_was_revoked(mail), advice])
        case Purpose.PASSWORD_CHANGED:
            text = f"The password of {yours}, was changed."
            advice = "If it was not you, reset it now. If you cannot, tell the host."
            return letter("Your password was changed", [text, *_what_was_revoked(mail), advice])
        case Purpose.EMAIL_CHANGED:
            text = f"Someone with the password is changing or removing the address of {yours}."
            advice = (
                "If it was not you, this link brings this address back and lets you choose a new "
                f"password. It works for {UNDO_PERIOD.days} days, whatever else they change."
            )
            button = ("Take my account back", f"{public_url}/mail/undo/{code}")
            for_apps = f"If it was you, ignore this mail. If an app asks for a code, it is {code}"
            return letter("Your email address is being changed", [text, advice], button, for_apps)
        case Purpose.SECOND_FACTOR_ON:
            text = f"Signing in to {yours}, now needs a code from an app as well as the password."
            advice = (
                "If it was not you, this link switches that off and lets you choose a new "
                f"password. It works for {UNDO_PERIOD.days} days. If it was you, delete this mail."
            )
            button = ("Take my account back", f"{public_url}/mail/undo/{code}")
            for_apps = f"If an app asks for a code to take the account back, it is {code}"
            return letter("A second factor was switched on", [text, advice], button, for_apps)
        case Purpose.SANCTION:
            text = f"This is about {yours}."
            return letter("A message from the moderators", [text, mail.words or ""])


def _what_was_revoked(mail: WaitingMail) -> list[str]:
    """Only how many, since an intruder may have chosen their names."""
    lists = msgspec.json.decode(mail.revocation, type=Revocation).lists if mail.revocation else []
    counts = [f"{heading}: {len(items)}." for heading, items in lists]
    return [f"{' '.join(counts)} Your account's settings name them."] if counts else []
