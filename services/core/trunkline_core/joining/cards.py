"""Sign-in cards, whose passwords a child can read and type."""

import secrets
from pathlib import Path
from typing import Annotated

from msgspec import Struct

from trunkline_engine.described import doc

WORDS = Path(__file__).with_name("card_words.txt").read_text("ascii").split()
# Neither 0 nor 1, which look like letters.
_DIGITS = "23456789"


class SignInCard(Struct, frozen=True):
    """What someone needs to sign in to an account that was made for them."""

    account_id: str
    username: str
    password: Annotated[str | None, doc("Null in the reply to a repeated request.")]


def card_password() -> str:
    """Of 33 bits, which the limits on wrong passwords make last for centuries."""
    number = "".join(secrets.choice(_DIGITS) for _ in range(3))
    return "-".join([*(secrets.choice(WORDS) for _ in range(3)), number])
