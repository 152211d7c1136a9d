from tests.support.client import BOT, ME, ok


def tour_privacy(bench, checked):
    admin, child = checked(bench.admin()), checked(bench.member())
    ok(admin.put(f"/v1/admin/kids/{child.username}"), 204)
    ok(child.patch("/v1/me/privacy", json={"invitations": "nobody"}))
    ok(child.get("/v1/me/privacy"))
    ok(child.patch("/v1/me", json={"language": "de"}))
    phrase = child.pages("/v1/phrases")[0]["key"]
    ok(child.do(child.create(ME, BOT), "messages", json={"phrase": phrase}), 201)
    ok(admin.delete(f"/v1/admin/kids/{child.username}"), 204)
