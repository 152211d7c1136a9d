import io
import zipfile
from functools import partial

import pytest

from tests.support.client import DAY, PASSWORD, at_once, ok, problem
from tests.support.club import Club
from tests.support.database.accounts import account_ids, age_mails
from tests.support.database.joining import age_imports, stored_card_passwords
from tests.support.joining import SERVER, Group, Import, place_of, signed_in_by, try_import
from tests.support.mailbox import code_in, link_in, text_of
from tests.support.moderating import logged
from trunkline_core.jobs.runner import TryLater
from trunkline_core.joining.imports import running, sheet
from trunkline_core.operations.pruning import prune
from trunkline_core.postgres.backups import check_backup, write_backup
from trunkline_core.transactions.job_kinds import ImportMembers, TidyUp


@pytest.fixture
def group(bench):
    return Group(bench)


def pupils(count):
    return "\n".join(f"Pupil {number + 20}" for number in range(count))


def test_the_preview_says_what_each_row_would_do_and_changes_nothing(bench, group):
    bench.member("Ada"), bench.member("paypal"), group.ward("Bob")
    before = set(account_ids(bench))
    names = ["Name", "Cy", "ada", "Bob", "Cy", "Cy 2", "pаypal", "=1+1", '"Stone, Di"', "x" * 33]
    preview = Import(bench, group.leader, group.place, "\n".join(names))
    assert preview.rows("number", "plan", "username", "code") == [
        (2, "create", "Cy", None),
        (3, "rename", "ada 2", "username_taken"),
        (4, "member", "Bob", None),
        (5, "rename", "Cy 3", "username_taken"),
        (6, "create", "Cy 2", None),
        (7, "rename", "pаypal 2", "username_taken"),
        (8, "problem", None, "not_a_name"),
        (9, "create", "Di Stone", None),
        (10, "problem", None, "wrong_length"),
    ]
    assert (preview.view()["status"], set(account_ids(bench))) == ("ready", before)


def test_a_class_with_no_addresses_gets_cards_that_sign_its_children_in(bench, group):
    done = Import(bench, group.leader, group.place, pupils(12).encode()).run()
    counts, cards = done.view()["counts"], done.cards()
    assert (counts["create"], counts["done"], len({card["password"] for card in cards})) == (
        12,
    ) * 3
    assert signed_in_by(bench, cards[-1]).me()["kid"]
    assert list(group.roles().values()) == ["leader"] + ["in_care"] * 12
    again = Import(bench, group.leader, group.place, pupils(13))
    assert again.rows("plan") == [("member",)] * 12 + [("create",)]


def test_rows_are_mended_and_an_existing_account_is_only_invited(bench):
    club, ada = Club(bench, access="invitation"), bench.member("Ada")
    work = Import(bench, club.organiser, place_of(club), "Ada\nB*b\nTotal")
    work.change(1, wish="invite")
    work.change(2, name="Bob")
    ok(club.organiser.patch(f"{work.path}/rows/3", json={"wish": "skip"}))
    problem(club.organiser.post(f"{work.path}/start"), 409, "import_not_ready")
    bench.settle()
    assert work.run().rows("plan") == [("invite",), ("create",), ("skip",)]
    assert [row["username"] for row in club.standings()] == ["Bob"]
    assert (ada.told(), [card["username"] for card in work.cards()]) == (
        ["ladder_invited"],
        ["Bob"],
    )
    problem(club.organiser.patch(f"{work.path}/rows/3", json={}), 409, "import_not_ready")


def test_a_name_that_is_taken_after_the_preview_fails_only_its_row(bench, group):
    work = Import(bench, group.leader, group.place, "Ada\nBob")
    stranger = bench.member("Ada")
    assert work.run().rows("plan", "code") == [("problem", "username_taken"), ("create", None)]
    assert stranger.pages("/v1/groups") == []


def test_an_import_goes_on_after_a_crash_and_is_safe_to_run_twice(bench, group, monkeypatch):
    work, make_member = (
        Import(bench, group.leader, group.place, pupils(15)).start(),
        running.make_member,
    )

    def crash_at_the_fourth(*given):
        account = make_member(*given)
        assert account.username != "Pupil 23"
        return account

    with monkeypatch.context() as patch:
        patch.setattr(running, "make_member", crash_at_the_fourth)
        bench.run_jobs()
    assert (work.view()["status"], work.view()["counts"]["done"]) == ("running", 3)
    job = ImportMembers(work.view()["id"], 0)
    at_once([partial(running.import_members, bench.backend, job)] * 2)
    bench.pass_time(120)
    assert work.run().rows("plan", "is_done") == [("create", True)] * 15
    assert len({signed_in_by(bench, card).id for card in work.cards()}) == 15


