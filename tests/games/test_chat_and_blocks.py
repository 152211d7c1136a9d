import pytest

from tests.support.client import ME, OPEN, ok, problem, seat_all
from tests.support.database.clocks import set_clock_back_a_day
from tests.support.database.games import age_chat


@pytest.fixture
def trio(bench):
    return bench.guest(), bench.guest(), bench.guest()


def say(player, game, text, **options):
    return player.do(game, "messages", json={"text": text}, **options)


def heard_by(player, game):
    return [message["text"] for message in player.feed(f"/v1/games/{game['id']}/messages")]


def block(player, other):
    return player.put(f"/v1/me/blocks/{other.username.upper()}")


@pytest.mark.slow
def test_only_those_seated_can_talk_and_listen_before_during_and_after_a_game(trio):
    ada, bob, stranger = trio
    game = ada.create(ME, OPEN)
    ok(say(ada, game, "before"), 201)
    started = ok(bob.join(game))
    key = {"Idempotency-Key": "once"}
    assert ok(say(bob, game, "during", headers=key), 201) == ok(
        say(bob, game, "during", headers=key), 201
    )
    assert ada.fetch(game)["version"] == started["version"]
    ok(say(bob, bob.resign(game), "after"), 201)
    assert heard_by(ada, game) == heard_by(bob, game) == ["before", "during", "after"]
    assert (ada.told().count("message_sent"), bob.told().count("message_sent")) == (2, 0)
    problem(say(stranger, game, "psst"), 403, "forbidden")
    problem(stranger.get(f"/v1/games/{game['id']}/messages"), 403, "forbidden")
    assert "during" not in repr([stranger.events(game), stranger.fetch(game), ada.inbox()])


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>%s</b> '); --", "<b>%s</b> '); --"),
        ("\ufeff one\r\ntwo \n", "one\ntwo"),
        ("cafe\u0301 👩‍👧", "café 👩‍👧"),
        (" \u200b ", None),
        ("\x1b[2J", None),
        ("x" * 1001, None),
    ],
    ids=["markup", "line ends", "accents", "blank", "control", "long"],
)
def test_a_message_is_kept_as_text_or_refused(trio, typed, kept):
    reply = say(trio[0], trio[0].create(ME, OPEN), typed)
    if kept:
        assert ok(reply, 201)["text"] == kept
    else:
        assert "text" in problem(reply, 422, "validation_failed")["errors"]


def test_chat_has_a_limit_by_the_minute_and_by_the_game(new_bench):
    bench = new_bench()
    bench.set_limits(max_messages_a_minute=2, max_messages_in_a_game=3)
    ada = bench.guest()
    game = ada.create(ME, OPEN)
    for _ in range(2):
        ok(say(ada, game, "hello"), 201)
    problem(refused := say(ada, game, "hello"), 429, "rate_limited")
    assert refused.headers["Retry-After"] == "60"
    age_chat(bench, minutes=1)
    ok(say(ada, game, "hello"), 201)
    problem(say(ada, game, "hello"), 409, "too_many_messages")


def test_what_was_said_before_the_clock_was_set_back_silences_nobody(new_bench):
    bench = new_bench()
    bench.set_limits(max_messages_a_minute=1)
    ada = bench.guest()
    game = ada.create(ME, OPEN)
    ok(say(ada, game, "hello"), 201)
    set_clock_back_a_day(bench)
    ok(say(ada, game, "hello"), 201)


def test_a_block_mutes_chat_for_the_blocker_alone(trio):
    ada, bob, cy = trio
    game = seat_all(list(trio))
    ok(block(ada, bob), 204)
    ok(say(bob, game, "from bob"), 201)
    ok(say(cy, game, "from cy"), 201)
    assert (heard_by(ada, game), ada.told().count("message_sent")) == (["from cy"], 1)
    assert heard_by(cy, game) == ["from bob", "from cy"]


def test_a_blocked_account_cannot_invite_join_or_rematch_until_it_is_unblocked(trio):
    ada, bob, _ = trio
    finished = ada.resign(seat_all([ada, bob]))
    for _ in range(2):
        ok(block(ada, bob), 204)
    assert [entry["account_id"] for entry in ada.pages("/v1/me/blocks")] == [bob.id]
    assert (
        "seats.1.username"
        in problem(bob.try_create(ME, ada.invite), 422, "validation_failed")["errors"]
    )
    problem(bob.do(finished, "rematch"), 403, "forbidden")
    problem(bob.join(table := ada.create(ME, OPEN)), 403, "forbidden")
    assert "invited" not in ada.told()
    ok(ada.delete(f"/v1/me/blocks/{bob.username}"), 204)
    ok(bob.join(table))
    bob.create(ME, ada.invite)


def test_a_block_needs_another_account_and_room_in_the_list(bench, trio):
    ada, bob, cy = trio
    bench.set_limits(max_blocks=1)
    problem(block(ada, ada), 409, "cannot_block_yourself")
    for name in ("nobody", "a%00b"):
        problem(ada.put(f"/v1/me/blocks/{name}"), 404, "not_found")
    ok(block(ada, bob), 204)
    problem(block(ada, cy), 409, "too_many_blocks")
