"""Weighs a guess by playing the game on from it, against every answer that still fits."""

from dataclasses import dataclass
from math import log

import numpy as np
from numpy.typing import NDArray

from games.backends.base import Difficulty
from games.backends.quintet import known_facts
from games.coach.guesses import Guesses, Numbers
from lexicon.rules import mark_guess

# A wider field is slow to play out, and with more rows than this is seldom lost. It is estimated.
WIDE_FIELD, FEW_ROWS = 100, 3
# Promising guesses are picked on a sample of the answers, and then weighed on all. However long a
# curator's list is, the picking takes bounded time and memory.
SAMPLE, MOST_CANDIDATES = 400, 2000
# How many guesses are weighed: for advice on a narrow field, for other advice, and for a later row.
SHORTLIST, WIDE_SHORTLIST, FOLLOW_UPS = 10, 4, 3
NARROW_FIELD = 40


@dataclass(frozen=True)
class Situation:
    """Before a guess: the answers that fit, the words that the coach may play, and the rows left."""

    field: Numbers
    allowed: Numbers
    rows: int


@dataclass(frozen=True)
class Outlook:
    """What comes of a guess, if the coach plays on from it."""

    guess: int
    could_win: bool
    leaves: list[int]  # the size of each group of answers that it may leave
    wins: int  # how many answers are found in time
    tries: float  # on average, with this one. A lost word counts as one more than the rows left.

    @property
    def most_left(self) -> int:
        return max(self.leaves, default=0)

    @property
    def expected(self) -> float:
        """How many answers it leaves, on average."""
        return sum(size * size for size in self.leaves) / (sum(self.leaves) + self.could_win)


class Lookahead:
    def __init__(self, guesses: Guesses, handicaps: NDArray[np.float64], difficulty: Difficulty) -> None:
        """A word's handicap is the tries that it must save to be chosen over the most familiar."""
        self._guesses = guesses
        self._handicaps = handicaps
        self._difficulty = difficulty
        self._played_on: dict[tuple[bytes, int, int], Outlook] = {}

    def best(self, now: Situation) -> Outlook:
        """The guess that wins most often, and of those the soonest."""
        count = SHORTLIST if len(now.field) <= NARROW_FIELD else WIDE_SHORTLIST
        if len(now.field) > SAMPLE and now.rows <= FEW_ROWS:
            # Only wasted guesses lead here, and each word would be slow to play out.
            count = 1
        return min((self.weigh(guess, now) for guess in self._promising(now)[:count]), key=self._rank)

    def weigh(self, guess: int, now: Situation) -> Outlook:
        groups = self._guesses.groups(guess, now.field)
        leaves = [len(group) for group in groups]
        could_win = sum(leaves) < len(now.field)
        if len(now.field) > WIDE_FIELD and now.rows > FEW_ROWS:
            later = [(size, _usual_tries(size)) for size in leaves]
        else:
            later = [self._play_on(guess, group, now) for group in groups]
        tries = sum(size * tries for size, (_, tries) in zip(leaves, later, strict=True)) / len(now.field)
        # Rounded, so that equal guesses are equal whatever the order of their sums.
        return Outlook(
            guess, could_win, leaves, could_win + sum(wins for wins, _ in later), round(1 + tries, 9)
        )

    def after(self, guess: int, left: Numbers, now: Situation) -> Situation:
        if self._difficulty == Difficulty.NORMAL:
            return Situation(left, now.allowed, now.rows - 1)
        word, answer = self._guesses.words[guess], self._guesses.words[left[0]]
        rules = known_facts([(word, mark_guess(word, answer))], self._difficulty)
        return Situation(left, self._guesses.obeying(now.allowed, rules), now.rows - 1)

    def _play_on(self, guess: int, left: Numbers, now: Situation) -> tuple[int, float]:
        """The wins and tries that follow, if the guess leaves these answers."""
        size, rows = len(left), now.rows - 1
        if size <= 2 or rows <= 1:
            # Nothing beats trying them one by one.
            return min(size, rows), sum(min(turn, rows) + 1 for turn in range(size)) / size
        then = self.after(guess, left, now)
        # The allowed words are too many to keep with every entry.
        key = left.tobytes(), hash(then.allowed.tobytes()), rows
        if key not in self._played_on:
            self._played_on[key] = self._good_enough(then)
        return self._played_on[key].wins, self._played_on[key].tries

    def _good_enough(self, now: Situation) -> Outlook:
        tried = []
        for guess in self._promising(now)[: FOLLOW_UPS if now.rows > 2 else 1]:
            tried.append(self.weigh(guess, now))
            if tried[-1].wins == len(now.field):
                break
        return min(tried, key=self._rank)

    def _promising(self, now: Situation) -> list[int]:
        """The likeliest to be best, first. With one or two rows left, the first wins most often."""
        if now.rows == 1:
            return [int(now.field[self._handicaps[now.field].argmin()])]
        sample = now.field[:: 1 + len(now.field) // SAMPLE]
        candidates = now.allowed
        if len(candidates) > MOST_CANDIDATES:
            familiar_first = self._handicaps[candidates].argsort(kind="stable")
            candidates = np.union1d(candidates[familiar_first[:MOST_CANDIDATES]], sample)
        patterns = self._guesses.pattern_counts(candidates, sample)
        could_win = np.zeros(len(self._handicaps), dtype=bool)
        could_win[now.field] = True
        # Each pattern saves a try against one answer, and so does the chance to win at once.
        saved = (patterns + could_win[candidates]) / len(sample) - self._handicaps[candidates]
        # With two rows left, exactly one answer of each pattern is found in time.
        order = np.lexsort((-saved, -patterns) if now.rows == 2 else (-saved,))
        return [int(guess) for guess in candidates[order[:SHORTLIST]]]

    def _rank(self, outlook: Outlook) -> tuple[int, float, bool, int]:
        tries = outlook.tries + self._handicaps[outlook.guess]
        return -outlook.wins, tries, not outlook.could_win, outlook.most_left


def _usual_tries(answers: int) -> float:
    """To find one of so many answers: exact for one or two, and beyond that a fit to games played out."""
    return min((answers + 1) / 2, 1.5 + 0.27 * log(answers))
