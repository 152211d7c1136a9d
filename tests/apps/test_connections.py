import pytest

from tests.support.apps import BACK, App, approve, refused, register
from tests.support.client import ME, PASSWORD, ok, problem
from tests.support.club import Club
from tests.support.database.accounts import age_tokens, backdate_accounts, store_email
from tests.support.database.apps import age_sign_ins, stored_for_apps
from trunkline_core.operations.pruning import prune
from trunkline_core.transactions.job_kinds import TidyUp


def test_disconnecting_ends_every_sign_in_with_its_streams_and_channels(open_bench, receiver):
    bench = open_bench
    ada, app = bench.member(), App(bench.watcher, bench.member("author"))
    phone, kept = app.tokens_for(ada), App(bench.watcher, ada, name="Other").tokens_for(ada, "read")
    app.tokens_for(ada, "organise")
    ok(app.holding(phone).register(receiver.url), 201)
    phone = ok(app.refresh(phone))
    assert len(app.holding(phone).channels()) == 1, "a refresh keeps what the app has set up"
    listed = ada.pages("/v1/me/connected-apps", limit=1)[0]
    assert listed["app"]["owner"] == "author"
    assert (listed["scopes"], listed["sign_ins"]) == (["play", "organise"], 2)
    assert ada.pages("/v1/me/tokens") == []

    with app.holding(phone).listen("/v1/me/stream") as stream:
        ok(ada.delete(f"/v1/me/connected-apps/{app.id}"), 204)
        assert list(stream) == []
    bench.guest().create(ME, ada.invite)
    bench.settle()
    assert (receiver.received, ada.channels()) == ([], [])
    refused(app.refresh(phone), "invalid_grant")
    assert (app.works(phone), app.works(kept)) == (False, True)


@pytest.mark.slow
def test_taking_an_account_back_ends_even_what_this_device_allowed(app, ada):
    tokens, code, waiting = app.tokens_for(ada), app.code(ada), app.start_device()
    ok(approve(ada, waiting["user_code"]))
    ok(ada.put("/v1/me/password", json={"password": PASSWORD, "new_password": "another one"}), 204)
    assert not app.works(tokens)
    for reply in (app.refresh(tokens), app.redeem(code), app.poll(waiting)):
        refused(reply, "invalid_grant")
    (revocation,) = ada.pages("/v1/me/revocations")
    assert (revocation["apps"], revocation["personal_tokens"]) == (["Pocket Rails"], [])


def test_an_app_learns_no_address_and_lets_no_other_in(bench, app, ada):
    store_email(bench, ada, "ada@example.org")
    acting = app.acting_for(ada, "public read play organise")
    assert acting.me()["email"] is None
    for reply in (
        acting.set_email("thief@example.org"),
        acting.put("/v1/me/password", json={"password": PASSWORD, "new_password": "another one"}),
        acting.new_token("play"),
        app.answer(acting),
        approve(acting, app.start_device()["user_code"]),
    ):
        problem(reply, 403, "forbidden")


def test_kid_mode_holds_through_an_app_that_was_let_in_before(bench, app, ada):
    acting, own = app.acting_for(ada), App(bench.watcher, ada)
    ok(bench.admin().put("/v1/admin/kids/ada"), 204)
    problem(acting.register("https://hooks.invalid/x"), 403, "forbidden")
    assert acting.try_create(ME, app.owner.invite).is_client_error
    problem(register(ada), 403, "forbidden")
    assert app.check(ada)["consent"]["app"]["owner"] is None, "a child meets no stranger"
    assert own.check(app.owner)["consent"]["app"]["owner"] is None, "nor a stranger a child"


