"""An old game is packed, and nobody can tell."""

import pytest

from tests.stored.make import play_on
from tests.support.client import BOT, HOUR, ME, OPEN, PASSWORD, next_to_move, ok, seat_all
from tests.support.club import Club
from tests.support.database.games import age_games, count_turns
from tests.support.database.locks import game_locked
from tests.support.database.packs import (
    age_the_upgrade,
    bytes_of_logs,
    damage_packs,
    lose_turns_in_packing,
    oldest_working_revision,
    packed_games,
    packing_timing_out,
    text_in_packs,
)
from tests.support.exercises import BLUNDERED_AT, game_with_a_blunder
from tests.support.taking_back import after_one_turn, ask, take_turn
from trunkline_core.games.jobs.packing import pack_games
from trunkline_core.games.storage.loading import find_game
from trunkline_core.games.storage.turn_log import (
    next_standing_turn,
    public_history,
    seats_played_in_person,
    turns_of,
)
from trunkline_core.operations.verify_games import fault_in_game
from trunkline_core.transactions.job_kinds import PackGames
from trunkline_engine.titles import TITLES

pytestmark = pytest.mark.slow


def pack(bench):
    bench.set_limits(days_before_packing=0)
    pack_games(bench.backend, PackGames())


def resigned_game(bench, *players):
    players = players or (bench.guest(), bench.guest())
    game = seat_all(players)
    for _ in range(3):
        take_turn(*next_to_move(players, game))
    return players[0].resign(game)


def replies_about(game, *clients):
    path, last = f"/v1/games/{game['id']}", game["last_event_seq"]
    paths = [path, f"{path}/record", f"{path}/board.svg?version=2", "/v1/exports/games"]
    paths += [f"{path}/events?after={seq}&limit=200" for seq in (*range(5), last - 1, last)]
    paths += [f"{path}/versions/{version}" for version in (1, 2, 3, 19, 20, 21, game["version"])]
    replies = {(client, path): client.get(path) for client in clients for path in paths}
    return {key: (reply.status_code, reply.text) for key, reply in replies.items()}


def export_of(player):
    export = ok(player.get("/v1/me/export"))
    return {name: export[name] for name in ("turns", "games")}


@pytest.mark.parametrize("title", TITLES)
def test_a_whole_game_shrinks_and_every_reply_stays_the_same_to_the_byte(bench, title):
    players = ada, bob = bench.guest(), bench.guest()
    game = seat_all(players, BOT, title=title, seed="packing", visibility="public")
    ok(bob.do(game, "messages", json={"text": "Gute Fahrt! 🚂"}), 201)
    options = {"until": lambda now: now["version"] > 60} if title == "transamerica" else {}
    if not (game := play_on(bench, players, game, **options))["result"]:
        ada.resign(game), bob.resign(game)
    bench.settle()
    game, watchers = ada.fetch(game), (ada, bob, bench.watcher())
    replies, export, size = replies_about(game, *watchers), export_of(ada), bytes_of_logs(bench)
    assert {status for status, _ in replies.values()} == {200}

    pack(bench)
    assert (packed_games(bench), count_turns(bench)) == ([game["id"]], 0)
    assert bytes_of_logs(bench) < size / 10
    assert replies_about(game, *watchers) == replies
    assert export_of(ada) == export
    assert fault_in_game(bench.backend, game["id"]) is None


def test_a_private_game_stays_private_and_each_seat_keeps_its_secrets(bench):
    ada, bob = bench.guest(), bench.guest()
    game = ada.create(ME, bob.invite, visibility="private")
    game = ada.resign(ok(bob.join(game)))
    events = ada.events(game), bob.events(game)
    pack(bench)
    assert (ada.events(game), bob.events(game)) == events
    assert events[0] != events[1]
    assert bench.guest().get(f"/v1/games/{game['id']}/events").status_code == 404


def test_turns_that_were_taken_back_stay_taken_back(bench):
    before, mover, rival = after_one_turn(bench)
    ok(ask(mover, before)), ok(ask(rival, before))
    take_turn(mover, before)
    game = rival.resign(before)

    def as_a_review_reads_it():
        with bench.backend.statements() as sql:
            stored = find_game(sql, game["id"])
            return (
                next_standing_turn(sql, stored, 1).version,
                public_history(sql, stored, stored.version, 100),
                seats_played_in_person(sql, stored),
            )

    read, replies = as_a_review_reads_it(), replies_about(game, mover)
    pack(bench)
    assert (as_a_review_reads_it(), replies_about(game, mover)) == (read, replies)
    assert (read[0], packed_games(bench)) == (3, [game["id"]]), "Version 2 was undone."


@pytest.mark.usefixtures("quick_experts")
def test_a_review_is_made_from_a_pack(bench):
    player, game = game_with_a_blunder([bench.guest(), bench.guest()])
    pack(bench)
    bench.settle()
    review = ok(player.get(f"/v1/games/{game['id']}/review"))
    assert BLUNDERED_AT in [turn["version"] for turn in review["players"][game["you"]]["costliest"]]
    ok(player.get(f"/v1/games/{game['id']}/review/mistakes/{BLUNDERED_AT}"))


def test_a_table_that_never_started_keeps_why_it_closed(bench):
    ada, bob = bench.guest(), bench.guest()
    ok(bob.join(game := ada.create(ME, OPEN, OPEN)))
    ok(bob.do(game, "leave"), 204)
    game = ok(ada.do(game, "cancel"))
    replies = replies_about(game, ada)
    pack(bench)
    assert (packed_games(bench), replies_about(game, ada)) == ([game["id"]], replies)
    assert ada.fetch(game)["cancel_reason"]


