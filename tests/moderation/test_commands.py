import pytest

from tests.support.client import ok, problem, seat_all
from tests.support.moderating import Authenticator, say
from tests.support.stack import error_of, trunkline

pytestmark = pytest.mark.drill

WHY = ("--reason", "Asked")


def test_the_host_reads_a_report_about_an_admin_and_clears_a_second_factor(stack):
    def host(*arguments):
        done = trunkline("admin", *arguments, "--data", stack.data)
        assert done.returncode == 0, done.stderr
        return done.stdout

    ada, admin = stack.member(), stack.member().promoted(stack)
    game = seat_all([ada, admin])
    say(admin, game, "An admin's insult")
    report = ok(ada.report(admin), 201)
    listed = host("list-reports")
    assert f"{admin.username}\tAn admin's insult\n" in listed
    assert ada.username not in listed
    host("close-report", report["id"], "upheld", *WHY)
    assert ada.told()[-1] == "report_upheld"
    unknown = trunkline("admin", "close-report", "none", "upheld", *WHY, "--data", stack.data)
    assert "no such report" in error_of(unknown)

    Authenticator(ada)
    host("clear-second-factor", ada.username, *WHY)
    ok(ada.sign_in(ada.username), 201)
    host("name-moderator", ada.username)
    assert f"{ada.username}\tmoderator\n" in host("list-accounts")
    host("drop-moderator", ada.username)
    host("suspend", ada.username, *WHY, "--message", "Be kind", "--days", 1)
    told = problem(ada.get("/v1/me"), 403, "suspended")["restriction"]
    assert (told["message"], bool(told["until"])) == ("Be kind", True)
