import time

import psutil

PATIENCE_SECONDS = 90
# For what is all work, such as a build, or the coach, who gives way to everything else.
LONG_PATIENCE_SECONDS = 600


def wait_for(condition, patience=PATIENCE_SECONDS):
    """The condition's first true value."""
    give_up_at = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "the condition never came true"
        time.sleep(0.01)
    return value


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
