"""What a marked guess says about the answer, written from the meaning of the marks and not from marking."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from lexicon.rules.marks import Mark, Marks


class Demand(StrEnum):
    IN_PLACE = "in_place"
    AT_LEAST = "at_least"
    NOT_IN_PLACE = "not_in_place"
    AT_MOST = "at_most"


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing known of a letter. `number` is a place, counted from 1, or a count."""

    demand: Demand
    letter: str
    number: int

    def holds_for(self, word: str) -> bool:
        match self.demand:
            case Demand.IN_PLACE:
                return word[self.number - 1] == self.letter
            case Demand.AT_LEAST:
                return word.count(self.letter) >= self.number
            case Demand.NOT_IN_PLACE:
                return word[self.number - 1] != self.letter
            case Demand.AT_MOST:
                return word.count(self.letter) <= self.number


def fits_clue(word: str, guess: str, marks: Sequence[Mark]) -> bool:
    """Whether `word` could be the answer, given that `guess` was marked `marks`."""
    if not len(word) == len(guess) == len(marks):
        return False
    return all(fact.holds_for(word) for fact in facts(guess, tuple(marks)))


@lru_cache(maxsize=256)
def facts(guess: str, marks: Marks) -> tuple[Fact, ...]:
    """All that a clue says, the plainest demands first."""
    order = list(Demand)
    return tuple(sorted(dict.fromkeys(_read(guess, marks)), key=lambda fact: order.index(fact.demand)))


def _read(guess: str, marks: Marks) -> Iterator[Fact]:
    found = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != Mark.GREY)
    spent = set()
    for place, (letter, mark) in enumerate(zip(guess, marks, strict=True), start=1):
        if mark == Mark.GREEN:
            yield Fact(Demand.IN_PLACE, letter, place)
            continue
        if found[letter]:
            yield Fact(Demand.NOT_IN_PLACE, letter, place)
        if mark == Mark.GREY:
            spent.add(letter)
            yield Fact(Demand.AT_MOST, letter, found[letter])
        else:
            # Amber after grey claims one more than the grey allows, so no word fits such a clue.
            yield Fact(Demand.AT_LEAST, letter, found[letter] + (letter in spent))
