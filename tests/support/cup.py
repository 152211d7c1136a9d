"""A tournament, its organiser and its players, through the public API."""

from tests.support.client import ok
from trunkline_core.operations.verify_games import fault_in_game
from trunkline_core.operations.verify_tournaments import faults_in_tournament


def swiss(rounds, table_size=4, **fields):
    return {"format": "swiss", "rounds": rounds, "table_size": table_size, **fields}


def knockout(table_size=4, **fields):
    return {"format": "knockout", "table_size": table_size, **fields}


def round_robin(table_size=2, **fields):
    return {"format": "round_robin", "table_size": table_size, **fields}


def names(count):
    return [f"p{number:03}" for number in range(count)]


class Cup:
    """Players are seeded in the order of their names, and found by them: `cup["ada"]`.

    On a bench, those names are also their usernames, and each step ends with every job done.
    """

    def __init__(self, server, players, *stages, organiser=None, **settings):
        self.server, self.players = server, {}
        self.organiser = organiser or server.member()
        wanted = {"name": "Cup", "title": "transamerica", "stages": stages} | settings
        self.id = ok(self.organiser.post("/v1/tournaments", json=wanted), 201)["id"]
        self.path = f"/v1/tournaments/{self.id}"
        for name in players:
            self.join(name)

    def __getitem__(self, name):
        if name not in self.players:
            self.players[name] = self.server.member(name)
        return self.players[name]

    def do(self, name, verb, **options):
        return self[name].post(f"{self.path}/{verb}", **options)

    def join(self, name):
        return ok(self.do(name, "join"))

    def leave(self, name, **params):
        entry = ok(self.do(name, "leave", params=params))
        self.server.settle()
        return entry

    def try_order(self, address, method="POST", **body):
        return self.organiser.request(method, f"{self.path}/{address}", json=body or None)

    def order(self, address, method="POST", **body):
        reply = self.try_order(address, method, **body)
        assert reply.is_success, reply.text
        self.server.settle()
        return reply.json() if reply.content else None

    def rule(self, table, verb, reason="Because", **body):
        self.order(f"games/{table['game_id']}/{verb}", reason=reason, **body)

    def try_correct(self, table, *in_order):
        ranks = {name: place for place, name in enumerate(in_order, start=1)}
        return self.try_order(f"results/{table['game_id']}/correct", ranks=ranks, reason="Misplay")

    def change(self, **settings):
        view = ok(self.organiser.patch(self.path, json=settings))
        self.server.settle()
        return view

    def start(self):
        entries = self.organiser.pages(f"{self.path}/members")
        self.order("seeds", "PUT", usernames=sorted(entry["username"] for entry in entries))
        self.order("start")
        return self

    def view(self, name=None):
        return ok((self[name] if name else self.organiser).get(self.path))

    def rounds(self, **params):
        return self.organiser.pages(f"{self.path}/rounds", **params)

    def tables(self):
        """Those of the latest round."""
        return self.rounds()[-1]["tables"]

    def table_of(self, name):
        return next(table for table in self.tables() if name in table["usernames"])

    def game_at(self, table, name=None):
        return self[name or table["usernames"][0]].fetch({"id": table["game_id"]})

    def standings(self, **params):
        return self.organiser.pages(f"{self.path}/standings", **params)

    def by_name(self, field, **params):
        return {line["username"]: line[field] for line in self.standings(**params)}

    def statuses(self):
        entries = self.organiser.pages(f"{self.path}/members")
        return {entry["username"]: entry["status"] for entry in entries}

    def feed(self, *types):
        entries = self.organiser.feed(f"{self.path}/feed")
        return [entry for entry in entries if not types or entry["type"] in types]

    def finish(self, table, key=None):
        """The earlier name comes higher, unless `key` says otherwise, as the others resign."""
        seats = self.game_at(table)["seats"]
        playing = sorted((s["username"] for s in seats if s["status"] == "playing"), key=key)
        for name in reversed(playing[1:]):
            self[name].resign({"id": table["game_id"]})

    def play_round(self, key=None):
        for table in self.tables():
            if not table["finished"]:
                self.finish(table, key)
        self.server.settle()

    def play_out(self, key=None):
        for _ in range(250):
            if self.view()["status"] != "running":
                return self.check_audit()
            self.play_round(key)
        raise AssertionError("it never ends")

    def check_audit(self):
        """`trunkline verify` finds no fault in it, or in its latest games."""
        assert faults_in_tournament(self.server.backend, self.id) == []
        for table in self.tables() if self.rounds() else ():
            assert fault_in_game(self.server.backend, table["game_id"]) is None
