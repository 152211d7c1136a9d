"""A private server shows nothing to anyone who is not signed in."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.test_access import RULE_OF, owners_things, path_of, routes_of, status_of
from tests.support.client import PASSWORD, ok, problem, seat_all
from tests.support.joining import SERVER, make_link
from tests.support.waiting import wait_for

# None of these tells anything of the server's people or games.
WAYS_IN = """
    check_health check_readiness openapi metrics client_page client_file service_worker
    show verify reset stop_mail undo_change_of_address
    create_account create_guest create_token recall_token forget_token
    verify_email request_password_reset reset_password get_notification_options
    get_server get_document sign_up_as_first_admin export_suspended_account
    welcome get_invitation get_invitation_qr_code get_sign_in_page get_sign_in_qr_code
    openapi_for_phones get_oauth_metadata issue_app_tokens start_device_sign_in revoke_app_tokens
"""


@pytest.mark.slow
def test_every_route_but_the_ways_in_is_shut_to_outsiders_and_open_to_members(bench):
    owner, things = owners_things(bench)
    guest = bench.guest()
    routes = [route for route in routes_of(bench.app) if not route[2].startswith("/embed/")]
    embeds = [path_of(route[2], things) for route in set(routes_of(bench.app)) - set(routes)]
    reads = [path_of(rule, things) for _, method, rule in routes if method == "GET"]

    def as_the_owner():
        return {path: status_of(owner, "GET", f"{path}?stray=1", None)[0] for path in reads}

    before = as_the_owner()
    bench.set_site(private=True)
    assert as_the_owner() == before
    # These take no token, and so are shut to members too.
    assert {who.get(path).status_code for who in (owner, bench.watcher()) for path in embeds} == {
        404
    }
    for name, method, rule in routes:
        path = f"{path_of(rule, things)}?stray=1"
        status, said = status_of(bench.watcher(), method, path, None)
        assert (status != 401) == (name in WAYS_IN.split()), (name, said)
        if name not in WAYS_IN.split() and RULE_OF[name][0] not in ("device", "any token"):
            assert status_of(guest, method, path, None)[0] == 403, name


def test_a_guest_from_before_is_shut_out_until_they_sign_up(bench):
    guest = bench.guest()
    path = f"/v1/games/{seat_all([guest, bench.member()])['id']}"
    bench.set_site(private=True)
    assert "private" in problem(guest.get(path), 403, "forbidden")["detail"]
    ok(guest.get("/v1/me/export"))
    ok(guest.post("/v1/me/upgrade", json={"username": "ada", "password": PASSWORD}))
    ok(guest.get(path))


def test_announcements_are_for_those_inside(bench):
    admin = bench.admin()
    ok(admin.post("/v1/admin/announcements", json={"text": "Room 4 on Friday"}), 201)
    ok(admin.patch("/v1/admin/site", json={"private": True}))
    assert ok(bench.watcher().get("/v1/server"))["announcements"] == []
    assert len(ok(admin.get("/v1/server"))["announcements"]) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("outsider", "status"), [("watcher", 401), ("guest", 403)])
def test_going_private_ends_an_outsiders_wait(bench, outsider, status):
    game = seat_all([bench.member(), bench.member()])
    client, subscriptions = (
        getattr(bench, outsider)(),
        bench.app.extensions["trunkline.subscriptions"],
    )
    path = f"/v1/games/{game['id']}/events?after={game['last_event_seq']}&wait=55"
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(client.get, path)
        wait_for(subscriptions._watches)
        bench.set_site(private=True)
        assert waiting.result().status_code == status


def test_a_bad_sign_up_tells_only_the_invited_which_names_are_taken(bench):
    link = make_link(bench.admin(), SERVER)
    bench.member("ada")
    bench.set_site(private=True, registration="closed")
    for invitation, faults in (("guessed", {"password"}), (link["code"], {"password", "username"})):
        body = {"username": "ada", "password": "short", "invitation": invitation}
        refusal = problem(bench.watcher().post("/v1/accounts", json=body), 422, "validation_failed")
        assert refusal["faults"].keys() == faults
