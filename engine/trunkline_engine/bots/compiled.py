"""Compiling the experts' kernels with numba, and keeping the result on disk.

A kernel's data are numpy records with arrays of a fixed size inside. numba passes one as a bare
pointer, where separate arrays would each cost more in reference counts than the work does.
"""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import llvmlite.binding as llvm
import numba
import numpy as np
import platformdirs
from numba.core.codegen import get_host_cpu_features

from trunkline_engine.chance import Seed

Record: TypeAlias = Any
Array: TypeAlias = Any
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def cache_folder() -> Path:
    """Named for all the sources, since numba would not notice a change to what a kernel calls.

    And for what else makes numba compile again, so that a full folder means no compiling.
    """
    engine = Path(__file__).parents[1]
    sources = (source.read_bytes() for source in sorted(engine.rglob("*.py")))
    processor = (llvm.get_host_cpu_name(), get_host_cpu_features())  # type: ignore[no-untyped-call]
    target = repr((engine, sys.version, numba.__version__, processor)).encode()
    digest = hashlib.sha256(b"".join([target, *sources])).hexdigest()
    return platformdirs.user_cache_path("trunkline") / "kernels" / digest[:16]


CACHE_FOLDER = cache_folder()
numba.config.CACHE_DIR = str(CACHE_FOLDER)  # type: ignore[attr-defined]


def kernel(function: FunctionT) -> FunctionT:
    """For what Python calls."""
    return cast(FunctionT, numba.njit(cache=True, error_model="numpy")(function))


def compiled(function: FunctionT) -> FunctionT:
    """For what only kernels call, and is cached as part of them."""
    options: dict[str, Any] = {
        "error_model": "numpy",
        "fastmath": {"reassoc"},
        "forceinline": True,
        "no_cfunc_wrapper": True,
        "no_cpython_wrapper": True,
    }
    return cast(FunctionT, numba.njit(**options)(function))


def new_record(fields: np.dtype[Any]) -> Record:
    return np.zeros(1, fields)[0]


def generator_from(seed: Seed) -> np.random.Generator:
    return np.random.default_rng(int.from_bytes(seed.key))
