import re
from pathlib import Path

import pytest

from tests.support.client import BOT, ME, next_to_move, ok, problem, seat_all
from trunkline_client import Trunkline


@pytest.mark.slow
@pytest.mark.parametrize("title", ["transamerica", "first-journey"])
def test_it_shows_a_players_games_with_no_secret(bench, app, ada, title):
    reminder, watcher, bob = app.acting_for(ada, "notify"), bench.watcher(), bench.member()
    path = f"/v1/games/{seat_all([ada, bob], title=title)['id']}"
    assert ok(reminder.get(path)) == ok(watcher.get(path))
    plain = watcher.get(f"{path}/board.svg").text
    assert reminder.get(f"{path}/board.svg").text == plain != ada.get(f"{path}/board.svg").text
    assert ada.get(f"{path}/board.svg?secrets=false").text == plain
    problem(reminder.get(f"{path}/messages"), 403, "forbidden")

    own, others = (
        f"/v1/games/{who.create(ME, BOT, title=title, visibility='private')['id']}/board.svg"
        for who in (ada, bob)
    )
    assert reminder.get(own).text == ada.get(f"{own}?secrets=false").text != ada.get(own).text
    problem(reminder.get(others), 404, "not_found")
    ok(reminder.register("https://hooks.invalid/reminder"), 201)


def test_an_app_learns_the_language_that_a_person_signed_up_in(bench, app):
    (greta := bench.watcher()).headers["Accept-Language"] = "de-AT"
    seen = app.acting_for(greta.as_guest(), "notify").me()
    assert (seen["language"], seen["reads"]) == (None, "de")


@pytest.mark.drill
def test_the_manuals_reminder_skips_old_calls_and_ends_when_closed(stack):
    manual = Path(__file__).parents[2] / "docs" / "building" / "notifications.md"
    exec(re.findall(r"```python\n(.*?)```", manual.read_text(), re.S)[-1], defined := {})
    ada, bob = stack.member(), stack.member()
    games = []
    for _ in range(2):
        mover, game = next_to_move([ada, bob], seat_all([ada, bob], title="first-journey"))
        if mover is ada:
            game = ok(ada.move(game, [{"type": "draw_cards"}]))
        games.append(ok(bob.move(bob.fetch(game), [{"type": "draw_cards"}])))
    ada.resign(games[0])
    client, sent = Trunkline(stack.url, ok(ada.new_token("notify"), 201)["token"]), []

    def send(_entry_id, text, picture):
        sent.append((text, picture[1:4]))
        client.close()

    defined["remind"](client, "0", send)
    ((text, kind),) = sent
    assert (bob.username in text, text.endswith(games[1]["id"]), kind) == (True, True, b"PNG")
