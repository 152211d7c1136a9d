"""Link previews, embedded pages and public files."""

import csv
from html.parser import HTMLParser

from tests.support.client import BOT, ok, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Unavailable

MARKUP = '"><script>alert(1)</script> & co'


class Page(HTMLParser):
    def __init__(self, reply):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(reply.text)
        self.preview = {m["property"]: m["content"] for m in self.all("meta") if "property" in m}

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words.append(data)

    def all(self, *tags):
        return [attributes for tag, attributes in self.elements if tag in tags]


def public_pages(bench):
    ada = bench.member("O'Neil")
    club = Club(bench, "a", name=MARKUP, description=MARKUP)
    cup = Cup(bench, ["Bob", "Eve"], swiss(1, 2), name=MARKUP).start()
    return f"/games/{seat_all([ada], BOT)['id']}", f"/ladders/{club.id}", f"/tournaments/{cup.id}"


def test_public_things_have_previews_in_which_text_stays_text(bench):
    watcher = bench.watcher()
    game, ladder, cup = (Page(watcher.get(path)) for path in public_pages(bench))
    assert game.preview["og:title"] == "TransAmerica: O'Neil, Bot"
    assert ladder.preview["og:title"] == cup.preview["og:title"] == MARKUP
    assert MARKUP in ladder.preview["og:description"]
    for page in (game, ladder):
        assert len(page.all("script")) == 1
        assert watcher.get(page.preview["og:image"]).headers["content-type"] == "image/png"


def test_an_embedded_page_cannot_act_and_is_the_same_for_everyone(bench):
    paths, watcher = public_pages(bench), bench.watcher()
    player = watcher.sign_in("O'Neil").json()
    for path, words in zip(paths, ("O'Neil", MARKUP, "Eve"), strict=True):
        page = Page(reply := watcher.get(f"/embed{path}"))
        assert words in page.words
        assert page.all("form", "button", "input") == []
        assert len(page.all("script")) == 1
        assert page.all("a") == [{"href": path, "target": "_blank", "rel": "noopener"}]
        policy = reply.headers["content-security-policy"]
        assert "sandbox" in policy
        assert not any(word in policy for word in ("allow-same-origin", "frame-ancestors"))
        assert bench.watcher().holding(player).get(f"/embed{path}").text == reply.text
    assert len(Page(watcher.get(f"/embed{paths[2]}?rows=1")).all("tr")) == 2
    for path in (*paths, "/", "/settings", "/docs", "/embed/../settings"):
        policy = watcher.get(path, follow_redirects=True).headers["content-security-policy"]
        assert "frame-ancestors 'none'" in policy, path


def test_what_is_not_public_looks_like_nothing_even_to_those_who_may_see_it(bench):
    def is_like_nothing(path):
        nothing = f"{path.rpartition('/')[0]}/{new_id()}"
        pairs = [(admin.get(f"{at}{path}"), admin.get(f"{at}{nothing}")) for at in ("", "/embed")]
        return all((a.status_code, a.text) == (b.status_code, b.text) for a, b in pairs)

    admin, public = bench.admin(), public_pages(bench)
    assert not any(map(is_like_nothing, public))
    assert is_like_nothing(f"/games/{seat_all([admin], BOT, visibility='private')['id']}")
    assert is_like_nothing(f"/ladders/{Club(bench, organiser=admin, private=True).id}")
    assert is_like_nothing(f"/tournaments/{Cup(bench, [], swiss(1), private=True).id}")
    for child in ("O'Neil", "Eve"):
        ok(admin.put(f"/v1/admin/kids/{child}"), 204)
    assert is_like_nothing(public[0])
    assert "Eve" not in Page(admin.get(f"/embed{public[2]}")).words
    bench.set_site(private=True)
    assert all(map(is_like_nothing, public))


def test_a_games_page_opens_while_the_database_is_away(bench, monkeypatch):
    def away():
        raise Unavailable("database_unreachable")

    path = f"/games/{seat_all([bench.guest()], BOT)['id']}"
    monkeypatch.setattr(bench.backend, "statements", away)
    assert bench.watcher().get(path).text == bench.watcher().get("/").text


def test_a_public_ladders_standings_are_a_file_for_anyone(bench):
    club = Club(bench)
    club.members["a"] = bench.member("-2-3")
    ok(club.join("a"))
    path = f"{club.path}/standings.csv"
    _, line = csv.reader(bench.watcher().get(path).text.splitlines())
    assert line[:2] == ["1", "'-2-3"]
    club.change(private=True)
    assert [who.get(path).status_code for who in (bench.watcher(), club["a"])] == [404, 200]
