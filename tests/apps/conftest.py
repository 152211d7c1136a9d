import pytest

from tests.support.apps import App


@pytest.fixture
def app(bench):
    return App(bench.watcher, bench.member("author"))


@pytest.fixture
def ada(bench):
    return bench.member("ada")
