import importlib
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.contract.document import live_document, live_text, operations
from tests.support.client import BOT, ME, good_turn, next_to_move, ok
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from trunkline_engine.titles import TITLES

PACKAGE = "trunkline_generated"
TAGS = {found["operationId"]: found["tags"][0] for found in operations(live_document()).values()}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    (folder / "openapi.json").write_text(live_text())
    # A warning means that a part of the document was left out.
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path=openapi.json", "--meta=none", f"--output-path={PACKAGE}"]
    command += [f"--config={Path(__file__).with_name('python-client.yaml')}"]
    done = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )
    assert done.returncode == 0, done.stdout + done.stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module(f"{PACKAGE}.models")


def endpoint(operation_id):
    return importlib.import_module(f"{PACKAGE}.api.{TAGS[operation_id]}.{operation_id}")


def call(client, operation_id, *path, **arguments):
    return endpoint(operation_id).sync_detailed(*path, client=client, **arguments).parsed


def connect(url, token=None, **httpx_args):
    package = importlib.import_module(PACKAGE)
    options = {"httpx_args": {"trust_env": False, **httpx_args}, "timeout": httpx.Timeout(30)}
    if token:
        return package.AuthenticatedClient(url, token=token, **options)
    return package.Client(url, **options)


@pytest.fixture
def client(models, stack):
    with connect(stack.url) as visitor:
        credentials = call(visitor, "create_guest", body=models.NewGuest())
    with connect(stack.url, credentials.token) as guest:
        yield guest


def transamerica(models, seats):
    options = models.TransAmericaOptionChanges(max_rounds=2, starting_points=50)
    title = models.NewTransAmericaGameTitle.TRANSAMERICA
    wanted = models.NewTransAmericaGame(title=title, seats=seats, options=options, seed="typed")
    return wanted, models.TransAmericaView, models.TransAmericaMap, models.RailPlacedEvent


def first_journey(models, seats):
    options = models.FirstJourneyOptionChanges(golden_ticket=True)
    title = models.NewFirstJourneyGameTitle.FIRST_JOURNEY
    wanted = models.NewFirstJourneyGame(title=title, seats=seats, options=options, seed="typed")
    return wanted, models.FirstJourneyView, models.FirstJourneyMap, models.RouteClaimedEvent


SETUPS = {"transamerica": transamerica, "first-journey": first_journey}


def is_typed(value):
    """The client falls back on a plain dict, or an `Unknown…`, for what fits no known member."""
    return hasattr(value, "to_dict") and not type(value).__name__.startswith("Unknown")


@pytest.mark.parametrize("title", TITLES)
def test_the_client_plays_a_whole_game(title, models, client):
    seats = [models.NewSeat(kind=kind) for kind in (models.NewSeatKind.ME, models.NewSeatKind.BOT)]
    wanted, view_type, map_type, event_type = SETUPS[title](models, seats)
    game = call(client, "create_game", body=wanted)
    assert wanted.options.to_dict().items() <= game.options.to_dict().items()
    assert isinstance(call(client, "get_map", title, game.options.map_), map_type)

    def once_due():
        now = call(client, "get_game", game.id)
        return now if now.legal_actions or now.result else None

    while not (game := wait_for(once_due)).result:
        assert isinstance(game.state, view_type)
        assert all(map(is_typed, game.legal_actions))
        turn = models.Turn.from_dict(
            {"version": game.version, "actions": good_turn(game.to_dict())}
        )
        assert all(map(is_typed, turn.actions))
        assert isinstance(call(client, "take_turn", game.id, body=turn), models.GameView)

    assert (game.status, min(game.result.ranks)) == ("finished", 1)
    events = call(client, "list_events", game.id, limit=1000).items
    assert len(events) == game.last_event_seq
    assert all(map(is_typed, events))
    assert any(isinstance(event, event_type) and event.seat == game.you for event in events)
    assert events[-1].data.result.scores == game.result.scores
    assert isinstance(call(client, "get_record", game.id), models.GameRecord)
    assert "<svg" in call(client, "get_picture", game.id)
    refusal = call(client, "take_turn", game.id, body=turn)
    assert (type(refusal), refusal.code) == (models.Problem, "game_not_running")


def test_every_operation_has_a_function(models):
    assert all(callable(endpoint(operation_id).sync_detailed) for operation_id in TAGS)


def from_a_later_server(operation_id, reply):
    transport = httpx.MockTransport(lambda _: httpx.Response(200, json=reply))
    with connect("http://127.0.0.1", "token", transport=transport) as client:
        return call(client, operation_id, "id")


def test_the_client_survives_what_a_later_release_may_add(models, ada):
    _, game = next_to_move([ada], ada.create(ME, BOT))
    feed = ok(ada.get(f"/v1/games/{game['id']}/events"))
    game |= {"status": "adjourned", "weather": "fine"}
    game["state"] |= {"phase": "bidding", "tolls": 3}
    game["legal_actions"][:1] = [{"type": "bid", "coins": 2}, game["legal_actions"][0] | {"fee": 1}]
    feed["items"][0] |= {"type": "bid_made", "data": {"coins": 2}}
    feed["items"][-1]["by"] = "referee"

    parsed = from_a_later_server("get_game", game)
    assert (parsed.status, parsed["weather"]) == ("adjourned", "fine")
    assert (type(parsed.state), parsed.state.phase) == (models.TransAmericaView, "bidding")
    new, extended, *_ = parsed.legal_actions
    assert (type(new), new.to_dict()) == (models.UnknownAction, {"type": "bid", "coins": 2})
    assert isinstance(extended, models.PlaceMarker)
    first, *_, last = from_a_later_server("list_events", feed).items
    assert isinstance(first, models.UnknownGameEvent)
    assert (is_typed(last), last.by) == (True, "referee")

    game |= {"title": "chess", "options": {"title": "chess"}, "state": {"title": "chess"}}
    parsed = from_a_later_server("get_game", game)
    assert (type(parsed.options), type(parsed.state)) == (models.UnknownOptions, models.UnknownView)
