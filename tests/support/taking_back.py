"""Games in which there is a turn to take back."""

import json

from tests.support.client import good_turn, next_to_move, ok, problem, seat_all
from trunkline_core.operations.verify_games import fault_in_game
from trunkline_engine.records.checking import check_record, read_record


def ask(player, game, **body):
    return player.do(game, "take-back", json=body)


def refuse(player, game):
    return ok(player.delete(f"/v1/games/{game['id']}/take-back"))


def why_not(player, game):
    assert not player.fetch(game)["can_take_back"]
    return problem(ask(player, game), 409, "cannot_take_back")["detail"]


def take_turn(player, game):
    game = player.fetch(game)
    return ok(player.move(game, good_turn(game)))


def after_one_turn(bench, people=2, **fields):
    """The game as its mover saw it before that turn, and its players from that one on."""
    players = [bench.guest() for _ in range(people)]
    mover, before = next_to_move(players, seat_all(players, **fields))
    take_turn(mover, before)
    return before, *players[before["you"] :], *players[: before["you"]]


def at_my_turn(bench, player, game):
    bench.settle()
    return player.fetch(game)


def types_after(player, game):
    """Of the events since this copy of the game."""
    return [e["type"] for e in player.events(game) if e["seq"] > game["last_event_seq"]]


def checked_record(bench, player, game):
    """Of a game that is over, and that the server finds sound too."""
    assert fault_in_game(bench.backend, game["id"]) is None
    record = ok(player.get(f"/v1/games/{game['id']}/record"))
    check_record(read_record(json.dumps(record)))
    return record
