"""Marks many guesses against many answers at once.

Marking is letter by letter: the marks on one letter depend only on where the guess and the answer hold it.
So a guess's pattern, which is its marks as a number in base 3, is a sum of rows from a small table.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lexicon.rules import Mark, mark_guess
from lexicon.rules.clues import Demand, Fact

DIGITS = {Mark.GREY: 0, Mark.AMBER: 1, Mark.GREEN: 2}

Numbers = NDArray[np.intp]
Patterns = NDArray[np.uint16]


class Guesses:
    """Words of one length, up to 8, each known by its number in the sequence."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._letters = np.array(words).view(np.uint32).reshape(len(words), -1)
        length = self._letters.shape[1]
        alphabet, letters = np.unique(self._letters, return_inverse=True)
        # A set of places is a byte, with a bit for each.
        places = np.packbits(self._letters == alphabet[:, None, None], axis=2, bitorder="little")[:, :, 0]
        own_places = places[letters, np.arange(len(words))[:, None]]
        # A repeated letter counts at its first place. The empty set of places adds nothing.
        is_first = own_places % (1 << np.arange(length)) == 0
        used, self._rows = np.unique(letters << length | own_places * is_first, return_inverse=True)
        row_letters, row_places = np.divmod(used, 1 << length)
        patterns = np.array([_one_letter_patterns(length, int(in_guess)) for in_guess in row_places])
        # A row for each letter and set of places that a word has, and a column for each word as the answer.
        self._table = np.take_along_axis(patterns, places[row_letters], axis=1)

    def groups(self, guess: int, field: Numbers) -> list[Numbers]:
        """What the guess may leave: the other answers, put together where it would mark them alike."""
        others = field[field != guess]
        patterns = self._table[self._rows[guess]].take(others, axis=1).sum(axis=0)
        order = patterns.argsort(kind="stable")
        others, patterns = others[order], patterns[order]
        cuts = (patterns[1:] != patterns[:-1]).nonzero()[0] + 1
        return [others[start:end] for start, end in pairwise([0, *cuts.tolist(), len(others)]) if end]

    def pattern_counts(self, guesses: Numbers, field: Numbers) -> Numbers:
        """In how many ways each guess could be marked."""
        table = self._table.take(field, axis=1)
        patterns = np.zeros((len(guesses), len(field)), dtype=np.int32)
        for rows in self._rows[guesses].T:
            patterns += table.take(rows, axis=0)
        patterns.sort()
        counts: Numbers = 1 + (patterns[:, 1:] != patterns[:, :-1]).sum(axis=1)
        return counts

    def share_holding(self, letter: str, field: Numbers) -> float:
        return float((self._letters[field] == ord(letter)).any(axis=1).mean())

    def obeying(self, guesses: Numbers, facts: Iterable[Fact]) -> Numbers:
        for fact in facts:
            guesses = guesses[_holds(fact, self._letters[guesses] == ord(fact.letter))]
        return guesses


def _holds(fact: Fact, has_letter: NDArray[np.bool_]) -> NDArray[np.bool_]:
    holds: NDArray[np.bool_]
    match fact.demand:
        case Demand.IN_PLACE:
            holds = has_letter[:, fact.number - 1]
        case Demand.NOT_IN_PLACE:
            holds = ~has_letter[:, fact.number - 1]
        case Demand.AT_LEAST:
            holds = has_letter.sum(axis=1) >= fact.number
        case Demand.AT_MOST:
            holds = has_letter.sum(axis=1) <= fact.number
    return holds


@cache
def _one_letter_patterns(length: int, in_guess: int) -> Patterns:
    """The marks on a letter at these places of a guess, for each set of places in the answer."""

    def word(places: int, filler: str) -> str:
        return "".join("x" if places >> place & 1 else filler for place in range(length))

    def pattern(in_answer: int) -> int:
        marks = mark_guess(word(in_guess, "g"), word(in_answer, "a"))
        return sum(DIGITS[mark] * 3**place for place, mark in enumerate(marks))

    return np.array([pattern(in_answer) for in_answer in range(2**length)], dtype=np.uint16)
