import subprocess
import sys
from pathlib import Path

import pytest

from tests.drill.promises import PROMISES


@pytest.mark.drill
def test_one_fault_of_each_kind_loses_nothing():
    # In a process of its own, since it ends every child of that process.
    done = subprocess.run(
        [sys.executable, "-m", "tests.drill", "--faults=12", "--seed=ci"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "12 faults" in done.stdout
    assert done.stdout.count(": yes\n") == len(PROMISES)
