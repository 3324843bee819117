from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np

from games.backends.base import Difficulty
from games.backends.quintet import LENGTH, Board, known_facts
from games.coach.spread import Spread
from lexicon.languages import LANGUAGES
from lexicon.rules import Mark, mark_guess
from lexicon.rules.clues import Fact
from lexicon.rules.marks import Marks
from lexicon.wordbook import Wordbook

FEW_WORDS = 8
WIN = (Mark.GREEN,) * LENGTH


@dataclass(frozen=True)
class GuessReview:
    """Counts are of answers that still fit. A win leaves none. Skill and luck run from 0 to 100."""

    guess: str
    marks: Marks
    before: int
    after: int
    words_left: list[str]  # once they are few
    expected: float
    best: str
    best_expected: float
    ignored: list[Fact]
    luck: int

    @property
    def was_best(self) -> bool:
        return self.expected <= self.best_expected

    @property
    def skill(self) -> int:
        """How far the guess could be expected to narrow the field, against the best guess, on a log scale."""
        field = self.before + 1
        return (
            100
            if self.was_best
            else int(100 * log(field / (self.expected + 1), field / (self.best_expected + 1)))
        )


class Coach:
    def __init__(self, words: Wordbook) -> None:
        self._words = words
        # Of equally good guesses the first is named, so familiar words go first.
        fit_to_suggest = (word for word in words.words_of_length(LENGTH) if not words.is_blocked(word))
        self._guesses = sorted(fit_to_suggest, key=lambda word: word not in words.answers)
        self._spread = Spread(self._guesses, words.language.alphabet)
        # The best opening is the costliest to find, and the same in every review.
        self._best = lru_cache(maxsize=32)(self._find_best)

    def review(self, board: Board) -> Iterator[GuessReview]:
        left = sorted({*self._words.answers_of_length(LENGTH), board.answer})
        clues = board.clues
        for row, (guess, marks) in enumerate(clues):
            before, outcomes = left, [mark_guess(guess, word) for word in left]
            sizes = Counter(outcome for outcome in outcomes if outcome != WIN)
            could_leave = [sizes[outcome] for outcome in outcomes]
            left = [word for word, outcome in zip(before, outcomes, strict=True) if outcome == marks != WIN]
            best, best_expected = self._best(tuple(before), tuple(known_facts(clues[:row], board.difficulty)))
            known = dict.fromkeys(known_facts(clues[:row], Difficulty.STRICT))
            yield GuessReview(
                guess,
                marks,
                before=len(before),
                after=len(left),
                words_left=list(filter(self._words.may_show, left)) if len(left) <= FEW_WORDS else [],
                expected=sum(could_leave) / len(before),
                best=best,
                best_expected=best_expected,
                ignored=[fact for fact in known if not fact.holds_for(guess)],
                luck=_luck(could_leave, len(left)),
            )

    def _find_best(self, answers: Sequence[str], rules: Sequence[Fact]) -> tuple[str, float]:
        """The real word, of those that the rules allow, that can be expected to leave the fewest answers."""
        if len(answers) <= 2:
            # Nothing beats a chance to win.
            return max(answers, key=self._words.may_show), (len(answers) - 1) / len(answers)
        allowed: Sequence[int] = range(len(self._guesses))
        for fact in rules:
            allowed = [index for index in allowed if fact.holds_for(self._guesses[index])]
        totals = self._spread.words_left(np.array(allowed), answers)
        return self._guesses[allowed[int(totals.argmin())]], int(totals.min()) / len(answers)


def _luck(could_leave: list[int], left: int) -> int:
    """The share of possible answers that would have gone worse, with ties counted as half."""
    worse = sum((size > left) + (size == left) / 2 for size in could_leave)
    return round(100 * worse / len(could_leave))


@lru_cache(maxsize=len(LANGUAGES) + 1)
def coach_for(words: Wordbook) -> Coach:
    return Coach(words)
