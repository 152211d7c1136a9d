import struct

import pytest

from tests.support.client import BOT, ME, OPEN, problem, seat_all


def size_of(reply):
    assert (reply.headers["content-type"], reply.content[:4]) == ("image/png", b"\x89PNG")
    return struct.unpack("!II", reply.content[16:24])


def test_a_picture_is_drawn_once_and_only_new_ones_are_limited(new_bench):
    bench = new_bench()
    bench.set_limits(new_pictures=1)
    game = seat_all([bench.member(name) for name in ("李雷", "مريم", "देवी", "O'Neil")])
    path, watcher = f"/v1/games/{game['id']}/board.png", bench.watcher()
    reply = watcher.get(f"{path}?width=200")
    assert size_of(reply)[0] == 200
    assert watcher.get(f"{path}?width=200").content == reply.content
    again = watcher.get(f"{path}?width=200", headers={"If-None-Match": reply.headers["etag"]})
    assert again.status_code == 304
    problem(watcher.get(f"{path}?width=201"), 429, "rate_limited")
    problem(watcher.get(f"{path}?width=1601"), 422, "validation_failed")


def test_a_drawing_that_takes_too_long_is_given_up(bench):
    bench.set_limits(picture_seconds=0.001)
    game = seat_all([bench.guest()], BOT)
    problem(bench.watcher().get(f"/v1/games/{game['id']}/board.png"), 503, "unavailable")


@pytest.mark.drill
def test_names_are_drawn_in_the_bundled_font(bench):
    """The same letters take the same room, so only their shapes can tell these apart."""
    tables = (bench.member(name).create(ME, OPEN) for name in ("Иван", "Ниав"))
    one, other = (bench.watcher().get(f"/v1/games/{t['id']}/board.png") for t in tables)
    assert size_of(one) == size_of(other)
    assert one.content != other.content


@pytest.mark.drill
@pytest.mark.parametrize("title", ["transamerica", "first-journey"])
def test_a_real_server_gives_each_viewer_their_own_picture(ada, bob, watcher, title):
    path = f"/v1/games/{seat_all([ada, bob], title=title)['id']}/board.png"
    replies = [viewer.get(path) for viewer in (ada, bob, watcher)]
    assert {size_of(reply)[0] for reply in replies} == {1000}
    assert len({reply.content for reply in replies}) == 3
