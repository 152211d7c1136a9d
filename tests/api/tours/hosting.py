from tests.support.client import ME, OPEN, PASSWORD, ok, unique
from tests.support.database.hosting import demote_everyone
from trunkline_core.hosting.first_admin import new_setup_link


def tour_as_the_host(bench, checked):
    """On a server that has no admin yet."""
    codes = {"code": new_setup_link(bench.backend).partition("#")[2]}
    first = checked(bench.member())
    ok(first.post("/v1/setup/promotion", json=codes))
    demote_everyone(bench)
    codes = {"code": new_setup_link(bench.backend).partition("#")[2]}
    account = codes | {"username": unique("host"), "password": PASSWORD}
    host = checked(bench.watcher())
    host.holding(ok(host.post("/v1/setup/account", json=account), 201))
    ok(host.patch("/v1/admin/site", json={"name": "Rail club"}))
    ok(host.put("/v1/admin/documents/terms", json={"text": "Be kind."}), 204)
    notice = ok(host.post("/v1/admin/announcements", json={"text": "Hello"}), 201)
    trial = ok(host.post("/v1/admin/test-mails", json={"email": "host@example.org"}), 202)
    ok(host.post("/v1/admin/backups"), 204)
    bench.settle()
    host.create(ME, OPEN)
    for path in ("health", "games", "competitions"):
        ok(host.get(f"/v1/admin/{path}"))
    for path in ("/v1/server", "/v1/server/documents/terms", trial["url"]):
        ok(host.get(path))
    ok(host.delete(f"/v1/admin/announcements/{notice['id']}"), 204)