def test_what_happens_to_a_packed_game_follows_its_earlier_events(bench):
    club = Club(bench, "ab")
    rated = club.finish(club.set_game(*"ab"), *"ab")
    ada, bob = club["a"], club["b"]
    game = resigned_game(bench, ada, bob)
    bench.settle()
    earlier = ada.events(game)
    pack(bench)
    ok(bob.do(game, "rematch"))
    events = ada.events(game)
    assert (events[:-1], events[-1]["seq"]) == (earlier, earlier[-1]["seq"] + 1)
    ok(club.annul(rated))
    (ending,) = (event for event in ada.events(rated) if event["type"] == "game_finished")
    assert ending["data"]["annulled_reason"]
    assert [fault_in_game(bench.backend, one["id"]) for one in (game, rated)] == [None, None]


def test_a_name_that_is_changed_or_deleted_leaves_the_packs(bench):
    ada, bob, cy = bench.member("Lovelace"), bench.guest(), bench.member("Babbage")
    game = resigned_game(bench, ada, bob)
    ok(cy.join(left := bob.create(ME, OPEN, OPEN)))
    ok(cy.do(left, "leave"), 204)
    ok(bob.do(left, "cancel"))
    earlier = str(bob.events(game))
    pack(bench)
    assert all(name in text_in_packs(bench) for name in ("Lovelace", "Babbage"))
    ok(ada.put("/v1/me/username", json={"username": "Byron"}))
    ok(cy.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    bench.settle()
    assert not any(name in text_in_packs(bench) for name in ("Lovelace", "Babbage"))
    assert str(bob.events(game)) == earlier.replace("Lovelace", "Byron")


def test_a_game_that_is_packed_in_the_middle_of_a_read_is_read_whole(bench, monkeypatch):
    for packed_before_statement in (1, 2):
        game = resigned_game(bench)
        with bench.backend.statements() as sql:
            stored, left = find_game(sql, game["id"]), iter(range(packed_before_statement - 1))

            def interrupted(statement, /, execute=sql.execute, left=left, **parameters):
                if next(left, None) is None:
                    pack(bench)
                return execute(statement, **parameters)

            monkeypatch.setattr(sql, "execute", interrupted)
            assert [turn.version for turn in turns_of(sql, stored)] == [2, 3, 4]


def test_only_a_game_long_over_is_packed_and_not_while_an_older_release_may_serve(bench):
    old, running = resigned_game(bench), seat_all([bench.guest(), bench.guest()])
    age_games(bench, days=2)
    resigned_game(bench)
    age_games(bench, days=6)
    age_the_upgrade(bench, days=6)
    pack_games(bench.backend, PackGames())
    assert (packed_games(bench), oldest_working_revision(bench)) == ([], "0001")
    age_the_upgrade(bench, days=2)
    pack_games(bench.backend, PackGames())
    assert (packed_games(bench), oldest_working_revision(bench)) == ([old["id"]], "0008")
    assert bench.watcher().fetch(running)["status"] == "running"


def test_a_backlog_is_packed_in_runs_that_pass_over_a_game_in_use(bench):
    busy, *others = ids = [resigned_game(bench)["id"] for _ in range(4)]
    bench.set_limits(games_packed_at_once=2)
    with game_locked(bench.settings.database_url, busy):
        pack(bench)
    assert packed_games(bench) == others[:1]
    bench.wait(HOUR)
    assert packed_games(bench) == others
    pack(bench)
    assert packed_games(bench) == ids


def test_a_run_looks_at_only_so_many_games_and_the_next_goes_on_from_there(bench):
    ada, bob = bench.guest(), bench.guest()
    slow_games = [seat_all([ada, bob]) for _ in range(2)]
    old = resigned_game(bench)
    age_games(bench, days=8), age_the_upgrade(bench, days=8)
    for game in slow_games:
        ada.resign(game)
    bench.set_limits(games_looked_at_for_packing=2)
    pack_games(bench.backend, PackGames())
    assert packed_games(bench) == []
    bench.wait(HOUR)
    assert packed_games(bench) == [old["id"]]


def test_a_game_that_times_out_holds_up_no_other_and_is_tried_again(bench):
    _, other = ids = [resigned_game(bench)["id"] for _ in range(2)]
    with packing_timing_out(bench, ids[0]):
        pack(bench)
    assert packed_games(bench) == [other]
    pack(bench)
    assert packed_games(bench) == ids


def test_a_pack_that_reads_back_otherwise_deletes_nothing_and_holds_up_no_other(bench, caplog):
    ada, bob = bench.guest(), bench.guest()
    spoilt, sound = (resigned_game(bench, ada, bob) for _ in range(2))
    replies = replies_about(spoilt, ada)
    lose_turns_in_packing(bench, spoilt["id"])
    pack(bench), pack(bench)
    assert (packed_games(bench), replies_about(spoilt, ada)) == ([sound["id"]], replies)
    assert caplog.text.count(spoilt["id"]) == 1


def test_verify_finds_a_damaged_pack(bench):
    game = resigned_game(bench)
    pack(bench)
    damage_packs(bench)
    assert "cannot be read" in fault_in_game(bench.backend, game["id"])
