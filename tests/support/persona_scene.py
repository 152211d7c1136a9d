"""A server with a child, a class's private competitions and a stranger's public ones.

Markers are planted in names and texts, so that a reply can be searched for them.
"""

from datetime import UTC, datetime, timedelta

from tests.support.apps import App
from tests.support.classroom import bring_in, say
from tests.support.client import BOT, DAY, ME, OPEN, ok, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.circles import make_group, put_in_care
from tests.support.joining import Group, Import, make_link

CHILD = "Zqchild"
# The name of each private competition, and of an adult who plays only in those.
PRIVATE, MEMBER = "Zqprivate", "Zqmember"
# Chat, descriptions, announcements, reasons, and the names of public competitions.
FREE_TEXT = "Zqwords"
# Someone whom the child has never met.
STRANGER = "Zqstranger"

_UNNAMED = {"title": "transamerica", "map": "usa", "edition": "0", "path": "x", "section": "games"}
_NUMBERS = {"version": 1, "season": 1, "message_id": 1, "document": "terms"}
_OWN_IDS = (
    "hint_id",
    "puzzle_id",
    "attempt_id",
    "channel_id",
    "device_id",
    "token_id",
    "client_id",
    "announcement_id",
    "mail_id",
    "report_id",
)


class Scene:
    """`things` has the path parameters of each thing that is worth asking for."""

    def __init__(self, bench, mailbox, receiver):
        self.bench, self.mailbox, self.receiver = bench, mailbox, receiver
        self.child = mailbox.verified_member(bench, username=CHILD)
        ok(self.child.register(kind="email"), 201)
        self.teacher, self.member = bench.member("teacher"), bench.member(MEMBER)
        self.stranger, self.host = bench.member(STRANGER), bench.member("host")
        self.group_id = make_group(bench, self.teacher, self.child, name=PRIVATE)
        put_in_care(bench, self.child, self.group_id)
        make_group(bench, bench.member(), neighbour := bench.member())
        self.app = App(bench.watcher, self.host)
        self.callers = {
            "child": self.child,
            "child's token": bench.tool_of(self.child, "play", "organise"),
            "child's app": self.app.acting_for(self.child, "play organise"),
            "nobody": bench.watcher(),
            "stranger": self.stranger,
            "member of another group": neighbour,
            "moderator": bench.member().made_moderator(bench),
            "member": self.member,
            "organiser": self.teacher,
        }
        public = self._before_kid_mode()
        joining = self._ways_of_joining()
        public, private = (
            [one | joining for one in both] for both in (public, self._in_the_class())
        )
        self.hidden_things = private[0]
        self.things = [*private, *public]
        bench.settle()

    def _before_kid_mode(self):
        rival, words = self.bench.member("rival"), {"name": FREE_TEXT, "description": FREE_TEXT}
        club, cup, games = self._compete(self.host, rival, **words)
        ok(self.host.register(self.receiver.url, ladder_id=club.id), 201)
        ok(self.stranger.post(f"{club.path}/join"))
        casual = seat_all([self.child, rival])
        for speaker in (self.child, rival):
            ok(say(speaker, casual, text=FREE_TEXT), 201)
        ok(self.bench.admin().put(f"/v1/admin/kids/{CHILD}"), 204)
        self.bench.settle()
        self.mailbox.take()
        table = self.stranger.create(ME, OPEN)
        games = [games[0], games[-1], casual, table, self.stranger.create(ME, BOT)]
        names = [CHILD, STRANGER]
        return [_things(club, cup, game, table, names[n % 2]) for n, game in enumerate(games)]

    def _ways_of_joining(self):
        """The class's own, but for the link to follow, which is one that a stranger has sent."""
        place = {"to": "group", "to_id": self.group_id}
        return {
            "group_id": self.group_id,
            "account_id": self.child.id,
            "link_id": make_link(self.teacher, place)["id"],
            "invitation": Group(self.bench, self.stranger, FREE_TEXT).link()["code"],
            "import_id": Import(self.bench, self.teacher, place, f"{CHILD}\n{MEMBER}").view()["id"],
            "row": 1,
        }

    def _in_the_class(self):
        settings = {"name": PRIVATE, "description": FREE_TEXT, "private": True}
        club, cup, games = self._compete(self.teacher, self.member, **settings)
        self.paths_with_every_marker = [
            *(f"{club.path}/{part}" for part in ("feed", "results")),
            *(f"{cup.path}/{part}" for part in ("feed", "rounds", "rounds.csv")),
            f"/v1/games/{games[0]['id']}",
        ]
        table = self.child.create(ME, OPEN)
        return [_things(club, cup, game, table, CHILD) for game in (*games, table)]

    def _compete(self, organiser, rival, **settings):
        """The child plays the rival, and the organiser has their say wherever they can."""
        bench, why = self.bench, {"reason": FREE_TEXT}
        seasons = {"length_seconds": DAY, "min_games": 0}
        club = Club(bench, organiser=organiser, paused=True, seasons=seasons, **settings)
        club.members = {"child": self.child, "rival": rival}
        cup = Cup(bench, [], swiss(3, 2), organiser=organiser, **settings)
        for competition in (club, cup):
            bring_in(competition, self.child, rival)
            ok(organiser.post(f"{competition.path}/announcements", json={"text": FREE_TEXT}), 204)
        annulled, corrected = (rival.resign(club.set_game("child", "rival")) for _ in range(2))
        in_cup = rival.resign({"id": cup.start().tables()[0]["game_id"]})
        bench.settle()
        ok(club.annul(annulled, FREE_TEXT))
        ranks = {"ranks": {rival.username: 1, CHILD: 2}}
        for path, game in ((club.path, corrected), (cup.path, in_cup)):
            ok(organiser.post(f"{path}/results/{game['id']}/correct", json=why | ranks), 204)
        ok(organiser.post(f"{club.path}/seasons/1/close"), 204)
        running = {"id": cup.tables()[0]["game_id"]}
        cup.rule(cup.tables()[0], "time", FREE_TEXT, seconds=60)
        deadline = datetime.now(UTC) + timedelta(days=1)
        cup.order("round-deadline", "PUT", deadline=deadline.isoformat())
        return club, cup, [annulled, corrected, running]


def _things(club, cup, game, table, username):
    return {
        **_UNNAMED,
        **_NUMBERS,
        **dict.fromkeys(_OWN_IDS, game["id"]),
        "ladder_id": club.id,
        "competition_id": club.id,
        "tournament_id": cup.id,
        "game_id": game["id"],
        "code": table["join_url"].rpartition("/")[2],
        "username": username,
    }
