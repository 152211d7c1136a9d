"""Records the OpenAPI document's examples of replies from seeded games on a real server.

./run exec python -m tests.contract.record_examples
"""

import json

from tests.support.bench import lone_bench
from tests.support.client import ME, PASSWORD, good_turn, next_to_move, ok, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from trunkline_api.openapi.examples import RECORDED
from trunkline_engine.titles import TITLES


def _after_two_turns(players, title):
    """The game as ada sees it on her turn."""
    game = seat_all(players, title=title, seed="example")
    while True:
        mover, game = next_to_move(players, game)
        if mover is players[0] and game["version"] > 3:
            return game
        game = ok(mover.move(game, good_turn(game)))


def _games(ada, bob):
    games = {title: _after_two_turns([ada, bob], title) for title in TITLES}
    game = games["transamerica"]
    return {
        "GameView": games,
        "GameEvent": {str(event["seq"]): event for event in ada.events(game)[-3:]},
        "Notification": {"your_turn": [n for n in ada.inbox() if n["type"] == "your_turn"][-1]},
        "Problem": {
            "validation_failed": ok(ada.try_create(ME), 422),
            "illegal_action": ok(ada.move(game, [{"type": "pass"}]), 422),
        },
    }


def _ladder(bench, ada, bob):
    club = Club(bench, organiser=ada, name="Tuesday club", format="challenge")
    club.members = {"ada": ada, "bob": bob}
    for name in club.members:
        ok(club.join(name))
    club.finish(ok(club.challenge("bob", "ada"), 201), "bob", "ada")
    bench.settle()
    leader, runner_up = club.standings("ada")
    return {
        "LadderView": {"challenge": club.view()},
        "Standing": {"leader": leader, "runner-up": runner_up},
        "LadderResult": {"duel": club.results()[0]},
        "LadderEvent": {"place_changed": club.feed("place_changed")[0]},
    }


def _tournament(bench, ada, bob):
    cup = Cup(bench, [], swiss(2, table_size=2), organiser=ada, name="Winter cup")
    cup.players = {"ada": ada, "bob": bob}
    for name in cup.players:
        cup.join(name)
    cup.start().play_round()
    leader, runner_up = cup.standings()
    return {
        "TournamentView": {"swiss": cup.view()},
        "TournamentStanding": {"leader": leader, "runner-up": runner_up},
        "TournamentRound": {"finished": cup.rounds()[0]},
        "TournamentEvent": {"round_started": cup.feed("round_started")[0]},
    }


def _account(ada, credentials):
    """Last, so that no job is run for the webhook."""
    webhook = ok(ada.register("https://club.example/trunkline", types=["your_turn"]), 201)
    return {
        "Account": {"ada": ada.me()},
        "Credentials": {"ada": credentials | {"token": "tl_example"}},
        "Channel": {"webhook": ada.channels()[0]},
        "NewChannel": {"webhook": webhook | {"secret": "whsec_ZXhhbXBsZQ=="}},
    }


def recorded_replies(bench):
    sign_up = {"username": "ada", "password": PASSWORD}
    credentials = ok(bench.watcher().post("/v1/accounts", json=sign_up), 201)
    ada, bob = bench.watcher().holding(credentials), bench.member("bob")
    replies = _games(ada, bob) | _ladder(bench, ada, bob) | _tournament(bench, ada, bob)
    return replies | _account(ada, credentials)


if __name__ == "__main__":
    with lone_bench() as bench:
        RECORDED.write_text(json.dumps(recorded_replies(bench), indent=2) + "\n")
