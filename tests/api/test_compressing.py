from tests.support.client import ME, OPEN, good_turn, next_to_move, ok
from tests.support.club import Club
from tests.support.joining import Group

MAP = "/v1/titles/transamerica/maps/usa"


def test_a_long_reply_is_compressed_only_for_those_who_accept_that(watcher):
    plain = watcher.get(MAP, headers={"Accept-Encoding": "identity"})
    zipped = watcher.get(MAP, headers={"Accept-Encoding": "gzip"})
    assert "content-encoding" not in plain.headers
    assert zipped.content == plain.content
    assert zipped.num_bytes_downloaded < len(plain.content) / 4
    for reply in (plain, zipped):
        assert "Accept-Encoding" in reply.headers["vary"]
        again = watcher.get(MAP, headers={"If-None-Match": reply.headers["etag"]})
        assert (again.status_code, again.content) == (304, b"")


def test_pictures_files_records_and_turns_are_compressed(bench):
    club = Club(bench, "ab", format="challenge")
    game = club.set_game("a", "b")
    mover, copy = next_to_move(
        sorted(club.members.values(), key=lambda m: m.fetch(game)["you"]), game
    )
    assert mover.move(copy, good_turn(copy)).headers["content-encoding"] == "gzip"
    mover.resign(game)
    bench.settle()
    of_the_game = (f"/v1/games/{game['id']}/{part}" for part in ("board.svg", "record"))
    for path in (*of_the_game, f"{club.path}/standings.csv", "/v1/exports/games"):
        plain, zipped = mover.get(path, headers={"Accept-Encoding": "identity"}), mover.get(path)
        assert (zipped.headers["content-encoding"], zipped.content) == ("gzip", plain.content)


def test_no_reply_with_a_secret_is_compressed_however_long(bench):
    ada = bench.member()
    group = Group(bench, ada)
    links = [group.link() for _ in range(8)]
    for number in range(8):
        ok(ada.register(f"https://hooks.invalid/{number}"), 201)
    table = ada.try_create(ME, *[OPEN] * 5)
    paths = (
        *("/v1/games?mine=true", "/v1/me/channels", "/v1/me/export"),
        f"/v1/invitation-links?to=group&to_id={group.id}",
        f"/v1/invitations/{links[0]['code']}/qr.svg",
    )
    for reply in (table, *map(ada.get, paths)):
        assert len(reply.content) > 1400, reply.text
        assert "content-encoding" not in reply.headers, reply.url
