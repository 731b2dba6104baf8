import pytest
from playwright.sync_api import expect

from tests.browser.phone import LARGE, Phone
from tools.chromium import PLAIN_HOST
from tools.server import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "games.db") as running:
        yield running
        assert "Traceback" not in running.log()


@pytest.fixture
def new_phone(browser, server):
    contexts, faults = [], []

    def make(size=LARGE, secure=False, **options):
        context = browser.new_context(
            base_url=f"http://{'localhost' if secure else PLAIN_HOST}:{server.port}",
            viewport={"width": size[0], "height": size[1]},
            **{"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"} | options,
        )
        context.set_default_timeout(15_000)
        contexts.append(context)
        return Phone(context, faults)

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
