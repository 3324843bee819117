import pytest

from tests.browser.gate import Gate
from tests.browser.wire import Wire


@pytest.fixture(scope="session")
def gate(live_server):
    server = live_server.thread.httpd
    server.set_app(Gate(server.get_app()))
    return server.get_app()


@pytest.fixture
def site(browser, live_server, transactional_db, gate):
    """A server that shares the test's database and clock."""
    with gate:
        yield live_server


@pytest.fixture
def phone(site, phone_for):
    """Opens phones on that server."""
    return lambda **options: phone_for(site.url, **options)


@pytest.fixture
def page(phone):
    return phone()


@pytest.fixture
def wire(site):
    with Wire(site.thread.port) as wire:
        yield wire
