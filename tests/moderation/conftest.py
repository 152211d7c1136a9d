import pytest


@pytest.fixture
def admin(bench):
    return bench.admin()


@pytest.fixture
def moderator(bench):
    return bench.member().made_moderator(bench)


@pytest.fixture
def ada(bench):
    return bench.member()


@pytest.fixture
def bob(bench):
    return bench.member()
