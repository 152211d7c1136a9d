import pytest

from tests.support.client import PASSWORD, at_once, ok, problem
from tests.support.database.moderation import age_second_factors, make_a_child, tables_that_hold
from tests.support.mailbox import code_in, link_in
from tests.support.moderating import FACTOR, Authenticator

pytestmark = pytest.mark.slow

NEW = "another horse"


def needs_a_code(reply):
    problem(reply, 401, "second_factor_needed")


def reset_by(bench, mail):
    body = {"code": code_in(mail), "new_password": NEW}
    return bench.watcher().post("/v1/password-resets/confirm", json=body)


def mails(bench, mailbox):
    bench.settle()
    return {(mail["To"], mail["Subject"]): mail for mail in mailbox.take()}


def test_it_is_confirmed_by_a_code_and_the_password_and_is_not_for_guests_or_children(bench):
    ada, child = bench.member(), bench.member()
    make_a_child(bench, child)
    problem(child.post(f"{FACTOR}/setup"), 403, "forbidden")
    problem(bench.guest().post(f"{FACTOR}/setup"), 409, "guest_account")
    wrong = {"password": PASSWORD, "code": "00000"}
    problem(ada.put(FACTOR, json=wrong), 409, "second_factor_is_off")
    ok(ada.post(f"{FACTOR}/setup"))
    assert "code" in problem(ada.put(FACTOR, json=wrong), 422, "validation_failed")["errors"]
    ok(bench.watcher().sign_in(ada.username), 201)

    app = Authenticator(ada)
    problem(ada.post(f"{FACTOR}/setup"), 409, "second_factor_is_on")
    assert app.setup["secret"] not in ada.get("/v1/me/export").text
    assert tables_that_hold(bench, app.recovery_codes[0].replace("-", "")) == set()
    confirmed = {"password": PASSWORD, "code": app.code()}
    problem(ada.post(f"{FACTOR}/remove", json=wrong), 422, "validation_failed")
    problem(
        ada.post(f"{FACTOR}/remove", json=confirmed | {"password": NEW}), 422, "validation_failed"
    )
    renewed = ok(ada.post(f"{FACTOR}/recovery-codes", json=confirmed))["recovery_codes"]
    needs_a_code(bench.watcher().sign_in(ada.username, code=app.recovery_codes[0]))
    ok(ada.post(f"{FACTOR}/remove", json=confirmed | {"code": renewed[0]}), 204)
    ok(bench.watcher().sign_in(ada.username), 201)


def test_every_way_in_needs_a_code_and_none_is_accepted_twice(bench):
    ada, guest, visitor = bench.member(), bench.guest(), bench.watcher()
    app = Authenticator(ada)
    needs_a_code(visitor.sign_in(ada.username))
    needs_a_code(visitor.sign_in(ada.username, guest_token=guest.headers["Authorization"][7:]))
    needs_a_code(visitor.post("/v1/exports", json={"username": ada.username, "password": PASSWORD}))
    problem(visitor.sign_in(ada.username, NEW, code=app.code()), 401, "unauthenticated")
    for stale in (app.code(0), app.code(5)):
        needs_a_code(visitor.sign_in(ada.username, code=stale))
    for code in (f"{app.code()[:3]} {app.code()[3:]}", app.recovery_codes[0].upper()):
        racing = at_once([lambda code=code: bench.watcher().sign_in(ada.username, code=code)] * 2)
        assert sorted(reply.status_code for reply in racing) == [201, 401]
    assert ok(ada.get(FACTOR))["recovery_codes_left"] == 9
    assert guest.me()["guest"]


def test_guesses_are_limited_with_rate_limits_off_but_a_recovery_code_still_works(bench):
    assert not bench.settings.rate_limits
    app = Authenticator(ada := bench.member())
    for _ in range(5):
        needs_a_code(bench.watcher().sign_in(ada.username, code=app.code(9)))
    ok(ada.put("/v1/me/password", json={"password": PASSWORD, "new_password": NEW}), 204)
    problem(bench.watcher().sign_in(ada.username, NEW, code=app.code()), 429, "rate_limited")
    ok(bench.watcher().sign_in(ada.username, NEW, code=app.recovery_codes[0]), 201)


def test_a_reset_by_mail_leaves_it_on(mail_bench, mailbox):
    app = Authenticator(ada := mailbox.verified_member(mail_bench))
    ok(mail_bench.watcher().post("/v1/password-resets", json={"username": ada.username}), 202)
    ok(
        reset_by(mail_bench, mails(mail_bench, mailbox)["ada@example.org", "Reset your password"]),
        204,
    )
    needs_a_code(mail_bench.watcher().sign_in(ada.username, NEW))
    ok(mail_bench.watcher().sign_in(ada.username, NEW, code=app.code()), 201)


def test_the_owners_address_can_undo_an_intruders(mail_bench, mailbox):
    bench, ada = mail_bench, mailbox.verified_member(mail_bench)
    Authenticator(intruder := bench.device_of(ada))
    ok(intruder.set_email(None))
    mail = mails(bench, mailbox)["ada@example.org", "A second factor was switched on"]
    assert "second factor" in bench.watcher().get(link_in(mail)).text
    ok(reset_by(bench, mail), 204)
    back = bench.watcher().holding(ok(bench.watcher().sign_in(ada.username, NEW), 201))
    assert back.me()["email"] == "ada@example.org"
    assert back.pages("/v1/me/revocations")[0]["second_factor"]


@pytest.mark.parametrize("way", ["link", "older device"])
def test_an_intruder_who_first_takes_the_address_keeps_neither_factor_nor_link(
    mail_bench, mailbox, way
):
    bench, ada = mail_bench, mailbox.verified_member(mail_bench)
    ok((intruder := bench.device_of(ada)).set_email("thief@example.org"))
    sent = mails(bench, mailbox)
    code = code_in(sent["thief@example.org", "Confirm your email address"])
    ok(bench.watcher().post("/v1/email-verifications", json={"code": code}), 204)
    Authenticator(intruder)
    (thiefs,) = mails(bench, mailbox).values()
    if way == "link":
        ok(reset_by(bench, sent["ada@example.org", "Your email address is being changed"]), 204)
    else:
        ok(ada.put("/v1/me/password", json={"password": PASSWORD, "new_password": NEW}), 204)
    problem(reset_by(bench, thiefs), 422, "validation_failed")
    ok(bench.watcher().sign_in(ada.username, NEW), 201)


def test_after_a_week_an_older_device_no_longer_overrules_it(bench):
    Authenticator(bench.device_of(ada := bench.member()))
    age_second_factors(bench, days=8)
    ok(ada.put("/v1/me/password", json={"password": PASSWORD, "new_password": NEW}), 204)
    needs_a_code(bench.watcher().sign_in(ada.username, NEW))
