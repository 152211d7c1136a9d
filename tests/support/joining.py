"""Groups, invitation links and imports, through the public API."""

import base64

from tests.support.client import PASSWORD, ok, unique

SERVER = {"to": "server"}
# Of a competition that children enter.
SHELTERED = {"private": True, "access": "invitation"}


def place_of(competition):
    return {"to": competition.path.split("/")[2].removesuffix("s"), "to_id": competition.id}


def make_link(maker, place, **fields):
    return ok(maker.post("/v1/invitation-links", json=place | fields), 201)


def links_to(viewer, place):
    return viewer.pages("/v1/invitation-links", **place)


def look_at(client, link):
    return client.get(f"/v1/invitations/{link['code']}")


def accept(client, link, **body):
    return client.post(f"/v1/invitations/{link['code']}/accept", json=body)


def enrol(guardian, link, *wards):
    body = {"account_ids": [ward.id for ward in wards]}
    return guardian.post(f"/v1/invitations/{link['code']}/enrol", json=body)


def newcomers_details(link=None, username=None):
    details = {"username": username or unique("new"), "password": PASSWORD}
    return details | ({"invitation": link["code"]} if link else {})


def sign_up(server, link=None, username=None):
    return server.watcher().post("/v1/accounts", json=newcomers_details(link, username))


def signed_in_by(server, card):
    client = server.watcher()
    return client.holding(ok(client.sign_in(card["username"], card["password"]), 201))


class Group:
    """`server` is a bench or a stack."""

    def __init__(self, server, leader=None, name="Class 4"):
        self.server, self.leader = server, leader or server.member()
        self.id = ok(self.leader.post("/v1/groups", json={"name": name}), 201)["id"]
        self.path = f"/v1/groups/{self.id}"
        self.place = {"to": "group", "to_id": self.id}

    def link(self, **fields):
        return make_link(self.leader, self.place, **fields)

    def member(self):
        ok(accept(member := self.server.member(), self.link()))
        return member

    def card(self, username=None, **fields):
        body = {"username": username or unique("ward"), **fields}
        return ok(self.leader.post(f"{self.path}/wards", json=body), 201)

    def ward(self, username=None, **fields):
        return signed_in_by(self.server, self.card(username, **fields))

    def adopted(self):
        ok(accept(child := self.server.member(), self.link(for_children=True), password=PASSWORD))
        return child

    def roles(self):
        return {m["username"]: m["role"] for m in self.leader.pages(f"{self.path}/members")}

    def change(self, member, by=None, **changes):
        return (by or self.leader).patch(f"{self.path}/members/{member.id}", json=changes)

    def remove(self, member, by=None):
        return (by or self.leader).delete(f"{self.path}/members/{member.id}")


def try_import(maker, place, content, **fields):
    is_text = isinstance(content, str)
    given = {"text": content} if is_text else {"file": base64.b64encode(content).decode()}
    return maker.post("/v1/imports", json=place | given | fields)


class Import:
    """On a bench. It has been checked, and not started."""

    def __init__(self, bench, maker, place, content, **fields):
        self.bench, self.maker = bench, maker
        self.path = f"/v1/imports/{ok(try_import(maker, place, content, **fields), 201)['id']}"
        bench.settle()

    def view(self):
        return ok(self.maker.get(self.path))

    def rows(self, *fields):
        return [tuple(map(row.get, fields)) for row in self.maker.pages(f"{self.path}/rows")]

    def change(self, number, **changes):
        ok(self.maker.patch(f"{self.path}/rows/{number}", json=changes))
        self.bench.settle()

    def start(self):
        ok(self.maker.post(f"{self.path}/start"), 202)
        return self

    def run(self):
        self.start().bench.settle()
        assert self.view()["status"] == "done"
        return self

    def cards(self):
        return self.maker.pages(f"{self.path}/cards")
