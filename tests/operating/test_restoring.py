"""A backup is restored after its server has run on."""

import io

import pytest

from tests.support.bench import Bench
from tests.support.browser import Browser
from tests.support.client import BOT, ME, OPEN, ok, problem, seat_all
from tests.support.club import Club
from tests.support.database.accounts import stored_name_shapes
from tests.support.database.first_release import forget_name_shapes
from tests.support.database.moderation import age_sanctions
from tests.support.mailbox import code_in, text_of
from tests.support.moderating import Authenticator
from tests.support.stack import trunkline
from trunkline_cli.backup_reports import restore_report
from trunkline_core.accounts.identity.look_alikes import shapes_of
from trunkline_core.base.settings import Settings
from trunkline_core.operations.restoring import restore_backup
from trunkline_core.operations.verify_games import fault_in_game
from trunkline_core.postgres.backups import opened_backup, write_backup

pytestmark = pytest.mark.slow


def backup_of(bench):
    write_backup(bench.settings.database_url, file := io.BytesIO())
    return file


def on(bench, client):
    moved = bench.watcher()
    moved.headers["Authorization"] = client.headers["Authorization"]
    return moved


@pytest.fixture
def restored(new_database):
    benches = []

    def restore(file, **settings):
        urls = new_database()
        with opened_backup(file) as backup:
            restore_backup(urls["TRUNKLINE_DATABASE_URL"], backup, as_is=False)
        chosen = {"TRUNKLINE_RATE_LIMITS": "off", "TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS": "true"}
        benches.append(Bench(Settings.from_environment(urls | chosen | settings)))
        return benches[-1]

    yield restore
    for bench in benches:
        bench.close()


def test_no_token_or_link_that_could_have_been_revoked_works_but_a_guests(
    mail_bench, mailbox, restored
):
    ada, guest = mailbox.verified_member(mail_bench), mail_bench.guest()
    tools = [mail_bench.tool_of(owner, "play") for owner in (ada, guest)]
    ticket = ok(guest.post("/v1/stream-tickets"), 201)["ticket"]
    ok(ada.register(kind="email"), 201)
    ok(mail_bench.watcher().post("/v1/password-resets", json={"username": ada.username}), 202)
    mail_bench.settle()
    reset = {"code": code_in(mailbox.take()[0]), "new_password": "an intruder's"}

    copy = restored(backup_of(mail_bench), **mailbox.settings)
    for revoked in (ada, *tools):
        problem(on(copy, revoked).get("/v1/me"), 401, "unauthenticated")
    outsider = copy.watcher()
    ok(outsider.get("/v1/me/stream", params={"ticket": ticket, "after": "x"}), 401)
    ok(outsider.post("/v1/password-resets/confirm", json=reset), 422)
    assert on(copy, guest).told() == copy.device_of(ada).told() == ["server_restored"]
    copy.wait(600)
    assert "Sign in again" in text_of(*mailbox.take())


def test_a_tokens_webhook_is_switched_off_with_the_cause_and_a_devices_push_ends(
    open_bench, receiver, restored
):
    ada, guest = open_bench.member(), open_bench.guest()
    ok(open_bench.tool_of(ada, "play").register(receiver.url), 201)
    for owner in (ada, guest):
        ok(Browser().subscribe(owner, f"{receiver.url}/{owner.id}"), 201)

    copy = restored(backup_of(open_bench))
    (webhook,) = (again := copy.device_of(ada)).channels()
    assert (webhook["active"], "restored" in webhook["last_error"]) == (False, True)
    assert ok(again.adjust(webhook, active=True))["active"]
    assert [channel["kind"] for channel in on(copy, guest).channels()] == ["web_push"]


def test_a_seed_that_may_have_been_shown_is_replaced_or_else_marked_as_known(bench, restored):
    ada = bench.guest()
    games = [ada.create(ME, OPEN), ada.create(ME, OPEN, seed="chosen"), ada.create(ME, BOT)]
    games.append(ada.resign(ada.create(ME, BOT)))
    copy = restored(backup_of(bench))
    now = [(game, on(copy, ada).fetch(game)) for game in games]
    assert [old["seed_hash"] == new["seed_hash"] for old, new in now] == [False, True, True, True]
    assert [new["seeded"] for _, new in now] == [False, True, True, False]
    assert ok(copy.guest().join(games[0]))["status"] == "running"
    assert [fault_in_game(copy.backend, game["id"]) for game in games] == [None] * 4


def test_a_deletion_that_may_have_been_undone_waits_its_two_weeks_again(bench, restored):
    ok(bench.admin().sanction(doomed := bench.guest(), "deletion"), 204)
    bench.settle()
    age_sanctions(bench, days=15)
    copy = restored(backup_of(bench))
    for days in (0, 13):
        age_sanctions(copy, days=days)
        copy.wait(1)
        problem(on(copy, doomed).get("/v1/me"), 403, "suspended")
    age_sanctions(copy, days=1)
    copy.wait(1)
    problem(on(copy, doomed).get("/v1/me"), 401, "unauthenticated")


