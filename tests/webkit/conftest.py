import pytest

from tests.conftest import require
from tests.pocket.host import Host
from tests.webkit import phone as webkit
from tools.server import Server


@pytest.fixture(scope="package")
def driver(tmp_path_factory):
    require(program := webkit.find(), "WebKitGTK with its driver and Xvfb", "WebKit")
    with (
        webkit.screen() as display,
        webkit.launch(program, display, tmp_path_factory.mktemp("webkit")) as launched,
    ):
        yield launched


@pytest.fixture(scope="package")
def served(driver, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served") / "games.db") as server:
        yield webkit.Phone(driver, f"{server.url}/"), server.kill, server.start
        assert "Traceback" not in server.log()


@pytest.fixture
def pocket(driver, pocket_site, tmp_path_factory):
    """The host is there for the first visit only.

    Each test installs anew: under automation, WebKit drops a site's caches once it is left.
    """
    with Host(tmp_path_factory.mktemp("www"), pocket_site) as host:
        phone = webkit.Phone(driver, host.url()).open("/")
        phone.shows("works with no connection", "[data-step]:not([hidden])")
        host.stop()
        yield phone, host.stop, host.start


@pytest.fixture(params=["served", "pocket"])
def phone(request, driver):
    return request.getfixturevalue(request.param)[0].open("/")
