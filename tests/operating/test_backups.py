import io
import re
import stat
import zipfile

import pytest

from tests.support.client import BOT, ME, Client, ok, play, seat_all
from tests.support.database.whole import Database, every_row
from tests.support.stack import TRUNKLINE, Stack, error_of, shown_on_a_terminal, trunkline
from trunkline_cli.stack.folders import DataFolder
from trunkline_core.accounts.identity.look_alikes import note_missing_shapes
from trunkline_core.operations.restoring import restore_backup
from trunkline_core.postgres.backups import BadBackup, opened_backup, write_backup
from trunkline_core.postgres.migrate import CannotMigrate
from trunkline_core.postgres.revisions import OUR_REVISION

pytestmark = pytest.mark.drill

AWKWARD = "Tab\there, a \\N, a line\n\\.\nand 🚂"


def contents(url):
    return every_row(Database(url))


@pytest.fixture
def saved(bench, tmp_path):
    ada, bob = bench.member("Åda"), bench.guest()
    game = play([ada, bob], seat_all([ada, bob]), until=lambda now: now["version"] > 5)
    ok(ada.do(game, "messages", json={"text": AWKWARD}), 201)
    ada.resign(game)
    ok(bob.do(game, "rematch"))
    ada.create(ME, BOT, BOT, seed="backup")
    with (tmp_path / "backup.zip").open("wb") as file:
        write_backup(bench.settings.database_url, file)
    return tmp_path / "backup.zip"


def test_every_row_comes_back_by_way_of_pipes_and_only_into_an_empty_database(
    bench, saved, new_database
):
    with bench.backend.statements() as sql:
        note_missing_shapes(sql)  # As a real sign-up does.
    source, target = {"TRUNKLINE_DATABASE_URL": bench.settings.database_url}, new_database()
    pipe = f"TRUNKLINE_DATABASE_URL=$0 {TRUNKLINE} backup - | {TRUNKLINE} restore --as-is -"
    done = trunkline("-c", pipe, *source.values(), program="sh", **target)
    assert "Restored 2 accounts and 3 games" in done.stderr
    before = contents(bench.settings.database_url)
    assert contents(target["TRUNKLINE_DATABASE_URL"]) == before

    assert "not empty" in error_of(trunkline("restore", saved, **source))
    assert contents(bench.settings.database_url) == before


def test_a_damaged_backup_restores_nothing_and_says_why(saved, new_database, tmp_path):
    url, whole = new_database()["TRUNKLINE_DATABASE_URL"], saved.read_bytes()

    def edited(name, edit):
        with zipfile.ZipFile(saved) as old, zipfile.ZipFile(tmp_path / "edited.zip", "w") as new:
            for member in old.namelist():
                if (content := (edit if member == name else bytes)(old.read(member))) is not None:
                    new.writestr(member, content)
        return (tmp_path / "edited.zip").read_bytes()

    def with_header_byte(offset, value):
        at = whole.index(b"PK\x01\x02") + offset
        return whole[:at] + bytes([value]) + whole[at + 1 :]

    with_password, in_deflate64 = with_header_byte(8, 1), with_header_byte(10, 9)
    revision = f'"{OUR_REVISION}"'.encode()
    inside_events = whole.index(b"events.tsv") + 200
    for content, cause in (
        (b"", "not a whole"),
        (with_password, "zipped the backup again.*password"),
        (in_deflate64, "zipped the backup again.*compression"),
        (whole[:-100], "not a whole"),
        (whole[:inside_events] + b"????" + whole[inside_events + 4 :], "not a whole"),
        (edited("turns.tsv", lambda _: None), "not a whole"),
        (edited("turns.tsv", lambda rows: rows.partition(b"\n")[2]), "rows of turns"),
        (edited("manifest.json", lambda text: text.replace(b'"turns"', b'"seats"')), "lacks"),
        (edited("manifest.json", lambda text: text.replace(revision, b'"9999"')), "newer"),
        (edited("manifest.json", lambda text: text.replace(b'n": 1', b'n": 2')), "newer"),
    ):
        with (
            pytest.raises((BadBackup, CannotMigrate), match=cause),
            opened_backup(io.BytesIO(content)) as backup,
        ):
            restore_backup(url, backup, as_is=True)
        assert contents(url) == {}


def test_a_damaged_backup_leaves_no_data_folder(saved, tmp_path):
    saved.write_bytes(saved.read_bytes()[:-100])
    assert "not a whole" in error_of(trunkline("restore", saved, "--data", tmp_path / "new"))
    assert not (tmp_path / "new").exists()


def test_a_file_is_replaced_only_when_asked_and_by_a_whole_backup(saved, bench, new_database):
    before, full = (
        saved.read_bytes(),
        {"TRUNKLINE_DATABASE_URL": bench.backend.settings.database_url},
    )
    assert "--force" in error_of(trunkline("backup", saved, **full))
    assert "empty" in error_of(trunkline("backup", saved, "--force", **new_database()))
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])
    assert trunkline("backup", saved, "--force", **full).returncode == 0
    assert saved.read_bytes() != before


@pytest.fixture
def own_stack(tmp_path):
    """Other tests leave games in the shared one that would not verify."""
    with Stack(tmp_path / "original") as running:
        yield running


def test_games_are_played_on_in_a_copy_of_a_running_server(own_stack, tmp_path):
    ada, file, copy = own_stack.member(), tmp_path / "backup.zip", tmp_path / "copy"
    games = [
        play([ada], ada.create(ME, BOT, title=title), until=lambda now: now["version"] > 6)
        for title in ("transamerica", "first-journey")
    ]
    assert trunkline("backup", file, "--data", own_stack.data).returncode == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert trunkline("restore", file, "--data", copy).returncode == 0

    with Stack(copy) as restored:
        again = Client(restored.url)
        again.holding(ok(again.sign_in(ada.username), 201))
        for game in games:
            assert again.events(game)[:-1] == ada.events(game)
            assert play([again], game)["result"]
            assert ada.fetch(game)["status"] == "running"
    stopped = trunkline("verify", "--data", copy)
    assert (stopped.returncode, stopped.stdout.endswith("Faults: 0.\n")) == (0, True)


def test_a_folders_own_database_is_not_taken_for_that_which_its_server_last_used(saved, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "new.zip"
    assert trunkline("restore", saved, "--data", data).returncode == 0
    DataFolder(data).record_server_urls({"TRUNKLINE_DATABASE_URL": "postgresql://elsewhere/t"})
    assert "last ran on another database" in error_of(trunkline("backup", backup, "--data", data))
    assert not backup.exists()
    (data / "servers.env").unlink()
    assert trunkline("backup", backup, "--data", data).returncode == 0


def test_a_terminal_is_shown_progress_and_a_piped_backup_has_none_of_it(bench, saved, tmp_path):
    database = {"TRUNKLINE_DATABASE_URL": bench.settings.database_url}
    piped = tmp_path / "piped.zip"
    assert "Rows" in shown_on_a_terminal(f"{TRUNKLINE} backup - > {piped}", **database)
    with piped.open("rb") as file, opened_backup(file) as backup:
        assert backup.manifest.tables["games"].rows == 3
    assert re.search(r"Games .*\b3/3", shown_on_a_terminal(f"{TRUNKLINE} verify", **database))


def test_a_backup_counts_each_row_as_it_is_saved(bench, saved):
    reports = []
    manifest = write_backup(
        bench.settings.database_url, io.BytesIO(), lambda *report: reports.append(report)
    )
    assert reports[-1][0] == sum(table.rows for table in manifest.tables.values())
    assert (len(reports) > 5, all(done <= likely for done, likely in reports)) == (True, True)