def test_a_stopped_import_keeps_the_cards_of_those_whom_it_has_made(bench, group):
    bench.set_limits(members_imported_at_once=2)
    work = Import(bench, group.leader, group.place, pupils(5)).start()
    bench.run_jobs()
    stopped = ok(group.leader.post(f"{work.path}/stop"))
    bench.settle()
    assert (stopped["status"], stopped["counts"]["skip"]) == ("done", 3)
    assert (len(work.cards()), len(group.roles())) == (2, 3)


def test_an_import_stops_when_its_maker_loses_the_right(bench, group):
    ok(group.change(helper := group.member(), leader=True))
    work = Import(bench, helper, group.place, "Ada").start()
    ok(group.change(helper, leader=False))
    bench.settle()
    problem(helper.get(f"{work.path}/cards"), 404, "not_found")
    assert ok(group.leader.get(work.path))["counts"]["problem"] == 1


def test_card_passwords_are_kept_only_until_they_are_printed_or_for_a_day(bench, group):
    dismissed, kept = (
        Import(bench, group.leader, group.place, n).run() for n in ("Ada", "Bob\nCy")
    )
    ok(group.leader.delete(dismissed.path), 204)
    changed, card = kept.cards()
    assert sorted(stored_card_passwords(bench)) == sorted([changed["password"], card["password"]])
    change = {"password": changed["password"], "new_password": PASSWORD}
    ok(signed_in_by(bench, changed).put("/v1/me/password", json=change), 204)
    assert kept.cards() == [card]
    age_imports(bench, days=1)
    problem(group.leader.get(f"{kept.path}/cards"), 404, "not_found")
    prune(bench.backend, TidyUp())
    assert stored_card_passwords(bench) == []
    signed_in_by(bench, card)


def test_only_an_admin_makes_accounts_without_limit(bench, group):
    bench.set_limits(max_accounts_made=2, max_import_rows=3)
    problem(try_import(group.leader, group.place, pupils(4)), 422, "validation_failed")
    first, second = (Import(bench, group.leader, group.place, n) for n in (pupils(3), "Ada"))
    assert first.run().rows("code") == [(None,), (None,), ("too_many_accounts",)]
    assert second.run().rows("code") == [("too_many_accounts",)]
    problem(try_import(group.leader, SERVER, "Ada"), 403, "forbidden")
    admin = bench.admin()
    assert len(Import(bench, admin, SERVER, "A\nB\nC\nD").run().cards()) == 4
    assert logged(admin) == ["import_members", "read_cards"]


def test_a_long_list_fits_in_a_request_and_too_long_a_file_is_refused(bench):
    admin, rows = bench.admin(), [f"Member {n},member{n}@example.org" for n in range(5000)]
    assert ok(try_import(admin, SERVER, "\n".join(rows).encode()), 201)["counts"]["rows"] == 5000
    refused = try_import(admin, SERVER, b"x" * (sheet.MAX_BYTES + 1))
    assert "at most" in problem(refused, 422, "validation_failed")["detail"]
    problem(admin.post("/v1/imports", json=SERVER | {"file": "é"}), 422, "validation_failed")


def test_a_row_with_an_address_gets_a_mail_by_which_to_choose_a_password(mail_bench, mailbox):
    bench, rows = mail_bench, "Buy.now,ada@example.org\nBob\nCy,cy@\nBuy.now,ADA@example.org"
    work = Import(bench, bench.admin(), SERVER, rows).run()
    assert work.rows("by_mail", "code") == [
        *((True, None), (False, None), (False, "not_an_email"), (False, "repeated_row"))
    ]
    (mail,), client = mailbox.take(), bench.watcher()
    assert (mail["To"], "Buy.now" in text_of(mail)) == ("ada@example.org", False)
    problem(client.sign_in("Buy.now", "anything"), 401, "unauthenticated")
    assert "Buy.now" in client.get(link_in(mail)).text
    assert "is ready" in client.post(link_in(mail), data={"password": PASSWORD}).text
    assert ok(client.sign_in("Buy.now"), 201)["account"]["email_verified"]
    assert client.get(link_in(mail)).status_code == 404


def test_one_who_lets_the_first_mail_expire_can_ask_for_another(mail_bench, mailbox):
    bench, client = mail_bench, mail_bench.watcher()
    Import(bench, bench.admin(), SERVER, "Ada,ada@example.org").run()
    age_mails(bench, days=14)
    assert client.get(link_in(mailbox.take()[0])).status_code == 404
    ok(client.post("/v1/password-resets", json={"email": "ada@example.org"}), 202)
    bench.settle()
    reset = {"code": code_in(mailbox.take()[0]), "new_password": PASSWORD}
    ok(client.post("/v1/password-resets/confirm", json=reset), 204)
    ok(client.sign_in("Ada"), 201)


