import pytest

from tests.player import Player
from tests.words import add_words


@pytest.fixture
def ana(db, clock):
    """A guest with one word lost, the daily won and a board open."""
    add_words("otter")
    player = Player(theme="dark")
    player.lose()
    player.play("next", "guess:crane")
    player.tab("/en/quintet/daily/").guess("otter")
    return player
