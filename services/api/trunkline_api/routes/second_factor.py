from typing import Any

from trunkline_api.http import caller
from trunkline_api.http.access import Access
from trunkline_api.http.routing import Routes
from trunkline_api.routes.account_schemas import PasswordAndCode
from trunkline_core.accounts.credentials import second_factor_setup as setup

routes = Routes("second_factor", "A code from an authenticator app, asked for at each sign-in.")

_MINE = "/v1/me/second-factor"
_CONFIRMED: dict[str, Any] = {
    "body": PasswordAndCode,
    "example": {"password": "your own", "code": "492039"},
}


@routes.add("GET", _MINE, Access.DEVICE)
def get_second_factor() -> setup.SecondFactor:
    """Whether the caller has a second factor"""
    return setup.read_second_factor(caller.backend(), caller.account().id)


@routes.add("POST", f"{_MINE}/setup", Access.DEVICE)
def begin_second_factor() -> setup.SecondFactorSetup:
    """Make a secret for an authenticator app

    It replaces any that has not been confirmed.
    """
    return setup.begin_setup(caller.backend(), caller.bearer())


@routes.add("PUT", _MINE, Access.DEVICE, **_CONFIRMED)
def switch_second_factor_on(body: dict[str, Any]) -> setup.RecoveryCodes:
    """Switch it on, with the app's first code

    A verified address is sent a link with which it can undo this for 7 days.
    """
    return setup.switch_on(caller.backend(), caller.bearer(), **body)


@routes.add("POST", f"{_MINE}/recovery-codes", Access.DEVICE, **_CONFIRMED)
def renew_recovery_codes(body: dict[str, Any]) -> setup.RecoveryCodes:
    """Replace the recovery codes"""
    return setup.renew_recovery_codes(caller.backend(), caller.bearer(), **body)


@routes.add("POST", f"{_MINE}/remove", Access.DEVICE, **_CONFIRMED, status=204)
def switch_second_factor_off(body: dict[str, Any]) -> None:
    """Switch it off"""
    setup.switch_off(caller.backend(), caller.bearer(), **body)
