from datetime import UTC, date, datetime

import pytest

from games.backends import GAMES
from games.daily import published_puzzle
from games.models import DailyPuzzle
from lexicon.current import current_wordbook
from lexicon.languages import LANGUAGES
from lexicon.piles import Answer
from tests.staff import DAILIES, said
from tests.words import add_words

DAY = date(2026, 3, 3)

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def puzzle(db):
    add_words("apple", "lemon", "banana")
    puzzle = DailyPuzzle(language="en", game="quintet", day=DAY)
    puzzle.answers = [Answer("apple", "apple")]
    puzzle.save()
    return puzzle


def replace(client, puzzle, new, old="apple"):
    return client.post(f"{DAILIES}{puzzle.pk}/change/", {"old": old, "new": new})


def dealt():
    return published_puzzle(GAMES["quintet"], current_wordbook(LANGUAGES["en"]), DAY).answers[0].keys


def test_curators_see_four_weeks_and_which_days_are_fixed(curator, puzzle):
    shown = curator.get(DAILIES).context["puzzles"]
    assert [is_open for _, is_open in shown] == [False] * 2 + [True] * 26
    assert not DailyPuzzle.objects.filter(published=True).exists()


@pytest.mark.parametrize("new", ["LEMON", ""])
def test_a_future_word_is_replaced_by_choice_or_by_chance(curator, puzzle, new):
    replace(curator, puzzle, new)
    assert dealt() == "lemon"
    assert "apple → lemon" in curator.get(f"{DAILIES}{puzzle.pk}/history/").text


def test_one_word_of_a_run_is_replaced_and_the_rest_stay(curator, puzzle):
    run = curator.get(DAILIES, {"game": "jumble"}).context["puzzles"][-1][0]
    add_words("melon")
    replace(curator, run, "melon", old="lemon")
    expected = [answer.keys.replace("lemon", "melon") for answer in run.answers]
    assert [answer.keys for answer in DailyPuzzle.objects.get(pk=run.pk).answers] == expected


@pytest.mark.parametrize(("minute", "word"), [(-1, "lemon"), (0, "apple")])
def test_a_word_is_fixed_once_its_day_begins_in_kiribati(curator, puzzle, clock, minute, word):
    clock.now = datetime(2026, 3, 2, 10, tzinfo=UTC)
    clock.advance(minutes=minute)
    curator.force_login(curator.user, "django.contrib.auth.backends.ModelBackend")
    replace(curator, puzzle, "lemon")
    assert dealt() == word


def test_a_published_puzzle_is_fixed(curator, puzzle):
    dealt()
    assert "its words are fixed" in replace(curator, puzzle, "lemon").text
    assert dealt() == "apple"


@pytest.mark.parametrize(
    ("new", "reason"),
    [("melon", "not a live public word"), ("banana", "wrong length"), ("apple", "already in")],
)
def test_an_unfit_replacement_is_refused_with_the_reason(curator, puzzle, new, reason):
    assert reason in replace(curator, puzzle, new).text
    assert dealt() == "apple"


def test_choosing_a_word_of_another_day_gets_a_warning(curator, puzzle):
    curator.get(DAILIES)
    assert "is also in the puzzle of" in said(replace(curator, puzzle, "lemon"))


def test_an_empty_pool_gets_a_warning(curator):
    assert (
        "Deutsch has no live words for Quintet" in curator.get(DAILIES, {"language": "de", "game": "?"}).text
    )
