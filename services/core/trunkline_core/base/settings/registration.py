"""Who may make an account."""

from enum import StrEnum

from trunkline_core.base.settings.variables import Environment, one_of, setting


class Registration(StrEnum):
    """Who may sign up: anyone, those whom a member invites, or only those whom an admin invites."""

    OPEN = "open"
    INVITATION = "invitation"
    CLOSED = "closed"


def fixed_registration(environment: Environment) -> Registration | None:
    """None leaves it to the admins."""
    if setting(environment, "REGISTRATION") is None:
        return None
    return Registration(one_of(environment, "REGISTRATION", list(Registration)))
