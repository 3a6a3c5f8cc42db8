import itertools

import pytest

from tests.harness.server import LiveServer

_NUMBERS = itertools.count(1)


@pytest.fixture(scope="package")
def wars(tmp_path_factory):
    """One server for the tests that need no library of their own."""
    with LiveServer(tmp_path_factory.mktemp("wars"), games=["wars"]) as server:
        yield server


@pytest.fixture
def ada(wars):
    return wars.user(f"Ada{next(_NUMBERS)}")


@pytest.fixture
def bo(wars):
    return wars.user(f"Bo{next(_NUMBERS)}")
