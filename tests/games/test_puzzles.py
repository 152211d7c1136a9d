import pytest
from msgspec.structs import replace

from tests.support.client import at_once, ok, problem
from tests.support.database.puzzles import count_puzzles, pass_a_day, spare_puzzle
from tests.support.exercises import (
    BLUNDERED_AT,
    daily_puzzle,
    game_with_a_blunder,
    solution_of,
    stray_turn,
    try_turn,
)
from trunkline_core.coach import finding_puzzles, judging
from trunkline_core.jobs.runner import run_job
from trunkline_engine.bots.advice import Estimate
from trunkline_engine.bots.roster import expert_of
from trunkline_engine.coaching.explaining import TEACHERS
from trunkline_engine.coaching.judging import Weighed
from trunkline_engine.coaching.puzzles import first_puzzle
from trunkline_engine.titles import TITLES
from trunkline_worker.tasks import perform

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("_warm_experts")]


def judged(bench, client, exercise, actions):
    """The search for the next puzzle is left waiting."""
    asked = ok(try_turn(client, exercise, actions), 202)
    run_job(bench.backend, f"judge_attempt:{asked['id']}", perform)
    return ok(client.get(asked["url"]))


@pytest.fixture
def search_of_three_steps(bench, monkeypatch):
    """The real search has its own tests."""

    def search_on(title, _, search):
        found = first_puzzle(title) if search.games_tried == 2 else None
        return replace(search, games_tried=search.games_tried + 1, candidate=found)

    bench.set_limits(puzzle_run_seconds=0)
    monkeypatch.setattr(finding_puzzles, "search_on", search_on)


@pytest.mark.parametrize("title", TITLES)
def test_a_new_server_has_a_puzzle_at_once_which_anyone_can_solve(bench, title):
    assert bench.job_keys() == []
    puzzle = daily_puzzle(nobody := bench.watcher(), title)
    exercise, solution = puzzle["exercise"], solution_of(nobody, puzzle)
    assert (puzzle["previous_id"], solution["actions"][0] in exercise["legal_actions"]) == (
        None,
        True,
    )
    assert "seed" not in str(puzzle)

    right = judged(bench, nobody, exercise, solution["actions"])
    assert (right["best"]["attempt_is"], right["played"]) == ("same", None)
    assert right["reason"]["text"]

    others = [action for action in exercise["legal_actions"] if action not in solution["actions"]]
    wrong = judged(bench, nobody, exercise, others[-1:])
    assert (wrong["best"]["attempt_is"], wrong["reason"]) == ("worse", None)
    assert wrong["win_chance"] < wrong["best"]["win_chance"]


def test_a_turn_is_judged_once_however_it_is_spelled_and_only_a_new_one_is_counted(still_bench):
    bench = still_bench(TRUNKLINE_RATE_LIMITS="on")
    bench.set_limits(attempts=1)
    exercise = daily_puzzle(nobody := bench.watcher())["exercise"]
    rail, end = stray_turn(exercise, avoiding=[])
    first = ok(try_turn(nobody, exercise, [rail]), 202)
    assert first["actions"][0] == rail
    assert ok(try_turn(nobody, exercise, [rail | {"edge": rail["edge"][::-1]}, end]), 202) == first
    another = stray_turn(exercise, avoiding=[rail])
    problem(try_turn(nobody, exercise, another), 429, "rate_limited")
    ok(try_turn(bench.watcher("192.0.2.1"), exercise, another), 202)


def test_only_so_many_attempts_wait_for_the_coach_whoever_makes_them(bench):
    bench.set_limits(waiting_attempts=1)
    exercise = daily_puzzle(nobody := bench.watcher())["exercise"]
    one = stray_turn(exercise, avoiding=[])
    another, stranger = stray_turn(exercise, avoiding=one), bench.watcher("192.0.2.1")
    ok(try_turn(nobody, exercise, one), 202)
    problem(try_turn(stranger, exercise, another), 429, "rate_limited")
    assert judged(bench, stranger, exercise, one)["status"] == "ready"
    ok(try_turn(stranger, exercise, another), 202)


