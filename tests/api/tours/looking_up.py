import json

from tests.support.client import ok, seat_all

_LINES = {"map": "ExportedMap", "game": "ExportedGame", "end": "ExportEnd"}


def tour_looking_up(bench, checked, conforms):
    ada = checked(bench.member())
    ada.resign(seat_all([ada, bench.guest()]))
    assert ok(ada.get("/v1/players", params={"q": ada.username}))["items"]
    assert ada.pages("/v1/games", player=ada.username, since="2020-01-01T00:00:00Z")
    lines = [json.loads(line) for line in ada.get("/v1/exports/games").text.splitlines()]
    assert {line["type"] for line in lines} == _LINES.keys()
    for line in lines:
        conforms(line, {"schema": {"$ref": f"#/components/schemas/{_LINES[line['type']]}"}})
