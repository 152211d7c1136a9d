import json

import pytest
from click.testing import CliRunner

from tests.contract import regenerate
from tests.contract.document import COMMITTED, live_document, live_text


def test_the_committed_document_is_the_live_one():
    if complaint := regenerate.complaint(json.loads(COMMITTED.read_text()), live_document()):
        pytest.fail(complaint, pytrace=False)


def test_a_server_gives_the_same_document(watcher):
    assert watcher.get("/openapi.json").json() == live_document()


@pytest.fixture
def copy(tmp_path, monkeypatch):
    monkeypatch.setattr(regenerate, "COMMITTED", tmp_path / "openapi.json")
    return regenerate.COMMITTED


def test_a_harmless_change_asks_for_regenerating_and_gets_it(copy):
    older = live_document()
    del older["paths"]["/healthz"]
    assert "out of date" in regenerate.complaint(older, live_document())
    copy.write_text(json.dumps(older))
    assert CliRunner().invoke(regenerate.regenerate).exit_code == 0
    assert copy.read_text() == live_text()


def test_a_breaking_change_is_written_only_by_force(copy):
    older = live_document()
    older["paths"]["/gone"] = older["paths"]["/healthz"]
    assert "GET /gone: removed" in regenerate.complaint(older, live_document())
    copy.write_text(json.dumps(older))
    refused = CliRunner().invoke(regenerate.regenerate)
    assert (refused.exit_code, json.loads(copy.read_text())) == (1, older)
    assert "GET /gone: removed" in refused.output
    assert CliRunner().invoke(regenerate.regenerate, ["--force"]).exit_code == 0
    assert copy.read_text() == live_text()
