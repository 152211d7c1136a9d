import io
import stat
import zipfile

import pytest

from tests.support.client import ok, problem
from tests.support.database.accounts import account_ids
from tests.support.database.clocks import set_clock_back_a_day
from tests.support.database.hosting import backdate_backups
from trunkline_core.base.settings import Settings
from trunkline_core.base.settings.variables import BadSetting
from trunkline_core.operations import daily_backups
from trunkline_core.operations.restoring import restore_backup
from trunkline_core.postgres.backups import BadBackup, check_backup, opened_backup, write_backup
from trunkline_core.transactions.job_kinds import BackUp
from trunkline_worker.tasks import perform

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def bench(still_bench, folder):
    return still_bench(TRUNKLINE_BACKUP_DIR=str(folder), TRUNKLINE_BACKUPS_KEPT="3")


def an_hour_strikes(bench):
    perform(bench.backend, BackUp(is_asked_for=False))


def files_in(folder):
    return sorted(path.name for path in folder.glob("*.zip"))


def finding(admin):
    found = ok(admin.get("/v1/admin/health"))["findings"]
    return next(one for one in found if one["part"] == "backups")


def test_a_daily_backup_is_private_and_restores(bench, folder, new_database):
    admin = bench.admin()
    assert finding(admin)["code"] == "none_yet"
    an_hour_strikes(bench)
    an_hour_strikes(bench)
    (file,) = folder.glob("*.zip")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, file)] == [0o700, 0o600]
    assert finding(admin)["code"] == "well"
    with file.open("rb") as content, opened_backup(content) as backup:
        _, restored = restore_backup(new_database()["TRUNKLINE_DATABASE_URL"], backup, False)
    assert restored.admins == 1


def test_the_last_days_are_kept_and_no_file_of_the_hosts_is_touched(bench, folder):
    folder.mkdir()
    (folder / (own := "trunkline-2020-01-01-000000-000.zip")).touch()
    made = []
    for _ in range(5):
        backdate_backups(bench, days=1)
        an_hour_strikes(bench)
        made.append(files_in(folder)[-1])
    assert files_in(folder) == [own, *made[2:]]


def test_asking_for_many_pushes_out_no_earlier_day(bench, folder):
    admin = bench.admin()
    an_hour_strikes(bench)
    backdate_backups(bench, days=2)
    (earlier,) = files_in(folder)
    assert finding(admin)["code"] == "overdue"
    for _ in range(4):
        ok(admin.post("/v1/admin/backups"), 204)
        bench.settle()
    assert (len(files_in(folder)), files_in(folder)[0]) == (3, earlier)
    listed = ok(admin.get("/v1/admin/health"))["backups"]
    assert sorted(one["name"] for one in listed) == files_in(folder)


def test_a_backup_that_has_gone_is_made_again(bench, folder):
    an_hour_strikes(bench)
    (folder / files_in(folder)[0]).unlink()
    an_hour_strikes(bench)
    assert len(files_in(folder)) == 1


def test_with_too_little_room_the_old_ones_stay_and_the_health_page_says_so(bench, folder):
    admin = bench.admin()
    an_hour_strikes(bench)
    backdate_backups(bench, days=1)
    before = files_in(folder)
    bench.set_limits(bytes_left_by_a_backup=10**18)
    an_hour_strikes(bench)
    assert files_in(folder) == before
    assert (finding(admin)["status"], "too little room" in finding(admin)["summary"]) == (
        "failing",
        True,
    )
    bench.set_limits(bytes_left_by_a_backup=0)
    an_hour_strikes(bench)
    assert finding(admin)["code"] == "well"


def test_a_failed_backup_that_an_admin_asked_for_is_tried_again_and_not_forgotten(bench, folder):
    admin = bench.admin()
    an_hour_strikes(bench)
    bench.set_limits(bytes_left_by_a_backup=10**18)
    ok(admin.post("/v1/admin/backups"), 204)
    bench.settle()
    an_hour_strikes(bench)
    assert finding(admin)["status"] == "failing"
    bench.set_limits(bytes_left_by_a_backup=0)
    an_hour_strikes(bench)
    assert (finding(admin)["code"], len(files_in(folder))) == ("well", 2)


def test_a_backup_that_fails_its_check_is_not_kept(bench, folder, monkeypatch):
    def cut_short(url, file):
        write_backup(url, file)
        file.truncate(1000)

    monkeypatch.setattr(daily_backups, "write_backup", cut_short)
    an_hour_strikes(bench)
    assert [path.name for path in folder.iterdir()] == [".lock"]
    assert "not a whole Trunkline backup" in finding(bench.admin())["summary"]


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (lambda rows: rows.replace(b"\tf\t", b"\tmaybe\t"), "cannot read the backup of accounts"),
        (lambda rows: b"", "0 of {accounts} rows of accounts"),
    ],
)
def test_the_check_reads_every_row(bench, edit, why):
    bench.member()
    write_backup(url := bench.settings.database_url, whole := io.BytesIO())
    with zipfile.ZipFile(whole) as old, zipfile.ZipFile(edited := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, (edit if name == "accounts.tsv" else bytes)(old.read(name)))
    accounts = len(account_ids(bench))
    with pytest.raises(BadBackup, match=why.format(accounts=accounts)):
        check_backup(url, edited)


def test_keeping_none_switches_them_off(still_bench, folder):
    bench = still_bench(TRUNKLINE_BACKUP_DIR=str(folder), TRUNKLINE_BACKUPS_KEPT="0")
    an_hour_strikes(bench)
    assert not folder.exists()
    assert finding(bench.admin())["code"] == "off"
    problem(bench.admin().post("/v1/admin/backups"), 409, "backups_are_off")
    urls = {"TRUNKLINE_DATABASE_URL": "postgresql://", "TRUNKLINE_REDIS_URL": "redis://"}
    with pytest.raises(BadSetting, match="BACKUPS_KEPT must be a whole number"):
        Settings.from_environment(urls | {"TRUNKLINE_BACKUPS_KEPT": "a week"})


def test_backups_go_on_daily_after_the_clock_is_set_back(bench, folder):
    an_hour_strikes(bench)
    set_clock_back_a_day(bench)
    an_hour_strikes(bench)
    backdate_backups(bench, days=1)
    an_hour_strikes(bench)
    assert len(files_in(folder)) == 2