def test_a_turn_that_is_only_as_good_as_the_best_is_not_said_to_have_done_best(bench, monkeypatch):
    monkeypatch.setattr(judging, "weigh", lambda _, __, turn: Weighed(turn, 0.5, Estimate(0, 0)))
    monkeypatch.setattr(TEACHERS["transamerica"], "merits", lambda *_: iter(()))
    puzzle = daily_puzzle(nobody := bench.watcher())
    exercise, best = puzzle["exercise"], solution_of(nobody, puzzle)["actions"]
    assert judged(bench, nobody, exercise, best)["reason"]["code"] == "best_in_playouts"
    other = judged(bench, nobody, exercise, stray_turn(exercise, avoiding=best))
    assert (other["best"]["attempt_is"], other["reason"]) == ("as_good", None)


def test_a_turn_that_a_game_would_refuse_is_refused_and_makes_no_work(bench):
    exercise = daily_puzzle(nobody := bench.watcher())["exercise"]
    waiting = bench.job_keys()
    problem(try_turn(nobody, exercise, [{"type": "end_turn"}]), 422, "illegal_action")
    for misshapen in ([], [{"type": "draw_cards"}], [{"type": "place_rail"}]):
        problem(try_turn(nobody, exercise, misshapen), 422, "validation_failed")
    problem(nobody.get("/v1/titles/chess/puzzle"), 404, "not_found")
    assert bench.job_keys() == waiting


def test_a_judge_that_fails_says_so_and_can_be_asked_again(bench, monkeypatch):
    exercise = daily_puzzle(nobody := bench.watcher())["exercise"]
    with monkeypatch.context() as broken:
        broken.setattr(expert_of("transamerica"), "advise", lambda *_: 1 / 0)
        assert judged(bench, nobody, exercise, stray_turn(exercise, []))["status"] == "failed"
    assert judged(bench, nobody, exercise, stray_turn(exercise, []))["status"] == "ready"


def test_a_private_server_keeps_its_puzzles_for_its_members(bench):
    member = bench.member()
    puzzle = daily_puzzle(member)
    bench.set_site(private=True)
    outsider, turn = bench.watcher(), stray_turn(puzzle["exercise"], [])
    ok(outsider.get("/v1/titles/transamerica/puzzle"), 401)
    ok(outsider.get(f"/v1/puzzles/{puzzle['id']}/solution"), 401)
    ok(try_turn(outsider, puzzle["exercise"], turn), 401)
    ok(try_turn(member, puzzle["exercise"], turn), 202)


@pytest.mark.usefixtures("search_of_three_steps")
def test_each_day_has_one_puzzle_and_one_search_and_tomorrows_is_hidden(bench):
    nobody, earlier = bench.watcher(), None
    for day in range(3):
        one, *others = at_once([lambda: daily_puzzle(bench.watcher())] * 4)
        assert (others, one["previous_id"]) == ([one] * 3, earlier)
        (first_run,) = bench.job_keys()
        bench.settle()
        run_job(bench.backend, first_run, perform)
        assert (daily_puzzle(nobody), bench.job_keys(), count_puzzles(bench)) == (one, [], day + 2)
        problem(nobody.get(f"/v1/puzzles/{spare_puzzle(bench)}"), 404, "not_found")
        pass_a_day(bench)
        earlier = ok(nobody.get(f"/v1/puzzles/{one['id']}"))["id"]


@pytest.mark.usefixtures("search_of_three_steps")
def test_a_search_in_vain_stops_for_the_day_and_the_last_puzzle_stays(bench):
    bench.set_limits(games_for_a_puzzle=2)
    first = daily_puzzle(nobody := bench.watcher())["id"]
    for _ in range(2):
        bench.settle()
        assert (daily_puzzle(nobody)["id"], bench.job_keys()) == (first, [])
        pass_a_day(bench)
        assert (daily_puzzle(nobody)["id"], len(bench.job_keys())) == (first, 1)


