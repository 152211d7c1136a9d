import os
import resource
import shutil
import signal
import socket
import stat
from contextlib import ExitStack
from pathlib import Path

import psutil
import psycopg2
import pytest
import redis

from tests.support.client import BOT, ME, Client, in_phase, ok, play
from tests.support.database.whole import setting
from tests.support.stack import Stack, error_of, trunkline
from tests.support.waiting import wait_for
from trunkline_cli.stack.folders import DataFolder
from trunkline_cli.stack.ports import free_port
from trunkline_cli.stack.processes import Identity, birthmark, record, recorded_survivors

pytestmark = pytest.mark.drill


def descendants(stack):
    return psutil.Process(stack.process.pid).children(recursive=True)


def still_running(processes):
    def is_running(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if is_running(process)]


def half_a_game(stack):
    ada = Client(stack.url).as_guest()
    game = ada.create(ME, BOT, options={"max_rounds": 1})
    return ada, play([ada], game, until=in_phase("building"))


def assert_plays_on(stack, ada, game):
    ada = Client(stack.url, headers=ada.headers)
    assert ada.fetch(game)["state"]["my_cities"] == game["state"]["my_cities"]
    assert play([ada], game)["status"] == "finished"


def test_a_taken_port_gets_one_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = error_of(trunkline("up", "--port", port, "--data", tmp_path))
    assert f"Port {port} is already in use" in message
    assert "--port" in message


def test_a_second_up_on_the_same_data_gets_one_clear_message_and_harms_nothing(stack, watcher):
    pids = stack.pids()
    message = error_of(trunkline("up", "--port", stack.port, "--data", stack.data))
    assert f"already running on {stack.data} (process {stack.process.pid})" in message
    assert stack.pids() == pids
    ok(watcher.get("/readyz"))


def test_a_failed_download_gets_one_clear_message(tmp_path, stack, receiver):
    receiver.status = 404
    done = trunkline(
        *("up", "--port", 0, "--data", tmp_path / "data"),
        PATH=str(tmp_path),
        TRUNKLINE_DATABASE_URL=stack.server_urls()["TRUNKLINE_DATABASE_URL"],
        TRUNKLINE_CACHE_DIR=str(tmp_path / "cache"),
        TRUNKLINE_CONDA_CHANNEL=f"http://127.0.0.1:{receiver.port}/mirror",
    )
    message = error_of(done)
    assert message.startswith("Could not download Redis")
    assert "TRUNKLINE_REDIS_URL" in message
    assert receiver.received


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TRUNKLINE_RATE_LIMITS", "maybe", "TRUNKLINE_RATE_LIMITS must be"),
        ("TRUNKLINE_REDIS_URL", "redis://127.0.0.1:{}", "TRUNKLINE_REDIS_URL does not answer"),
        ("TRUNKLINE_DATABASE_URL", "postgresql://127.0.0.1:{}/t", "Cannot prepare the database"),
    ],
)
def test_a_bad_setting_gets_one_clear_message(tmp_path, name, value, cause):
    done = trunkline("up", "--port", 0, "--data", tmp_path, **{name: value.format(free_port())})
    assert cause in error_of(done)


def test_a_data_folder_that_cannot_be_made_gets_one_clear_message(tmp_path):
    (tmp_path / "file").touch()
    assert "--data" in error_of(trunkline("up", "--port", 0, "--data", tmp_path / "file" / "data"))


def test_the_demo_says_when_no_server_answers(receiver):
    assert "No server answers" in error_of(trunkline("demo", "--port", free_port()))
    assert "not a Trunkline server" in error_of(trunkline("demo", "--port", receiver.port))


