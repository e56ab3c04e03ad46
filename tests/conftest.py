import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support import pseudo
from tests.support.server import Server

pytest.register_assert_rewrite("tests.browser.abroad")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI, a browser or service test that can't run has failed."""
    report = yield
    needs_more = item.get_closest_marker("browser") or item.get_closest_marker("services")
    if report.skipped and needs_more and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server, for tests that leave it running."""
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "site") as running:
        yield running


@pytest.fixture(scope="session")
def pseudo_server(tmp_path_factory):
    """A site that has the made-up language."""
    catalogs = tmp_path_factory.mktemp("translations")
    pseudo.write_catalog(catalogs)
    with Server(tmp_path_factory.mktemp("pseudo"), command=pseudo.manage(catalogs)) as running:
        yield running
