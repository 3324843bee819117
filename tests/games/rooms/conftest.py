import pytest

from tests.games.rooms.people import WORDS, Host
from tests.words import add_words


@pytest.fixture(autouse=True)
def _words(db, clock):
    add_words(*WORDS)


@pytest.fixture
def host():
    """Of a Jumble race of three minutes."""
    return Host()
