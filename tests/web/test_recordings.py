import json
import runpy

import pytest

from trunkline_web.edition import STATIC

RECORDER = STATIC.parents[1] / "tools" / "record_lessons.py"


@pytest.mark.slow
def test_each_lesson_is_a_game_by_todays_rules_that_the_learner_wins():
    recordings = runpy.run_path(str(RECORDER))["recordings"]()
    assert len(recordings) == 2
    for path, content in recordings.items():
        assert path.read_bytes() == content, f"Run {RECORDER.name}"
        assert json.loads(content)["positions"][-1]["result"]["ranks"] == [1, 2]
