"""Every route of invitation links, groups and imports, for test_openapi.py."""

from tests.support.client import ok
from tests.support.club import Club
from tests.support.joining import Group, Import, accept, enrol, links_to, look_at, place_of


def tour_joining(bench, checked):
    admin, ada, bob = (checked(one) for one in (bench.admin(), bench.member(), bench.member()))
    group, family = Group(bench, admin), Group(bench, ada, "Family")
    link = group.link()
    ok(look_at(ada, link))
    ok(accept(ada, link))
    ok(enrol(ada, link, family.ward()))
    ok(admin.post(f"{group.path}/invitations", json={"username": bob.username}), 201)
    ok(bob.post(f"{group.path}/join"))
    ok(admin.patch(group.path, json={"name": "Class 5"}))
    ok(group.change(bob, leader=True))
    work = Import(bench, admin, group.place, b"Pupil 2\n?")
    work.change(2, wish="skip")
    assert work.run().rows("plan") == [("create",), ("skip",)]
    ok(admin.post(f"{work.path}/stop"))
    ward = f"{group.path}/wards/{work.cards()[0]['account_id']}"
    ok(admin.post(f"{ward}/password"))
    ok(admin.post(f"{group.path}/entries", json=place_of(Club(bench, organiser=admin))))
    assert links_to(admin, group.place)
    assert admin.pages("/v1/imports", **group.place)
    for path in (
        *("/v1/groups", "/v1/admin/groups", "/v1/admin/invitation-links", "/v1/sign-in/qr.svg"),
        *("/v1/sign-in", group.path, f"{group.path}/members", f"{ward}/export"),
        f"/v1/invitations/{link['code']}/qr.svg",
    ):
        assert admin.get(path).is_success
    ok(group.remove(bob), 204)
    for path in (ward, work.path, f"/v1/invitation-links/{link['id']}", group.path):
        ok(admin.delete(path), 204)