def test_the_host_is_warned_of_safeguards_that_may_have_been_undone(bench, new_database):
    admin = bench.admin()
    Authenticator(bench.member().made_moderator(bench))
    ok(admin.sanction(bench.member(), "deletion"), 204)
    with opened_backup(backup_of(bench)) as backup:
        changes = restore_backup(new_database()["TRUNKLINE_DATABASE_URL"], backup, as_is=False)
    said = restore_report(*changes)
    for words in ("put off 1 deletion ", "1 moderator", "1 second factor", "kid mode", "private"):
        assert words in said


def test_the_shapes_of_names_from_an_earlier_release_are_noted(bench, restored):
    bench.member("marla")
    forget_name_shapes(bench)
    assert stored_name_shapes(restored(backup_of(bench)), "marla") == shapes_of("marla")


def test_a_message_in_the_backup_keeps_its_id_and_no_new_one_repeats_an_id(
    open_bench, receiver, restored
):
    ada, club = open_bench.guest(), Club(open_bench, paused=True)
    ok(ada.register(receiver.url), 201)
    ok(club.organiser.register(receiver.url, ladder_id=club.id), 201)

    def make_news(bench):
        bench.guest().create(ME, ada.invite)
        ok(bench.member().post(f"{club.path}/join", json={}))

    def ids_sent(bench):
        receiver.received.clear()
        make_news(bench)
        bench.settle()
        return {sent.headers["webhook-id"] for sent in receiver.received}

    make_news(open_bench)
    file, in_the_backup = backup_of(open_bench), {f"msg_{ada.id}_1", f"msg_{club.id}_1"}
    lost, first, second = ids_sent(open_bench), ids_sent(restored(file)), ids_sent(restored(file))
    assert lost & first == lost & second == first & second == in_the_backup
    assert (len(lost), len(first), len(second)) == (4, 5, 5)


def test_a_cursor_from_the_lost_future_misses_no_news_even_once_it_is_overtaken(bench, restored):
    ada, bob, club = bench.guest(), bench.guest(), Club(bench, paused=True)
    game = seat_all([ada, bob])
    feeds = [f"/v1/games/{game['id']}/{name}" for name in ("events", "messages")]
    feeds += ["/v1/me/notifications", f"{club.path}/feed"]

    def make_news(server, times):
        for _ in range(times):
            ok(on(server, bob).do(game, "messages", json={"text": "Hello"}), 201)
            server.guest().create(ME, ada.invite)
            ok(server.member().post(f"{club.path}/join", json={}))

    file, backed_up = backup_of(bench), [ada.feed(path) for path in feeds]
    make_news(bench, 2)
    cursors, lost_copy = [ok(ada.get(path))["next"] for path in feeds], ada.fetch(game)
    again = on(copy := restored(file), ada)
    assert again.fetch(game)["last_event_seq"] > lost_copy["last_event_seq"]
    assert ok(again.get("/v1/me/overview"))["unread_notifications"] == 1
    make_news(copy, 3)

    resumed = [
        ok(again.get(p, params={"after": c}))["items"] for p, c in zip(feeds, cursors, strict=True)
    ]
    for path, old, news in zip(feeds, backed_up, resumed, strict=True):
        assert len(news) >= 3
        assert news == again.feed(path)[len(old) :]
    notice = resumed[0][0]
    assert (notice["type"], notice["data"]) == ("game_restored", {"last_seq": len(backed_up[0])})
    assert notice["afterwards"] == {
        "status": "running",
        "waiting_on": game["waiting_on"],
        "seats": [],
    }
    assert fault_in_game(copy.backend, game["id"]) is None


@pytest.mark.drill
def test_the_command_says_what_it_did_and_what_it_cannot_know(
    open_bench, receiver, new_database, tmp_path
):
    club = Club(open_bench, "ab", paused=True)
    club.set_game("a", "b")
    club["a"].promoted(open_bench).create(ME, OPEN)
    open_bench.guest().create(ME, BOT)
    ok(open_bench.tool_of(club["a"], "play").register(receiver.url), 201)
    ok(club["b"].register(receiver.url), 201)
    ok(Browser().subscribe(club["b"], receiver.url), 201)
    (file := tmp_path / "backup.zip").write_bytes(backup_of(open_bench).getvalue())

    said = trunkline("restore", file, **new_database()).stderr
    for words in (
        *("signed out 3 accounts", "revoked 1 token of apps", "ended 1 push channel "),
        *("switched off 1 other channel.", "fresh seed to 1 open table,", "Any of 3 passwords"),
        *("1 guest.", "any of 1 admin ", "Any of 1 active channel ", "--as-is"),
        "Any of 2 running games, 1 of them in ladders",
    ):
        assert words in said
    assert trunkline("restore", file, "--as-is", **new_database()).stderr.count("\n") == 1
