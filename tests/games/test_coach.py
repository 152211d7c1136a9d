import random

import pytest

from tests.engine.playthrough import kit_of
from tests.support.client import good_turn, next_to_move, ok, play, problem, seat_all
from tests.support.club import Club
from tests.support.database.games import change_seed, store_coaching_without, store_state
from tests.support.exercises import stray_turn
from trunkline_core.base.languages.wording import say
from trunkline_core.coach.reasons import worded
from trunkline_core.games.storage.loading import find_game
from trunkline_core.jobs.runner import run_job
from trunkline_core.postgres.sql import as_json
from trunkline_engine.bots.roster import expert_of
from trunkline_engine.titles import TITLES
from trunkline_worker.tasks import perform

pytestmark = pytest.mark.usefixtures("quick_experts")


def answer(bench, player, game, kind):
    reply = player.do(game, kind)
    asked = ok(reply, 202)
    assert (asked["status"], reply.headers["Location"]) == ("pending", asked["url"])
    bench.settle()
    return ok(player.get(asked["url"]))


def is_seat_ones_choice(game):
    return game["waiting_on"] == [1] and game["state"]["phase"] != "choosing_tickets"


def after_turns(players, count, choose=good_turn, **fields):
    game = seat_all(players, seed="coach", **fields)
    for _ in range(count):
        mover, game = next_to_move(players, game)
        game = ok(mover.move(game, choose(game)))
    return next_to_move(players, game)


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLES)
def test_a_hint_can_be_played_and_leaves_no_trace_for_others(bench, title):
    players = [bench.guest(), bench.guest()]
    mover, game = after_turns(players, 5, title=title)
    (rival,) = (player for player in players if player is not mover)
    before = rival.fetch(game), rival.inbox()
    hint = answer(bench, mover, game, "hints")
    assert (hint["status"], 0 < hint["win_chance_margin"] < hint["win_chance"] < 1) == (
        "ready",
        True,
    )
    assert (ok(mover.do(game, "hints"), 202), bench.job_keys()) == (hint, [])
    assert (rival.fetch(game), rival.inbox()) == before
    problem(rival.get(hint["url"]), 404, "not_found")
    problem(rival.do(game, "hints"), 409, "not_your_turn")
    problem(bench.guest().do(game, "hints"), 403, "forbidden")
    ok(mover.move(game | {"version": hint["version"]}, hint["actions"]))


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLES)
def test_a_hint_is_the_same_whatever_the_rival_holds_and_the_seed_will_deal(bench, title):
    def hint(with_other_secrets):
        players = [bench.guest(), bench.guest()]
        game = play(players, after_turns(players, 6, title=title)[1], until=is_seat_ones_choice)
        if with_other_secrets:
            with bench.backend.statements() as sql:
                stored = find_game(sql, game["id"])
            shuffle = kit_of(stored.title).with_other_secrets
            twin = shuffle(stored.rules.table, stored.state, 1, random.Random(0))
            store_state(bench, game["id"], as_json(twin))
            change_seed(bench, game["id"])
        found = answer(bench, players[1], game, "hints")
        return players[0].fetch(game)["state"], [
            found[n] for n in ("actions", "win_chance", "win_chance_margin", "reason")
        ]

    (rivals_view, one), (other_view, other) = hint(False), hint(True)
    assert (rivals_view != other_view, one) == (True, other)
    assert None not in one


@pytest.mark.slow
def test_a_hint_is_for_the_position_that_it_was_asked_in(bench):
    players = [bench.guest(), bench.guest()]
    mover, game = after_turns(players, 0)
    asked = ok(mover.do(game, "hints"), 202)
    ok(mover.move(game, good_turn(game)))
    bench.settle()
    assert ok(mover.get(asked["url"]))["actions"][0] in game["legal_actions"]


@pytest.mark.slow
def test_a_ladder_game_gets_no_hint_and_a_running_one_no_review(bench):
    club = Club(bench, "ab", format="challenge")
    mover, game = next_to_move([club["a"], club["b"]], club.set_game(*"ba"))
    problem(mover.do(game, "hints"), 409, "ladder_game")
    problem(mover.do(game, "review"), 409, "game_not_finished")
    problem(mover.get(f"/v1/games/{game['id']}/review"), 404, "not_found")


