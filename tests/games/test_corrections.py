"""What a curator changes reaches the players who already have the word."""

import pytest

from games.models import Report
from lexicon.models import Word, WordList
from tests.player import Player
from tests.words import add_words

pytestmark = pytest.mark.django_db


@pytest.fixture
def player():
    add_words("otter", meaning="a wrong meaning")
    return Player()


def correct(**fields):
    Word.objects.update(meaning="the right meaning", **fields)


def assert_corrected(html):
    assert "the right meaning" in html
    assert "a wrong meaning" not in html


def test_a_missed_word_and_its_practice_show_the_corrected_meaning(player):
    player.lose()
    practice = player.tab("/en/hangman/practice/")
    practice.play("hint")
    correct()
    for html in (player.page("/en/missed/"), practice.look().html, player.look().html):
        assert_corrected(html)


@pytest.mark.parametrize("status", ["live", "retired"])
def test_a_published_daily_and_a_challenge_show_the_corrected_meaning(player, status):
    daily = player.tab("/en/quintet/daily/")
    player.guess("otter")
    link = player.client.post("/en/quintet/invite/").url.removesuffix("link/")
    correct(status=status)
    assert_corrected(daily.guess("otter").html)
    assert_corrected(Player(link).guess("otter").html)


def test_a_summary_shows_the_corrected_meaning_of_a_lists_word():
    food = WordList.objects.create(title="Food", slug="food", language="en")
    add_words("soup", "carrot", word_list=food, meaning="a wrong meaning")
    pupil = Player(f"/en/jumble/list/{food.token}/")
    pupil.play("skip")
    pupil.play("skip")
    correct()
    assert_corrected(pupil.look().html)
    assert_corrected(pupil.page("/en/missed/"))


def test_a_retired_word_leaves_practice_even_in_play_and_returns_with_the_word(player):
    player.lose()
    practice = player.tab("/en/quintet/practice/")
    practice.guess("crane")
    Word.objects.update(status="retired")
    assert "Nothing is due" in player.page("/en/missed/")
    assert "will come back here" in player.page(practice.url)
    Word.objects.update(status="live")
    assert practice.look().rows == ["-A--A"]


def test_a_word_whose_import_was_undone_leaves_practice_until_it_is_imported_again(player):
    player.lose()
    Word.objects.all().delete()
    assert "Nothing is due" in player.page("/en/missed/")
    add_words("otter", meaning="the right meaning")
    assert_corrected(player.page("/en/missed/"))


def test_a_report_of_a_deleted_word_is_told_so_and_not_thanked(player):
    player.guess("otter")
    Word.objects.all().delete()
    assert "already been removed" in player.play("report:name:otter").notice
    assert 'data-action="report"' not in player.board.html
    assert not Report.objects.exists()
