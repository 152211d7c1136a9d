from datetime import UTC, datetime, timedelta, timezone

import pytest
from icalendar import Calendar

from tests.support.client import HOUR, MINUTE, PASSWORD, ok, problem
from tests.support.club import Club
from tests.support.cup import Cup, knockout, names, round_robin, swiss
from tests.support.database.tournaments import pass_calendar_time


def in_an_hour():
    return (datetime.now(timezone(timedelta(hours=9))) + timedelta(hours=1)).isoformat()


def wait(bench, seconds):
    pass_calendar_time(bench, seconds)
    bench.wait(seconds)


def test_a_place_that_comes_free_goes_to_whoever_has_waited_longest(bench):
    cup = Cup(bench, "abdc", swiss(1), max_players=2)
    assert cup.statuses() == {"a": "active", "b": "active", "d": "waiting", "c": "waiting"}
    assert cup.join("d")["status"] == "waiting"
    cup.leave("a")
    assert cup.statuses() == {"b": "active", "d": "active", "c": "waiting"}
    assert cup["d"].told() == ["place_given"]
    view = cup.change(max_players=5)
    assert (view["member_count"], view["waiting_count"]) == (3, 0)
    cup.check_audit()


def test_only_the_invited_join_a_tournament_by_invitation(bench):
    cup = Cup(bench, [], swiss(1), access="invitation")
    problem(cup.do("a", "join"), 403, "forbidden")
    problem(bench.guest().post(f"{cup.path}/join"), 403, "forbidden")
    cup.order("invitations", username="A")
    (news,) = cup["a"].inbox()
    assert (news["type"], news["tournament_name"]) == ("tournament_invited", "Cup")
    assert (news["tournament_id"], news["ladder_id"]) == (cup.id, None)
    assert [one["id"] for one in cup["a"].pages("/v1/tournaments", mine=True)] == [cup.id]
    assert cup.join("a")["status"] == "active"
    ok(cup.organiser.delete(f"{cup.path}/members/a"), 204)
    problem(cup.do("a", "join"), 403, "forbidden")


def test_it_starts_by_itself_with_those_who_have_checked_in(bench):
    timing = {"starts_at": in_an_hour(), "check_in_seconds": 15 * MINUTE}
    cup = Cup(bench, "abcde", swiss(1), max_players=3, **timing)
    wait(bench, 44 * MINUTE)
    problem(cup.do("a", "check-in"), 409, "check_in_closed")
    wait(bench, 2 * MINUTE)
    assert cup["e"].told() == ["check_in_opened"]
    for name in "abe":
        assert ok(cup.do(name, "check-in"))["checked_in"]
    wait(bench, 13 * MINUTE)
    assert cup.view()["status"] == "registering"
    cup.check_audit()
    wait(bench, 2 * MINUTE)
    assert sorted(cup.tables()[0]["usernames"]) == ["a", "b", "e"]
    assert cup["c"].told()[-1] == cup["d"].told()[-1] == "missed_check_in"


def test_an_outage_moves_no_start_time_and_takes_nobodys_check_in(bench):
    plain = Cup(bench, "ab", swiss(1), starts_at=in_an_hour())
    careful = Cup(bench, "cd", swiss(1), starts_at=in_an_hour(), check_in_seconds=10 * MINUTE)
    bench.settle()
    pass_calendar_time(bench, 2 * HOUR)
    bench.wait(1)
    assert (plain.view()["status"], careful.view()["check_in_open"]) == ("running", True)
    for name in "cd":
        ok(careful.do(name, "check-in"))
    bench.wait(11 * MINUTE)
    assert careful.view()["status"] == "running"


def test_with_too_few_at_its_start_it_waits_and_tells_the_organiser(bench):
    cup = Cup(bench, "a", swiss(1), starts_at=in_an_hour())
    problem(cup.try_order("start"), 409, "too_few_players")
    wait(bench, 2 * HOUR)
    assert (cup.view()["status"], cup.view()["starts_at"]) == ("registering", None)
    assert cup.organiser.told() == ["too_few_to_start"]


def test_a_start_that_is_moved_is_told_and_kept_to(bench):
    cup = Cup(bench, "ab", swiss(1), starts_at=in_an_hour())
    cup.change(starts_at=(datetime.now(UTC) + timedelta(hours=3)).isoformat())
    wait(bench, 2 * HOUR)
    assert (cup.view()["status"], cup["a"].told()) == ("registering", ["start_time_changed"])
    wait(bench, HOUR + 1)
    assert cup.view()["status"] == "running"


