"""Puzzles, and mistakes to try again from."""

from tests.support.client import good_turn, next_to_move, ok, seat_all

BLUNDERED_AT = 7


def daily_puzzle(client, title="transamerica"):
    return ok(client.get(f"/v1/titles/{title}/puzzle"))


def solution_of(client, puzzle):
    return ok(client.get(f"/v1/puzzles/{puzzle['id']}/solution"))


def try_turn(client, exercise, actions):
    return client.post(exercise["attempts_url"], json={"actions": actions})


def stray_turn(position, avoiding):
    """One rail of TransAmerica that is not among these actions'."""
    wanted = [set(action.get("edge", ())) for action in avoiding]
    rails = (action for action in position["legal_actions"] if set(action["edge"]) not in wanted)
    return [list(rails)[-1], {"type": "end_turn"}]


def game_with_a_blunder(players, ends_the_turn=True):
    """It is over, and its review is asked for. Gives who blundered, and the game."""
    game = seat_all(players, seed="coach")
    for version in range(1, BLUNDERED_AT + 1):
        mover, game = next_to_move(players, game)
        turn = good_turn(game)
        if version == BLUNDERED_AT:
            turn = stray_turn(game, turn)[: 1 + ends_the_turn]
        game = ok(mover.move(game, turn))
    ok(mover.do(game := mover.resign(game), "review"), 202)
    return mover, game