def test_everything_listens_on_loopback_and_both_servers_want_their_password(stack):
    listening = {
        connection.laddr.ip
        for pid in stack.pids().values()
        for connection in psutil.Process(pid).net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert listening == {"127.0.0.1"}
    database, broker = stack.server_urls().values()
    with pytest.raises(psycopg2.OperationalError, match="password"):
        psycopg2.connect(database, password="guess")
    with pytest.raises(redis.AuthenticationError):
        redis.Redis.from_url(f"redis://{broker.partition('@')[2]}").ping()
    for file in ("postgres.password", "redis.password", "redis.conf", "servers.env"):
        assert stat.S_IMODE((stack.data / file).stat().st_mode) == 0o600
    assert psutil.Process(stack.pids()["postgres"]).uids().real != 0


def test_postgress_log_has_small_files_and_its_usual_room(stack):
    names = ("wal_segment_size", "min_wal_size", "max_wal_size")
    assert [setting(stack, name) for name in names] == ["1MB", "80MB", "1GB"]


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="reads /proc")
def test_the_api_processes_load_no_numpy(stack, ada):
    play([ada], ada.create(ME, BOT, options={"max_rounds": 1}))

    def has_numpy(process):
        return "numpy" in Path(f"/proc/{process.pid}/maps").read_text()

    assert has_numpy(psutil.Process(stack.pids()["scoring"]))
    assert {has_numpy(child) for child in psutil.Process(stack.pids()["api"]).children()} == {False}


def assert_stops_cleanly(stack, stop):
    processes = descendants(stack)
    stack.process.send_signal(stop)
    assert stack.process.wait() == 0
    assert "Traceback" not in stack.output()
    wait_for(lambda: not still_running(processes))


def test_either_signal_ends_every_process_and_the_data_survives_even_a_move(tmp_path):
    with Stack(tmp_path / "my data") as stack:
        ada, game = half_a_game(stack)
        assert_stops_cleanly(stack, signal.SIGINT)
    shutil.move(tmp_path / "my data", tmp_path / "données")
    with Stack(tmp_path / "données", port=stack.port) as restarted:
        assert_plays_on(restarted, ada, game)
        assert_stops_cleanly(restarted, signal.SIGTERM)


def test_a_start_after_kill_9_recovers_whether_or_not_the_children_died_too(tmp_path):
    with ExitStack() as stacks:
        stack = stacks.enter_context(Stack(tmp_path))
        for with_its_children in (False, True):
            ada, game = half_a_game(stack)
            processes = descendants(stack)
            os.kill(stack.process.pid, signal.SIGKILL)
            stack.process.wait()
            if with_its_children:
                stack.signal(signal.SIGKILL, *stack.pids())
            stack = stacks.enter_context(Stack(tmp_path, port=stack.port))
            assert_plays_on(stack, ada, game)
            wait_for(lambda processes=processes: not still_running(processes))


def test_servers_that_the_host_names_are_used_instead(tmp_path, new_database):
    with Stack(tmp_path, **new_database()) as stack:
        assert not {"postgres", "redis"} & set(stack.pids())
        assert_plays_on(stack, *half_a_game(stack))


def test_a_copy_of_a_live_data_folder_does_not_claim_the_originals_processes(stack, tmp_path):
    shutil.copy(stack.data / "processes.json", tmp_path)
    assert len(recorded_survivors(DataFolder(stack.data))) == len(stack.pids())
    assert recorded_survivors(DataFolder(tmp_path)) == []


def test_a_process_that_has_only_inherited_a_recorded_id_is_left_alone(tmp_path):
    namesake = Identity(os.getpid(), birthmark(1), False, signal.SIGTERM)
    record(DataFolder(tmp_path), {"api": namesake})
    assert recorded_survivors(DataFolder(tmp_path)) == []


def test_many_idle_clients_keep_nobody_waiting(stack, watcher):
    processes = len(psutil.Process(stack.pids()["api"]).children())
    clients, (_, ceiling) = 1000 * processes + 100, resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(2 * clients, ceiling), ceiling))
    with ExitStack() as idle:
        for _ in range(clients):
            client = idle.enter_context(socket.create_connection(("127.0.0.1", stack.port), 30))
            client.sendall(b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n")
            assert client.recv(1000).startswith(b"HTTP/1.1 200")
        ok(watcher.get("/readyz"))
