import os
import shutil
import subprocess
from pathlib import Path

from tests.contract.document import live_text
from tests.support.waiting import PATIENCE_SECONDS
from trunkline_cli.stack.download import downloaded_programs

PROJECT = Path(__file__).parent / "typescript"


def search_path():
    if shutil.which("node") and shutil.which("npm"):
        return os.environ["PATH"]
    return os.pathsep.join([str(downloaded_programs("nodejs", 22)), os.environ["PATH"]])


def test_generated_types_compile_and_their_unions_narrow(tmp_path):
    shutil.copytree(
        PROJECT, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules")
    )
    (tmp_path / "openapi.json").write_text(live_text())
    environment = os.environ | {"PATH": search_path()}
    for command in (
        "npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --include=dev",
        "node_modules/.bin/openapi-typescript openapi.json --output trunkline.ts"
        " --default-non-nullable=false",
        "node_modules/.bin/tsc --strict --noEmit --module nodenext --lib es2022 usage.ts",
    ):
        done = subprocess.run(
            command.split(),
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
