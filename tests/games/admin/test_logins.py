import pytest

from tests.player import Player
from tests.staff import PASSWORD, WORDS, member_of
from tests.words import add_words


@pytest.fixture
def player(db, clock):
    """A curator who is logged in, and in the middle of a word."""
    add_words("crane")
    member_of("Curators", "curator")
    player = Player()
    log_in(player)
    player.guess("react")
    return player


def log_in(player):
    player.client.post("/admin/login/", {"username": "curator", "password": PASSWORD})
    player.look()


def is_logged_in(player):
    return player.client.get(WORDS).status_code == 200


def test_a_login_lapses_after_twelve_hours_however_busy_and_progress_stays(player, clock):
    for _ in range(2):
        clock.advance(hours=5, minutes=59)
        player.client.post(WORDS, {"action": "approve", "index": 0, "_selected_action": 1}, follow=True)
        player.guess("zzzzz")
        assert is_logged_in(player)
    clock.advance(minutes=3)
    assert not is_logged_in(player)
    assert player.look().rows == []
    log_in(player)
    assert len(player.board.rows) == 3


def test_logging_in_and_out_keeps_every_guess_of_the_login_and_of_the_guest(player):
    player.guess("zzzzz")
    assert is_logged_in(player)
    player.client.post("/admin/logout/")
    assert not is_logged_in(player)
    player.look()
    assert player.guess("zzzzz").rows == ["-----"]
    log_in(player)
    assert player.board.rows == ["AAGA-", "-----"]
