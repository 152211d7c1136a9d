"""The language of what is sent with no request to go by."""

import pytest

from tests.support.client import PASSWORD, ok, unique
from tests.support.club import Club
from tests.support.mailbox import code_in, link_in, text_of
from trunkline_core.base.languages.catalogue import PSEUDO

LONG = {"Accept-Language": PSEUDO}


@pytest.mark.slow
def test_mail_is_in_the_language_of_the_latest_sign_in_until_one_is_chosen(mail_bench, mailbox):
    bench, ada = mail_bench, mail_bench.watcher()
    account = {"username": unique("ada"), "password": PASSWORD, "email": "ada@example.org"}
    ada.holding(ok(ada.post("/v1/accounts", json=account, headers=LONG), 201))
    bench.settle()
    (mail,) = mailbox.take()
    lines = [mail["Subject"], *filter(None, text_of(mail).splitlines())]
    assert all(line.startswith("«") for line in lines), lines
    assert f'lang="{PSEUDO}"' in text_of(mail, "html")
    assert "<h1>«" in ada.get(link_in(mail), headers=LONG).text
    ok(ada.post("/v1/email-verifications", json={"code": code_in(mail)}), 204)
    channel = ok(ada.register(kind="email"), 201)

    def language_of_a_test():
        ok(ada.post(f"/v1/me/channels/{channel['id']}/test"), 202)
        bench.settle()
        (mail,) = mailbox.take()
        return mail["Content-Language"], "Dieser Kanal" in text_of(mail)

    ok(bench.watcher().sign_in(ada.username), 201)
    assert language_of_a_test() == (PSEUDO, False)
    ok(ada.patch("/v1/me", json={"language": "de"}))
    assert language_of_a_test() == ("de", True)


def test_the_reply_to_a_sign_up_already_has_the_language_of_its_mail(bench):
    account, german = {"username": unique("ada"), "password": PASSWORD}, {"Accept-Language": "de"}
    made = ok(bench.watcher().post("/v1/accounts", json=account, headers=german), 201)
    assert made["account"]["reads"] == "de"


def test_a_clubs_chat_has_its_own_language_or_else_its_organisers(open_bench, receiver):
    bench = open_bench
    club = Club(bench)
    ok(club.organiser.patch("/v1/me", json={"language": "de"}))
    channel = ok(club.organiser.register(receiver.url, format="slack", ladder_id=club.id), 201)
    path = f"/v1/me/channels/{channel['id']}"
    for language, text in ((None, "Dieser Kanal"), ("es", "Este canal"), ("en", "This channel")):
        assert ok(club.organiser.patch(path, json={"language": language}))["language"] == language
        ok(club.organiser.post(f"{path}/test"), 202)
        bench.settle()
        assert text in receiver.received[-1].body.decode()


def test_why_a_delivery_failed_is_worded_when_it_is_read(open_bench, receiver):
    bench = open_bench
    ada = bench.member()
    receiver.status = 500
    channel = ok(ada.register(receiver.url), 201)
    ok(ada.post(f"/v1/me/channels/{channel['id']}/test"), 202)
    bench.settle()
    ada.headers.update(LONG)
    for error in (ada.deliveries(channel)[0]["error"], ada.channels()[0]["last_error"]):
        assert error.startswith("«")
        assert "500" in error
