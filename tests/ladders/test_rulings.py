"""What a ladder's organisers can do that a tournament's can too."""

import pytest

from tests.support.client import HOUR, by_seat, ok, problem
from tests.support.club import Club

pytestmark = pytest.mark.slow


def order(club, address, method="POST", by=None, **body):
    reply = (by or club.organiser).request(method, f"{club.path}/{address}", json=body)
    assert reply.is_success, reply.text
    club.server.settle()
    return reply


def correct(club, game, *names):
    ranks = {club[name].username: place for place, name in enumerate(names, start=1)}
    order(club, f"results/{game['id']}/correct", ranks=ranks, reason="Misplay")


def usernames(club, names):
    return [club[name].username for name in names]


def test_a_corrected_result_rates_that_game_and_all_since_as_if_it_had_been_so(bench):
    corrected, played_so = (Club(bench, "abc", paused=True) for _ in range(2))
    for club, first in ((played_so, "ba"), (corrected, "ab")):
        game = club.finish(club.set_game(*"ab"), *first)
        bench.settle()
        club.finish(club.set_game(*"ac"), *"ac")
        bench.settle()
    correct(corrected, game, *"ba")
    assert corrected.by_name("rating") == played_so.by_name("rating")
    assert corrected.by_name("wins") == {"a": 1, "b": 1, "c": 0}
    assert corrected.results()[0]["correction_reason"] == "Misplay"
    corrected.check_audit()


def test_a_corrected_result_moves_the_rungs_both_ways(bench):
    club = Club(bench, "abc", format="challenge")
    game = club.finish(ok(club.challenge("c", "a"), 201), *"ac")
    bench.settle()
    correct(club, game, *"ca")
    assert club.order() == "cab"
    correct(club, game, *"ac")
    assert club.order() == "abc"
    club.check_audit()


def test_a_substitutes_game_moves_neither_their_rating_nor_any_rung(bench):
    club = Club(bench, "abcd", format="challenge")
    game = ok(club.challenge("b", "a"), 201)
    old, new = usernames(club, "ac")
    order(club, f"games/{game['id']}/substitute", username=old, substitute=new, reason="Ill")
    club.check_audit()
    club.finish(game, *"bc")
    other = club.finish(club.set_game(*"ad"), *"ad")
    bench.settle()
    ok(club.annul(other))  # The rungs are then made again from the feed.
    bench.settle()
    assert (club.order(), club.by_name("games")) == ("abcd", {"a": 0, "b": 1, "c": 0, "d": 0})
    club.check_audit()


def test_one_who_has_seen_a_seats_cards_cannot_take_another_in_that_game(bench):
    club = Club(bench, "abc", table_size=2, paused=True)
    address = f"games/{club.set_game(*'ab')['id']}/substitute"
    a, b, c = usernames(club, "abc")
    order(club, address, username=a, substitute=c, reason="Ill")
    back = {"username": b, "substitute": a, "reason": "Better"}
    problem(club.organiser.post(f"{club.path}/{address}", json=back), 422, "validation_failed")


def test_a_table_is_dealt_again_without_its_no_show(bench):
    club = Club(bench, "abc", table_size=3, paused=True)
    game = club.set_game(*"abc")
    order(club, f"games/{game['id']}/reseat", usernames=usernames(club, "ab"), reason="No c")
    assert (club.tables(), club.results()) == (["ab"], [])
    club.check_books()


def test_a_co_organiser_pauses_a_game_ends_it_and_writes_to_all(bench):
    club, helper = Club(bench, "ab", paused=True), bench.member()
    game = club.set_game(*"ab")
    order(club, f"co-organisers/{helper.username}", "PUT")
    assert [ladder["id"] for ladder in helper.pages("/v1/ladders", mine=True)] == [club.id]
    order(club, f"games/{game['id']}/clocks", by=helper, paused=True, reason="Storm")
    bench.wait(1000 * HOUR)
    assert by_seat(club["a"].fetch(game), "status") == ["playing"] * 2
    order(club, f"games/{game['id']}/end", by=helper, reason="Over")
    order(club, "announcements", by=helper, text="Sorry")
    assert [news["text"] for news in club["a"].inbox() if news["text"]] == [
        "Storm",
        "Over",
        "Sorry",
    ]
    assert club.running() == []
    problem(helper.delete(club.path), 403, "forbidden")


def test_a_member_who_blocks_the_organiser_gets_no_message(bench):
    club = Club(bench, "ab", paused=True)
    ok(club["a"].put(f"/v1/me/blocks/{club.organiser.username}"), 204)
    order(club, "announcements", text="Hello")
    assert (club["a"].told(), club["b"].told()) == ([], ["announced"])


def test_a_rated_ladders_pairings_can_wait_for_the_organiser(bench):
    club = Club(bench, "abcd", review_pairings=True, pairing_wait_seconds=0)
    bench.wait(HOUR)
    assert (club.running(), club.organiser.told()) == ([], ["pairings_ready"])
    assert len(ok(club.organiser.get(f"{club.path}/next-round"))["tables"]) == 2
    twice = {"tables": [usernames(club, "ad"), usernames(club, "ab")]}
    problem(club.organiser.put(f"{club.path}/next-round", json=twice), 422, "validation_failed")
    order(club, "next-round", "PUT", tables=[usernames(club, "ad"), usernames(club, "bc")])
    order(club, "next-round/start")
    assert club.tables() == ["ad", "bc"]
    club.check_books()
