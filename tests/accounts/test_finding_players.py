from tests.support.client import PASSWORD, ok, problem
from tests.support.joining import Group


def found(client, typed, **params):
    return [one["username"] for one in client.pages("/v1/players", q=typed, **params)]


def test_a_name_is_found_by_its_beginning_however_that_is_typed(bench):
    for name in ("Zoë", "zoe_2", "Zоltan", "B0b", "Bobby", "Ida", "Mary", "Rob", "Иван", "李雷"):
        bench.member(name)
    watcher = bench.guest()
    assert found(watcher, " ZO", limit=1) == ["Zoë", "zoe_2", "Zоltan"]
    assert found(watcher, "bob") == ["Bobby", "B0b"]
    for typed, name in {"ida": "Ida", "lda": "Ida", "r": "Rob", "ив": "Иван", "李": "李雷"}.items():
        assert found(watcher, typed) == [name]
    for typed in ("%", "_", "\\", " ", "ob", "guest-"):
        assert found(watcher, typed) == []
    assert ok(watcher.get(f"/v1/players?q=z&after={2**31 - 1}"))["items"] == []
    problem(watcher.get("/v1/players"), 422, "validation_failed")


def test_nobody_is_found_who_is_gone_or_out_of_the_callers_sight(bench):
    admin, watcher = bench.admin(), bench.watcher()
    kit, rude, gone, _ = map(bench.member, ("x kit", "x rude", "x gone", "x stranger"))
    assert len(found(watcher, "x")) == 4
    ok(admin.put(f"/v1/admin/kids/{kit.username}"), 204)
    ok(admin.sanction(rude, "suspension"), 204)
    ok(gone.post("/v1/me/delete", json={"password": PASSWORD}), 204)
    assert found(watcher, "x") == ["x stranger"]
    assert found(watcher, "deleted") == []
    assert found(kit, "x") == ["x kit"]

    teacher = bench.member("x teacher")
    wards = f"/v1/groups/{Group(bench, teacher).id}/wards"
    ok(teacher.post(wards, json={"username": "x pupil", "kid": True}), 201)
    assert found(teacher, "x") == ["x pupil", "x stranger", "x teacher"]
    assert found(watcher, "x") == ["x stranger", "x teacher"]
