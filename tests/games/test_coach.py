from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.backends.base import Difficulty
from games.backends.quintet import Board
from games.coach.review import Coach
from games.coach.spread import Spread
from lexicon.languages import LANGUAGES
from lexicon.languages.dictionary import dictionary_of
from lexicon.rules import Mark, fits_clue, mark_guess
from tests.player import Player
from tests.words import add_words, wordbook

EVERY_WORD = dictionary_of(LANGUAGES["en"]).of_length(5)
REAL_WORDS = Random(1).sample(EVERY_WORD, 300)
ANSWERS = REAL_WORDS[:60]
WORDS = wordbook(*ANSWERS, struck=frozenset(EVERY_WORD) - set(REAL_WORDS))
COACH = Coach(WORDS)


def left_by(guess, answer, answers):
    marks = mark_guess(guess, answer)
    return [] if guess == answer else [word for word in answers if fits_clue(word, guess, marks)]


def expected_by(guess, answers):
    """The reference: try every answer, and count what the guess would leave."""
    sizes = Counter(mark_guess(guess, answer) for answer in answers)
    return sum(sizes[mark_guess(guess, answer)] for answer in answers if answer != guess) / len(answers)


def is_allowed(word, clues, difficulty):
    if difficulty == Difficulty.STRICT:
        return all(fits_clue(word, *clue) for clue in clues)
    marked = [list(zip(*clue, word, strict=True)) for clue in clues if difficulty == Difficulty.HARD]
    keeps_greens = all(letter == own for row in marked for letter, mark, own in row if mark == Mark.GREEN)
    found = [Counter(letter for letter, mark, _ in row if mark != Mark.GREY) for row in marked]
    return keeps_greens and all(letters <= Counter(word) for letters in found)


@given(*[st.lists(st.text("abcß", min_size=5, max_size=5), min_size=1, max_size=12, unique=True)] * 2)
def test_the_table_agrees_with_marking_however_letters_repeat(guesses, answers):
    totals = Spread(guesses, frozenset("abcß")).words_left(np.arange(len(guesses)), answers)
    assert list(totals / len(answers)) == pytest.approx([expected_by(guess, answers) for guess in guesses])


@settings(max_examples=20)
@given(
    st.sampled_from(ANSWERS),
    st.lists(st.sampled_from([*REAL_WORDS[60:], "zzzzz"]), max_size=3),
    st.sampled_from(Difficulty),
)
def test_every_number_agrees_with_brute_force(answer, misses, difficulty):
    board, left = Board(answer, (*misses, answer), difficulty), ANSWERS
    for row, review in enumerate(COACH.review(board)):
        guess, clues = review.guess, board.clues[:row]
        allowed = [word for word in REAL_WORDS if is_allowed(word, clues, difficulty)]
        after = left_by(guess, answer, left)
        others = [len(left_by(guess, other, left)) for other in left]
        assert (review.before, review.after) == (len(left), len(after))
        assert review.words_left == (sorted(after) if len(after) <= 8 else [])
        assert review.expected == pytest.approx(sum(others) / len(left))
        assert review.best in allowed
        assert review.best_expected == pytest.approx(expected_by(review.best, left))
        assert review.best_expected == pytest.approx(min(expected_by(word, left) for word in allowed))
        assert bool(review.ignored) != all(fits_clue(guess, *clue) for clue in clues)
        worse, tied = sum(size > len(after) for size in others), others.count(len(after))
        assert review.luck == round(100 * (worse + tied / 2) / len(left))
        left = after


def test_skill_is_apart_from_luck():
    [best] = COACH.review(Board(ANSWERS[0], (next(COACH.review(Board(ANSWERS[0], ("zzzzz",)))).best,)))
    [fluke] = COACH.review(Board("qqqqq", ("qqqqq",)))
    assert best.skill == 100
    assert fluke.skill < 10
    assert fluke.luck > 95


def test_the_coach_suggests_no_blocked_word():
    [review] = COACH.review(Board(ANSWERS[0], ("zzzzz",)))
    answers = set(ANSWERS) - {review.best}
    careful = Coach(wordbook(*answers, struck=WORDS.struck, never_answer=frozenset({review.best})))
    assert next(careful.review(Board(min(answers), ("zzzzz",)))).best != review.best


@pytest.mark.django_db
def test_the_page_names_an_ignored_clue_and_waits_for_the_word_to_end():
    add_words("otter")
    player = Player()
    player.guess("crane", "chips")
    assert player.client.get("/en/quintet/coach/").url == "/en/quintet/"
    player.guess("otter")
    assert "It ignored a clue: The guess must contain R." in player.page("/en/quintet/coach/")
