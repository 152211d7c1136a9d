"""Email addresses, in the one form that every mail server takes."""

import email_validator

from trunkline_engine.errors import Fault

MAX_LENGTH = 254

# A club's own network may well end in .local or .test.
email_validator.SPECIAL_USE_DOMAIN_NAMES.clear()


def not_an_email(error: ValueError) -> Fault:
    """For what `plain_address` raised. The library that finds the cause speaks only English."""
    return Fault("not_an_email", "This is not an email address.").in_english_as(str(error))


def plain_address(typed: str) -> str:
    """Raises a ValueError that says what is wrong."""
    if len(typed) > MAX_LENGTH:
        raise ValueError(f"May be at most {MAX_LENGTH} characters long.")
    checked = email_validator.validate_email(
        typed, allow_smtputf8=False, check_deliverability=False
    )
    # In a header this would begin an encoded word, which could stand for another address.
    if "=?" in checked.local_part or checked.ascii_email is None:
        raise ValueError("Cannot hold =? before the @-sign.")
    return checked.ascii_email


def is_full_name(host: str) -> bool:
    """Whether it is a name within a domain, and neither a bare one nor an IP address."""
    within, _, last = host.rstrip(".").rpartition(".")
    return bool(within) and last[:1].isalpha()
