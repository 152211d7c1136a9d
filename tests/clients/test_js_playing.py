import pytest

from tests.support.client import BOT, ME, next_to_move, ok, seat_all
from tests.support.flaky_proxy import FlakyProxy
from tests.support.taking_back import ask, take_turn
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

DRAW = [{"type": "draw_cards"}]
SHORT = {"transamerica": {"options": {"max_rounds": 1}}, "first-journey": {}}
MOVES = (
    *("marker_placed", "rail_placed", "round_confirmed", "cards_drawn", "route_claimed"),
    *("turn_ended", "tickets_offered", "tickets_kept", "passed"),
)
LIKE_A_PHONE = "--like-react-native"


def seated(ada, bob, title):
    mover, game = next_to_move([ada, bob], seat_all([ada, bob], title=title, seed="sdk"))
    return mover, bob if mover is ada else ada, game


@pytest.fixture
def table(ada, bob):
    return seated(ada, bob, "first-journey")


@pytest.fixture
def undoable(ada, bob):
    """Its first turns show nothing that was hidden."""
    return seated(ada, bob, "transamerica")


def turns_of(player, game):
    moves = [event for event in player.events(game) if event["type"] in MOVES]
    return len({e["version"] for e in moves if (e["seat"], e["by"]) == (game["you"], "player")})


@pytest.mark.parametrize(
    ("title", "flags"),
    [("transamerica", ()), ("first-journey", ()), ("first-journey", (LIKE_A_PHONE,))],
)
def test_a_whole_game_loses_and_doubles_nothing_on_a_bad_network(
    new_node, stack, ada, title, flags
):
    with FlakyProxy(stack.url, seed=1, cut=1) as proxy:
        js = new_node(*flags).connect(proxy.url, ada)
        proxy.once("dropped", "/v1/games")
        for fault in ("repeated", "dropped"):
            proxy.once(fault, "/turns")
        wanted = {"title": title, "seats": [ME, BOT], "seed": "sdk", **SHORT[title]}
        game = js("return trunkline.call('POST /v1/games', {}, wanted)", wanted=wanted)
        end, chosen = js(
            """const heard = [];
            const watching = await trunkline.openGame(id, { onEvent: (one) => heard.push(one) });
            let chosen = 0;
            const end = await trunkline.playGame(id, (game) => (chosen++, choose(game)));
            globalThis.watched = { heard, watching };
            return [end, chosen];""",
            id=game["id"],
        )
        last = ada.events(game)[-1]
        wait_for(lambda: js("return watched.heard.at(-1)") == last)
        heard = js("watched.watching.close(); return watched.heard")
        assert js.ends_by_itself()

    assert end == ada.fetch(game)
    assert end["status"] == "finished"
    assert [one["id"] for one in ada.pages("/v1/games", mine=True)] == [game["id"]]
    assert turns_of(ada, game) == chosen > 5
    assert heard == ada.events(game)[-len(heard) :]
    assert len(heard) > chosen
    assert min(proxy.count("dropped", "/turns"), proxy.count("repeated", "/turns")) > 0
    streams = [one for one in proxy.passed if one.path.endswith("/stream")]
    assert not streams if flags else proxy.count("cut") > 0


@pytest.mark.parametrize("fault", ["held", "refused"])
@pytest.mark.parametrize("waking", ["trunkline.flushOutbox()", "trunkline.openGame(id)"])
def test_a_turn_counts_once_though_its_process_is_killed(
    new_node, calm_proxy, table, tmp_path, fault, waking
):
    mover, other, game = table
    calm_proxy.plan = lambda method, path: fault if path.endswith("/turns") else None
    first = new_node().connect(calm_proxy.url, mover, tmp_path)
    first("(await trunkline.openGame(id)).play(draw)", id=game["id"], draw=DRAW)
    wait_for(lambda: calm_proxy.count(fault) and turns_of(mover, game) == (fault == "held"))
    first.kill()
    if fault == "held":
        ok(other.move(other.fetch(game), DRAW))
    (stored,) = tmp_path.iterdir()
    assert stored.stat().st_mode & 0o077 == 0

    calm_proxy.plan = lambda method, path: None
    assert (
        new_node().connect(calm_proxy.url, other, tmp_path)("return trunkline.flushOutbox()") == []
    )
    second = new_node().connect(calm_proxy.url, mover, tmp_path)
    second(f"await {waking}", id=game["id"])
    wait_for(lambda: not stored.exists())
    sent = [one for one in calm_proxy.passed if one.path.endswith("/turns")]
    assert (len({one.headers["idempotency-key"] for one in sent}), sent[-1].status) == (1, 200)
    assert (turns_of(mover, game), second("return refusals")) == (1, [])


