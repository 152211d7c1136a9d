"""Players and organisers do whatever the API allows, in any order."""

import random

import pytest

from tests.support.client import HOUR, PASSWORD, clock, good_turn, ok
from tests.support.cup import Cup, knockout, names, round_robin, swiss

STEPS = 60
FORMATS = {
    "swiss": ([swiss(3, 3, advance=4), knockout(2)], {}),
    "duplicate": ([swiss(4, 2, duplicate=True)], {"round_seconds": 2 * HOUR}),
    "groups": ([round_robin(group_size=4, advance=3), round_robin(3)], {}),
    "knockout": ([knockout(3, advance=4), knockout(2)], {}),
    "league": ([round_robin(group_size=3)], {"league": {"break_seconds": HOUR}}),
}


class Walk:
    """Each deed gives back its reply, if it is one request. Most may be refused."""

    def __init__(self, bench, its_format):
        self.bench, self.chance = bench, random.Random(its_format)
        self.people, self.admin = names(11), bench.member().promoted(bench)
        stages, settings = FORMATS[its_format]
        usual = {"max_players": 7, "clock": clock(3 * HOUR), "title": "first-journey"}
        self.cup = Cup(bench, self.people[:9], *stages, **usual, **settings).start()
        self.cup.change(review_pairings=True)

    def anyone(self):
        return self.chance.choice(self.people)

    def any_table(self, rounds=1):
        tables = [table for played in self.cup.rounds()[-rounds:] for table in played["tables"]]
        return self.chance.choice(tables)

    def shuffled(self, items):
        return self.chance.sample(sorted(items), len(items))

    def rule(self, table, verb, **body):
        return self.cup.try_order(f"games/{table['game_id']}/{verb}", reason="Because", **body)

    def join(self):
        return self.cup.do(self.anyone(), "join")

    def leave(self):
        params = {"after_this_game": self.chance.random() < 0.5}
        return self.cup.do(self.anyone(), "leave", params=params)

    def invite(self):
        return self.cup.try_order("invitations", username=self.anyone())

    def remove(self):
        return self.cup.try_order(f"members/{self.anyone()}", "DELETE")

    def delete_account(self):
        self.people.remove(name := self.anyone())
        return self.cup[name].post("/v1/me/delete", json={"password": PASSWORD})

    def suspend_for_a_moment(self):
        name = self.anyone()
        path = f"/v1/admin/suspensions/{self.cup[name].username}"
        ok(self.admin.put(path, json={"reason": "Abuse"}), 204)
        self.bench.settle()
        reply = self.admin.delete(path)
        self.cup.players[name] = self.bench.device_of(self.cup[name])
        return reply

    def add_bot(self):
        return self.cup.try_order("bots", level="easy")

    def substitute(self):
        entries = self.cup.organiser.pages(f"{self.cup.path}/members")
        old, new = ([e["username"] for e in entries if e["has_a_place"] == has] for has in (1, 0))
        swap = {"username": self.chance.choice(old), "substitute": self.chance.choice(new or old)}
        return self.cup.try_order("substitutions", reason="Ill", **swap)

    def change_settings(self):
        changes = [
            {"max_players": self.chance.randint(2, 11)},
            {"review_pairings": self.chance.random() < 0.6},
            {"break_seconds": self.chance.choice([0, HOUR])},
            {"round_seconds": self.chance.choice([None, HOUR])},
            {"late_entry": self.chance.random() < 0.5},
            {"stages": [round_robin(self.chance.randint(2, 3), group_size=4)]},
        ]
        return self.cup.organiser.patch(self.cup.path, json=self.chance.choice(changes))

    def edit_pairings(self):
        if not (reply := self.cup.organiser.get(f"{self.cup.path}/next-round")).is_success:
            return reply
        tables = [table["usernames"] for table in reply.json()["tables"]]
        players = iter(self.shuffled([name for table in tables for name in table]))
        tables = [[next(players) for _ in table] for table in tables]
        return self.cup.try_order("next-round", "PUT", tables=tables)

    def start_round(self):
        return self.cup.try_order("next-round/start")

    def referee(self):
        table = self.any_table()
        rulings = [
            ("clocks", {"paused": self.chance.random() < 0.6}),
            ("time", {"seconds": HOUR}),
            ("end", {}),
            ("forfeit", {"username": self.chance.choice(table["usernames"])}),
        ]
        verb, body = self.chance.choice(rulings)
        return self.rule(table, verb, **body)

    def reseat(self):
        table = self.any_table()
        players = table["usernames"] + [one["username"] for one in table["unseated"]]
        count = self.chance.randint(2, len(players))
        return self.rule(table, "reseat", usernames=self.shuffled(players)[:count])

    def correct(self):
        table = self.any_table(rounds=5)
        return self.cup.try_correct(table, *self.shuffled(table["usernames"]))

    def annul(self):
        table = self.any_table(rounds=3)
        path = f"/v1/admin/games/{table['game_id']}/annul"
        return self.admin.post(path, json={"reason": "Rigged"})

    def play(self):
        for name in self.shuffled(self.people)[:6]:
            if game_id := self.cup.view(name)["your_game_id"]:
                game = self.cup[name].fetch({"id": game_id})
                if game["legal_actions"]:
                    ok(self.cup[name].move(game, good_turn(game)))
                else:
                    self.cup[name].resign(game)

    def end_round(self):
        for table in self.cup.tables():
            assert self.rule(table, "end").status_code in (204, 409)

    def wait(self):
        self.bench.wait(self.chance.choice([1, 4]) * HOUR)

    def step(self):
        rare = [self.remove, self.delete_account, self.suspend_for_a_moment, self.add_bot]
        rare += [self.invite, self.annul, self.wait, self.end_round]
        usual = [self.leave, self.substitute, self.change_settings, self.edit_pairings, self.play]
        usual += [self.start_round, self.referee, self.reseat, self.correct, self.join, self.join]
        deed = self.chance.choice(rare + 2 * usual)
        reply = deed()
        print(deed.__name__, reply and (reply.request.url.path, reply.request.content, reply))
        assert reply is None or reply.status_code < 500, reply.text

    def check(self):
        self.bench.settle()
        self.cup.check_audit()
        view, statuses = self.cup.view(), self.cup.statuses()
        has_room = view["takes_entries"] and view["member_count"] < view["max_players"]
        assert not (has_room and view["waiting_count"])
        if not view["league"]:
            assert "removed" not in [statuses[one["username"]] for one in view["winners"]]

    def bring_to_an_end(self):
        view = self.cup.view()
        if view["status"] == "running":
            league = view["league"] and {"seasons": view["progress"]["stage"]}
            self.cup.change(review_pairings=False, break_seconds=0, league=league)
        for _ in range(30):
            self.end_round()
            self.check()
            if self.cup.view()["status"] != "running":
                return
        raise AssertionError("it never ends")


@pytest.mark.drill
@pytest.mark.parametrize("its_format", FORMATS)
def test_whatever_is_done_no_request_or_job_fails_and_it_ends(bench, its_format):
    walk = Walk(bench, its_format)
    for _ in range(STEPS):
        walk.step()
        if walk.chance.random() < 0.7:  # Otherwise the next deed comes before any worker.
            walk.check()
    if walk.chance.random() < 0.2:
        assert walk.cup.organiser.delete(walk.cup.path).status_code in (204, 409)
    walk.bring_to_an_end()
    for name in ("standings", "rounds", "cross-table"):
        assert bench.watcher().get(f"{walk.cup.path}/{name}.csv").is_success
