"""Text from a field, and more time."""

import pytest

from games.models import DailyTally
from tests.games.rooms.people import WORDS, Host
from tests.games.test_challenges import invite
from tests.player import Player
from tests.words import add_words, made_up_words

pytestmark = pytest.mark.django_db


def seconds(board):
    return int(board.text_of("data-clock"))


def run_out(player, clock):
    clock.advance(minutes=10)
    return player.look().html


@pytest.mark.parametrize("game", ["quintet", "jumble/relaxed", "recall"])
@pytest.mark.parametrize(
    "text", ["Limão.", " LIMAO ", "l i m ã o", "lima\u0303o\u202f!", "\ufffc\u200eLimão"]
)
def test_a_word_is_understood_however_it_was_dictated(game, text):
    add_words("limão", language="pt")
    assert Player(f"/pt/{game}/").play(f"text:{text}").score == 1


@pytest.mark.parametrize("game", ["quintet", "jumble/relaxed", "hangman", "recall"])
@pytest.mark.parametrize("text", ["", "...", "<b>", "a:b:c", "🙂"])
def test_text_that_is_no_move_is_refused_with_a_reason_and_stays_text(game, text):
    add_words("otter")
    board = Player(f"/en/{game}/", ear="full").play(f"text:{text}")
    assert (board.verdict, bool(board.notice), "<</span>" in board.html) == ("refused", True, False)


def test_a_wrong_word_leaves_jumbles_tiles_where_they_were():
    add_words("otter")
    player = Player("/en/jumble/relaxed/")
    player.play("hint")
    board = player.play("text:tteor")
    assert (board.notice, board.html.count("data-holds")) == ("TTEOR is not in our dictionary.", 1)


def test_turning_it_on_keeps_the_other_settings_and_nobody_else_is_sent_it():
    add_words("otter")
    player = Player(theme="dark")
    assert "#entry" not in player.board.html
    page = player.client.post("/settings/ear/?next=/en/quintet/", follow=True).text
    assert ('id="entry"' in page, 'class="dark' in page) == (True, True)


def test_more_time_stretches_every_span_and_is_fixed_when_the_clock_starts(clock):
    add_words("otter")
    player = Player("/en/jumble/")
    player.play("pause")
    player.client.post("/settings/", {"time": "3"})
    assert seconds(player.look()) == seconds(player.play("start")) == 180
    player.client.post("/settings/", {"time": ""})
    assert [seconds(player.play(move)) for move in ("hint", "text:otter", "skip")] == [162, 186, 156]
    page = run_out(player, clock)
    assert ("⏱×3" in page, "With 3 times as much time. http" in page) == (True, True)
    assert seconds(player.play("next")) == 60
    assert "as much time" not in run_out(player, clock)


def test_a_daily_with_more_time_keeps_the_streak_and_stays_out_of_the_days_results(clock):
    add_words("otter", "lemon")
    player = Player("/en/jumble/daily/", time="2")
    player.play("text:otter" if "t" in player.play("start").rack.values() else "text:lemon")
    page = run_out(player, clock)
    assert ("not counted among them" in page, DailyTally.objects.count()) == (True, 0)
    assert player.board.text_of("data-streak") == "1"


@pytest.mark.parametrize(
    ("makers", "friends", "start", "verdict"),
    [("3", "", 180, "It is a draw."), ("3", "2", 180, "It is a draw."), ("", "2", 120, "there is no winner")],
)
def test_a_friend_has_the_makers_time_and_cannot_win_by_taking_more(clock, makers, friends, start, verdict):
    add_words(*made_up_words(40, 4))
    maker = Player("/en/jumble/", time=makers)
    maker.play("start")
    run_out(maker, clock)
    friend = Player(invite(maker), time=friends)
    assert seconds(friend.play("start")) == start
    assert verdict in run_out(friend, clock)


def test_more_time_does_not_move_a_races_deadline(clock):
    add_words(*WORDS)
    host = Host(game="jumble")
    racer = Player("/en/jumble/", time="5")
    url = racer.client.post(f"/join/{host.code}/", {"nickname": "Ana"}).url
    host.begin(clock)
    racer = racer.tab(url)
    assert "left" not in racer.board.data
    clock.now = host.room.heat.ends
    clock.advance(seconds=5)
    assert 'id="board"' not in racer.page(url)
