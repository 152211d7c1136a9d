import signal
from contextlib import suppress

import httpx
import psutil
import pytest

from tests.support.client import Client, good_turn, next_to_move, ok, seat_all
from tests.support.small_disk import CAN_MOUNT, SmallDisk
from tests.support.stack import Stack, trunkline
from tests.support.waiting import has_ended, wait_for

pytestmark = [
    pytest.mark.drill,
    pytest.mark.skipif(not CAN_MOUNT, reason="needs root and a loop device"),
]


def test_up_outlives_a_postgres_that_a_full_disk_stops_and_recovers_by_itself(tmp_path):
    data = tmp_path / "disk"
    with SmallDisk(data, megabytes=200) as disk, Stack(data) as stack:
        players = [Client(stack.url).as_guest() for _ in range(2)]
        mover, game = next_to_move(players, seat_all(players))
        game = ok(mover.move(game, good_turn(game)))
        with disk.full():
            stack.signal(signal.SIGQUIT, "postgres")
            wait_for(lambda: "Cannot note that postgres has started" in stack.output())
        wait_for(lambda: httpx.get(f"{stack.url}/readyz", trust_env=False).is_success)
        mover, after = next_to_move(players, game)
        assert after["version"] == game["version"]
        ok(mover.move(after, good_turn(after)))
        assert trunkline("verify", f"--data={data}").returncode == 0


def test_a_power_cut_just_after_the_first_start_loses_nothing(tmp_path):
    data = tmp_path / "disk"
    with SmallDisk(data, megabytes=200) as disk:
        with Stack(data) as stack:
            game = seat_all([Client(stack.url).as_guest() for _ in range(2)], visibility="public")
            supervisor = psutil.Process(stack.process.pid)
            supervisor.suspend()
            processes = [supervisor, *supervisor.children(recursive=True)]
            with disk.without_power():
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
                wait_for(lambda: all(has_ended(process.pid) for process in processes))
        with Stack(data) as stack:
            assert Client(stack.url).fetch(game)["status"] == "running"
