"""A client that keeps a copy of the games, by the bulk export and by `since`."""

import json
from urllib.parse import urlencode

from tests.drill.players import Player
from tests.support.client import ok

_PAUSE_SECONDS = 0.5
_LONG_AGO = "2020-01-01T00:00:00Z"


class Copy:
    def __init__(self, call, usernames):
        self._call, self._after = call, {}
        self._since = dict.fromkeys(usernames, _LONG_AGO)
        self.games = {}

    def catch_up(self):
        while not self._follow_the_export():
            pass
        for username in self._since:
            self._follow_a_player(username)

    def _follow_the_export(self):
        """Whether it has come to the end."""
        reply = self._call("GET", f"/v1/exports/games?{urlencode(self._after)}")
        for line in map(json.loads, reply.raise_for_status().text.splitlines()):
            if line["type"] == "game":
                self.games["exported", line["record"]["id"]] = line["players"]
                self._after = {"after": line["cursor"]}
            elif line["type"] == "end":
                self._after = {"after": line["next"]}
                return not line["more"]
        return False

    def _follow_a_player(self, username):
        path = f"/v1/games?{urlencode({'player': username, 'since': self._since[username]})}"
        page = ok(self._call("GET", path))
        self._since[username] = page["next_since"]
        while True:
            self.games |= {("listed", game["id"]): game["last_event_seq"] for game in page["items"]}
            if not page["next"]:
                return
            page = ok(self._call("GET", f"{path}&after={page['next']}"))


class Copier(Player):
    def play(self, stop):
        usernames = self._witness.usernames[::4]
        kept, fresh = Copy(self.call, usernames), Copy(self.call, usernames)
        while not stop.wait(_PAUSE_SECONDS):
            kept.catch_up()
        fresh.catch_up()
        kept.catch_up()
        self._witness.copies = (kept.games, fresh.games)


def start_copying(urls, witness, seed):
    return [Copier(urls, witness, f"{seed} copier")], lambda: None
