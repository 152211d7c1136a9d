from tests.support.client import ME, OPEN, ok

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


def test_a_short_reply_and_the_reply_to_a_change_are_not_compressed(ada):
    made = ada.try_create(ME, *[OPEN] * 5)
    assert len(ok(made, 201)["seats"]) == 6
    for reply in (made, ada.get("/v1/me")):
        assert "content-encoding" not in reply.headers
