import pytest

from tests.support.client import BOT, ME, OPEN, ok, problem, seat_all


def ids(client, **filters):
    return [game["id"] for game in client.pages("/v1/games", **filters)]


@pytest.mark.slow
def test_each_of_my_games_is_current_or_past_and_the_last_to_end_comes_first(bench):
    ada, bob, cy = (bench.guest() for _ in range(3))
    oldest, left = seat_all([ada, bob]), seat_all([ada, bob, cy])
    called_off, declined = ada.create(ME, OPEN), bob.create(ME, ada.invite)
    invitation, running = bob.create(ME, ada.invite), ada.create(ME, BOT)
    ok(ada.do(declined, "decline"), 204)
    ada.resign(left)
    ok(ada.do(called_off, "cancel"))
    bob.resign(oldest)

    assert ids(ada, stage="current") == [running["id"], invitation["id"]]
    past = [game["id"] for game in (oldest, called_off, left, declined)]
    assert ids(ada, stage="past") == ids(ada, stage="past", limit=1) == past
    problem(bench.watcher().get("/v1/games?stage=past"), 401, "unauthenticated")


def test_a_list_can_be_of_public_games_or_of_named_ones_that_the_caller_may_see(bench):
    ada, bob = bench.guest(), bench.guest()
    public = ada.create(ME, OPEN)["id"]
    private, hidden = (one.create(ME, OPEN, visibility="private")["id"] for one in (ada, bob))
    assert ids(ada, visibility="public") == [public]
    assert ids(ada, ids=f"{private},{hidden}") == [private]
    for wrong in ("nonsense", ",".join([public] * 101)):
        assert (
            "ids" in problem(ada.get(f"/v1/games?ids={wrong}"), 422, "validation_failed")["errors"]
        )


def test_one_who_declines_is_not_told_that_the_game_is_cancelled(bench):
    ada, bob = bench.guest(), bench.guest()
    ok(bob.do(ada.create(ME, bob.invite), "decline"), 204)
    assert (ada.told(), bob.told()) == (["seat_declined", "game_cancelled"], ["invited"])
