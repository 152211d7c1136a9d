from tests.support.client import ok
from tests.support.exercises import (
    BLUNDERED_AT,
    daily_puzzle,
    game_with_a_blunder,
    solution_of,
    try_turn,
)


def tour_exercises(bench, checked):
    bench.set_limits(games_for_a_puzzle=1)
    nobody = checked(bench.watcher())
    puzzle = ok(nobody.get(f"/v1/puzzles/{daily_puzzle(nobody)['id']}"))
    solved = ok(try_turn(nobody, puzzle["exercise"], solution_of(nobody, puzzle)["actions"]), 202)
    player, game = game_with_a_blunder([checked(bench.guest()), checked(bench.guest())])
    bench.settle()
    mistake = ok(player.get(f"/v1/games/{game['id']}/review/mistakes/{BLUNDERED_AT}"))
    tried = ok(try_turn(player, mistake, mistake["legal_actions"][:1]), 202)
    bench.settle()
    assert [ok(player.get(one["url"]))["status"] for one in (solved, tried)] == ["ready"] * 2
