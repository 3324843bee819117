import re
from datetime import UTC, date, datetime
from html import unescape

import pytest

from games.backends import GAMES
from games.daily.planning import published_puzzle
from games.models import DailyPuzzle, Report
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES
from lexicon.models import Word, WordImport
from lexicon.piles import Answer
from tests.forms import form_of
from tests.staff import DAILIES, IMPORTS, WORDS, said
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


def test_a_word_that_a_colleague_has_replaced_is_not_replaced_again(curator, puzzle):
    add_words("melon")
    replace(curator, puzzle, "lemon")
    refusal = replace(curator, puzzle, "melon")
    assert "no longer in this puzzle" in refusal.text
    assert (form_of(refusal)["new"], dealt()) == ("melon", "lemon")


@pytest.fixture
def todays(puzzle):
    """The word of a puzzle that players have opened."""
    Word.objects.filter(keys=dealt()).update(batch=WordImport.objects.create(language="en", state="done"))
    return Word.objects.get(keys="apple")


@pytest.mark.parametrize(
    ("page", "fields"),
    [
        (WORDS + "?q=apple", {"action": "retire", "index": 0, "select_across": 1, "_selected_action": 1}),
        (WORDS + "{word.pk}/change/", {"spelling": "apple", "level": "easy", "status": "retired"}),
        (WORDS + "{word.pk}/delete/", {"post": "yes"}),
        (IMPORTS + "{word.batch_id}/undo/", {}),
        ("/admin/review/word/{word.pk}/", {"decision": "retire"}),
    ],
)
def test_taking_out_todays_word_says_that_it_stays_and_leads_to_its_replacement(
    curator, todays, page, fields
):
    answer = curator.post(page.format(word=todays), fields, follow=True).text
    assert "“apple” stays in today’s daily puzzle" in answer
    assert dealt() == "apple"
    block = unescape(re.search(r'href="([^"]*)">To replace it now', answer)[1])
    assert "stays in" not in curator.post(block, form_of(curator.get(block)), follow=True).text
    assert dealt() == "lemon"


def test_retiring_another_word_says_nothing_of_the_daily(curator, todays):
    Word.objects.filter(pk=todays.pk).update(status="retired")
    page = f"/admin/review/word/{Word.objects.get(keys='banana').pk}/"
    assert said(curator.post(page, {"decision": "retire"})) == "“banana” is retired."


def test_reports_of_a_retired_word_reach_the_queue_while_it_is_in_a_daily(curator, todays):
    Word.objects.update(status="retired")
    for word in Word.objects.all():
        Report.objects.create(word=word, reason="offensive", players=1)
    assert curator.get("/admin/").context["queue"].reported == [todays]


def test_a_coming_rack_is_replaced_with_all_its_words(curator):
    add_words("elephant", "planet", "help")
    assert "elephant, planet, help" in curator.get(f"{DAILIES}?game=harvest").text
    add_words("mushroom", "room")
    puzzle = DailyPuzzle.objects.latest("day")
    curator.post(f"{DAILIES}{puzzle.pk}/change/", {"old": "elephant", "new": "mushroom"})
    puzzle.refresh_from_db()
    assert [answer.keys for answer in puzzle.answers] == ["mushroom", "room"]
