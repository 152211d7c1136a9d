import json
import re
from datetime import UTC, datetime, timedelta
from functools import cache
from urllib.parse import parse_qsl

import jsonschema_rs
import openapi_spec_validator
import pytest

from tests.api.tours.apps import tour_apps
from tests.api.tours.exercises import tour_exercises
from tests.api.tours.hosting import tour_as_the_host
from tests.api.tours.joining import tour_joining
from tests.api.tours.looking_up import tour_looking_up
from tests.api.tours.moderation import tour_moderation
from tests.api.tours.privacy import tour_privacy
from tests.support.client import (
    BOT,
    DAY,
    ME,
    OPEN,
    PASSWORD,
    Client,
    by_seat,
    clock,
    good_turn,
    next_to_move,
    ok,
    play,
    problem,
    seat_all,
    unique,
)
from tests.support.club import Club
from tests.support.cup import Cup, knockout, swiss
from tests.support.database.jobs import park_jobs
from tests.support.mailbox import code_in
from trunkline_core.operations.restoring import rewind

pytestmark = pytest.mark.drill


@pytest.fixture
def document(watcher):
    return ok(watcher.get("/openapi.json"))


def operations(document):
    for path, item in document["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                yield method.upper(), path, operation


def test_the_document_is_valid_and_covers_every_route(document, bench):
    openapi_spec_validator.validate(document)
    served = {
        (method, re.sub(r"<\w+:(\w+)>", r"{\1}", rule.rule))
        for rule in bench.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if not rule.rule.startswith(("/docs", "/embed/", "/mail/", "/metrics", "/openapi"))
        and not rule.endpoint.startswith("web_client.")
    }
    assert {(method, path) for method, path, _ in operations(document)} == served


def test_the_docs_page_loads_nothing_from_elsewhere(watcher):
    page = watcher.get("/docs", follow_redirects=True)
    assert (page.url.path, page.status_code) == ("/docs", 200)
    assets = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(assets) > 2
    for asset in assets:
        assert asset.startswith("/docs/")
        assert watcher.get(asset).status_code == 200


def tour_tables(bench, checked):
    """Returns the types of event seen."""
    ada, bob = checked(bench.guest()), checked(bench.guest())
    ok(bob.do(declined := ada.create(ME, bob.invite), "decline"), 204)
    game = ada.create(ME, OPEN, OPEN, clock=clock(DAY))
    ok(bob.get(game["join_url"]))
    ok(bob.post(game["join_url"]))
    ok(bob.do(game, "leave"), 204)
    game = seat_all([ada, bob], BOT, clock=clock(DAY))
    path = f"/v1/games/{game['id']}"
    ok(ada.plan(game, [{"type": "place_marker", "point": "3,4"}]))
    ok(ada.do(game, "messages", json={"text": "Hello"}), 201)
    ok(ada.do(game, "cancel"))
    ok(ada.delete(f"{path}/cancel"))
    mover, duel = next_to_move([ada, bob], seat_all([ada, bob]))
    ok((bob if mover is ada else ada).do(duel, "cancel"))
    hint = ok(mover.do(duel, "hints"), 202)
    ada.resign(ok(mover.move(duel, good_turn(duel))))
    review = ok(ada.do(duel, "review"), 202)
    bench.settle()
    assert [ok(mover.get(asked["url"]))["status"] for asked in (hint, review)] == ["ready"] * 2
    ok(bob.put(f"/v1/me/blocks/{ada.username}"), 204)
    ok(bob.put("/v1/me/vacation", json={"seconds": DAY}))
    bench.settle()
    for address in (f"{path}/plan", f"{path}/messages", "/v1/me/blocks", "/v1/me/vacation"):
        ok(bob.get(address))
    ok(bob.delete(f"/v1/me/blocks/{ada.username}"), 204)
    ok(bob.delete("/v1/me/vacation"))
    bob.resign(game)
    bench.wait(30 * DAY)
    ok(ada.get(f"{path}/record"))
    ok(ada.do(game, "rematch"))
    return {event["type"] for seen in (declined, duel, game) for event in ada.events(seen)}


def tour_offers(bench, checked):
    """Returns the types of event seen."""
    players = [checked(bench.guest()) for _ in range(2)]
    mover, game = next_to_move(players, seat_all(players))
    rival = players[1 - game["you"]]
    ok(mover.do(game, "cancel"))
    ok(rival.do(game, "cancel/decline"))
    ok(mover.move(game, good_turn(game)))
    for player in (mover, rival):
        ok(mover.do(game, "take-back"))
        ok(player.delete(f"/v1/games/{game['id']}/take-back"))
    ok(mover.do(game, "take-back"))
    ok(rival.do(game, "take-back"))
    ok(mover.move(mover.fetch(game), good_turn(game)))
    ok(mover.do(game, "take-back"))
    rival.resign(game)
    return {event["type"] for event in mover.events(game)}


def tour_a_ladder(bench, checked):
    """Returns the types in its feed, and in the events of its annulled game."""
    club = Club(bench, "abc", format="challenge", seasons={"length_seconds": DAY})
    organiser, ada = checked(club.organiser), checked(club["a"])
    checked(club["c"])
    wanted = {"name": "Other", "title": "first-journey", "format": "rated", "clock": clock(DAY)}
    ok(organiser.post("/v1/ladders", json=wanted), 201)
    ok(organiser.post(f"{club.path}/invitations", json={"username": bench.member().username}), 201)
    ok(organiser.post(f"{club.path}/bots", json={}), 201)
    club.change(reach=2)
    won = club.finish(ok(club.challenge("c", "b"), 201), *"cb")
    dropped = club.set_game(*"ac")
    for name in "ac":
        ok(club[name].do(dropped, "cancel"))
    for verb in ("pause", "join"):
        ok(club.do("a", verb))
    bench.settle()
    ok(club.do("c", "leave"))
    ok(organiser.post(f"{club.path}/seasons/1/close"), 204)
    bench.settle()
    ok(club.annul(won))
    for address in (
        *("", "/standings", "/results", "/seasons", "/seasons/1/standings", "/invitations"),
        *("/standings.csv", "/results.csv", "/seasons/1/standings.csv"),
        f"/members/{ada.username}/ratings",
    ):
        assert organiser.get(club.path + address).is_success
    ok(ada.get("/v1/ladders"))
    ok(ada.get(f"/v1/players/{ada.username}"))
    ok(ada.get("/v1/me/notifications"))
    ok(organiser.delete(f"{club.path}/members/{ada.username}"), 204)
    ok(organiser.post(f"{club.path}/organiser", json={"username": club["b"].username}))
    ok(checked(club["b"]).delete(club.path), 204)
    return ({entry["type"] for entry in feed} for feed in (club.feed(), ada.events(won)))


def tour_rulings(organiser, path, game_id, usernames):
    """On a running game of two, which is then dealt again."""
    why, helper = {"reason": "Because"}, usernames[0]
    ok(organiser.put(f"{path}/co-organisers/{helper}"), 204)
    ok(organiser.delete(f"{path}/co-organisers/{helper}"), 204)
    ok(organiser.post(f"{path}/announcements", json={"text": "Hello"}), 204)
    for verb, body in (
        ("clocks", {"paused": True}),
        ("time", {"seconds": 60}),
        ("reseat", {"usernames": usernames}),
    ):
        ok(organiser.post(f"{path}/games/{game_id}/{verb}", json=why | body), 204)


def tour_the_next_round(bench, organiser, path):
    bench.settle()
    tables = [table["usernames"] for table in ok(organiser.get(f"{path}/next-round"))["tables"]]
    ok(organiser.put(f"{path}/next-round", json={"tables": tables}))
    ok(organiser.post(f"{path}/next-round/start", json={}), 204)
    bench.settle()


def tour_endings(bench, organiser, path, forfeited, ended):
    """Each of the two is a running game's id, and its usernames."""
    why = {"reason": "Because"}
    absent = {"username": forfeited[1][0]}
    ok(organiser.post(f"{path}/games/{forfeited[0]}/forfeit", json=why | absent), 204)
    ok(organiser.post(f"{path}/games/{ended[0]}/end", json=why), 204)
    bench.settle()
    ranks = {"ranks": dict.fromkeys(forfeited[1], 1)}
    ok(organiser.post(f"{path}/results/{forfeited[0]}/correct", json=why | ranks), 204)


def tour_a_ladders_rulings(bench, checked):
    """Returns the types in its feed."""
    club = Club(bench, "abcd", review_pairings=True, pairing_wait_seconds=0)
    organiser, spare = checked(club.organiser), bench.member()

    def running():
        return [(game["id"], by_seat(game, "username")) for game in club.running()]

    tour_the_next_round(bench, organiser, club.path)
    tour_rulings(organiser, club.path, *running()[0])
    ok(spare.post(f"{club.path}/join"))
    game_id, (old, _) = running()[0]
    swap = {"username": old, "substitute": spare.username, "reason": "Ill"}
    ok(organiser.post(f"{club.path}/games/{game_id}/substitute", json=swap), 204)
    tour_endings(bench, organiser, club.path, *running())
    return {entry["type"] for entry in club.feed()}


def tour_a_tournament(bench, checked):
    """Returns the types in its feed, and in the events of its games."""
    soon = (datetime.now(UTC) + timedelta(minutes=30)).isoformat()
    settings = {"starts_at": soon, "check_in_seconds": 3600, "review_pairings": True}
    organiser, stage = checked(bench.member()), swiss(1, 2, duplicate=True)
    cup = Cup(bench, ["w", "x", "y", "z"], stage, organiser=organiser, **settings)

    def running():
        return [(table["game_id"], table["usernames"]) for table in cup.tables()]

    cup.change(max_players=4)
    cup.order("invitations", username=checked(cup["spare"]).username)
    bot = cup.order("bots")
    ok(organiser.delete(f"{cup.path}/members/{bot['username']}"), 204)
    cup.join("spare")
    for name in cup.players:
        ok(checked(cup[name]).post(f"{cup.path}/check-in"))
    tour_the_next_round(bench, organiser, cup.start().path)
    cup.order("round-deadline", "PUT", deadline=soon)
    tour_rulings(organiser, cup.path, *running()[0])
    cup.order("substitutions", username="w", substitute="spare", reason="Ill")
    tour_endings(bench, organiser, cup.path, *running())
    table = cup.tables()[0]
    admin = bench.member().promoted(bench)
    ok(admin.post(f"/v1/admin/games/{table['game_id']}/annul", json={"reason": "Rigged"}), 204)
    for address in (
        "invitations",
        "calendar.ics",
        "standings.csv",
        "rounds.csv",
        "cross-table.csv",
    ):
        assert organiser.get(f"{cup.path}/{address}").is_success
    assert cup.standings()
    assert organiser.pages("/v1/tournaments", mine=True) == [cup.view()]
    called_off = Cup(bench, [], knockout(), organiser=organiser)
    ok(cup["x"].post(f"{called_off.path}/join"))
    ok(cup["x"].post(f"{called_off.path}/leave"))
    ok(organiser.delete(called_off.path), 204)
    cup.order("co-organisers/x", "PUT")
    cup.order("organiser", username="x")
    events = [event for one in cup.tables() for event in organiser.events({"id": one["game_id"]})]
    feeds = (cup.feed() + called_off.feed(), events)
    return ({entry["type"] for entry in feed} for feed in feeds)


def tour_after_a_restore(bench, checked):
    """Returns the types of event seen."""
    ada = checked(bench.guest())
    game = ada.create(ME, BOT)
    with bench.backend.transaction() as tx:
        rewind(tx, datetime.now(UTC))
    assert "server_restored" in ada.told()
    return {event["type"] for event in ada.events(game)}


def tour_as_an_admin(bench, checked):
    """Returns the types of event seen."""
    admin, ada, why = checked(bench.member().promoted(bench)), bench.member(), {"reason": "Abuse"}
    for path, body in (("/v1/admin/admins", None), ("/v1/admin/suspensions", why)):
        ok(admin.put(f"{path}/{ada.username}", json=body), 204)
        assert admin.pages(path)
        ok(admin.delete(f"{path}/{ada.username}"), 204)
    ended, annulled = (ada.create(ME, BOT) for _ in range(2))
    path = f"/v1/admin/games/{ended['id']}"
    ok(ada.do(ended, "messages", json={"text": "Hello"}), 201)
    (message,) = admin.feed(f"{path}/messages")
    for address in (f"messages/{message['id']}/remove", "end"):
        ok(admin.post(f"{path}/{address}", json=why), 204)
    ok(admin.post(f"/v1/admin/games/{annulled['id']}/annul", json=why), 204)
    park_jobs(bench)
    assert admin.pages("/v1/admin/parked-jobs")
    ok(admin.post("/v1/admin/parked-jobs/retry", json={}))
    assert admin.pages("/v1/admin/audit-log")
    return {event["type"] for game in (ended, annulled) for event in checked(ada).events(game)}


def tour_as_a_guest(bench, checked):
    """Returns the types of event seen."""
    guest, member = checked(bench.guest()), bench.member()
    game = guest.create(ME, OPEN)
    ok(guest.put("/v1/tokens/remembered"))
    token = ok(guest.get("/v1/tokens/remembered"))["credentials"]["token"]
    ok(guest.delete("/v1/tokens/remembered"), 204)
    guest.holding(ok(guest.sign_in(member.username, guest_token=token), 201))
    return {event["type"] for event in guest.events(game)}


def tour_an_account(bench, mailbox, checked):
    ada, password = checked(bench.guest()), {"password": PASSWORD}
    ok(ada.post("/v1/me/upgrade", json={"username": "ada", **password}))
    ok(ada.put("/v1/me/email", json={"email": "ada@example.org", **password}))
    ok(ada.post("/v1/me/email/resend"), 202)
    bench.settle()
    ok(ada.post("/v1/email-verifications", json={"code": code_in(mailbox.take()[0])}), 204)
    channel = ok(ada.register(kind="email"), 201)
    ok(ada.adjust(channel, types=["your_turn"]))
    ok(ada.post(f"/v1/me/channels/{channel['id']}/test"), 202)
    ok(ada.post("/v1/password-resets", json={"username": "ada"}), 202)
    bench.settle()
    assert ada.deliveries(channel)
    (code,) = (code_in(mail) for mail in mailbox.take() if "Reset" in mail["Subject"])
    ok(ada.post("/v1/password-resets/confirm", json={"code": code, "new_password": PASSWORD}), 204)
    ada.holding(ok(ada.sign_in("ada"), 201))
    ok(ada.put("/v1/me/password", json={"new_password": PASSWORD, **password}), 204)
    assert ada.pages("/v1/me/revocations")
    ok(ada.sign_in("ada", device="Phone"), 201)
    ok(ada.new_token("read", expires_in_seconds=DAY), 201)
    for path in ("/v1/me/devices", "/v1/me/tokens"):
        ok(ada.delete(f"{path}/{ada.pages(path)[-1]['id']}"), 204)
    ok(ada.post("/v1/me/delete", json=password), 204)


def test_requests_and_replies_are_as_documented(
    document, stack, receiver, still_bench, mailbox, tmp_path
):
    called, bench = set(), still_bench(**mailbox.settings)

    @cache
    def validator(schema):
        whole = json.loads(schema) | {"components": document["components"]}
        return jsonschema_rs.Draft202012Validator(whole)

    def conforms(value, described):
        validator(json.dumps(described["schema"])).validate(value)

    def check(reply):
        is_stream = reply.headers.get("content-type", "").startswith("text/event-stream")
        content = b"" if is_stream else reply.read()
        request = reply.request
        (operation,) = (
            operation
            for method, path, operation in operations(document)
            if method == request.method
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
        )
        if reply.is_success:
            called.add(operation["operationId"])
            described = operation["responses"][str(reply.status_code)]
            if request.content:
                sent_as, text = request.headers["content-type"], request.content.decode()
                sent = json.loads(text) if sent_as.endswith("json") else dict(parse_qsl(text))
                conforms(sent, operation["requestBody"]["content"][sent_as])
        elif reply.status_code == 400 and "400" in operation["responses"]:
            described = operation["responses"]["400"]
        else:
            described = document["components"]["responses"]["DEFAULT_ERROR"]
        if content:
            media_type = reply.headers["content-type"].partition(";")[0]
            value = reply.json() if media_type.endswith(("/json", "+json")) else reply.text
            conforms(value, described["content"][media_type])

    def checked(client):
        client.event_hooks = {"response": [check]}
        return client

    def client():
        return checked(Client(stack.url)).as_guest()

    def slowly(game):
        offered = game["legal_actions"]
        if game["state"]["phase"] == "completing" and not game["state"]["completion_rails"]:
            return offered[:1]
        if game["state"]["budget"] == 1:
            return [{"type": "end_turn"}]
        return good_turn(game)[:1]

    ada, bob = client(), client()
    account = {"username": unique("ada"), "password": PASSWORD}
    ok(ada.post("/v1/accounts", json=account), 201)
    ok(ada.post("/v1/tokens", json=account), 201)
    channel = ok(ada.register(receiver.url), 201)
    ok(ada.get("/v1/me/channels"))
    ok(ada.post(f"/v1/me/channels/{channel['id']}/rotate-secret"))
    ok(ada.delete(f"/v1/me/channels/{channel['id']}"), 204)
    options = {"completion": "manual", "track_supply": 20, "max_rounds": 2, "starting_points": 50}
    game = ok(bob.join(ada.create(ME, bob.invite, BOT, options=options, seed="documented")))
    problem(ada.try_create(ME), 422, "validation_failed")
    game = play([ada, bob], game, choose=slowly)
    seen = {event["type"] for event in ada.events(game)}
    for preset in ("standard", "published"):
        setup = {"title": "first-journey", "preset": preset, "options": {"coast_to_coast": "each"}}
        journey = play([ada], ada.create(ME, BOT, **setup, seed="documented"))
        seen |= {event["type"] for event in ada.events(journey)}
    for finished in (game, journey):
        ok(ada.get(finished["map_url"]))
        for part in ("record", "versions/9", "board.svg", "board.png"):
            assert ada.get(f"/v1/games/{finished['id']}/{part}").is_success
    ok(ada.post("/v1/me/notifications/read", json={"through": ada.inbox()[0]["id"]}), 204)
    for path in (
        *("/healthz", "/readyz", "/v1/me", "/v1/titles", "/v1/games?mine=true"),
        "/v1/titles/transamerica/maps/usa",
        *("/v1/me/overview", "/v1/me/export", "/v1/tokens/current", "/v1/notification-options"),
    ):
        ok(ada.get(path))
    ok(ada.post("/v1/stream-tickets"), 201)
    for path, kind in (("/v1/me", "Notification"), (f"/v1/games/{game['id']}", "GameEvent")):
        with ada.listen(f"{path}/stream") as items:
            conforms(next(items), {"schema": {"$ref": f"#/components/schemas/{kind}"}})
    ok(ada.delete("/v1/tokens/current"), 204)
    tour_an_account(bench, mailbox, checked)
    tour_as_the_host(still_bench(**mailbox.settings, TRUNKLINE_BACKUP_DIR=str(tmp_path)), checked)
    tour_privacy(bench, checked)
    tour_exercises(bench, checked)
    tour_apps(bench, checked)
    tour_looking_up(bench, checked, conforms)
    seen |= tour_tables(bench, checked) | tour_as_an_admin(bench, checked)
    seen |= tour_as_a_guest(bench, checked)
    tour_joining(bench, checked)
    in_feed, in_annulled_game = tour_a_ladder(bench, checked)
    in_feed |= tour_a_ladders_rulings(bench, checked)
    tour_moderation(bench, checked)
    in_tournaments_feed, in_its_game = tour_a_tournament(bench, checked)
    seen |= (
        in_its_game
        | in_annulled_game
        | tour_after_a_restore(bench, checked)
        | tour_offers(bench, checked)
    )

    assert called == {operation["operationId"] for *_, operation in operations(document)}
    documented = set(document["components"]["schemas"]["GameEvent"]["discriminator"]["mapping"])
    assert seen <= documented
    assert documented - seen <= {"passed", "deck_refilled", "coast_bonus_earned"}  # These are rare.
    for types, union in ((in_feed, "LadderEvent"), (in_tournaments_feed, "TournamentEvent")):
        assert types == set(document["components"]["schemas"][union]["discriminator"]["mapping"])


def test_the_document_admits_the_values_and_kinds_that_a_later_release_may_add(document):
    def is_valid(value, name):
        schema = {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
        return jsonschema_rs.Draft202012Validator(schema).is_valid(value)

    assert is_valid({"reason": "act_of_god", "ranks": [1], "scores": [1]}, "Result")
    assert is_valid({"type": "chat", "text": "hello"}, "GameEvent")
    assert not is_valid({"type": "rail_placed"}, "GameEvent")
