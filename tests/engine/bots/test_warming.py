import sys

import numba
import pytest

from trunkline_engine.bots import compiled, warming
from trunkline_engine.bots.compiled import kernel
from trunkline_engine.titles import TITLES


def doubled(number):
    return 2 * number


@pytest.mark.slow
@pytest.mark.parametrize(("files", "left"), [("*.nbi", b""), ("*.nbc", bytes(4096))], ids=len)
def test_kernels_that_a_power_cut_has_damaged_are_compiled_anew(tmp_path, monkeypatch, files, left):
    answers = []
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(warming, "CACHE_FOLDER", tmp_path)
    monkeypatch.setattr(warming, "_play_a_few_turns", lambda _: answers.append(kernel(doubled)(2)))
    warming.warm_up([TITLES["transamerica"]])
    (cached,) = tmp_path.rglob(files)
    cached.write_bytes(left)
    warming.warm_up([TITLES["transamerica"]])
    assert answers == [4, 4]
    assert cached.read_bytes() != left


@pytest.mark.parametrize(
    ("owner", "name", "other"),
    [
        (sys, "version", "3.99"),
        (numba, "__version__", "9.0"),
        (compiled.llvm, "get_host_cpu_name", lambda: "another"),
        (compiled, "get_host_cpu_features", lambda: "+another"),
    ],
)
def test_kernels_for_another_python_numba_or_processor_do_not_pass_for_compiled(
    monkeypatch, owner, name, other
):
    assert compiled.cache_folder() == compiled.CACHE_FOLDER
    monkeypatch.setattr(owner, name, other)
    assert compiled.cache_folder() != compiled.CACHE_FOLDER
