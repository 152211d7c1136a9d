"""The pages of groups, links and imports, with the longest names, for the walk of every page."""

from tests.support.client import ok, unique
from tests.support.joining import Group, try_import
from tests.support.waiting import wait_for


def joining_pages(stack, leader):
    group = Group(stack, leader, "W" * 100)
    group.card(unique("W" * 24))
    group.link()
    imports = []
    for is_started in (False, True):
        rows = f"{unique('W' * 24)}\n{stack.member().username}\n{'W' * 300}"
        path = f"/v1/imports/{ok(try_import(leader, group.place, rows), 201)['id']}"
        _wait_until(leader, path, "ready")
        if is_started:
            ok(leader.post(f"{path}/start"), 202)
            _wait_until(leader, path, "done")
        imports.append(path.removeprefix("/v1"))
    link = Group(stack, name="W" * 100).link(for_children=True)
    return ["/groups", f"/groups/{group.id}", f"/invitation/{link['code']}", *imports]


def _wait_until(client, path, status):
    wait_for(lambda: ok(client.get(path))["status"] == status)
