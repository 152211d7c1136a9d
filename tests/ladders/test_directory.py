import pytest

from tests.support.client import ok, problem
from tests.support.club import Club
from tests.support.database.ladders import age_last_game, forget_search_keys, ladders_that_mention


def names(client, **query):
    """Without the public ladders, and by the smallest pages."""
    found = client.pages("/v1/ladders", limit=1, **query)
    return [ladder["name"] for ladder in found if ladder["organiser_id"]]


@pytest.mark.slow
def test_the_active_come_first_only_when_that_is_asked_for(bench):
    sizes = {"Empty": "", "Idle": "abc", "Past": "abcd", "Small": "ab", "Large": "abc", "New": ""}
    clubs = {name: Club(bench, size, name=name, paused=True) for name, size in sizes.items()}
    for name in ("Past", "Small", "Large"):
        clubs[name].set_game("a", "b")
    age_last_game(bench, clubs["Past"].id, days=1)
    watcher = bench.watcher()
    assert names(watcher) == list(sizes)
    assert names(watcher, order="active") == ["Large", "Small", "Past", "Idle", "Empty", "New"]
    assert clubs["Idle"].view()["last_game_on"] is None

    clubs["Past"].set_game("c", "d")
    assert clubs["Past"].view()["last_game_on"] == f"{bench.now().wall:%Y-%m-%d}"
    assert names(watcher, order="active", search="l") == ["Large", "Small", "Idle"]
    assert names(watcher, order="active")[0] == "Past"
    assert names(clubs["Idle"]["a"], order="active", mine=True) == ["Idle"]


@pytest.mark.slow
def test_a_search_finds_every_word_in_any_case_and_with_any_accents(bench):
    organiser = bench.member()
    everything = ["Café Zoë", "КЛУБ Straße", "東京鉄道クラブ", "100% fun_day", "\ufdfa" * 100]
    for name in everything:
        Club(bench, organiser=organiser, name=name)
    for typed, index in {"ZOE caf": 0, "клуб STRASSE": 1, "鉄道": 2, "%": 3, "_": 3}.items():
        assert names(organiser, search=typed) == [everything[index]]
    assert names(organiser, search="zoe клуб") == names(organiser, search="\\") == []
    assert names(organiser, search="  ") == everything


def test_a_search_follows_a_renaming_and_a_removal(bench):
    club = Club(bench, name="Tuesday")
    club.change(name="Friday")
    assert names(club.organiser, search="tue") == []
    assert ladders_that_mention(bench, "friday") == [club.id]
    assert names(club.organiser, search="fri") == ["Friday"]
    ok(club.organiser.delete(club.path), 204)
    assert names(club.organiser, search="fri") == ladders_that_mention(bench, "friday") == []


def test_a_ladder_that_an_older_release_made_during_an_upgrade_is_found(bench):
    club = Club(bench, name="Tuesday")
    forget_search_keys(bench)
    assert names(club.organiser, search="TUE", order="active") == ["Tuesday"]


def test_a_cursor_serves_only_its_own_order(bench):
    organiser = Club(bench, organiser=Club(bench).organiser).organiser
    for given_by, used_in in (("active", "oldest"), ("oldest", "active")):
        after = ok(organiser.get("/v1/ladders", params={"order": given_by, "limit": 1}))["next"]
        reply = organiser.get("/v1/ladders", params={"order": used_in, "after": after})
        assert list(problem(reply, 422, "validation_failed")["errors"]) == ["after"]
