from contextlib import ExitStack

import pytest

from tests.clients.javascript import Node, installed_app
from tests.support.flaky_proxy import FlakyProxy


@pytest.fixture
def calm_proxy(stack):
    """It has only the faults that a test plans."""
    with FlakyProxy(stack.url, drop=0, repeat=0, cut=0) as running:
        yield running


@pytest.fixture
def js_app(tmp_path_factory):
    return installed_app(tmp_path_factory.getbasetemp())


@pytest.fixture
def new_node(js_app):
    with ExitStack() as running:
        yield lambda *flags: running.enter_context(Node(js_app, *flags))


@pytest.fixture
def js(new_node):
    return new_node()
