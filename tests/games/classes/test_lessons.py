"""A list set as a lesson."""

import pytest

from tests.games.learning.learner import Learner
from tests.games.rooms.people import new_list
from tests.games.ways.playing import run_of
from tests.markup import page_text
from tests.player import Player
from tests.words import made_up_words


@pytest.fixture
def ana(teacher):
    """Has opened a lesson of ten words."""
    teacher.set(new_list(*made_up_words(10), title="Ten"), games=["learn"])
    home = f"/rooms/{teacher.code}/"
    return Learner(teacher.pupil("Ana").client).open(home).follow(f"{home}2/learn/")


def test_a_lesson_takes_two_sittings_and_the_first_typing_of_each_word_is_in_the_gradebook(teacher, ana):
    hard = ana.word
    ana.finish(knows=lambda word: word != hard)
    assert "3 words of this homework are still to be learnt" in ana.response.text
    assert "7 / 10" in page_text(teacher.pupil("Ana").home)
    ana.press(data_action="next").finish()
    assert ("Handed in." in ana.response.text, ana.figure("learning")) == (True, 10)
    assert teacher.marks["Ana"][2] == "90"
    assert "Lesson" in teacher.page("report/2/")
    assert hard in teacher.page("report/2/csv/")

    assert ana.press(data_action="next").finish()[0] == ("type", hard)
    assert teacher.marks["Ana"][2] == "90"


def test_no_word_of_homework_can_be_passed_as_known(ana):
    assert not ana.page.find(data_action="known")
    assert Player(ana.url, ana.client).play("known").verdict == "refused"


def test_a_lesson_outlives_its_list(teacher, ana):
    teacher.room.heats.get(number=2).current_list().delete()
    ana.reload().finish()
    assert run_of(ana).score == 7


def test_a_lesson_is_set_only_if_it_is_ticked(teacher, animals):
    teacher.set(animals, games=[])
    assert "learn" not in teacher.room.heats.get(number=2).games
