"""examples/bot.py, run as a reader runs it, and through a proxy that spoils chosen requests."""

import importlib
import json
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import pytest

from tests.support.client import ME, OPEN, PASSWORD, Client, ok, play, unique
from tests.support.receiver import Receiver
from tests.support.stack import environment, error_of, trunkline
from tests.support.waiting import PATIENCE_SECONDS, wait_for

pytestmark = pytest.mark.drill

EXAMPLES = Path(__file__).parents[2] / "examples"
DRAW = [{"type": "draw_cards"}]


def token_of(player):
    return player.headers["Authorization"].removeprefix("Bearer ")


@pytest.fixture
def run_bot(stack, tmp_path):
    """Runs a copy of the example, in which a test may replace the moves or the time to a sweep."""

    @contextmanager
    def run(player, url=stack.url, moves=None, sweep_seconds=10 * PATIENCE_SECONDS, options=()):
        shutil.copy(EXAMPLES / "bot.py", tmp_path)
        (tmp_path / "bot_moves.py").write_text(moves or (EXAMPLES / "bot_moves.py").read_text())
        # Unless a test asks for sweeps, none can hide a turn that was dropped.
        script = f"import bot; bot.SWEEP_SECONDS = {sweep_seconds}; bot.main()"
        log = tmp_path / "log"
        with (
            log.open("w") as stderr,
            subprocess.Popen(
                [sys.executable, "-B", "-c", script, url, *options],
                cwd=tmp_path,
                env=environment(BOT_TOKEN=token_of(player)),
                stderr=stderr,
            ) as process,
        ):
            process.log = log.read_text
            try:
                wait_for(lambda: "Listening" in process.log() or process.poll() is not None)
                yield process
            finally:
                process.kill()
                print(process.log())

    return run


class Proxy(Receiver):
    """Passes requests on. Each of `faults[end of a path]` takes the place of one of them."""

    def __init__(self, stack):
        super().__init__()
        self.url, self._upstream_port, self.faults = f"http://127.0.0.1:{self.port}", stack.port, {}
        self.answer, self.replays = self._answer, 0

    def sent_to(self, ending):
        return [request for request in self.received if request.path.endswith(ending)]

    def forward(self, handler):
        upstream = HTTPConnection("127.0.0.1", self._upstream_port, timeout=PATIENCE_SECONDS)
        key = handler.headers["Idempotency-Key"]
        sent = (r.body for r in self.received if key and r.headers.get("idempotency-key") == key)
        upstream.request(handler.command, handler.path, next(sent, None), dict(handler.headers))
        reply = upstream.getresponse()
        self.replays += reply.headers["Idempotency-Replayed"] == "true"
        return reply

    def relay(self, handler):
        reply = self.forward(handler)
        with suppress(OSError, HTTPException):  # A stream outlives its test.
            handler.send_response(reply.status)
            for name in ("Content-Type", "Content-Encoding"):
                if name in reply.headers:
                    handler.send_header(name, reply.headers[name])
            handler.end_headers()
            handler.wfile.writelines(reply)

    def _answer(self, handler):
        path = handler.path.partition("?")[0]
        due = (faults for ending, faults in self.faults.items() if path.endswith(ending) and faults)
        next(due, [self.relay]).pop(0)(handler)


