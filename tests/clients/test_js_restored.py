import pytest

from tests.support.client import Client, next_to_move, ok, seat_all
from tests.support.flaky_proxy import FlakyProxy
from tests.support.stack import Stack, trunkline
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

DRAW = [{"type": "draw_cards"}]


def test_a_copy_goes_back_with_a_restored_backup(js, new_database, tmp_path):
    backup, restored = tmp_path / "backup", new_database()
    with FlakyProxy("", drop=0, repeat=0, cut=0) as proxy:
        with Stack(tmp_path / "first") as server:
            proxy.server_url = server.url
            players = [Client(proxy.url).as_guest() for _ in range(2)]
            mover, before = next_to_move(players, seat_all(players, title="first-journey"))
            trunkline("backup", backup, **server.server_urls()).check_returncode()
            js.connect(proxy.url, mover)(
                """heard = [];
                live = await trunkline.openGame(id, { onEvent: ({ type }) => heard.push(type) });
                await live.play(draw);""",
                id=before["id"],
                draw=DRAW,
            )
            assert js("return live.game.version") == before["version"] + 1
        trunkline("restore", backup, **restored).check_returncode()
        with Stack(tmp_path / "second", **restored) as server:
            proxy.server_url = server.url
            js("await live.until(() => live.isMyTurn)")
            wait_for(lambda: "game_restored" in js("return heard"))
            assert js("return live.game.state") == before["state"]
            again = js("return live.play(draw)")
            assert again == ok(mover.get(f"/v1/games/{before['id']}"))
            assert again["version"] == before["version"] + 1
