import json

import pytest
from click.testing import CliRunner

from clients.python.generate import generated
from tests.contract import regenerate
from tests.contract.document import COMMITTED, live_document, live_text
from tests.stored import release


def test_nothing_breaks_a_client_of_the_last_release():
    if complaint := regenerate.complaint():
        pytest.fail(complaint, pytrace=False)


def test_the_check_fails_in_a_checkout_that_lacks_the_last_release(monkeypatch):
    monkeypatch.setattr(release, "LAST_RELEASE", "0" * 40)
    with pytest.raises(LookupError, match="git fetch --unshallow"):
        regenerate.complaint()


def test_the_committed_document_is_the_live_one():
    if json.loads(COMMITTED.read_text()) != live_document():
        pytest.fail(f"docs/openapi.json is out of date. Run: {regenerate.COMMAND}", pytrace=False)


def test_the_python_sdk_is_made_from_the_committed_document():
    if stale := [path.name for path, text in generated().items() if path.read_text() != text]:
        pytest.fail(f"{stale} are out of date. Run: ./run exec python clients/python/generate.py")


def test_a_server_gives_the_same_document(watcher):
    assert watcher.get("/openapi.json").json() == live_document()


@pytest.fixture
def released(tmp_path, monkeypatch):
    """A release to change, with a committed document that is already today's."""
    document = live_document()
    monkeypatch.setattr(regenerate, "released_document", lambda: document)
    for name, text in (("COMMITTED", json.dumps(document)), ("ACCEPTED", "# None\n")):
        (tmp_path / name).write_text(text)
        monkeypatch.setattr(regenerate, name, tmp_path / name)
    return document


def test_a_harmless_change_is_written(released):
    del released["paths"]["/healthz"]
    assert CliRunner().invoke(regenerate.regenerate).exit_code == 0
    assert regenerate.COMMITTED.read_text() == live_text()


def test_a_break_is_refused_whatever_is_committed_until_it_is_accepted(released):
    released["paths"]["/gone"], before = released["paths"]["/healthz"], json.dumps(live_document())
    refused = CliRunner().invoke(regenerate.regenerate)
    assert (refused.exit_code, regenerate.COMMITTED.read_text()) == (1, before)
    assert "GET /gone: removed" in refused.output
    regenerate.ACCEPTED.write_text("GET /gone: removed\n")
    assert regenerate.complaint() is None
    del released["paths"]["/gone"]
    assert "break nothing" in regenerate.complaint()
