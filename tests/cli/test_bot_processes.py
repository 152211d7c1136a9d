import subprocess
import sys

import psutil

from tests.support.waiting import has_ended, wait_for
from trunkline_cli.arena import bot_host
from trunkline_cli.arena.bot_processes import kill_with_descendants

RESTARTS_ITS_CHILD = """
import subprocess
while True:
    child = subprocess.Popen(["sleep", "30"])
    print(child.pid, flush=True)
    child.wait()
"""


def test_a_process_cannot_replace_a_child_while_it_is_being_killed(monkeypatch):
    kill = psutil.Process.kill
    command = [sys.executable, "-c", RESTARTS_ITS_CHILD]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as parent:
        first_child, watched = int(parent.stdout.readline()), psutil.Process(parent.pid)

        def kill_and_let_the_parent_react(process):
            kill(process)
            if process.pid == first_child:
                wait_for(
                    lambda: (
                        watched.status() == psutil.STATUS_STOPPED
                        or {child.pid for child in watched.children()} - {first_child}
                    )
                )
                assert watched.status() == psutil.STATUS_STOPPED

        monkeypatch.setattr(psutil.Process, "kill", kill_and_let_the_parent_react)
        try:
            kill_with_descendants(parent.pid)
            wait_for(lambda: has_ended(first_child) and has_ended(parent.pid))
        finally:
            parent.kill()
        assert parent.stdout.read() == ""


def test_a_bot_whose_arena_has_gone_ends_without_a_word():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-P", bot_host.__file__], **pipes) as host:
        host.stdout.close()
        host.stdin.write(b'["sit_down", {"seed": "any"}]\n')
        host.stdin.flush()
        assert (host.stderr.read(), host.wait()) == (b"", 0)
