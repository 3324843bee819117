"""The plan of a sitting, with no database."""

from itertools import pairwise, repeat
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.learning.questions import choices_for, gap_of, is_typo
from games.learning.sitting import Drill, Ending, Sitting, Task
from lexicon.languages import LANGUAGES
from lexicon.vocabulary import Vocabulary
from lexicon.wordbook import Wordbook
from tests.words import answer, made_up_words

WORDS = [answer(word, id=number) for number, word in enumerate(made_up_words(150), start=1)]


def planned(reviews, new=30):
    return Sitting.planned(
        [Task(word, (Drill.TYPE,), is_new=False) for word in WORDS[:reviews]], WORDS[100 : 100 + new]
    )


def played(sitting, endings=None):
    steps, endings = [], endings or repeat(Ending.RIGHT)
    while sitting.tasks:
        steps.append(sitting.tasks[0])
        sitting = sitting.after(Ending.RIGHT if steps[-1].drill == Drill.MEET else next(endings))
    return steps, sitting


def book(*words):
    return Wordbook(LANGUAGES["es"], {each.keys: each for each in words}, vocabulary=Vocabulary(words))


@pytest.mark.parametrize(("reviews", "new"), [(0, 7), (15, 7), (25, 5), (35, 2), (42, 0), (100, 0)])
def test_new_words_give_way_to_reviews(reviews, new):
    tasks = planned(reviews).tasks
    assert (sum(task.is_new for task in tasks), len(tasks) - new) == (new, min(reviews, 42))


@pytest.mark.parametrize("reviews", [7, 8, 15, 25])
def test_a_sitting_opens_with_a_review_and_spreads_its_new_words(reviews):
    order = "".join("n" if task.is_new else "r" for task in planned(reviews).tasks)
    assert order.startswith("r")
    assert "nnn" not in order


@pytest.mark.parametrize("reviews", [0, 3, 30])
def test_a_new_word_is_met_picked_and_typed_twice(reviews):
    steps, _ = played(planned(reviews))
    assert [task.drill for task in steps if task.word == WORDS[100]] == ["meet", "pick", "type", "type"]


@given(st.integers(0, 100), st.integers(2, 30), st.floats(0, 1), st.integers())
def test_however_it_goes_a_sitting_ends_in_time_and_parts_the_steps_of_a_word(reviews, new, skill, seed):
    rng = Random(seed)
    endings = iter(lambda: Ending.RIGHT if rng.random() < skill else Ending.MISSED, None)
    steps, sitting = played(planned(reviews, new), endings)
    assert sitting.seconds <= 11 * 60
    assert all(one.word != other.word for one, other in pairwise(steps))


def test_a_missed_word_comes_back_twice_at_most():
    steps, _ = played(planned(5, new=0), repeat(Ending.MISSED))
    assert [task.word for task in steps].count(WORDS[0]) == 3


def test_on_a_bad_day_new_words_are_given_up_before_reviews():
    sitting = planned(25)
    for _ in range(10):
        sitting = sitting.after(Ending.MISSED)
    waiting = [task.is_new for task in sitting.tasks if not task.is_begun]
    assert waiting.count(True) < 4
    assert {task.word for task in sitting.tasks} >= set(WORDS[10:25])


def test_a_word_that_is_known_already_gives_its_place_to_the_next():
    sitting = planned(0).after(Ending.KNOWN_ALREADY)
    assert {task.word for task in sitting.tasks} == set(WORDS[101:108])


@pytest.mark.parametrize(
    ("typed", "wanted", "expected"),
    [
        ("ventanq", "ventana", True),
        ("vetnana", "ventana", True),
        ("vntana", "ventana", True),
        ("ventanaa", "ventana", True),
        ("venntana", "ventana", True),
        ("bentanq", "ventana", False),
        ("pato", "gato", False),
        ("arbol", "árbol", False),
        ("sel", "sol", False),
    ],
)
def test_a_typo_is_one_slip_that_makes_no_word(typed, wanted, expected):
    assert is_typo(typed, wanted, book()) == expected


@pytest.mark.parametrize(
    ("example", "gap"),
    [
        ("Mi [gato] duerme.", ("Mi ", "", " duerme.")),
        ("[Gato] negro.", ("", "", " negro.")),
        ("Dos [gatos].", None),
        ("Un [gato] y otro gato.", None),
        ("", None),
    ],
)
def test_a_sentence_makes_a_gap_only_if_it_fits_and_gives_nothing_away(example, gap):
    assert gap_of(answer("gato", "es", example=example), book()) == gap


@pytest.mark.parametrize("seed", range(10))
def test_wrong_choices_are_of_the_words_kind_and_never_right_too(seed):
    nouns = "coche=car, automobile|auto=automobile|carro=car|tren=train|barco=ship|avión=plane"
    others = "ir=to go|venir=to come|lejos=far"
    words = [
        answer(spelling, "es", meaning=meaning, article="el" * (number < 7), id=number)
        for number, (spelling, meaning) in enumerate(
            (each.split("=") for each in f"{nouns}|{others}".split("|")), 1
        )
    ]
    choices = choices_for(words[0], book(*words), Random(seed))
    assert sorted(each.spelling for each in choices) == ["avión", "barco", "coche", "tren"]
