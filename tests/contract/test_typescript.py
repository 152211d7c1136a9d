import shutil
from pathlib import Path

from tests.contract.document import live_text
from tests.support.node import INSTALL, WEB_PROJECT, run_with_node


def test_generated_types_compile_and_their_unions_narrow(tmp_path):
    project = Path(__file__).parent / "typescript"
    shutil.copytree(
        project, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("node_modules")
    )
    (tmp_path / "openapi.json").write_text(live_text())
    run_with_node(
        tmp_path,
        INSTALL,
        "node_modules/.bin/openapi-typescript openapi.json --output trunkline.ts"
        " --default-non-nullable=false",
        "node_modules/.bin/tsc --strict --noEmit --module nodenext --lib es2022 usage.ts",
    )


def test_the_browser_client_fits_the_document_and_ships_its_locked_libraries():
    run_with_node(WEB_PROJECT, INSTALL, "npm run check")
