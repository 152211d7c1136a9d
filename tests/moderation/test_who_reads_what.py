import re

import pytest

from tests.support.client import ok, problem, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, names, swiss
from tests.support.database.games import stored_seeds
from tests.support.database.moderation import write_as_the_first_release_did
from tests.support.moderating import reports_for, say, texts_in
from trunkline_engine.titles import TITLES

pytestmark = pytest.mark.slow


def test_an_organiser_reads_only_their_own_tables_and_only_what_was_said_since_they_could(bench):
    club = Club(bench, "ab", format="challenge")
    game, casual = club.set_game(*"ab"), seat_all([club["a"], club["b"]])
    write_as_the_first_release_did(bench, game, 0, club["a"], "Between us")
    write_as_the_first_release_did(bench, game, 999, club["a"], "Also between us")
    say(club["b"], game, "Hello")
    path = f"{club.path}/games/{game['id']}/messages"
    assert [message["text"] for message in club.organiser.feed(path)] == ["Hello"]
    problem(club.organiser.get(f"{club.path}/games/{casual['id']}/messages"), 404, "not_found")
    problem(club["a"].get(path), 403, "forbidden")
    ok(club.organiser.report(club["a"], game_id=game["id"]), 201)
    assert texts_in(reports_for(bench.admin())[0]) == ["Hello"]


@pytest.mark.parametrize("title", TITLES)
def test_no_staff_or_organiser_sees_a_running_games_secrets(bench, admin, moderator, title):
    cup = Cup(bench, names(4), swiss(1, 2, duplicate=True), title=title).start()
    table = cup.tables()[0]
    talker, rival = (cup[name] for name in table["usernames"])
    sealed, casual = cup.game_at(table, talker.username), seat_all([talker, rival], title=title)
    say(talker, sealed, "I hold Boston")
    for about in ({}, {"game_id": sealed["id"]}, {"game_id": casual["id"]}):
        ok(rival.report(talker, **about), 201)
    chat = f"{cup.path}/games/{sealed['id']}/messages"
    problem(cup.organiser.get(chat), 409, "game_sealed")

    rules = [r.rule for r in bench.app.url_map.iter_rules() if "GET" in r.methods]
    paths = {
        re.sub(
            r"<.+?:(\w+)>",
            lambda part, game=game: game["id"] if part[1] == "game_id" else talker.username,
            rule,
        )
        for rule in rules
        for game in (sealed, casual)
        if rule.startswith(("/v1/admin/", "/v1/me/export"))
    }
    assert len(paths) > 10
    secrets = ["I hold Boston", "my_cities", "my_hand", "my_tickets", *stored_seeds(bench).values()]
    for reader in (admin, moderator):
        for path in paths:
            said = reader.get(path).text
            assert not [secret for secret in secrets if secret in said], path
    assert [report["sealed_messages"] for report in reports_for(moderator)] == [1, 1, 0]
    assert not [
        rule
        for rule in map(str, bench.app.url_map.iter_rules())
        if re.match("/v1/admin/.*(password|token|second-factor)", rule)
    ]

    cup.play_round()
    assert texts_in(reports_for(moderator)[0]) == ["I hold Boston"]
    assert [message["text"] for message in cup.organiser.feed(chat)] == ["I hold Boston"]
