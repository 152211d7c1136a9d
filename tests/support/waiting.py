import time

PATIENCE_SECONDS = 90


def wait_for(condition):
    """The condition's first true value."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "the condition never came true"
        time.sleep(0.01)
    return value
