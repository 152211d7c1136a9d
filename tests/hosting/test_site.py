from tests.support.client import DAY, ME, OPEN, ok, problem
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.database.hosting import expire_announcements

MARKUP = "<script>alert(1)</script>\n\n=1+1"


def server(client):
    return ok(client.get("/v1/server"))


def deeds(admin):
    return [(one["action"], one["reason"]) for one in admin.pages("/v1/admin/audit-log")]


def test_a_change_leaves_the_rest_alone_and_the_log_says_what_it_was(bench):
    admin = bench.admin()
    ok(admin.patch("/v1/admin/site", json={"name": " Rail  club ", "chat": True}))
    ok(admin.patch("/v1/admin/site", json={"registration": "closed"}))
    ok(admin.patch("/v1/admin/site", json={}))
    site = server(bench.watcher())
    assert (site["name"], site["registration"], site["guests"]) == ("Rail club", "closed", True)
    assert deeds(admin) == [
        ("change_site", 'registration: "closed"'),
        ("change_site", 'name: "Rail club"'),
    ]


def test_the_hosts_variable_outranks_the_admins(still_bench):
    bench = still_bench(TRUNKLINE_REGISTRATION="Open")
    change = bench.admin().patch("/v1/admin/site", json={"registration": "closed", "name": "No"})
    problem(change, 409, "registration_is_fixed")
    assert server(bench.watcher())["registration_is_fixed"]
    assert server(bench.watcher())["name"] == "Trunkline"


def test_guests_come_back_only_when_asked_for_after_a_private_spell(bench):
    admin = bench.admin()
    for change in ({"private": True}, {"guests": True}, {"private": False}):
        assert not ok(admin.patch("/v1/admin/site", json=change))["guests"]
    assert ok(admin.patch("/v1/admin/site", json={"guests": True}))["guests"]


def test_documents_are_kept_as_written_until_they_are_emptied(bench):
    admin, anyone = bench.admin(), bench.watcher()
    ok(admin.put("/v1/admin/documents/terms", json={"text": MARKUP}), 204)
    assert server(anyone)["documents"] == ["terms"]
    assert ok(anyone.get("/v1/server/documents/terms"))["text"] == MARKUP
    problem(admin.put("/v1/admin/documents/rules", json={"text": "x"}), 404, "not_found")
    ok(admin.put("/v1/admin/documents/terms", json={"text": " "}), 204)
    problem(anyone.get("/v1/server/documents/terms"), 404, "not_found")
    assert deeds(admin) == [("change_document", None)] * 2


def test_announcements_show_until_they_end_or_are_taken_down(bench):
    admin = bench.admin()
    bench.set_limits(max_site_announcements=2)

    def announce(text):
        headers = {"Idempotency-Key": text}
        return admin.post("/v1/admin/announcements", json={"text": text}, headers=headers)

    def showing():
        return [one["text"] for one in server(bench.watcher())["announcements"]]

    first, again, _ = (ok(announce(text), 201) for text in ("one", "one", "two"))
    assert first == again
    assert bench.seconds_until(first["ends_at"]) in range(6 * DAY, 8 * DAY)
    problem(announce("three"), 409, "too_many_announcements")
    assert showing() == ["two", "one"]
    ok(admin.delete(f"/v1/admin/announcements/{first['id']}"), 204)
    assert showing() == ["two"]
    expire_announcements(bench)
    assert showing() == []


def test_staff_find_any_game_by_player_or_id_and_see_nothing_of_its_position(bench):
    ada, bob, moderator = bench.member("ada"), bench.member("bob"), bench.member()
    game = ok(bob.join(ada.create(ME, bob.invite, visibility="private")))
    table = bob.create(ME, OPEN)

    def found(**query):
        return ok(moderator.get("/v1/admin/games", params=query))["items"]

    moderator.made_moderator(bench)
    assert [one["id"] for one in found()] == [table["id"], game["id"]]
    assert [one["id"] for one in found(status="open")] == [table["id"]]
    (listed,) = found(username=" ADA")
    assert found(game_id=game["id"]) == [listed]
    assert listed["usernames"] == ["ada", "bob"]
    assert not {"state", "seed", "secrets", "join_url"} & listed.keys()


def test_staff_find_competitions_of_both_kinds_by_words_of_their_names(bench):
    Club(bench, "", name="Café ladder")
    Cup(bench, [], swiss(1), name="The CAFE cup")
    found = ok(bench.admin().get("/v1/admin/competitions?search=café"))["items"]
    assert [(one["kind"], one["name"]) for one in found] == [
        ("tournament", "The CAFE cup"),
        ("ladder", "Café ladder"),
    ]