@pytest.mark.usefixtures("search_of_three_steps")
def test_a_puzzle_that_is_found_after_midnight_is_that_days(bench):
    first = daily_puzzle(nobody := bench.watcher())["id"]
    pass_a_day(bench)
    assert daily_puzzle(nobody)["id"] == first
    bench.settle()
    found = spare_puzzle(bench)
    assert (daily_puzzle(nobody)["id"], len(bench.job_keys())) == (found, 1)


@pytest.mark.drill
@pytest.mark.parametrize("title", TITLES)
def test_the_worker_finds_tomorrows_puzzle_and_its_solution_is_accepted(bench, title):
    first = daily_puzzle(nobody := bench.watcher(), title)
    bench.settle()
    pass_a_day(bench)
    puzzle = daily_puzzle(nobody, title)
    assert (puzzle["previous_id"], puzzle["exercise"] != first["exercise"]) == (first["id"], True)
    solution = solution_of(nobody, puzzle)
    attempt = judged(bench, nobody, puzzle["exercise"], solution["actions"])
    assert (attempt["best"]["attempt_is"], solution["lead"] >= 0.03) == ("same", True)


@pytest.mark.usefixtures("quick_experts")
def test_a_player_tries_again_from_their_own_mistake_and_is_told_how_it_compares(bench):
    players = [bench.guest(), bench.guest()]
    player, game = game_with_a_blunder(players)
    url = f"/v1/games/{game['id']}/review/mistakes/{BLUNDERED_AT}"
    problem(player.get(url), 404, "not_found")
    bench.settle()
    review = ok(player.get(f"/v1/games/{game['id']}/review"))
    costliest = review["players"][game["you"]]["costliest"]
    (turn,) = (turn for turn in costliest if turn["version"] == BLUNDERED_AT)
    exercise = ok(player.get(url))
    then = ok(player.get(f"/v1/games/{game['id']}/versions/{BLUNDERED_AT}"))
    assert exercise["state"] == then["state"]

    better, again = (judged(bench, player, exercise, turn[name]) for name in ("better", "played"))
    assert [better[other]["attempt_is"] for other in ("best", "played")] == ["same", "better"]
    assert [again[other]["attempt_is"] for other in ("best", "played")] == ["worse", "same"]
    assert better["win_chance"] == again["best"]["win_chance"] > again["win_chance"]
    assert (better["reason"], again["drawback"]) == (turn["reason"], turn["drawback"])
    assert (ok(player.get(review["url"])), player.fetch(game)) == (review, game)

    (rival,) = (one for one in players if one is not player)
    for address in (url, better["url"]):
        problem(rival.get(address), 404, "not_found")
        problem(bench.guest().get(address), 403, "forbidden")
    problem(try_turn(rival, exercise, turn["better"]), 404, "not_found")


@pytest.mark.usefixtures("quick_experts")
def test_a_first_rail_that_was_sent_by_itself_is_not_that_rail_and_a_stop(bench):
    player, game = game_with_a_blunder([bench.guest(), bench.guest()], ends_the_turn=False)
    bench.settle()
    review = ok(player.get(f"/v1/games/{game['id']}/review"))
    costliest = review["players"][game["you"]]["costliest"]
    (turn,) = (turn for turn in costliest if turn["version"] == BLUNDERED_AT)
    exercise = ok(player.get(f"/v1/games/{game['id']}/review/mistakes/{BLUNDERED_AT}"))
    again = judged(bench, player, exercise, turn["played"])
    assert (len(turn["played"]), len(again["actions"])) == (1, 2)
    assert again["played"]["attempt_is"] != "same"
    assert again["win_chance"] < again["played"]["win_chance"]
