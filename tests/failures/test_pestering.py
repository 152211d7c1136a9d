"""Whatever notifies another person is capped for each pair, and no cap blocks a reply."""

import pytest

from tests.support.client import BOT, ME, OPEN, good_turn, next_to_move, ok, problem, seat_all
from tests.support.club import Club
from tests.support.database.accounts import expire_allowances
from tests.support.database.games import age_games
from tests.support.database.ladders import age_results

MOST, TRIES = 10, 12


@pytest.fixture
def bench(still_bench):
    return still_bench(TRUNKLINE_RATE_LIMITS="on")


def inviting_and_calling_off(pest, victim):
    return lambda: ok(pest.do(pest.create(ME, victim.invite), "cancel"))


def offering_rematches(pest, victim):
    game = pest.resign(seat_all([victim, pest]))
    return lambda: ok(pest.do(ok(pest.do(game, "rematch")), "leave"), 204)


def sitting_down_and_getting_up(pest, victim):
    table = victim.create(ME, OPEN, OPEN)
    return lambda: ok(pest.join(table)) and ok(pest.do(table, "leave"), 204)


def agreeing_to_cancel_and_taking_it_back(pest, victim):
    game = seat_all([victim, pest, pest.friend], BOT)
    ok(pest.friend.do(game, "cancel"))
    return lambda: ok(pest.do(game, "cancel")) and ok(pest.delete(f"/v1/games/{game['id']}/cancel"))


def chatting(pest, victim):
    game = seat_all([victim, pest])
    return lambda: ok(pest.do(game, "messages", json={"text": "Move!"}), 201)


def inviting_to_ladders_and_removing_them(pest, victim):
    def once():
        wanted = {"name": "Club", "title": "transamerica", "format": "rated"}
        path = f"/v1/ladders/{ok(pest.post('/v1/ladders', json=wanted), 201)['id']}"
        ok(pest.post(f"{path}/invitations", json={"username": victim.username}), 201)
        ok(pest.delete(path), 204)

    return once


@pytest.mark.slow
@pytest.mark.parametrize(
    "way",
    [
        inviting_and_calling_off,
        offering_rematches,
        sitting_down_and_getting_up,
        agreeing_to_cancel_and_taking_it_back,
        chatting,
        inviting_to_ladders_and_removing_them,
    ],
)
def test_one_person_can_notify_another_only_so_often(bench, way):
    pest, victim = bench.member(), bench.member()
    pest.friend = bench.member()
    pester = way(pest, victim)
    before = len(victim.inbox())
    for _ in range(TRIES):
        pester()
    assert len(victim.inbox()) - before == MOST

    pest.friend.create(ME, victim.invite)
    assert len(victim.inbox()) - before == MOST + 1
    expire_allowances(bench)  # A day has passed.
    pester()
    assert len(victim.inbox()) - before > MOST + 1


@pytest.mark.slow
def test_declining_does_not_renew_a_pests_allowance(bench):
    pest, victim = bench.guest(), bench.guest()
    for _ in range(TRIES):
        ok(victim.do(pest.create(ME, victim.invite), "decline"), 204)
    assert victim.told().count("invited") == MOST
    assert pest.told().count("seat_declined") == TRIES


@pytest.mark.slow
def test_a_stranger_at_the_table_does_not_use_up_its_creators_allowance(bench):
    ada, bob, pest = bench.guest(), bench.guest(), bench.guest()
    table = ada.create(ME, bob.invite, OPEN)
    for _ in range(TRIES):
        ok(pest.join(table))
        ok(pest.do(table, "leave"), 204)
    ada.create(ME, bob.invite)
    assert (bob.told().count("seat_declined"), bob.told().count("invited")) == (MOST, 2)


@pytest.mark.slow
def test_friends_who_answer_each_other_hear_of_everything(bench):
    ada, bob = bench.guest(), bench.guest()
    for _ in range(TRIES):
        game = ok(bob.join(ada.create(ME, bob.invite)))
        for player in (ada, bob):
            ok(player.do(game, "messages", json={"text": "Again?"}), 201)
            ok(player.do(game, "cancel"))
    for kind in ("invited", "message_sent", "cancel_offered", "game_cancelled"):
        assert bob.told().count(kind) == TRIES


@pytest.mark.slow
def test_past_the_cap_a_table_still_works_and_its_game_is_still_announced(bench):
    ada, bob = bench.guest(), bench.guest()
    running = seat_all([ada, bob])
    tables = [ada.create(ME, bob.invite) for _ in range(TRIES)]
    ok(bob.do(running, "cancel"))
    ok(ada.do(running, "cancel"))
    assert bob.told()[-1] == "game_cancelled"
    mover, game = next_to_move([ada, bob], ok(bob.join(tables[-1])))
    ok(mover.move(game, good_turn(game)))
    assert bob.told()[-1] == "your_turn"


@pytest.mark.slow
def test_a_challenger_cannot_keep_starting_games_only_to_resign_them(bench):
    club = Club(bench, "abc", format="challenge", rematch_wait_seconds=0)
    for _ in range(5):
        club["b"].resign(ok(club.challenge("b", "a"), 201))
        bench.settle()
    assert club.by_name("why_not", "b")["a"]["code"] == "rematch_too_soon"
    problem(club.challenge("b", "a"), 409, "rematch_too_soon")
    ok(club.challenge("c", "a"), 201)


@pytest.mark.slow
def test_an_organiser_cannot_keep_seating_a_member_at_games_that_end_without_them(bench):
    club = Club(bench, "abc", paused=True)
    for _ in range(5):
        club["b"].resign(club.set_game(*"ab"))
    problem(club.try_set_game(*"ab"), 429, "rate_limited")
    club.set_game(*"bc")


@pytest.mark.slow
def test_annulling_old_walkouts_does_not_make_them_todays(bench):
    club = Club(bench, "ab", paused=True)
    games = [club["b"].resign(club.set_game(*"ab")) for _ in range(5)]
    bench.settle()
    age_games(bench, days=7)
    age_results(bench, days=7)
    for game in games:
        ok(club.annul(game))
    club.set_game(*"ab")


@pytest.mark.slow
def test_two_who_wait_in_a_rated_ladder_are_not_paired_for_ever_by_one_who_resigns(bench):
    club = Club(bench, "ab")
    for _ in range(TRIES):
        bench.wait(10)
        for game in club.running():
            club["b"].resign(game)
    assert club["a"].told().count("paired") == 5
    (rest,) = club.view("b")["holds"]
    assert rest["reason"] == "resting"
    assert 23 * 3600 < bench.seconds_until(rest["until"]) <= 24 * 3600
    age_games(bench, days=1)
    bench.wait(24 * 3600)
    assert club.tables() == ["ab"]


@pytest.mark.slow
def test_pausing_and_returning_cannot_flood_a_clubs_chat_but_leaving_is_never_refused(bench):
    club = Club(bench, "a")
    for _ in range(MOST):
        ok(club.do("a", "pause"))
        ok(club.join("a"))
    ok(club.join("a"))
    ok(club.do("a", "leave"))
    problem(club.join("a"), 429, "rate_limited")
