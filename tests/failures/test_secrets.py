"""Two games that differ only in what the reader may not know must look the same."""

import json
import re

import pytest

from tests.support.client import ME, good_turn, next_to_move, ok
from tests.support.waiting import wait_for

ADAS_OTHER_CITIES = ["helena", "medford", "winston", "dallas", "omaha"]
TURNS = 12

GIVE_SEAT_0_OTHER_CITIES = """
UPDATE games SET state = jsonb_set(state::jsonb, '{hands,0}', %s)::json WHERE id = %s;
UPDATE events SET private = json_build_object('cities', %s::json)
WHERE game_id = %s AND seat = 0 AND private IS NOT NULL
"""


class Table:
    def __init__(self, new_guest, receiver):
        self.ada, self.bob, self.stranger = new_guest(), new_guest(), new_guest()
        self.receiver = receiver
        ok(self.bob.post("/v1/me/channels", json={"kind": "webhook", "url": receiver.url}), 201)
        self.game = ok(self.bob.join(self.ada.create(ME, self.bob.invite, seed="secrets")))

    def everything_open_to(self, reader):
        path = f"/v1/games/{self.game['id']}"
        game = reader.fetch(self.game)
        probes = [
            [{"type": "place_marker", "point": "99,99"}],
            [{"type": "confirm_round"}],
            *([offer, {"type": "complete_for_me"}] for offer in game["legal_actions"][:40]),
        ]
        replies = [
            reader.get(path),
            reader.get(f"{path}/events"),
            reader.get(
                "/v1/games", params={"limit": 1, "after": f"{int(game['id'], 16) + 1:026x}"}
            ),
            reader.get("/v1/games?mine=true"),
            reader.get("/v1/me/notifications"),
            reader.get("/v1/me"),
            reader.join(game),
            *(reader.move(game, probe) for probe in probes),
        ]
        # The tag and the length follow from the body, with its ids and times.
        headers = [(reply.status_code, sorted(reply.headers)) for reply in replies]
        return self._anonymous(json.dumps([headers, *(reply.json() for reply in replies)]))

    def webhooks(self):
        def bobs():
            return [r.data for r in self.receiver.received if r.data["account_id"] == self.bob.id]

        expected = len(self.bob.inbox())
        wait_for(lambda: len(bobs()) >= expected)
        return self._anonymous(json.dumps(bobs()))

    def _anonymous(self, text):
        for name in ("ada", "bob", "stranger"):
            player = getattr(self, name)
            text = text.replace(player.id, name).replace(player.username, name)
        return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "time", text.replace(self.game["id"], "game"))


@pytest.fixture
def twins(stack, new_guest, receiver):
    one, other = Table(new_guest, receiver), Table(new_guest, receiver)
    cities, game_id = json.dumps(ADAS_OTHER_CITIES), other.game["id"]
    stack.sql(GIVE_SEAT_0_OTHER_CITIES, cities, game_id, cities, game_id)
    return one, other


def test_a_rival_and_a_spectator_cannot_tell_what_a_player_holds(twins):
    one, other = twins
    for _ in range(TURNS):
        assert one.everything_open_to(one.ada) != other.everything_open_to(other.ada)
        assert one.everything_open_to(one.bob) == other.everything_open_to(other.bob)
        assert one.everything_open_to(one.stranger) == other.everything_open_to(other.stranger)
        _, game = next_to_move([one.ada, one.bob], one.game)
        for table in twins:
            mover = (table.ada, table.bob)[game["you"]]
            ok(mover.move(table.game | {"version": game["version"]}, good_turn(game)))
    assert one.webhooks() == other.webhooks()


def test_nothing_that_others_can_read_names_a_secret_city_or_the_seed(stack, twins, watcher):
    table, _ = twins
    ((seed,),) = stack.sql("SELECT seed FROM games WHERE id = %s", table.game["id"])
    secrets = [*table.ada.fetch(table.game)["state"]["my_cities"], seed]
    for seen in (
        table.everything_open_to(table.bob),
        table.everything_open_to(table.stranger),
        json.dumps([watcher.fetch(table.game), watcher.events(table.game)]),
        table.webhooks(),
    ):
        assert [secret for secret in secrets if secret in seen] == []
    adas = table.everything_open_to(table.ada)
    assert [secret for secret in secrets if secret not in adas] == [seed]
