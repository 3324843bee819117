"""How evenly each of many guesses would split the answers that are left.

Marking is letter by letter: the marks on one letter depend only on where the guess and the answer hold it.
So a guess's marks, as a number in base 3, are a sum of rows from a small table, and numpy can add them up
for a whole dictionary at once.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.backends.quintet import LENGTH
from lexicon.rules import Mark, mark_guess

PLACE_SETS = 2**LENGTH
PATTERNS = 3**LENGTH
DIGITS = {Mark.GREY: 0, Mark.AMBER: 1, Mark.GREEN: 2}
# Few enough that their counts stay in the processor's cache.
GUESSES_AT_ONCE = 128

Numbers = NDArray[np.intp]


class Spread:
    def __init__(self, guesses: Sequence[str], alphabet: frozenset[str]) -> None:
        self._numbers = {letter: number for number, letter in enumerate(sorted(alphabet))}
        letters = self._letters(guesses)
        same = letters[:, :, None] == letters[:, None, :]
        places = same @ (1 << np.arange(LENGTH))
        # A repeated letter counts at its first place. The empty set of places adds nothing.
        is_first = same.argmax(axis=2) == np.arange(LENGTH)
        self._rows = (letters * PLACE_SETS + places * is_first).astype(np.int16)

    def words_left(self, guesses: Numbers, answers: Sequence[str]) -> Numbers:
        """For each guess, by its index: how many answers it would leave, summed over the answers."""
        table = self._table(answers)
        offsets = np.arange(GUESSES_AT_ONCE)[:, None] * PATTERNS
        totals = np.empty(len(guesses), dtype=np.intp)
        for start in range(0, len(guesses), GUESSES_AT_ONCE):
            rows = self._rows[guesses[start : start + GUESSES_AT_ONCE]]
            patterns = table[rows.T].sum(axis=0, dtype=np.uint8) + offsets[: len(rows)]
            counts = np.bincount(patterns.ravel(), minlength=len(rows) * PATTERNS).reshape(-1, PATTERNS)
            # All green is a win, which leaves nothing.
            totals[start : start + len(rows)] = np.einsum("ij,ij->i", counts, counts) - counts[:, -1]
        return totals

    def _table(self, answers: Sequence[str]) -> NDArray[np.uint8]:
        """A row for each letter and set of places in a guess, and a column for each answer."""
        holds = self._letters(answers) == np.arange(len(self._numbers))[:, None, None]
        places = holds @ (1 << np.arange(LENGTH))
        return np.ascontiguousarray(_one_letter_patterns()[:, places].swapaxes(0, 1)).reshape(
            -1, len(answers)
        )

    def _letters(self, words: Sequence[str]) -> Numbers:
        return np.array([self._numbers[letter] for letter in "".join(words)], dtype=np.intp).reshape(
            -1, LENGTH
        )


@cache
def _one_letter_patterns() -> NDArray[np.uint8]:
    """The marks on one letter, by its places in the guess and its places in the answer."""

    def word(places: int, filler: str) -> str:
        return "".join("x" if places >> place & 1 else filler for place in range(LENGTH))

    def pattern(in_guess: int, in_answer: int) -> int:
        marks = mark_guess(word(in_guess, "g"), word(in_answer, "a"))
        return sum(DIGITS[mark] * 3**place for place, mark in enumerate(marks))

    sets = range(PLACE_SETS)
    return np.array(
        [[pattern(in_guess, in_answer) for in_answer in sets] for in_guess in sets], dtype=np.uint8
    )
