import pytest

from tests.support.classroom import bring_in, fault_codes, sees, try_invite
from tests.support.client import ok, problem
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.circles import stored_visibility

pytestmark = pytest.mark.slow


def private_club(bench, names="abc", **settings):
    club = Club(bench, private=True, paused=True, **settings)
    club.members = {name: bench.member() for name in names}
    bring_in(club, *club.members.values())
    return club


def finds(viewer, competition):
    listed = viewer.pages(competition.path.rpartition("/")[0])
    is_listed = competition.id in [found["id"] for found in listed]
    assert viewer.get(competition.path).status_code == (200 if is_listed else 404)
    return is_listed


def test_only_members_invitees_and_organisers_find_it(bench):
    club, invited, stranger = private_club(bench, "a"), bench.member(), bench.member()
    ok(try_invite(club, invited), 201)
    assert all(finds(viewer, club) for viewer in (club.organiser, club["a"], invited))
    assert not any(finds(viewer, club) for viewer in (stranger, bench.watcher()))
    assert stranger.pages("/v1/ladders", search="Club", order="active") == []
    assert club.view()["access"] == "invitation"
    ok(invited.post(f"{club.path}/leave"))
    assert not finds(invited, club)


def test_members_watch_each_others_games_with_no_secret_and_cannot_play_in_them(bench):
    club = private_club(bench)
    game = club.set_game("a", "b")
    assert stored_visibility(bench, game) == "private"
    assert sees(club["c"], game)
    assert not sees(bench.member(), game)
    assert club["c"].fetch(game) == club.organiser.fetch(game) != club["a"].fetch(game)
    assert (club["c"].fetch(game)["you"], club["c"].fetch(game)["seed"]) == (None, None)
    assert club["c"].do(game, "resign").status_code == 404
    assert club["c"].get(f"/v1/games/{game['id']}/messages").status_code == 404


def test_an_admin_looks_as_a_watcher_and_a_moderator_does_not(bench):
    club, admin = private_club(bench), bench.admin()
    game = club.set_game("a", "b")
    assert admin.fetch(game) == club["c"].fetch(game)
    assert len(admin.pages("/v1/games", ladder_id=club.id)) == 1
    assert len(admin.pages(f"{club.path}/standings")) == 3
    problem(admin.post(f"{club.path}/join"), 403, "forbidden")
    assert not finds(bench.member().made_moderator(bench), club)


def test_one_who_is_removed_keeps_their_own_games_and_their_stream_of_anothers_ends(bench):
    club = private_club(bench)
    own, others = club.set_game("a", "c"), club.set_game("a", "b")
    path = f"/v1/games/{others['id']}/stream?after={others['last_event_seq']}"
    with club["c"].listen(path) as events:
        ok(club.organiser.delete(f"{club.path}/members/{club['c'].username}"), 204)
        club["a"].resign(others)
        assert list(events) == []
    assert (finds(club["c"], club), sees(club["c"], others)) == (False, False)
    assert sees(club["c"], own)


def test_routes_for_anyone_take_any_token_and_show_a_private_one_only_to_a_members(bench):
    public, private = Club(bench), private_club(bench, "a")
    stale = bench.watcher()
    stale.headers["Authorization"] = "Bearer tl_long_gone"
    tools = {scope: bench.tool_of(private["a"], scope) for scope in ("public", "read", "organise")}
    for name, caller in (tools | {"stale": stale, "nobody": bench.watcher()}).items():
        ok(caller.get(f"{public.path}/feed"))
        ok(caller.get(f"{private.path}/feed"), 200 if name in ("read", "organise") else 404)


def test_an_organisers_tool_sets_a_game_and_may_repeat_itself(bench):
    club = private_club(bench, "ab")
    tool = bench.tool_of(club.organiser, "organise")
    body, key = {"usernames": [club[name].username for name in "ab"]}, {"Idempotency-Key": "k"}
    first, again = (ok(tool.post(f"{club.path}/games", json=body, headers=key), 201) for _ in "12")
    assert first["id"] == again["id"]


def test_making_it_private_hides_its_past_at_once_and_for_good(bench):
    club, stranger = Club(bench, "ab", paused=True), bench.member()
    game = club.finish(club.set_game("a", "b"), *"ab")
    bench.settle()
    profile = f"/v1/players/{club['a'].username}"
    assert sees(stranger, game)
    assert len(ok(stranger.get(profile))["ratings"]) == 1
    club.change(private=True)
    assert not sees(stranger, game)
    assert [ok(stranger.get(profile))[part] for part in ("ratings", "recent_games")] == [[], []]
    assert len(ok(club["b"].get(profile))["ratings"]) == 1
    bench.settle()
    assert stored_visibility(bench, game) == "private"
    problem(club.organiser.patch(club.path, json={"private": False}), 409, "cannot_be_public")


def test_it_can_be_public_again_only_until_someone_is_invited(bench):
    club = private_club(bench, "")
    club.change(private=False)
    assert finds(bench.watcher(), club)
    club.change(private=True)
    ok(try_invite(club, bench.member()), 201)
    problem(club.organiser.patch(club.path, json={"private": False}), 409, "cannot_be_public")


def test_a_titles_public_ladder_stays_public(bench):
    path = f"/v1/ladders/{bench.watcher().pages('/v1/ladders')[0]['id']}"
    problem(bench.admin().patch(path, json={"private": True}), 409, "public_ladder")


def test_a_duplicate_round_is_sealed_to_other_members_and_then_opens_only_to_them(bench):
    cup = Cup(bench, [], swiss(1, 2, duplicate=True), private=True)
    bring_in(cup, *(cup[name] for name in "abcd"))
    cup.start()
    other = {"id": next(t["game_id"] for t in cup.tables() if "a" not in t["usernames"])}
    assert not sees(cup["a"], other)
    cup.play_out()
    assert (sees(cup["a"], other), sees(bench.member(), other)) == (True, False)
    assert stored_visibility(bench, other) == "private"
    assert ok(bench.watcher().get("/v1/players/a"))["tournament_wins"] == []
    assert len(ok(cup["b"].get("/v1/players/a"))["tournament_wins"]) == 1
    for file in ("calendar.ics", "standings.csv", "rounds.csv", "cross-table.csv"):
        assert cup["a"].get(f"{cup.path}/{file}").headers["Cache-Control"] == "no-store"


def test_a_private_ladder_seeds_only_its_own_peoples_private_tournament(bench):
    club = private_club(bench, "")
    cup = {"name": "Cup", "title": "transamerica", "stages": [swiss(1)]}

    def create(organiser, private):
        body = cup | {"private": private, "seeding_ladder_id": club.id}
        return organiser.post("/v1/tournaments", json=body)

    assert fault_codes(create(bench.member(), True)) == ["no_such_ladder"]
    assert fault_codes(create(club.organiser, False)) == ["private_ladder"]
    ok(create(club.organiser, True), 201)


def test_a_stranger_cannot_find_it_by_asking_for_its_feed(open_bench, receiver):
    club = private_club(open_bench, "")
    problem(open_bench.member().register(receiver.url, ladder_id=club.id), 404, "not_found")
    ok(club.organiser.register(receiver.url, ladder_id=club.id), 201)
