import os
import sys
from types import SimpleNamespace

import pytest

from trunkline_core.accounts.credentials import passwords


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux sets these for one thread.")
def test_a_hash_gives_way_and_leaves_a_core_free_but_its_caller_goes_on_as_before(monkeypatch):
    def standing(_password=None):
        return os.nice(0), len(os.sched_getaffinity(0))

    niceness, cores = standing()
    monkeypatch.setattr(passwords, "_hasher", SimpleNamespace(hash=standing))
    assert passwords.hash_password("a long way round") == (min(19, niceness + 10), cores - 1 or 1)
    assert standing() == (niceness, cores)
