"""The suite tries the same few inputs every time. FUZZ_EXAMPLES=N tries N fresh ones a test."""

import os

from hypothesis import HealthCheck, settings


def effort(usual_examples):
    asked = os.environ.get("FUZZ_EXAMPLES")
    return settings(
        max_examples=int(asked or usual_examples),
        derandomize=not asked,
        database=None,
        deadline=None,
        print_blob=True,
        suppress_health_check=list(HealthCheck),
    )
