"""Cities, pictures and the client's own files, in each language."""

import pytest

from tests.support.client import BOT, ME, ok
from trunkline_core.base.languages.catalogue import PSEUDO
from trunkline_core.maps.place_names import built_in_keys
from trunkline_core.maps.publishing import publish_hosts_map
from trunkline_engine.map_formats import built_in_maps, read_map, write_map
from trunkline_engine.titles import TITLES

GERMAN, SPANISH = {"Accept-Language": "de"}, {"Accept-Language": "es"}
EACH_TITLE = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


def maps_of(client, title, headers):
    titles = ok(client.get("/v1/titles", headers=headers))["items"]
    return {one["key"]: one for t in titles if t["key"] == title.key for one in t["maps"]}


@EACH_TITLE
def test_a_built_in_maps_file_is_named_for_its_key(title):
    assert built_in_keys(title) == {source.key for source in built_in_maps(title)}


@EACH_TITLE
def test_cities_have_the_readers_names_while_the_map_stays_the_same(bench, title):
    ada = bench.member()
    english, spanish = (maps_of(ada, title, headers)["europe"] for headers in ({}, SPANISH))
    assert (english["name"], english["city_names"]) == ("Europe", {})
    assert (spanish["name"], spanish["city_names"]["London"]) == ("Europa", "Londres")
    assert "Madrid" not in spanish["city_names"]
    assert ada.get(spanish["url"], headers=SPANISH).content == ada.get(english["url"]).content

    game = ada.create(ME, BOT, title=title.key, options={"map": "europe"})
    path = f"/v1/games/{game['id']}/board.svg"
    kept = ada.get(path)
    picture = ada.get(path, headers=SPANISH | {"If-None-Match": kept.headers["ETag"]})
    assert (picture.status_code, ">Moscú<" in picture.text, "Moscú" in kept.text) == (
        200,
        True,
        False,
    )
    assert "Accept-Language" in kept.headers["Vary"]


def test_a_hosts_map_keeps_its_names(bench):
    title, ada = TITLES["first-journey"], bench.member()
    text = write_map(built_in_maps(title)[0]).replace("name: Europe", "name: Europe\nkey: ours")
    publish_hosts_map(bench.backend, read_map(text))
    ours = maps_of(ada, title, SPANISH)["ours"]
    assert (ours["name"], ours["city_names"]) == ("Europe", {})
    game = ada.create(ME, BOT, title=title.key, options={"map": "ours"})
    assert ">London<" in ada.get(f"/v1/games/{game['id']}/board.svg", headers=SPANISH).text


@pytest.mark.slow
def test_the_page_goes_by_its_cookie_and_then_by_the_browser(bench):
    browser = bench.watcher()
    english, german = (browser.get("/", headers=headers) for headers in ({}, GERMAN))
    assert 'id="catalogue"' not in english.text
    assert '<html lang="de">' in german.text
    assert '"Settings":["Einstellungen"]' in german.text
    assert english.headers["ETag"] != german.headers["ETag"]
    assert {"Accept-Language", "Cookie"} <= set(english.headers["Vary"].split(", "))
    for cookie, language in (("fr", "fr"), ("en", "en"), ("../de", "de"), (PSEUDO, PSEUDO)):
        headers = GERMAN | {"Cookie": f"trunkline-language={cookie}"}
        page = browser.get("/tables", headers=headers).text
        assert f'<html lang="{language}">' in page
        assert (
            f'"language": "{language}"' in browser.get("/service-worker.js", headers=headers).text
        )
    manifest = page.partition('rel="manifest" href="')[2].partition('"')[0]
    assert ok(browser.get(manifest))["description"].startswith("«")