def test_an_admins_app_sees_only_what_a_player_would(bench, app, ada):
    admin = bench.admin()
    theirs, own = Club(bench, "ab", format="challenge"), Club(bench, organiser=admin, private=True)
    game = theirs.set_game("a", "b")
    theirs.change(private=True)
    ok(admin.put("/v1/admin/kids/ada"), 204)
    acting, at_the_table = app.acting_for(admin, "play organise"), f"/v1/games/{game['id']}"
    ticket = ok(acting.post("/v1/stream-tickets"), 201)["ticket"]
    for path in (
        *(theirs.path + part for part in ("", "/standings", "/standings.csv")),
        *(at_the_table + part for part in ("", "/events", "/board.svg")),
        "/v1/players/ada",
        "/v1/games?player=ada",
    ):
        assert (admin.get(path).status_code, acting.get(path).status_code) == (200, 404), path
    with bench.watcher().stream("GET", f"{at_the_table}/stream?ticket={ticket}") as stream:
        assert stream.status_code == 404
    for wanted in ({"ladder_id": theirs.id}, {"player": theirs["a"].username}):
        assert [len(one.pages("/v1/games", **wanted)) for one in (admin, acting)] == [1, 0]
    cup = {"name": "Cup", "title": "transamerica", "stages": [{"format": "knockout"}]}
    cup |= {"private": True, "seeding_ladder_id": theirs.id}
    made = [one.post("/v1/tournaments", json=cup).status_code for one in (admin, acting)]
    assert made == [201, 422]
    ok(acting.get(own.path))
    ok(app.acting_for(theirs.organiser).get(at_the_table))


def test_a_suspension_stops_an_accounts_apps_and_new_sign_ins_to_those_it_wrote(bench, app, ada):
    bob, admin = bench.member("bob"), bench.admin()
    adas, bobs = app.tokens_for(ada), app.tokens_for(bob)
    for name in ("ada", "author"):
        assert admin.put(f"/v1/admin/suspensions/{name}", json={"reason": "Spam"}).is_success
    problem(app.holding(adas).get("/v1/me"), 403, "suspended")
    assert app.works(ok(app.refresh(bobs)))
    assert app.check(bob)["unsound"]["error"] == "invalid_client"
    refused(app.post("device-authorizations"), "invalid_client")


def test_an_app_signs_in_on_a_private_server(bench, app, ada):
    bench.set_site(private=True)
    assert ok(app.http.get("/.well-known/oauth-authorization-server"))["issuer"] == "http://bench"
    assert app.works(ok(app.refresh(app.tokens_for(ada))))


def test_an_author_changes_and_deletes_an_app(bench, app, ada):
    tokens, path = app.tokens_for(ada), f"/v1/me/apps/{app.id}"
    ok(app.owner.patch(path, json={"redirect_uris": [f"{BACK}2"]}))
    assert app.check(ada)["consent"] is None
    assert ok(app.owner.get("/v1/me/export"))["apps"] == app.owner.pages("/v1/me/apps") != []
    assert len(ok(ada.get("/v1/me/export"))["connected_apps"]) == 1
    ok(app.owner.delete(path), 204)
    assert not app.works(tokens)
    assert stored_for_apps(bench) == []


@pytest.mark.slow
def test_a_guests_app_outlasts_idleness_and_follows_them_until_they_leave(bench, ada):
    app, bob = App(bench.watcher, guest := bench.guest()), bench.member()
    tokens = app.tokens_for(bob)
    backdate_accounts(bench, days=200)
    age_tokens(bench, days=200)
    age_sign_ins(bench, days=-200)
    prune(bench.backend, TidyUp())
    ok(guest.sign_in("ada", guest_token=guest.headers["Authorization"].split()[1]), 201)
    bench.settle()
    assert app.check(bob)["consent"]["app"]["owner"] == "ada"
    assert app.works(tokens)
    ok(ada.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    assert not app.works(tokens)


def test_apps_and_sign_ins_are_capped_and_expired_ones_pruned(bench, app, ada):
    bench.set_limits(max_apps=1, max_app_sign_ins=2)
    problem(register(app.owner), 409, "too_many_apps")
    signed_in = [app.tokens_for(ada) for _ in range(3)]
    assert [app.works(tokens) for tokens in signed_in] == [False, True, True]
    app.start_device()
    age_sign_ins(bench, days=181)
    prune(bench.backend, TidyUp())
    assert stored_for_apps(bench) == []