def test_the_calendar_holds_the_start_and_keeps_names_as_text(bench):
    name, start = "Cup; of, ours", in_an_hour()
    hostile = "One\nEND:VEVENT\nBEGIN:VEVENT"
    cup = Cup(bench, "ab", swiss(1), name=name, description=hostile, starts_at=start)

    def events():
        return Calendar.from_ical(bench.watcher().get(f"{cup.path}/calendar.ics").text).events

    (event,) = events()
    assert (event["summary"], event["description"]) == (f"{name}: the start", hostile)
    assert event.start == datetime.fromisoformat(start).replace(microsecond=0)
    cup.change(round_seconds=HOUR)
    cup.start()
    assert events()[-1]["summary"] == f"{name}: round 1 ends"


def test_seeds_go_by_hand_then_by_the_ladder_and_then_by_lot(bench):
    club = Club(bench, "abc", format="challenge")
    cup = Cup(bench, "xy", swiss(1), seeding_ladder_id=club.id)
    for name in "cba":
        ok(club[name].post(f"{cup.path}/join"))
    cup.order("seeds", "PUT", usernames=["y"])
    cup.order("start")
    seeds = cup.by_name("seed")
    assert sorted(seeds, key=seeds.get) == ["y", *(club[n].username for n in "abc"), "x"]


def test_a_late_entry_joins_the_next_swiss_round_with_no_points(bench):
    cup = Cup(bench, names(4), swiss(2, 2)).start()
    cup.join("late")
    bench.settle()
    cup.check_audit()
    cup.play_round()
    (played,) = cup.rounds()[1:]
    assert "late" in [*(n for t in played["tables"] for n in t["usernames"])] + [
        one["username"] for one in played["byes"]
    ]
    problem(cup.do("later", "join"), 409, "entries_closed")
    cup.play_out()


@pytest.mark.parametrize("stage", [knockout(), round_robin()])
def test_other_formats_take_no_late_entry(bench, stage):
    problem(Cup(bench, "abc", stage).start().do("late", "join"), 409, "entries_closed")


def test_a_tournament_is_in_no_list_of_ladders_and_no_ladder_is_a_tournament(bench):
    cup, club = Cup(bench, "a", swiss(1), name="Zürich open"), Club(bench)
    assert cup["a"].pages("/v1/ladders", mine=True) == []
    problem(cup["a"].post(f"/v1/ladders/{cup.id}/join"), 404, "not_found")
    problem(cup["a"].post(f"/v1/tournaments/{club.id}/join"), 404, "not_found")
    assert ok(cup["a"].get("/v1/players/a"))["ratings"] == []
    export = ok(cup["a"].get("/v1/me/export"))
    assert (export["memberships"], export["entries"][0]["tournament_id"]) == ([], cup.id)
    assert [one["id"] for one in cup["a"].pages("/v1/tournaments", search="zuri")] == [cup.id]
    assert cup["a"].pages("/v1/tournaments", search="basel") == []


def test_a_deleted_organisers_tournament_passes_to_a_co_organiser_and_goes_on(bench):
    cup = Cup(bench, "abc", swiss(2))
    ok(cup.organiser.post(f"{cup.path}/join"))
    cup.order(f"co-organisers/{cup['z'].username}", "PUT")
    cup.start()
    ok(cup.organiser.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    bench.settle()
    cup.organiser = cup["z"]
    assert (cup.view()["organiser_username"], cup.view()["co_organisers"]) == ("z", [])
    cup.play_out()
    assert sorted(cup.tables()[0]["usernames"]) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("fields", "blamed"),
    [
        ({"stages": []}, "stages"),
        ({"stages": [swiss(1, 5)], "title": "first-journey"}, "stages"),
        ({"stages": [swiss(1, advance=2)]}, "stages.0.advance"),
        ({"stages": [swiss(1, advance=4), swiss(1, advance=8), knockout()]}, "stages.1.advance"),
        ({"stages": [swiss(1, points=[1, 0])]}, "stages.0.points"),
        ({"stages": [swiss(1, 2, points=[0, 1])]}, "stages.0.points"),
        ({"stages": [knockout(duplicate=True)]}, "stages.0.duplicate"),
        ({"stages": [knockout(2, advance_per_table=2)]}, "stages.0.advance_per_table"),
        ({"starts_at": "2024-01-01T10:00:00Z"}, "starts_at"),
        ({"starts_at": "9999-12-31T23:59:59-12:00"}, "starts_at"),
        ({"starts_at": "2030-01-01T10:00:00"}, "starts_at"),
        ({"check_in_seconds": 60}, "check_in_seconds"),
        ({"seeding_ladder_id": "0" * 26}, "seeding_ladder_id"),
        ({"league": {}}, "stages"),
        ({"league": {"promoted": 3}, "stages": [round_robin(group_size=4)]}, "league.promoted"),
    ],
)
def test_a_tournament_that_could_not_be_run_is_refused_with_the_field_to_mend(
    bench, fields, blamed
):
    wanted = {"name": "Cup", "title": "transamerica", "stages": [swiss(1)]} | fields
    reply = bench.member().post("/v1/tournaments", json=wanted)
    assert list(problem(reply, 422, "validation_failed")["errors"]) == [blamed]
