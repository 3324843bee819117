"""A list gains words after a pupil has been through it."""

import re

import pytest

from games.backends import GAMES
from games.frame.run import Run
from games.session.formats import FORMAT, decode
from lexicon.models import WordList
from tests.markup import find, text
from tests.player import Player
from tests.words import ONE_WORD_GAMES, add_words, winning_moves

pytestmark = pytest.mark.django_db


def solve_to_the_end(pupil, game):
    """Returns the words that were dealt."""
    dealt = []
    while pupil.look().phase != "over":
        pupil.play("next" if pupil.board.phase == "revealed" else "resume")
        [(name, text)] = [each for each in pupil.stored.items() if each[0].startswith("list/")]
        run = decode(name, FORMAT, text, Run[GAMES[game].state_type])
        dealt.append(run.answers[0].keys)
        pupil.play(*winning_moves(GAMES[game], run.state))
    return dealt


def progress(pupil, game):
    (way,) = find(pupil.page("/en/list/t/"), f"//a[@data-done][contains(@href, '/{game}/list/t/')]")
    return way.get("data-done"), re.search(r"\d+ / \d+", text(way))[0]


@pytest.fixture
def word_list():
    word_list = WordList.objects.create(title="Week 3", slug="week", language="en", token="t")
    add_words("otter", "lemon", "crane", word_list=word_list, meaning="a thing")
    return word_list


@pytest.mark.parametrize("game", ONE_WORD_GAMES)
def test_a_pupil_who_had_finished_goes_on_to_the_new_words(word_list, game):
    pupil = Player(f"/en/{game}/list/t/")
    solve_to_the_end(pupil, game)
    assert progress(pupil, game) == ("true", "3 / 3")

    add_words("plumb", "vouch", word_list=word_list, meaning="a deed")

    assert progress(pupil, game) == ("false", "3 / 5")
    assert sorted(solve_to_the_end(pupil, game)) == ["plumb", "vouch"]
    assert progress(pupil, game) == ("true", "5 / 5")


def test_a_new_word_counts_though_missed_ones_had_come_back(word_list):
    pupil = Player("/en/recall/list/t/")
    pupil.play("skip")
    assert len(solve_to_the_end(pupil, "recall")) == 3
    add_words("plumb", word_list=word_list, meaning="a deed")
    assert solve_to_the_end(pupil, "recall") == ["plumb"]
    assert progress(pupil, "recall") == ("true", "3 / 4")
