"""Saying things at a table, reporting them, and dealing with the reports."""

import time

import pyotp

from tests.support.client import PASSWORD, ok

FACTOR = "/v1/me/second-factor"


def say(player, game, text):
    return ok(player.do(game, "messages", json={"text": text}), 201)


def reports_for(reader, **filters):
    return reader.pages("/v1/admin/reports", **filters)


def texts_in(report):
    return [message["text"] for message in report["messages"]]


def close(moderator, report, outcome="upheld", headers=None, **fields):
    body = {"outcome": outcome, **fields}
    return moderator.post(f"/v1/admin/reports/{report['id']}/close", json=body, headers=headers)


def logged(admin, **filters):
    """Oldest first."""
    return [entry["action"] for entry in admin.pages("/v1/admin/audit-log", **filters)][::-1]


class Authenticator:
    """An app on a phone, which has switched on the member's second factor."""

    def __init__(self, member):
        self.setup = ok(member.post(f"{FACTOR}/setup"))
        self._app, self._began = pyotp.parse_uri(self.setup["uri"]), int(time.time())
        confirmed = member.put(FACTOR, json={"password": PASSWORD, "code": self.code(0)})
        self.recovery_codes = ok(confirmed)["recovery_codes"]

    def code(self, steps_on=1):
        return self._app.at(self._began, counter_offset=steps_on)
