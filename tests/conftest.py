import contextlib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from playhall.cli.logs import set_up_logs
from tests.harness.browser import Tabs, launch
from tests.harness.services import ReplicaSet, Valkey

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
set_up_logs()


def pytest_collection_modifyitems(items):
    """Installs go first, as the longest job.

    Browser tests go last in a file: while Playwright is open, `asyncio.run` fails in its thread.
    """
    items.sort(key=lambda item: (not item.get_closest_marker("install"), "chromium" in item.fixturenames))


@pytest.fixture(scope="session")
def shared():
    """The reference data beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip(f"the reference data is not at {SHARED}")
    return SHARED


@pytest.fixture
def serve(tmp_path):
    """Starts servers: `serve(games=["wars"], **config)`. By default they share a data folder."""
    from tests.harness.server import LiveServer

    with contextlib.ExitStack() as servers:
        yield lambda **options: servers.enter_context(LiveServer(**{"data": tmp_path / "data"} | options))


@pytest.fixture
def server(serve):
    """A server with every installed game."""
    return serve()


@pytest.fixture(scope="module")
def mongo(tmp_path_factory):
    with ReplicaSet(tmp_path_factory.mktemp("mongo")) as replica_set:
        yield replica_set


@pytest.fixture
def valkey():
    with Valkey() as service:
        yield service


@pytest.fixture(scope="module")
def chromium():
    with launch() as browser:
        yield browser


@pytest.fixture
def tabs(chromium):
    """Opens pages, each in a browser profile of its own, and fails the test if one logs an error."""
    opened = Tabs(chromium)
    yield opened
    opened.close()
    assert not opened.errors