def test_an_import_waits_for_its_mails_so_that_other_mail_need_not(mail_bench, mailbox):
    bench = mail_bench
    bench.set_limits(members_imported_at_once=1, unsent_welcome_mails=1)
    work = Import(bench, bench.admin(), SERVER, "Ada,a@example.org\nBob,b@example.org").start()
    running.import_members(bench.backend, ImportMembers(work.view()["id"], 0))
    with pytest.raises(TryLater):
        running.import_members(bench.backend, ImportMembers(work.view()["id"], 1))
    work.run()
    assert len(mailbox.take()) == 2


def test_a_members_import_mails_few_and_never_a_child(still_bench, mailbox):
    bench = still_bench(**mailbox.settings, TRUNKLINE_RATE_LIMITS="on")
    bench.set_limits(welcome_mails=1)
    unknown, known = Group(bench), Group(bench, mailbox.verified_member(bench))

    def mailed(group, name, **fields):
        rows = "\n".join(f"{name}{n},{name}{n}@example.org" for n in "xy")
        work = Import(bench, group.leader, group.place, rows, **fields).run()
        sent = len(mailbox.take())
        assert len(work.cards()) == 2 - sent
        return sent

    assert mailed(unknown, "a", kid_mode=False) == mailed(known, "b") == 0
    assert mailed(known, "c", kid_mode=False) == 1
    assert (known.roles()["cx"], known.roles()["cy"]) == ("member", "in_care")


@pytest.mark.parametrize("heading", ["Name", "Username"])
def test_to_a_strangers_preview_a_childs_name_is_nobodys(bench, group, heading):
    Group(bench).card("Emma"), Group(bench).card("papa")
    work = Import(bench, group.leader, group.place, f"{heading}\nEmma\nEmma 2\npаpa")
    assert work.rows("plan", "username") == [("create", n) for n in ("Emma", "Emma 2", "pаpa")]
    assert [card["username"] for card in work.run().cards()] == ["Emma 3", "Emma 2", "pаpa 2"]
    assert work.view()["counts"]["rename"] == 2


def test_the_preview_promises_no_invitation_that_would_be_refused(bench, group):
    ada, guest = bench.member(), bench.guest()
    ok(ada.patch("/v1/me/privacy", json={"invitations": "nobody"}))
    work = Import(bench, group.leader, group.place, f"Username\n{ada.username}\n{guest.username}")
    assert work.rows("code") == [("takes_no_invitations",), ("guest_account",)]


def test_a_list_that_is_imported_again_knows_those_whose_names_it_changed(bench, group):
    bench.member("Ada"), Group(bench).card("Emma")
    names = 'Name\nAda\nEmma\n"Stone, Di"\nCy\nCy'
    Import(bench, group.leader, group.place, names).run()
    again = Import(bench, group.leader, group.place, f"{names}\nAda")
    assert again.rows("plan", "username") == [
        *(("member", name) for name in ("Ada 2", "Emma 2", "Di Stone", "Cy", "Cy 2")),
        ("rename", "Ada 3"),
    ]


def test_rows_that_cannot_be_made_cost_no_hash_and_tell_of_no_sanction(bench, group, monkeypatch):
    work = Import(bench, group.leader, group.place, "Ada").start()
    ok(bench.admin().sanction(group.leader, "mute", "A private matter", seconds=DAY), 204)
    monkeypatch.delattr(running, "hash_password")
    ((plan, detail),) = work.run().rows("plan", "detail")
    assert (plan, "A private matter" in detail) == ("problem", False)


def test_a_row_that_is_repeated_stays_a_repeat_in_a_second_import(bench, group):
    rows = "Ada,ada@example.org\nAda,ada@example.org"
    Import(bench, group.leader, group.place, rows).run()
    again = Import(bench, group.leader, group.place, rows)
    assert again.rows("plan", "code") == [("member", None), ("problem", "repeated_row")]


def test_the_preview_says_who_would_not_fit_in_the_group(bench, group):
    bench.set_limits(max_group_members=3)
    rows = f"Username\n{bench.member().username}\nAda\nBob"
    work = Import(bench, group.leader, group.place, rows)
    assert work.rows("code") == [(None,), (None,), ("group_full",)]


def test_no_backup_holds_a_cards_password(bench, group):
    (card,) = Import(bench, group.leader, group.place, "Ada").run().cards()
    write_backup(url := bench.backend.settings.database_url, file := io.BytesIO())
    check_backup(url, file)
    with zipfile.ZipFile(file) as archive:
        saved = b"".join(map(archive.read, archive.namelist())).decode()
    assert ("Ada" in saved, card["password"] in saved) == (True, False)