@pytest.mark.slow
def test_a_review_finds_the_turn_that_was_thrown_away(bench):
    bench.set_limits(review_run_seconds=0)
    players = [bench.guest(), bench.guest()]

    def with_one_blunder(game):
        turn = good_turn(game)
        return stray_turn(game, avoiding=turn) if game["version"] == 7 else turn

    _, game = after_turns(players, 9, with_one_blunder)
    asked = ok(bench.guest().do(game := players[0].resign(game), "review"), 202)
    (first_run,) = bench.job_keys()
    progress = []
    for _ in range(2):  # The second is a spare nudge.
        run_job(bench.backend, first_run, perform)
        progress.append(ok(bench.watcher().get(asked["url"]))["progress"])
    assert 0 < progress[0] == progress[1] < 1
    bench.settle()
    review = ok(bench.watcher().get(asked["url"]))
    assert (review["status"], review["progress"]) == ("ready", 1)
    assert sum(player["turns"] for player in review["players"]) == 9
    for player in review["players"]:
        costs = [turn["cost"] for turn in player["costliest"]]
        assert costs == sorted(costs, reverse=True)
    (blunder,) = (
        t for player in review["players"] for t in player["costliest"] if t["version"] == 7
    )
    assert (blunder["by"], blunder["better"] != blunder["played"]) == ("player", True)
    assert blunder["cost"] > blunder["cost_margin"] > 0
    assert blunder["trust"] == (
        "high" if blunder["cost"] > 2 * blunder["cost_margin"] else "medium"
    )
    assert blunder["drawback"]["code"] == "leaves_more_missing"
    assert str(blunder["drawback"]["parameters"]["missing"]) in blunder["drawback"]["text"]
    assert blunder["reason"]["text"].endswith(".")
    chances = {c["version"]: c["win_chance"] for p in review["players"] for c in p["chances"]}
    assert sorted(chances) == list(range(1, 10))
    assert chances[7] == pytest.approx(blunder["win_chance"] - blunder["cost"], abs=0.002)
    assert (ok(players[1].do(game, "review"), 202), bench.job_keys()) == (review, [])


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["hints", "review"])
def test_a_coach_that_fails_says_so_and_can_be_asked_again(bench, monkeypatch, kind):
    mover, game = after_turns([bench.guest(), bench.guest()], 2, title="first-journey")
    if kind == "review":
        mover.resign(game)
    with monkeypatch.context() as broken:
        broken.setattr(expert_of("first-journey"), "advise", lambda *_: 1 / 0)
        assert answer(bench, mover, game, kind)["status"] == "failed"
    assert answer(bench, mover, game, kind)["status"] == "ready"


@pytest.mark.slow
def test_an_account_gets_only_so_much_coaching(still_bench):
    bench = still_bench(TRUNKLINE_RATE_LIMITS="on")
    bench.set_limits(hints=1, reviews=1)
    players = [bench.guest(), bench.guest()]
    for status in (202, 429):
        mover, game = after_turns(players, 0)
        ok(mover.do(game, "hints"), status)
        ok(mover.do(mover.resign(game), "review"), status)


@pytest.mark.slow
def test_a_reason_names_its_city_in_the_readers_language_and_keeps_its_parameters(bench):
    mover, game = after_turns([bench.guest(), bench.guest()], 2, options={"map": "europe"})
    hint = answer(bench, mover, game, "hints")
    english = hint["reason"]
    german = ok(mover.get(hint["url"], headers={"Accept-Language": "de"}))["reason"]
    assert english["parameters"]["city"] in game["state"]["my_cities"]
    assert german | {"text": english["text"]} == english != german

    names = {city["id"]: city["name"] for city in ok(mover.get(game["map_url"]))["cities"]}
    assert names[english["parameters"]["city"]] in english["text"]
    with bench.backend.statements() as sql:
        stored = find_game(sql, game["id"])
    vienna = next(city for city, name in names.items() if name == "Wien")
    why = {"code": "reaches_city", "parameters": {"city": vienna}}
    assert say(worded(why, stored.title, stored.rules.table).text, "es") == "Llega a Viena."
    assert worded(why | {"code": "from_a_newer_release"}, stored.title, stored.rules.table) is None


@pytest.mark.slow
@pytest.mark.parametrize("is_finished", [True, False])
def test_a_hint_and_a_review_that_an_older_release_stored_still_open(bench, is_finished):
    bench.set_limits(review_run_seconds=0)
    players = [bench.guest(), bench.guest()]
    mover, game = after_turns(players, 6, lambda game: game["legal_actions"][:1])
    hint = answer(bench, mover, game, "hints")
    url = ok(mover.do(mover.resign(game), "review"), 202)["url"]
    for _ in range(10 if is_finished else 4):
        bench.run_jobs()
    store_coaching_without(bench, {"why", "why_not", "chances"})
    bench.settle()

    assert ok(mover.get(hint["url"])) == hint | {"reason": None}
    review = ok(mover.get(url))
    assert (review["status"], [p["chances"] for p in review["players"]]) == ("ready", [[], []])
    old = [turn for p in review["players"] for turn in p["costliest"] if turn["version"] < 5]
    assert {(turn["reason"], turn["drawback"]) for turn in old} == {(None, None)}
