import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.drill.harsh_cluster import FAKETIME
from tests.drill.installing_patroni import SYSTEM_PYTHON
from tests.drill.players import Witness
from tests.drill.promises import PROMISES
from tests.support.pgbackrest import PGBACKREST
from tests.support.small_disk import CAN_MOUNT


def output_of_drill(*arguments, promises=PROMISES):
    # In a process of its own, since it ends every child of that process.
    done = subprocess.run(
        [sys.executable, "-m", *arguments],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count(": yes\n") == len(promises)
    return done.stdout


@pytest.mark.drill
def test_one_fault_of_each_kind_loses_nothing():
    told = output_of_drill("tests.drill", "--seed=ci")
    left_out = 2 * (not FAKETIME) + 2 * (not CAN_MOUNT)
    assert f"{20 - left_out} faults" in told


@pytest.mark.drill
@pytest.mark.skipif(not SYSTEM_PYTHON.exists(), reason="needs the system's Python")
def test_losing_any_of_postgress_machines_loses_nothing():
    assert "4 faults" in output_of_drill("tests.drill", "--failover", "--seed=ci")


@pytest.mark.drill
@pytest.mark.skipif(
    not (SYSTEM_PYTHON.exists() and PGBACKREST and os.geteuid() == 0),
    reason="needs the system's Python, pgBackRest and root",
)
def test_a_cluster_under_patroni_goes_back_to_a_point_in_time():
    assert "played on" in output_of_drill("tests.drill.recovery", promises=())


@pytest.mark.drill
def test_the_last_release_serves_while_this_one_migrates_and_takes_over():
    assert "This release serves alone." in output_of_drill("tests.drill.upgrade")


def test_the_drill_accepts_only_a_503_that_the_fault_in_hand_explains():
    witness = Witness()

    def get(status, reason):
        witness.watch(lambda: httpx.Response(status, json={"reason": reason, "detail": "Why"}))

    with witness.expecting("overloaded"):
        get(503, "overloaded")
        assert witness.unexplained == []
        get(503, "deadlock")
        get(500, "overloaded")
    get(503, "overloaded")
    assert [failure[:2] for failure in witness.unexplained] == [
        (503, "deadlock"),
        (500, "overloaded"),
        (503, "overloaded"),
    ]
