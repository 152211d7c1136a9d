"""Every route for reports, sanctions and second factors, called once."""

from tests.support.client import PASSWORD, ok, problem
from tests.support.club import Club
from tests.support.cup import Cup, names, swiss
from tests.support.moderating import FACTOR, Authenticator, close, reports_for, say


def tour_moderation(bench, checked):
    admin, club = checked(bench.admin()), Club(bench, "ab", format="challenge")
    ada, bob, game = checked(club["a"]), checked(club["b"]), club.set_game(*"ab")
    ok(ada.report(bob, game_id=game["id"], message_id=say(bob, game, "Rude")["id"]), 201)
    ok(ada.report(club.organiser, competition_id=club.id), 201)
    ok(checked(club.organiser).get(f"{club.path}/games/{game['id']}/messages"))
    cup = Cup(bench, [f"tour {name}" for name in names(2)], swiss(1, 2)).start()
    ok(checked(cup.organiser).get(f"{cup.path}/games/{cup.tables()[0]['game_id']}/messages"))
    ok(close(admin, reports_for(admin)[0], sanction="mute", seconds=60, message="Be kind"), 204)
    problem(bob.do(game, "messages", json={"text": "Hello"}), 403, "muted")
    clearing = {"clear": ["name"], "message": "Be kind"}
    ok(admin.post(f"/v1/admin/competitions/{club.id}/clear", json=clearing), 204)

    account = f"/v1/admin/accounts/{bob.username}"
    for path in ("/v1/admin/accounts", account, f"{account}/sanctions", "/v1/admin/words"):
        ok(admin.get(path))
    ok(admin.delete(f"{account}/mute"), 204)
    ok(admin.sanction(bob, "rename"), 204)
    ok(bob.get("/v1/me/conduct"))
    ok(bob.put("/v1/me/username", json={"username": "Polite"}))
    bob.username = "Polite"
    ok(admin.sanction(bob, "deletion"), 204)
    ok(bob.post("/v1/exports", json={"username": "Polite", "password": PASSWORD}))
    ok(admin.put(f"/v1/admin/moderators/{ada.username}"), 204)
    ok(admin.delete(f"/v1/admin/moderators/{ada.username}"), 204)
    ok(admin.put("/v1/admin/words", json={"words": ["twit"]}))
    ok(admin.post("/v1/admin/words/try", json={"text": "Twit"}))

    confirmed = {"password": PASSWORD, "code": Authenticator(ada).code()}
    problem(ada.sign_in(ada.username), 401, "second_factor_needed")
    ok(ada.get(FACTOR))
    code, *_ = ok(ada.post(f"{FACTOR}/recovery-codes", json=confirmed))["recovery_codes"]
    ok(ada.post(f"{FACTOR}/remove", json=confirmed | {"code": code}), 204)
    bench.settle()
