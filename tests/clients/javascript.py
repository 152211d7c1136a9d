"""The JavaScript SDK, packed and installed outside the checkout, and a process that runs it."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pytest

from tests.support.node import run_with_node, search_path
from tests.support.waiting import PATIENCE_SECONDS

CHECKOUT = Path(__file__).parents[2]
_BUILT = shutil.ignore_patterns("node_modules", "dist", "generated", ".expo", ".env*")

CHOOSE = """choose = ({ legal_actions }) =>
    [legal_actions.find(({ type }) => type === "claim_route") ?? legal_actions[0]]"""


def copy_of_checkout(folder, *more):
    """What a clean clone has of the SDK."""
    for part in ("clients/js", *more):
        shutil.copytree(CHECKOUT / part, folder / part, ignore=_BUILT)
    (folder / "docs").mkdir()
    shutil.copy(CHECKOUT / "docs/openapi.json", folder / "docs")
    return folder


@cache
def installed_app(base):
    source, app = copy_of_checkout(base / "js-source") / "clients/js", base / "js-app"
    shutil.copytree(Path(__file__).parent / "js", app)
    (app / "package.json").write_text('{"type": "module"}')
    run_with_node(source, "npm pack")
    (package,) = source.glob("*.tgz")
    run_with_node(app, f"npm install --offline --no-audit --no-fund {package}")
    return app


class Thrown(Exception):
    def __init__(self, fields):
        super().__init__(fields)
        self.fields = fields


class Node:
    """Call it with an async function's body. Keywords, and what the code assigns, are globals."""

    def __init__(self, app, *flags):
        self.process = subprocess.Popen(
            ["node", "driver.js", *flags],
            cwd=app,
            env=os.environ | {"PATH": search_path()},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._reader = ThreadPoolExecutor(1)

    def __enter__(self):
        self(CHOOSE)
        return self

    def __exit__(self, *_):
        self.kill()
        self._reader.shutdown()

    def __call__(self, code, **names):
        print(json.dumps({"code": code, "names": names}), file=self.process.stdin, flush=True)
        line = self._reader.submit(self.process.stdout.readline).result(2 * PATIENCE_SECONDS)
        assert line, "Node.js has stopped"
        if "error" in (answer := json.loads(line)):
            raise Thrown(answer["error"])
        return answer["value"]

    def error_of(self, code, **names):
        with pytest.raises(Thrown) as thrown:
            self(code, **names)
        return thrown.value.fields

    def connect(self, url, client, folder=None):
        """Sets `trunkline`, with the client's token."""
        self(
            """refusals = [];
            trunkline = new Trunkline(url, {
                token, crypto: globalThis.appsCrypto,
                storage: folder ? fileStorage(folder) : undefined,
                onTurnRefused: (error, gameId) => refusals.push([error.code, gameId]),
            })""",
            url=url,
            token=client.headers["Authorization"].removeprefix("Bearer "),
            folder=folder and str(folder),
        )
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ends_by_itself(self):
        """It does so only if the SDK has left no timer and no connection behind."""
        self.process.stdin.close()
        return self.process.wait(PATIENCE_SECONDS) == 0
