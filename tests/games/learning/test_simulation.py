from random import Random

import pytest

from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES
from tests.games.learning.simulation import Memory, simulate
from tests.words import add_words, made_up_words

pytestmark = pytest.mark.django_db


@pytest.fixture
def words():
    add_words(*made_up_words(500), language="es", grade="A1")
    return current_wordbook(LANGUAGES["es"])


def test_a_month_of_lessons_teaches_a_hundred_words(words):
    last = simulate(words, Memory(5, 0.9, Random(1)), days=30)[30]
    assert min(last.known, last.remembered) >= 100


def test_a_forgetful_learner_who_misses_weeks_has_short_sittings_catches_up_and_learns(words):
    diary = simulate(words, Memory(2, 0.75, Random(1)), away={*range(15, 29), *range(40, 68)})
    assert max(day.seconds for day in diary.values()) <= 11 * 60
    assert diary[68].backlog > 40
    assert diary[90].backlog < 20
    assert diary[14].known < diary[39].known < diary[90].known
