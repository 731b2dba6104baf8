import os
import shutil

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings
from jinja2 import FileSystemBytecodeCache

from scorepad.pocket import site
from scorepad.settings import Settings
from scorepad.web.app import create_app
from tests.visitor import Visitor
from tools import chromium
from tools import postgres as postgresql
from tools.server import Server

# What makes a test an `integration` test, which `run.py quick` leaves out.
INTEGRATION_FOLDERS = {"browser", "faults", "pocket", "webkit"}
INTEGRATION_FIXTURES = {"browser", "pocket_site", "postgres"}

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def require(found, what, tests):
    if not found and os.environ.get("CI"):
        pytest.fail(f"CI needs {what}.")
    if not found:
        pytest.skip(f"The {tests} tests were left out: {what} is not installed.")


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for notice in sorted(r.removeprefix("Skipped: ") for r in reasons if "left out" in r):
        terminalreporter.write_line(notice, yellow=True, bold=True)


def is_integration(item):
    """Say whether a test needs a browser, PostgreSQL, the built site or a server process."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return (
        item.path.parent.name in INTEGRATION_FOLDERS
        or not INTEGRATION_FIXTURES.isdisjoint(item.fixturenames)
        or parameters.get("database") == "postgresql"
        or getattr(item.module, "Server", None) is Server
    )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what `run.py quick` leaves out, and let one process build the site for all its tests."""
    for item in items:
        if is_integration(item):
            item.add_marker(pytest.mark.integration)
        if is_hypothesis_test(getattr(item, "obj", None)):
            item.add_marker(pytest.mark.slow)
        if item.path.parent.name in ("pocket", "webkit"):
            item.add_marker(pytest.mark.xdist_group("site"))


@pytest.fixture(scope="package")
def browser():
    require(chromium.find(), "Chromium", "browser")
    with chromium.launch(may_be_shell=True) as launched:
        yield launched


@pytest.fixture(scope="session")
def pocket_site(tmp_path_factory):
    """Built once, since that takes half a minute. Tests leave it as it is."""
    require(shutil.which("node") and shutil.which("npm"), "Node with npm", "pocket site")
    site.build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="session")
def postgres():
    require(postgresql.find(), "PostgreSQL", "PostgreSQL")
    cluster = postgresql.Postgres()
    yield cluster
    cluster.remove()


@pytest.fixture
def database(request, tmp_path):
    """SQLite, or each database in turn for a test marked with `on_both`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("on_both"):
        metafunc.parametrize("database", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Share compiled templates between apps, since compiling them takes most of a short test."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def make_app(database, compiled_templates):
    apps = []

    def make(**chosen):
        apps.append(create_app(Settings(**{"database": database} | chosen)))
        apps[-1].test_client_class = Visitor
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["store"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def visitor(app):
    return app.test_client()
