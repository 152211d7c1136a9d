"""A fresh account with things of its own, so that generated requests get past 404."""

import json
from functools import cached_property

from msgspec.structs import asdict

from tests.support.apps import App
from tests.support.client import DAY, ME, OPEN, PASSWORD, good_turn, next_to_move, ok, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.joining import forget_site_settings
from tests.support.exercises import BLUNDERED_AT, daily_puzzle, game_with_a_blunder, try_turn
from tests.support.joining import Group, try_import
from trunkline_core.jobs.runner import run_job
from trunkline_core.site.settings import SiteSettings
from trunkline_core.transactions.job_kinds import (
    AdvanceTournament,
    CheckImport,
    CountGame,
    PairMembers,
    RebuildRatings,
    TurnSeason,
)
from trunkline_engine.titles import TITLES
from trunkline_worker.tasks import perform

# None of these delivers anything, so no generated address is ever contacted.
_LADDER_JOBS = tuple(
    f"{job.__struct_config__.tag}:"
    for job in (AdvanceTournament, CheckImport, CountGame, PairMembers, RebuildRatings, TurnSeason)
)
_REVIEWED = {"review_pairings": True}


class Scene:
    """Each part is built only if a path needs it."""

    def __init__(self, bench):
        forget_site_settings(bench)  # Generated ones may have closed the server.
        self.bench = bench
        self.caller = self.bench.member().promoted(bench)
        # A generated list of words, or generated settings, could refuse what the next scene does.
        ok(self.caller.put("/v1/admin/words", json={"words": []}))
        ok(self.caller.patch("/v1/admin/site", json=asdict(SiteSettings())))

    def credentials(self):
        return {"Authorization": self.caller.headers["Authorization"]}

    def replace_a_signed_out_or_demoted_caller(self):
        if not self.caller.get("/v1/me").json().get("admin"):
            forget_site_settings(self.bench)
            self.caller = self.bench.member().promoted(self.bench)

    def with_real_names(self, example):
        """In the document's examples, ada is the caller and bob is somebody else."""
        text = json.dumps(example)
        for name, member in (("ada", self.caller), ("bob", self._rival)):
            text = text.replace(json.dumps(name), json.dumps(member.username))
        real = json.loads(text)
        if real.get("to") == "ladder":
            real["to_id"] = Club(self.bench, organiser=self.caller).id
        return real | {"password": PASSWORD} if "password" in real else real

    def paths_for(self, names):
        """Real values for those of a path's parameters that are known here, in several sets."""
        sources = {
            "tournament_id": self._tournaments,
            "ladder_id": self._ladders,
            "competition_id": lambda: [{"competition_id": Club(self.bench).id}],
            "report_id": self._reports,
            **dict.fromkeys(("group_id", "link_id", "invitation", "import_id"), self._groups),
            "hint_id": self._hints,
            "puzzle_id": self._puzzles,
            "message_id": self._messages,
            "version": lambda: [self._mistake(), *self._games()],
            "game_id": self._games,
            "code": self._links,
            "map": self._maps,
            "title": lambda: [{"title": title} for title in TITLES],
            "channel_id": self._channels,
            "device_id": lambda: [{"device_id": self.caller.pages("/v1/me/devices")[0]["id"]}],
            "token_id": lambda: [{"token_id": ok(self.caller.new_token("read"), 201)["id"]}],
            "client_id": self._apps,
            "username": lambda: [{"username": self._rival.username}],
        }
        source = next((source for name, source in sources.items() if name in names), list)
        return [{name: found[name] for name in names if name in found} for found in source()]

    @cached_property
    def _rival(self):
        return self.bench.member()

    def _apps(self):
        (app := App(self.bench.watcher, self.caller)).tokens_for(self.caller)
        return [{"client_id": app.id}]

    def _games(self):
        caller, rival = self.caller, self._rival
        running = [self._on_callers_turn(title) for title in TITLES]
        finished = rival.resign(seat_all([caller, rival], title="first-journey", seed="scene"))
        ok(rival.do(finished, "review"), 202)
        invited = rival.create(ME, caller.invite, OPEN)
        return [{"game_id": game["id"], "version": 1} for game in (*running, finished, invited)]

    def _hints(self):
        hint = ok(self.caller.do(self._on_callers_turn(next(iter(TITLES))), "hints"), 202)
        return [{"game_id": hint["game_id"], "hint_id": hint["id"]}]

    def _mistake(self):
        self.caller, game = game_with_a_blunder(
            [self.caller, self.bench.member().promoted(self.bench)]
        )
        while keys := [key for key in self.bench.job_keys() if f"review_game:{game['id']}" in key]:
            run_job(self.bench.backend, keys[0], perform)
        mistake = ok(self.caller.get(f"/v1/games/{game['id']}/review/mistakes/{BLUNDERED_AT}"))
        attempt = ok(try_turn(self.caller, mistake, mistake["legal_actions"][:1]), 202)
        return {"game_id": game["id"], "version": BLUNDERED_AT, "attempt_id": attempt["id"]}

    def _puzzles(self):
        found = []
        for title in TITLES:
            exercise = (puzzle := daily_puzzle(self.caller, title))["exercise"]
            attempt = ok(try_turn(self.caller, exercise, exercise["legal_actions"][:1]), 202)
            found.append({"puzzle_id": puzzle["id"], "attempt_id": attempt["id"]})
        return found

    def _messages(self):
        game = seat_all([self.caller, self._rival])
        message = ok(self._rival.do(game, "messages", json={"text": "Hello"}), 201)
        return [{"game_id": game["id"], "message_id": int(message["id"])}]

    def _reports(self):
        return [{"report_id": ok(self.bench.guest().report(self._rival), 201)["id"]}]

    def _on_callers_turn(self, title):
        players = [self.caller, self._rival]
        mover, game = next_to_move(players, seat_all(players, title=title, seed="scene"))
        return game if mover is self.caller else ok(mover.move(game, good_turn(game)))

    def _ladders(self):
        """The caller organises it, and is last in it. It has a result and a closed season."""
        club = Club(self.bench, "a", format="challenge", seasons={"length_seconds": DAY})
        self.caller = club.organiser.promoted(self.bench)
        for name, member in (("b", self._rival), ("c", self.caller)):
            club.members[name] = member
            ok(club.join(name))
        game = club.finish(club.set_game(*"ab"), *"ab")
        self._run_ladder_jobs()
        ok(club.organiser.post(f"{club.path}/seasons/1/close"), 204)
        self._run_ladder_jobs()
        found = {"ladder_id": club.id, "game_id": game["id"], "username": club["a"].username}
        reviewed = Club(
            self.bench, "xy", organiser=self.caller, **_REVIEWED, pairing_wait_seconds=0
        )
        self._run_ladder_jobs()
        return [found | {"season": season} for season in (1, 2)] + [{"ladder_id": reviewed.id}]

    def _tournaments(self):
        """The caller organises them and plays: one to come, one with a draft, and one under way."""
        found = []
        for settings in (None, _REVIEWED, {}):
            cup = Cup(self.bench, [], swiss(2, 2), organiser=self.caller, **settings or {})
            for player in (self.caller, self._rival):
                ok(player.post(f"{cup.path}/join"))
            if settings is not None:
                ok(cup.try_order("start"))
            found.append({"tournament_id": cup.id, "username": self._rival.username})
        for _ in range(3):
            self._run_ladder_jobs()
        found[-1]["game_id"] = cup.tables()[0]["game_id"]
        return found

    def _groups(self):
        """The caller leads it. It has a ward, a link and an import that is ready."""
        group = Group(self.bench, self.caller)
        link, begun = group.link(), ok(try_import(self.caller, group.place, "Pupil 2"), 201)
        self._run_ladder_jobs()
        found = {"group_id": group.id, "account_id": group.card()["account_id"], "row": 1}
        return [
            found | {"link_id": link["id"], "invitation": link["code"], "import_id": begun["id"]}
        ]

    def _run_ladder_jobs(self):
        for key in self.bench.job_keys():
            if key.startswith(_LADDER_JOBS):
                run_job(self.bench.backend, key, perform)

    def _links(self):
        table = self._rival.create(ME, OPEN, visibility="private")
        return [{"code": table["join_url"].rpartition("/")[2]}]

    def _maps(self):
        urls = (self.caller.create(ME, OPEN, title=title)["map_url"] for title in TITLES)
        names = ("title", "map", "edition")
        return [dict(zip(names, url.split("/")[3::2], strict=True)) for url in urls]

    def _channels(self):
        return [{"channel_id": ok(self.caller.register("https://hooks.invalid/hook"), 201)["id"]}]
