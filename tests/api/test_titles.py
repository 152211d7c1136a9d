import pytest

from tests.support.client import BOT, ME, ok, problem


def transamerica(client):
    return next(t for t in ok(client.get("/v1/titles"))["items"] if t["key"] == "transamerica")


def test_a_title_is_described_well_enough_to_build_a_form(watcher):
    title = transamerica(watcher)
    assert (title["min_players"], title["max_players"], title["bot_levels"]) == (
        2,
        6,
        ["easy", "normal", "sharp", "strong", "veteran", "expert"],
    )
    fields = {field["key"]: field for field in title["options"]}
    assert {*fields, "title"} == set(title["presets"]["standard"])
    assert all(field["label"] and field["description"] for field in fields.values())
    assert fields["map"]["choices"] == [entry["key"] for entry in title["maps"]]
    assert fields["completion"]["choices"] == ["auto", "manual"]
    assert fields["barrier"]["type"] == "boolean"
    supply = fields["track_supply"]
    assert (supply["minimum"], supply["maximum"], supply["nullable"]) == (20, 500, True)


def test_a_map_has_all_that_it_takes_to_draw_the_board(watcher):
    board = ok(watcher.get("/v1/titles/transamerica/maps/usa"))
    assert [len(board[part]) for part in ("points", "edges", "cities")] == [188, 509, 35]
    assert {"id": "3,4", "x": 5.0, "y": 3.4641} in board["points"]
    assert {"between": ["3,4", "4,4"], "cost": 1} in board["edges"]
    boston = {"id": "boston", "name": "Boston", "colour": "orange", "point": "15,2"}
    assert boston | {"min_players": 4} in board["cities"]


def test_a_first_journey_map_has_its_cities_routes_and_tickets(watcher):
    board = ok(watcher.get("/v1/titles/first-journey/maps/usa"))
    assert [len(board[part]) for part in ("cities", "routes", "tickets")] == [19, 64, 32]
    assert set(board["cities"][0]) == {"id", "name", "x", "y", "coast"}
    route = {"id": "calgary_seattle_2", "between": ["calgary", "seattle"], "length": 3}
    assert route | {"colour": "red", "grey": True, "twin": "calgary_seattle_1"} in board["routes"]
    assert {"id": "denver_seattle", "between": ["denver", "seattle"]} in board["tickets"]


def test_titles_come_in_pages_like_any_list(watcher):
    first = ok(watcher.get("/v1/titles?limit=1"))
    rest = ok(watcher.get("/v1/titles", params={"after": first["next"]}))
    assert first["items"] + rest["items"] == ok(watcher.get("/v1/titles"))["items"]
    assert rest["next"] is None


def test_a_games_map_can_be_cached_for_ever(watcher, ada):
    reply = watcher.get(ada.create(ME, BOT)["map_url"])
    assert ok(reply) == ok(watcher.get("/v1/titles/transamerica/maps/usa"))
    assert "immutable" in reply.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["chess/maps/usa", "transamerica/maps/mars", "transamerica/maps/usa/editions/0"]
)
def test_an_unknown_map_is_not_found(watcher, path):
    problem(watcher.get(f"/v1/titles/{path}"), 404, "not_found")


def test_a_title_has_words_for_its_choices_and_the_presets_that_a_ladder_gets(watcher, stack):
    rails = next(t for t in watcher.pages("/v1/titles") if t["key"] == "transamerica")
    completion = next(field for field in rails["options"] if field["key"] == "completion")
    assert completion["choice_labels"] == {
        "auto": "Counted automatically",
        "manual": "Laid by each player",
    }

    preset, expected = next(iter(rails["ladder_presets"].items()))
    body = {"title": "transamerica", "name": "Club", "format": "rated", "preset": preset}
    assert ok(stack.member().post("/v1/ladders", json=body), 201)["options"] == expected
    assert expected != rails["presets"][preset]
