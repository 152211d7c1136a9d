import re
import shlex
import shutil
import subprocess
from pathlib import Path

import click
import pytest

from tests.support.stack import TRUNKLINE
from trunkline_cli.main import main

UNIT = (Path(__file__).parents[2] / "deploy/trunkline.service").read_text()


def value_of(name):
    return re.search(rf"^{name}=(.*)$", UNIT, re.MULTILINE)[1]


def test_the_unit_keeps_its_data_where_systemd_lets_it_write():
    _, name, *arguments = shlex.split(value_of("ExecStart").replace("$UP_OPTIONS", ""))
    command = main.get_command(click.Context(main), name).make_context(name, arguments)
    assert (name, command.params["data"]) == ("up", Path("/var/lib", value_of("StateDirectory")))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_every_line_of_the_unit(tmp_path):
    unit = tmp_path / "trunkline.service"
    unit.write_text(UNIT.replace(value_of("ExecStart").split()[0], str(TRUNKLINE)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, unit.name in done.stderr) == (0, False), done.stderr