def refuse(status, code, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(json.dumps({"code": code, "detail": "So the test says."}).encode())

    return answer


def hang_up(_handler):
    pass


@pytest.fixture
def proxy(stack):
    with Proxy(stack) as running:
        yield running


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    return importlib.import_module("bot")


def awaiting(player, rival):
    """A game of First Journey in which `player` is to move."""
    game = ok(rival.join(player.create(ME, OPEN, title="first-journey")))
    if game["legal_actions"]:
        ok(rival.move(game, DRAW))
    return player.fetch(game)


def after_a_move(player, game):
    return wait_for(lambda: (now := player.fetch(game))["version"] > game["version"] and now)


def test_it_accepts_invitations_and_plays_both_titles_to_the_end(run_bot, ada, bob):
    manual = {"max_rounds": 2, "completion": "manual"}
    games = [ada.create(ME, bob.invite, options=manual, visibility="private")]
    with run_bot(bob) as bot:
        games.append(
            ada.create(ME, bob.invite, title="first-journey", preset="published", seed="1")
        )
        for game in games:
            wait_for(lambda game=game: ada.fetch(game)["status"] == "running")
        _, journey = (play([ada], game) for game in games)
        wait_for(lambda: bot.log().count(": came ") >= 2)
    assert journey["result"]["scores"][1] > 0
    assert "WARNING" not in bot.log()
    assert "ERROR" not in bot.log()


def test_it_carries_on_from_the_middle_of_a_turn_after_its_own_restart(run_bot, ada, bob):
    game = awaiting(bob, ada)
    game = ok(bob.move(game, [{"type": "draw_tickets"}]))
    with run_bot(bob):
        assert after_a_move(bob, game)["waiting_on"] == [1]


def test_it_finishes_a_turn_of_two_requests(run_bot, ada, bob):
    game = awaiting(bob, ada)
    moves = """
def choose(game, board):
    offers = game["legal_actions"]
    return [min(offers, key=lambda offer: offer["type"] != "draw_tickets")]
"""
    with run_bot(bob, moves=moves):
        wait_for(lambda: bob.fetch(game)["waiting_on"] == [1])
    assert bob.fetch(game)["version"] == game["version"] + 2


def test_a_turn_whose_reply_is_lost_is_sent_again_with_its_key(run_bot, proxy, ada, bob):
    game = awaiting(bob, ada)
    proxy.faults["/turns"] = [proxy.forward]
    with run_bot(bob, proxy.url):
        wait_for(lambda: proxy.replays)
    assert bob.fetch(game)["version"] == game["version"] + 1


def test_it_chooses_again_when_its_version_is_stale(run_bot, proxy, ada, bob):
    game = awaiting(bob, ada)

    def overtake(handler):
        ok(bob.move(game, [{"type": "draw_tickets"}]))
        proxy.relay(handler)

    proxy.faults["/turns"] = [overtake]
    with run_bot(bob, proxy.url):
        wait_for(lambda: bob.fetch(game)["waiting_on"] == [1])
    versions = [json.loads(turn.body)["version"] for turn in proxy.sent_to("/turns")]
    assert versions == [game["version"], game["version"] + 1]


def test_it_finds_the_turn_that_began_while_its_stream_was_down(run_bot, proxy, ada, bob):
    games = []

    def drop_stream(_handler):
        games.append(awaiting(bob, ada))

    proxy.faults["/stream"] = [drop_stream]
    with run_bot(bob, proxy.url):
        after_a_move(bob, wait_for(lambda: games)[0])


def test_broken_games_do_not_stop_the_rest_and_are_tried_again(run_bot, proxy, example, ada, bob):
    broken = [awaiting(bob, ada) for _ in range(example.WORKERS)]
    for game in broken:
        proxy.faults[f"{game['id']}/turns"] = [refuse(500, "internal_error")] * 1000
    with run_bot(bob, proxy.url, sweep_seconds=0.2) as bot:
        wait_for(lambda: all(f"{game['id']}: 500" in bot.log() for game in broken))
        sound = ada.create(ME, bob.invite)
        wait_for(lambda: ada.fetch(sound)["status"] == "running")
        proxy.faults = {}
        for game in broken:
            after_a_move(bob, game)


@pytest.mark.parametrize("body", ["1 / 0", "return [{'type': 'pass'}]", "return None"])
def test_a_faulty_choice_is_logged_and_a_legal_move_is_played(run_bot, ada, bob, body):
    game = awaiting(bob, ada)
    with run_bot(bob, moves=f"def choose(game, board): {body}") as bot:
        after_a_move(bob, game)
    assert f"{game['id']}: no good move" in bot.log()


def test_the_guides_own_choose_plays(run_bot, ada, bob):
    guide = (EXAMPLES.parent / "docs" / "building" / "writing-a-bot.md").read_text()
    game = awaiting(bob, ada)
    with run_bot(bob, moves=guide.split("```python")[1].split("```")[0]) as bot:
        after_a_move(bob, game)
    assert "no good move" not in bot.log()


def test_it_declines_an_invitation_for_which_it_has_no_room(run_bot, proxy, ada, bob):
    game = ada.create(ME, bob.invite)
    proxy.faults["/join"] = [refuse(409, "too_many_games")]
    with run_bot(bob, proxy.url):
        wait_for(lambda: ada.fetch(game)["status"] == "cancelled")


def test_it_waits_as_told_and_keeps_a_game_that_it_cannot_reach(
    example, proxy, monkeypatch, ada, bob
):
    game, pauses = awaiting(bob, ada), []
    monkeypatch.setattr(example, "sleep", pauses.append)
    proxy.faults["/turns"] = [refuse(429, "rate_limited", Retry_After="30")]
    bot = example.Bot(proxy.url, token_of(bob))
    bot.agenda.add(game["id"])
    bot.work()
    assert (pauses, list(bot.agenda.waiting)) == ([30], [game["id"]])
    bot.work()
    assert bob.fetch(game)["version"] == game["version"] + 1


def test_a_game_is_with_one_worker_at_a_time_and_news_of_it_is_kept(example):
    agenda = example.Agenda()
    agenda.add("busy")
    assert agenda.take() == "busy"
    for game_id in ("busy", "later", "urgent", "later"):
        agenda.add(game_id)
    agenda.put_first(["urgent"])
    assert [agenda.take(), agenda.take()] == ["urgent", "later"]
    agenda.release("busy")
    assert (agenda.take(), agenda.waiting) == ("busy", {})


def test_it_stops_when_a_turn_is_forbidden_to_its_token(run_bot, proxy, ada, bob):
    awaiting(bob, ada)
    proxy.faults["/turns"] = [refuse(403, "forbidden")]
    with run_bot(bob, proxy.url) as bot:
        assert bot.wait(PATIENCE_SECONDS) == 1
    assert "Error: the server refused BOT_TOKEN. So the test says." in bot.log()


@pytest.mark.parametrize(
    ("address", "token", "message"),
    [
        ("{url}", "", "set BOT_TOKEN"),
        ("{url}", "two\nlines", "set BOT_TOKEN"),
        ("{url}", "wrong", "the server refused BOT_TOKEN"),
        ("127.0.0.1:{port}", "any", "must begin with http://"),
        ("{url}x", "any", "is not a server's address"),
    ],
)
def test_it_stops_with_a_clear_message(stack, address, token, message):
    address = address.format(url=stack.url, port=stack.port)
    done = trunkline(EXAMPLES / "bot.py", address, program=sys.executable, BOT_TOKEN=token)
    assert message in error_of(done)


def test_it_joins_a_ladder_for_bots_and_is_rated(run_bot, stack, ada):
    account = {"username": unique("robo"), "password": PASSWORD, "bot": True}
    robo = Client(stack.url).holding(ok(Client(stack.url).post("/v1/accounts", json=account), 201))
    with run_bot(robo, options=["--ladder", "first-journey", "chess"]) as bot:
        wait_for(
            lambda: [one for one in robo.pages("/v1/ladders", mine=True) if one["you"]["games"]]
        )
        (ladder,) = robo.pages("/v1/ladders", mine=True)
        ok(robo.post(f"/v1/ladders/{ladder['id']}/leave"))
        wait_for(lambda: not robo.pages("/v1/games", mine=True, status="running"))
    assert (ladder["title"], ladder["bots_only"]) == ("first-journey", True)
    assert "No ladder is for chess" in bot.log()

    with run_bot(ada, options=["--ladder"]) as person:
        assert "only for bot accounts" in person.log()
        assert person.poll() is None