def test_a_stored_turn_that_comes_too_late_is_reported_and_forgotten(
    new_node, calm_proxy, table, tmp_path
):
    mover, _, game = table
    calm_proxy.plan = lambda method, path: "refused" if path.endswith("/turns") else None
    first = new_node().connect(calm_proxy.url, mover, tmp_path)
    first("(await trunkline.openGame(id)).play(draw).catch(() => {})", id=game["id"], draw=DRAW)
    wait_for(lambda: calm_proxy.count("refused"))
    first("trunkline.close()")
    assert first.ends_by_itself()
    ok(mover.move(game, DRAW))

    calm_proxy.plan = lambda method, path: None
    second = new_node().connect(calm_proxy.url, mover, tmp_path)
    assert second("return trunkline.flushOutbox()") == []
    ((code, game_id),) = second("return refusals")
    assert (code in ("stale_version", "not_your_turn"), game_id) == (True, game["id"])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("flags", [(), (LIKE_A_PHONE,)])
def test_a_copy_follows_a_take_back_made_while_it_was_cut_off(
    new_node, calm_proxy, undoable, flags
):
    mover, other, game = undoable
    js = new_node(*flags).connect(calm_proxy.url, mover)
    js("live = await trunkline.openGame(id); await live.play(choose(live.game))", id=game["id"])
    calm_proxy.plan = lambda method, path: "dropped"
    calm_proxy.cut_streams()
    ok(ask(mover, game))
    ok(ask(other, game))
    ok(other.do(game, "messages", json={"text": "Go on"}), 201)
    js("await live.until(() => !live.isConnected)")
    calm_proxy.plan = lambda method, path: None
    now = mover.fetch(game)
    assert (
        js("return live.until((game) => game.last_event_seq === seq)", seq=now["last_event_seq"])
        == now
    )
    assert (now["state"], js("return live.isMyTurn")) == (game["state"], True)


def test_a_move_chosen_before_a_take_back_is_chosen_again(js, stack, undoable):
    mover, other, game = undoable
    take_turn(mover, game)
    js.connect(stack.url, other)(
        """seen = [];
        const thinking = new Promise((resolve) => (decide = resolve));
        playing = trunkline.playGame(id, async (game) => {
            if (seen.push(game.version) === 1) await thinking;
            return choose(game);
        });""",
        id=game["id"],
    )
    wait_for(lambda: js("return seen.length"))
    ok(ask(mover, game))
    undone = ok(ask(other, game))
    again = take_turn(mover, game)
    js("decide()")
    wait_for(lambda: turns_of(other, other.fetch(game)))
    mover.resign(game)
    assert js("return playing")["result"]["reason"] == "players_left"
    assert js("return seen")[:2] == [undone["version"] - 1, again["version"]]
    assert js("return refusals") == [["stale_version", game["id"]]]


def test_a_game_that_may_no_longer_be_seen_stops_with_the_reason(js, stack, table):
    mover, _, game = table
    js.connect(stack.url, mover)("live = await trunkline.openGame(id)", id=game["id"])
    ok(mover.delete("/v1/tokens/current"), 204)
    assert js.error_of("await live.until(() => false)")["code"] == "unauthenticated"
    assert js.ends_by_itself()


@pytest.mark.parametrize("flags", [(), (LIKE_A_PHONE,)])
def test_the_inbox_arrives_once_and_in_order(new_node, stack, ada, bob, flags):
    bob.create(ME, ada.invite)
    with FlakyProxy(stack.url, seed=2, drop=0.3, cut=1) as proxy:
        js = new_node(*flags).connect(proxy.url, ada)
        js("inbox = trunkline.inbox({ after }); heard = []", after=ada.inbox()[-1]["id"])
        for _ in range(4):
            bob.create(ME, ada.invite)
            js("heard.push((await inbox.next()).value)")
            proxy.cut_streams()
        assert js("await inbox.return(); return heard") == ada.inbox()[1:]
        assert js.ends_by_itself()
