"""Nothing that is locked needs a compiler, on any Python or processor that the README admits."""

import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import parse_wheel_filename

LOCKED = tomllib.loads((Path(__file__).parents[2] / "uv.lock").read_text())["package"]
NEWEST_GLIBC_NEEDED = 28
# They have no wheel, and hold only Python. The drill of installing builds them with no compiler.
PURE_SOURCES = {"http-ece", "psycogreen", "trunkline"}
(PROJECT,) = (package for package in LOCKED if package["name"] == "trunkline")
OWN_MARKERS = {
    wanted["name"]: [wanted["marker"]]
    for group in PROJECT["dev-dependencies"].values()
    for wanted in group
    if "marker" in wanted and "version" not in wanted
}


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
@pytest.mark.parametrize("minor", range(11, 16))
def test_every_locked_package_has_a_wheel(minor, processor):
    platforms = [f"manylinux_2_{glibc}_{processor}" for glibc in range(5, NEWEST_GLIBC_NEEDED + 1)]
    platforms += [f"manylinux{year}_{processor}" for year in (1, 2010, 2014)]
    usable = {
        *cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *compatible_tags((3, minor), f"cp3{minor}", platforms),
    }

    def is_for_this_python(package):
        always = OWN_MARKERS.get(package["name"], ["python_version >= '3'"])
        markers = package.get("resolution-markers", always)
        return any(Marker(m).evaluate({"python_full_version": f"3.{minor}.0"}) for m in markers)

    def has_a_wheel(package):
        names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", ()))
        return any(usable & parse_wheel_filename(name)[3] for name in names)

    lacking = {p["name"] for p in LOCKED if is_for_this_python(p) and not has_a_wheel(p)}
    assert lacking == PURE_SOURCES
