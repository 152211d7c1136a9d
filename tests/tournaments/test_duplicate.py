import pytest

from tests.support.client import ok, problem
from tests.support.cup import Cup, names, swiss
from tests.support.database.games import stored_seeds
from trunkline_engine.titles import TITLES

pytestmark = pytest.mark.slow
HIDDEN = ("my_cities", "my_hand", "my_tickets")


def cards_of(cup, table):
    states = (cup.game_at(table, name)["state"] for name in table["usernames"])
    return [[state[field] for field in HIDDEN if field in state] for state in states]


def all_that_shows(cup, reader, game_id):
    """The replies to every way of reading a game, or of hearing about it."""
    game = f"/v1/games/{game_id}"
    parts = ("", "/events", "/record", "/board.svg", "/versions/1", "/review", "/messages", "/plan")
    of_the_cup = ("", "/rounds", "/standings", "/feed", "/rounds.csv", "/cross-table.csv")
    general = ("/v1/games", "/v1/me/export", "/v1/me/notifications", "/v1/players/p000")
    return {
        path: reader.get(path)
        for path in (
            *(game + part for part in parts),
            *(cup.path + part for part in of_the_cup),
            *general,
            f"/v1/games?tournament_id={cup.id}",
            f"/v1/games?ids={game_id}",
            f"/v1/admin/games/{game_id}/messages",
        )
    }


@pytest.mark.parametrize("title", TITLES)
def test_every_table_of_a_round_holds_the_same_cards_and_the_next_round_others(bench, title):
    cup = Cup(bench, names(6), swiss(2, 2, duplicate=True), title=title).start()
    first = [cards_of(cup, table) for table in cup.tables()]
    assert first[0] == first[1] == first[2]
    assert first[0][0] != first[0][1]
    cup.play_round()
    assert cards_of(cup, cup.tables()[0]) != first[0]
    cup.play_out()


def test_a_player_is_compared_with_those_who_held_the_same_cards(bench):
    cup = Cup(bench, names(8), swiss(1, 2, duplicate=True)).start()
    *usual, upset = cup.tables()
    for table in usual:
        cup.finish(table, key=table["usernames"].index)
    cup.finish(upset, key=upset["usernames"][::-1].index)
    bench.settle()
    points = cup.by_name("points")
    assert points[upset["usernames"][1]] > points[usual[0]["usernames"][0]] > 0


@pytest.mark.parametrize("title", TITLES)
def test_nothing_of_a_round_leaks_until_its_last_table_ends(bench, title):
    cup = Cup(bench, names(4), swiss(1, 2, duplicate=True), title=title).start()
    done, running = cup.tables()
    game, player = {"id": done["game_id"]}, cup[done["usernames"][0]]
    ok(player.do(game, "messages", json={"text": "I held Boston"}), 201)
    cup.finish(done)
    bench.settle()
    cup.check_audit()
    seed, admin = stored_seeds(bench)[game["id"]], bench.member().promoted(bench)

    for outsider in (bench.watcher(), cup.organiser, cup[running["usernames"][0]], admin):
        for path, reply in all_that_shows(cup, outsider, game["id"]).items():
            assert seed not in reply.text, path
            assert "I held Boston" not in reply.text, path
            assert not (f"games/{game['id']}" in path and reply.is_success), path
            assert not (path.startswith(("/v1/games?", "/v1/players")) and game["id"] in reply.text)
    assert [(one["rank"], one["score"]) for one in cup.tables()[0]["players"]] == [(None, None)] * 2
    assert (cup.feed("result_counted"), set(cup.by_name("points").values())) == ([], {0})

    for path, reply in all_that_shows(cup, player, game["id"]).items():
        assert seed not in reply.text, path
    assert ok(player.get(f"/v1/games/{game['id']}/versions/1"))["secrets"] is None
    problem(player.get(f"/v1/games/{game['id']}/record"), 409, "game_sealed")
    problem(player.do(game, "review"), 409, "game_sealed")

    cup.play_out()
    anyone = bench.watcher()
    assert anyone.fetch(game)["seed"] == anyone.events(game)[-1]["data"]["seed"] == seed
    assert ok(anyone.get(f"/v1/games/{game['id']}/record"))["seed"] == seed


def test_a_table_that_is_dealt_again_gets_other_cards_and_shows_no_seed(bench):
    cup = Cup(bench, names(6), swiss(1, 3, duplicate=True)).start()
    old, other = cup.tables()
    cup.rule(old, "reseat", usernames=old["usernames"])
    assert cards_of(cup, cup.tables()[0]) != cards_of(cup, other)
    replies = all_that_shows(cup, cup[old["usernames"][0]], old["game_id"]).values()
    assert not any(stored_seeds(bench)[other["game_id"]] in reply.text for reply in replies)
    cup.play_out()
    assert cup.game_at(old)["sealed"] is False


def test_a_cancelled_tournament_opens_its_sealed_games(bench):
    cup = Cup(bench, names(4), swiss(1, 2, duplicate=True)).start()
    cup.finish(cup.tables()[0])
    ok(cup.organiser.delete(cup.path), 204)
    bench.settle()
    assert all(bench.watcher().fetch({"id": table["game_id"]})["seed"] for table in cup.tables())
    cup.check_audit()


def test_a_walkover_earns_what_a_bye_does_and_is_compared_with_nobody(bench):
    cup = Cup(bench, names(4), swiss(1, 2, duplicate=True)).start()
    played, unplayed = cup.tables()
    cup.rule(unplayed, "forfeit", username=unplayed["usernames"][1])
    cup.finish(played, key=played["usernames"].index)
    bench.settle()
    assert [[one["points"] for one in table["players"]] for table in cup.tables()] == [[1, 0]] * 2
