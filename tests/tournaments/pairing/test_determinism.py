import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
from tests.tournaments.pairing.events import Event
from trunkline_core.tournaments.pairing.knockout import pair_knockout
from trunkline_core.tournaments.pairing.round_robin import pair_round_robin
from trunkline_core.tournaments.pairing.swiss import pair_swiss

for pair, players in (pair_swiss, 81), (pair_round_robin, 11), (pair_knockout, 13):
    for table_size in 2, 4:
        event = Event(pair, players, table_size).play(2)
        event.withdraw(2)
        print(event.play(2).played)
"""


@pytest.mark.slow
def test_every_process_pairs_alike():
    def printed(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", PROGRAM]
        return subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[3])

    assert printed("1") == printed("2") != b""
