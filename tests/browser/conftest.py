import pytest

from tests.browser.wire import Wire


@pytest.fixture
def phone(browser, live_server, transactional_db, phone_for):
    """Opens phones on a server that shares the test's database and clock."""
    return lambda **options: phone_for(live_server.url, **options)


@pytest.fixture
def page(phone):
    return phone()


@pytest.fixture
def wire(live_server, transactional_db):
    with Wire(live_server.thread.port) as wire:
        yield wire
