"""A group with its teacher, two children and a helper who is no child."""

from tests.support.client import ok, unique
from tests.support.club import Club
from tests.support.database.circles import make_group


class Classroom:
    """`server` is a bench or a stack. The children's usernames begin with `Kit` and `Kim`."""

    def __init__(self, server):
        self.server, self.admin = server, server.member().promoted(server)
        self.teacher, self.helper = server.member(), server.member()
        self.kit, self.kim = server.member(unique("Kit")), server.member(unique("Kim"))
        self.id = make_group(server, self.teacher, self.helper, self.kit, self.kim)
        self.make_child(self.kit)
        self.make_child(self.kim)

    def make_child(self, member):
        ok(self.admin.put(f"/v1/admin/kids/{member.username}"), 204)

    def ladder(self, *others, **settings):
        """Its members are `kit`, `kim`, and the others by number."""
        club = Club(self.server, organiser=self.teacher, private=True, paused=True, **settings)
        club.members = {"kit": self.kit, "kim": self.kim} | dict(enumerate(others))
        bring_in(club, *club.members.values())
        return club


def try_invite(competition, member, by=None):
    inviter = by or competition.organiser
    return inviter.post(f"{competition.path}/invitations", json={"username": member.username})


def bring_in(competition, *members):
    for member in members:
        ok(try_invite(competition, member), 201)
        ok(member.post(f"{competition.path}/join"))


def say(member, game, **said):
    return member.do(game, "messages", json=said)


def heard(member, game):
    return [message["text"] for message in member.feed(f"/v1/games/{game['id']}/messages")]


def fault_codes(reply):
    return [fault["code"] for fault in ok(reply, 422)["faults"].values()]


def sees(viewer, game):
    """Its view, its events and the list of games agree on it."""
    path = f"/v1/games/{game['id']}"
    answers = {viewer.get(path + part).status_code for part in ("", "/events", "/board.svg")}
    is_listed = game["id"] in [found["id"] for found in viewer.pages("/v1/games")]
    assert answers == {200 if is_listed else 404}
    return is_listed
