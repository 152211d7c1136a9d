import math
from collections import Counter

import pytest

from tests.engine.transamerica.position import strip_file
from trunkline_engine.errors import InvalidInput
from trunkline_engine.transamerica.map_file import built_in_maps, read_map

USA = next(source for source in built_in_maps() if source.key == "usa")


def test_the_usa_map_has_the_published_boards_size():
    assert len(USA.points) == 188
    assert Counter(edge.cost for edge in USA.edges) == {1: 400, 2: 109}
    assert list(Counter(city.colour for city in USA.cities).values()) == [7] * 5


def test_every_edge_is_drawn_one_unit_long():
    at = {point.id: (point.x, point.y) for point in USA.points}
    assert {round(math.dist(*map(at.get, edge.between)), 3) for edge in USA.edges} == {1}


def test_city_ids_come_from_their_names():
    assert {"st-louis", "salt-lake-city"} < {city.id for city in USA.cities}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (strip_file(costly='"0,0" = ["5,0"]'), "costly_edges.0,0"),
        (strip_file().replace('at = "1,0"', 'at = "1,9"'), "cities.blue.A0"),
        (strip_file().replace("rows = [", "rows = [{r = 7, first_q = 0, last_q = 1}, "), "rows"),
    ],
    ids=["no-such-edge", "city-off-the-board", "board-in-pieces"],
)
def test_a_broken_map_is_refused_with_the_place(text, place):
    with pytest.raises(InvalidInput) as refusal:
        read_map("broken", text)
    assert list(refusal.value.problems) == [place]
